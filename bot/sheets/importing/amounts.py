"""Damage and healing that would be misread as arithmetic, such as `2-7`."""

from collections.abc import Iterable, Iterator
from typing import Any

from rules.dice.amounts import check_amount
from rules.refusal import Refusal


def amounts_in(fields: dict[str, Any]) -> Iterator[str]:
    """Those of a weapon or an ability, and of its effect."""
    for holder in (fields, fields.get("effect")):
        if isinstance(holder, dict):
            yield from (holder[k] for k in ("damage", "heal") if isinstance(holder.get(k), str))


def fault_in(amounts: Iterable[str]) -> Refusal | None:
    try:
        for amount in amounts:
            check_amount(amount)
    except Refusal as refusal:
        return refusal
    return None
