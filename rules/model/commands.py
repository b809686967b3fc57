"""What a fighter can do with a turn. These are also the steps of a scenario file."""

from typing import Literal

from pydantic import Field

from rules import limits
from rules.action_names import PlainAction, PlainManoeuvre
from rules.model.values import FreeText, Modifier, Penalty, Value, Zone


class FighterCommand(Value):
    by: str


class Attack(FighterCommand):
    do: Literal["attack"] = "attack"
    target: str
    weapon: str | None = None
    aim: Zone | None = None
    martial_art: str | None = None
    modifier: Modifier = 0
    aim_penalty: Penalty = 0


class Dodge(FighterCommand):
    do: Literal["dodge"] = "dodge"
    skill: str | None = None


class PlainCommand(FighterCommand):
    do: PlainManoeuvre


class Pass(FighterCommand):
    do: Literal["pass"] = "pass"


class Improvise(FighterCommand):
    do: Literal["improvise"] = "improvise"
    text: FreeText


class Concentrate(FighterCommand):
    do: Literal["concentrate"] = "concentrate"
    ability: str
    targets: tuple[str, ...] = Field((), max_length=limits.FIGHTERS)


class Use(FighterCommand):
    do: Literal["use"] = "use"
    ability: str
    targets: tuple[str, ...] = Field((), max_length=limits.FIGHTERS)


class ChangeWeapon(FighterCommand):
    do: Literal["change_weapon"] = "change_weapon"
    wielding: tuple[str, ...]


Action = Attack | Dodge | PlainCommand | Pass | Improvise | Concentrate | Use | ChangeWeapon


def plain_command(by: str, name: PlainAction) -> Dodge | PlainCommand | Pass:
    if name == "dodge":
        return Dodge(by=by)
    return Pass(by=by) if name == "pass" else PlainCommand(by=by, do=name)
