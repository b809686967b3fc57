"""What a fighter can do with a turn. These are also the steps of a scenario file."""

from typing import Literal

from pydantic import Field

from rules import limits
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


class Brace(FighterCommand):
    do: Literal["brace"] = "brace"


class Flee(FighterCommand):
    do: Literal["flee"] = "flee"


class Search(FighterCommand):
    do: Literal["search"] = "search"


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


Action = (
    Attack | Dodge | Brace | Flee | Search | Pass | Improvise | Concentrate | Use | ChangeWeapon
)
