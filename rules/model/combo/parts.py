"""What a combo is made of, as players declare it and as scenario files write it."""

from typing import Annotated, Literal

from pydantic import Field

from rules import limits
from rules.model.commands import FighterCommand, Stride, optional
from rules.model.values import Characteristic, Count, FreeText, Modifier, Penalty, Value, Zone

CombatMode = Literal["offensive", "defensive", "powerful"]


class AttackPart(Value):
    action: Literal["attack"] = "attack"
    target: str
    weapon: str | None = None
    aim: Zone | None = None
    martial_art: str | None = None
    modifier: Modifier = 0
    aim_penalty: Penalty = 0


class TwoWeapons(Value):
    action: Literal["two_weapons"] = "two_weapons"
    target: str


class Grapple(Value):
    action: Literal["grapple"] = "grapple"
    target: str


class Counter(Value):
    """A base action, or as a complement an additional counter."""

    action: Literal["counter"] = "counter"
    target: str | None = None
    watch: bool = False
    flexible: bool = False


class Move(Stride):
    """A base action, or as a complement an additional move."""

    action: Literal["move"] = "move"


class Wait(Value):
    action: Literal["wait"] = "wait"


class UsePart(Value):
    action: Literal["use"] = "use"
    ability: str
    targets: tuple[str, ...] = Field((), max_length=limits.FIGHTERS)
    at: str | None = optional()


class Ritual(Value):
    """An ability that needs concentration, or an extended action in words."""

    action: Literal["ritual"] = "ritual"
    ability: str | None = None
    targets: tuple[str, ...] = Field((), max_length=limits.FIGHTERS)
    at: str | None = optional()
    text: FreeText | None = None


class Manoeuvre(Value):
    """`name` is one of `KNOWN_MANOEUVRES`, or any other described in words."""

    action: Literal["manoeuvre"] = "manoeuvre"
    name: FreeText
    target: str | None = None
    test: Characteristic | None = None


class HandOverPart(Value):
    action: Literal["hand_over"] = "hand_over"
    item: str
    target: str
    count: Count = 1


class Repeat(Value):
    target: str | None = None
    aim: Zone | None = None
    martial_art: str | None = None


class Charge(Value):
    action: Literal["charge"] = "charge"


class Components(Value):
    action: Literal["components"] = "components"


class Targeting(Value):
    action: Literal["targeting"] = "targeting"


class ModePart(Value):
    action: Literal["mode"] = "mode"
    name: CombatMode


class Ready(Value):
    action: Literal["ready"] = "ready"
    weapon: str
    off_hand: bool = False


Base = Annotated[
    AttackPart
    | TwoWeapons
    | Grapple
    | Counter
    | Move
    | Wait
    | UsePart
    | Ritual
    | Manoeuvre
    | HandOverPart,
    Field(discriminator="action"),
]
Complement = Annotated[
    Move | Charge | Components | Targeting | ModePart | Ready | Counter,
    Field(discriminator="action"),
]


class Combo(FighterCommand, validate_by_name=True, serialize_by_alias=True):
    do: Literal["combo"] = "combo"
    base: Base
    repeats: tuple[Repeat, ...] = Field((), max_length=limits.LIST)
    complements: tuple[Complement, ...] = Field((), max_length=limits.LIST)
    attention: dict[str, Annotated[int, Field(ge=0)]] | None = None
    with_ally: str | None = Field(None, alias="with")
    # Takes the place of a target that is gone.
    fallback: str | None = optional()
