"""What the GM can do to a fight. These are also the steps of a scenario file that have no `by`."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from rules import limits
from rules.model.fight import Scene
from rules.model.sheet import Ability, Effect, Sheet, Weapon
from rules.model.values import (
    Amount,
    Characteristic,
    DiceText,
    Mode,
    Modifier,
    Name,
    Penalty,
    Value,
)

Change = Annotated[int, Field(ge=-limits.AMOUNT, le=limits.AMOUNT)]


class Entrant(Value):
    """A fighter about to join."""

    side: Name
    sheet: Sheet
    hidden: bool = False
    secret: bool = False
    auto: bool = False
    seat: int | None = None
    # What it brings from earlier fights.
    character: int | None = None
    wounds: Amount = 0
    mana_spent: Amount = 0
    uses_spent: dict[str, Amount] = Field(default_factory=dict, max_length=limits.LIST)


@dataclass(frozen=True)
class Pack:
    """Several of one entrant, as an encounter keeps them."""

    entrant: Entrant
    count: int


class Add(Value):
    do: Literal["add"] = "add"
    fighter: Entrant


class Begin(Value):
    do: Literal["begin"] = "begin"
    instigator: str | None = None


class Remove(Value):
    do: Literal["remove"] = "remove"
    target: str


class Rename(Value):
    do: Literal["rename"] = "rename"
    target: str
    name: Name


class Ruling(Value):
    """On a failed flight."""

    do: Literal["ruling"] = "ruling"
    target: str
    escapes: bool


class ChangeHp(Value):
    do: Literal["hp"] = "hp"
    target: str
    change: Change


class GiveEffect(Value):
    do: Literal["effect"] = "effect"
    target: str
    effect: Effect


class SetMode(Value):
    """From the next round on, or at once before the fight begins."""

    do: Literal["mode"] = "mode"
    mode: Mode


class RollHp(Value):
    """Like `hp`, with dice."""

    do: Literal["damage", "heal"]
    target: str
    amount: DiceText


class EndEffect(Value):
    do: Literal["end_effect"] = "end_effect"
    target: str
    effect: str


class SetHidden(Value):
    do: Literal["hide"] = "hide"
    target: str
    hidden: bool = True


class SetSecret(Value):
    do: Literal["secret"] = "secret"
    target: str
    secret: bool = True


class GiveItem(Value):
    do: Literal["give"] = "give"
    target: str
    item: Ability


class GiveWeapon(Value):
    do: Literal["give_weapon"] = "give_weapon"
    target: str
    weapon: Weapon


class Take(Value):
    """An item or a weapon; with no count, all of it."""

    do: Literal["take"] = "take"
    target: str
    item: str
    count: Annotated[int, Field(ge=1, le=limits.AMOUNT)] | None = None


class Disarm(Value):
    do: Literal["disarm"] = "disarm"
    target: str


class SetSide(Value):
    do: Literal["side"] = "side"
    target: str
    side: Name


class SetSeat(Value):
    do: Literal["seat"] = "seat"
    target: str
    seat: int | None = None


class SetAuto(Value):
    do: Literal["auto"] = "auto"
    target: str
    auto: bool = True


class SetScene(Value):
    do: Literal["scene"] = "scene"
    scene: Scene


class SetGmModifiers(Value):
    """What is left out stays as it is."""

    do: Literal["edge"] = "edge"
    target: str
    modifier: Modifier | None = None
    aim_penalty: Penalty | None = None
    uncounterable: bool | None = None


class CallTest(Value):
    do: Literal["test"] = "test"
    target: str
    characteristic: Characteristic
    modifier: Modifier = 0
    secret: bool = False


class Skip(Value):
    do: Literal["skip"] = "skip"


class GiveTurn(Value):
    do: Literal["turn"] = "turn"
    target: str


class Yield(Value):
    """It needs no turn, so it is not a fighter's step."""

    do: Literal["yield"] = "yield"
    target: str


class Amendment(Value):
    target: str
    hp: Change = 0
    end: tuple[str, ...] = Field((), max_length=limits.LIST)
    restore: tuple[Effect, ...] = Field((), max_length=limits.LIST)


class Correct(Value):
    do: Literal["correct"] = "correct"
    changes: tuple[Amendment, ...] = Field(max_length=limits.FIGHTERS)


GmCommand = (
    Add
    | Begin
    | Remove
    | Rename
    | Ruling
    | ChangeHp
    | GiveEffect
    | SetMode
    | RollHp
    | EndEffect
    | SetHidden
    | SetSecret
    | GiveItem
    | GiveWeapon
    | Take
    | Disarm
    | SetSide
    | SetSeat
    | SetAuto
    | SetScene
    | SetGmModifiers
    | CallTest
    | Skip
    | GiveTurn
    | Yield
    | Correct
)
