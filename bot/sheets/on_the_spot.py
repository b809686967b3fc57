"""The sheet of a fighter that the GM adds: a known entry, perhaps changed, or a new one."""

from dataclasses import dataclass
from typing import Any

from bot.text.refusals import check_typed_dice
from bot.text.words import Language, Words
from rules.model.sheet import Sheet
from rules.refusal import Refusal

_DEFAULT_DAMAGE = "1d6"


@dataclass(frozen=True)
class Overrides:
    numbers: dict[str, int | None]  # by field of the sheet
    armour: int | None = None
    damage: str | None = None
    weapon: str | None = None
    weapon_kind: str | None = None


def monster(name: str, entry: Sheet | None, overrides: Overrides, language: Language) -> Sheet:
    if entry is None and overrides.numbers.get("hp") is None:
        raise Refusal("unknown-monster", name=name)
    check_typed_dice(overrides.damage or None, "damage")
    fields: dict[str, Any] = entry.model_dump() if entry else {"name": name}
    fields |= {key: value for key, value in overrides.numbers.items() if value is not None}
    words = Words(language).plain
    if overrides.armour is not None:
        fields["armour"] = [{"name": words("default-armour"), "ac": overrides.armour}]
    if overrides.damage or overrides.weapon or overrides.weapon_kind:
        fields["weapons"] = _rearmed(list(fields.get("weapons", ())), overrides, words)
        fields["wielding"] = None
    return Sheet.model_validate(fields)


def _rearmed(
    weapons: list[dict[str, Any]], overrides: Overrides, words: Words
) -> list[dict[str, Any]]:
    default = {"name": words("default-weapon"), "kind": "one_handed", "damage": _DEFAULT_DAMAGE}
    given = {"name": overrides.weapon, "kind": overrides.weapon_kind, "damage": overrides.damage}
    owned = next((weapon for weapon in weapons if weapon["name"] == overrides.weapon), None)
    replaced = owned or next(iter(weapons), default)
    main = replaced | {key: value for key, value in given.items() if value}
    return [main, *(weapon for weapon in weapons if weapon is not replaced)]
