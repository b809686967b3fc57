"""Triggers, as a sheet or a fight lists them: when one fires, and what it then does."""

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from rules import limits
from rules.model.squares import Square
from rules.model.values import DiceText, FreeText, Name, OutReason, Value, invalid
from rules.refusal import Refusal

if TYPE_CHECKING:  # a sheet has triggers, which summon sheets: `sheet` completes these models
    from rules.model.sheet import Effect, Sheet

Occasion = Literal["down", "hits", "is_hit"]
_Round = Annotated[int, Field(ge=1, le=limits.TURNS)]
# Each kind of consequence, with the options that it takes.
_OPTIONS: dict[str, tuple[str, ...]] = {
    "effect": ("on",),
    "damage": ("on",),
    "heal": ("on",),
    "unlock": (),
    "summon": ("count", "side", "at"),
    "say": (),
    "out": (),
}


class Moment(Value):
    hp_below: Annotated[int, Field(ge=1, le=100)] | None = None  # percent
    round: _Round | None = None
    every: _Round | None = None

    @model_validator(mode="after")
    def _just_one(self) -> Self:
        if len(self.model_dump(exclude_none=True)) != 1:
            raise invalid(Refusal("trigger-takes-one", keys=tuple(Moment.model_fields)))
        return self


def _kind_of_when(when: Any) -> str:
    return "occasion" if isinstance(when, str) else "moment"


When = Annotated[
    Annotated[Occasion, Tag("occasion")] | Annotated[Moment, Tag("moment")],
    Discriminator(_kind_of_when),
]


def is_timed(when: When) -> bool:
    return isinstance(when, Moment) and when.hp_below is None


class Consequence(Value):
    effect: "Effect | None" = None
    damage: DiceText | None = None
    heal: DiceText | None = None
    on: Literal["other"] | None = None  # or else on the trigger's owner
    unlock: Name | None = None
    summon: "Sheet | None" = None
    count: Annotated[int, Field(ge=1, le=limits.FIGHTERS)] = 1
    side: Name | None = None
    at: Square | None = None
    say: FreeText | None = None
    out: Literal[OutReason, "fled"] | None = None

    @model_validator(mode="after")
    def _just_one(self) -> Self:
        stated = {
            key
            for key, field in Consequence.model_fields.items()
            if vars(self)[key] != field.default
        }
        if len(stated & _OPTIONS.keys()) != 1:
            raise invalid(Refusal("trigger-takes-one", keys=tuple(_OPTIONS)))
        if stray := sorted(stated - {self.kind, *_OPTIONS[self.kind]}):
            raise invalid(Refusal("trigger-stray-option", option=stray[0], kind=self.kind))
        if self.depth > limits.SUMMONS_DEEP:
            raise invalid(Refusal("summons-too-deep", limit=limits.SUMMONS_DEEP))
        return self

    @property
    def depth(self) -> int:
        """Of sheets within sheets. Stored JSON that is too deep cannot be read again."""
        if self.summon is None:
            return 0
        return 1 + max((each.depth for t in self.summon.triggers for each in t.do), default=0)

    @property
    def kind(self) -> str:
        return next(key for key in _OPTIONS if vars(self)[key] is not None)


class Trigger(Value):
    when: When
    do: tuple[Consequence, ...] = Field(min_length=1, max_length=limits.TRIGGERS)

    @property
    def hp_below(self) -> int | None:
        return self.when.hp_below if isinstance(self.when, Moment) else None

    @property
    def is_timed(self) -> bool:
        return is_timed(self.when)

    @property
    def changes_the_fight(self) -> bool:
        return any(consequence.say is None for consequence in self.do)

    def is_due(self, round_number: int) -> bool:
        if not isinstance(when := self.when, Moment):
            return False
        return round_number % when.every == 0 if when.every else when.round == round_number

    def is_due_after(self, round_number: int) -> bool:
        when = self.when
        return isinstance(when, Moment) and bool(when.every or (when.round or 0) > round_number)

    def check_for_a_fight(self) -> None:
        """A fight has no hit points to lose, and bears no effect."""
        if not self.is_timed:
            raise Refusal("fight-trigger-needs-round")
        if any(consequence.kind not in ("summon", "say") for consequence in self.do):
            raise Refusal("fight-trigger-summons-or-says")


def summoned_by(triggers: Iterable[Trigger]) -> Iterator["Sheet"]:
    return (each.summon for trigger in triggers for each in trigger.do if each.summon)


def consequences_in(triggers: Sequence[Trigger]) -> int:
    """Those of the sheets that they summon included, once each."""
    own = sum(len(trigger.do) for trigger in triggers)
    return own + sum(consequences_in(sheet.triggers) for sheet in summoned_by(triggers))


def unlocking_only(trigger: Trigger, abilities: Container[str]) -> Trigger | None:
    """None if nothing is left of it. A sheet that unlocks what it lacks could not be read again."""
    kept = tuple(each for each in trigger.do if each.unlock is None or each.unlock in abilities)
    return trigger.model_copy(update={"do": kept}) if kept else None
