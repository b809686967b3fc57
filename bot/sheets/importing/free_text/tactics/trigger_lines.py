"""Which lines of a sheet are triggers. `bot.sheets.triggers` says what they mean."""

import re

from bot.sheets.importing import vocabulary as v
from bot.sheets.triggers.reader import is_a_moment

_HEAD = re.compile(r"[\W_]*(?:\d{1,2}[.)] )?(?P<head>[^:,→]{2,80}?) ?(?P<mark>[:,→]|[-=]>| - )")
_LABELLED = re.compile(rf"[\W_]*{v.LABEL.pattern_of('triggers')}(?: ?\d{{1,2}})? ?(?:[:=|]|- |$)")
_STAT_FIRST = re.compile(rf"\d+ ?{v.STAT.pattern}")  # "30 HP, STR 40"


def after_label(typed: str) -> str | None:
    """What follows "Triggers:", if the line starts so."""
    found = _LABELLED.match(v.plain(typed))
    return typed[found.end() :].strip(" |") if found else None


def opens_one(typed: str, *, listed: bool = False) -> bool:
    """It starts with a moment: "below 50% HP: ...". One `listed` is under the triggers' heading.

    Elsewhere, "Death:" may name a spell, and "On hit:" gives the effect of the weapon above.
    """
    found = _HEAD.match(v.plain(typed))
    if not found or _STAT_FIRST.fullmatch(head := found["head"]):
        return False
    if not listed:
        sure = found["mark"] != "," or v.CONDITION.within(head)
        if not sure or " " not in head or v.MARK.key(head):
            return False
    return is_a_moment(typed[: found.end("head")])
