"""What the GM can do to a fight. These are also the steps of a scenario file that have no `by`."""

from typing import Annotated, Literal

from pydantic import Field

from rules import limits
from rules.sheet import Effect, Sheet
from rules.values import Amount, Mode, Name, Value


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
    change: Annotated[int, Field(ge=-limits.AMOUNT, le=limits.AMOUNT)]


class GiveEffect(Value):
    do: Literal["effect"] = "effect"
    target: str
    effect: Effect


class SetMode(Value):
    """From the next round on, or at once before the fight begins."""

    do: Literal["mode"] = "mode"
    mode: Mode


GmCommand = Add | Begin | Remove | Rename | Ruling | ChangeHp | GiveEffect | SetMode
