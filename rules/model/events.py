"""What happened. Each event knows how much of itself a viewer may see.

A field that can be a secret is optional, and is None in the copy that `seen_by` returns.
`kind` is the stored name of an event: it never changes.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NewType, Self, dataclass_transform

from rules.action_names import PlainAction
from rules.copying import quick_dataclass, replace
from rules.dice import Purpose
from rules.dice.expression import Thrown
from rules.model.fighter import Health, Stance
from rules.model.sheet import AbilityKind
from rules.model.values import Mode, Zone
from rules.model.viewer import Viewer, Who

Outcome = Literal["critical_success", "success", "failure", "critical_failure"]
Cause = Literal["blow", "ability", "riposte", "effect", "gm", "correction", "trigger"]


@quick_dataclass()
class Term:
    """One number in a sum and where it comes from; `name` is from a sheet."""

    source: str
    value: int
    name: str | None = None


@quick_dataclass()
class Calculation:
    """The arithmetic of damage or healing: (dice + terms) × multipliers ÷ divisor."""

    thrown: Thrown
    terms: tuple[Term, ...] = ()
    multipliers: tuple[Term, ...] = ()
    divisor: int = 1  # of a brace
    halved: bool = False  # by a save

    @property
    def total(self) -> int:
        total = self.thrown.total
        for term in self.terms:
            total += term.value
        total = max(0, total)
        for multiplier in self.multipliers:
            total *= multiplier.value
        return total // (self.divisor * (2 if self.halved else 1))


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class _Frozen:
    """Makes each subclass a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


class Event(_Frozen):
    kind: ClassVar[str]
    kinds: ClassVar[dict[str, type["Event"]]] = {}

    def __init_subclass__(cls, kind: str | None = None) -> None:
        super().__init_subclass__()
        if kind:
            cls.kind = kind
            Event.kinds[kind] = cls

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self


Seen = NewType("Seen", tuple[Event, ...])


def seen(events: Iterable[Event], viewer: Viewer) -> Seen:
    """The only events that may be told to this viewer."""
    return Seen(tuple(shown for event in events if (shown := event.seen_by(viewer))))


class FighterEvent(Event):
    who: Who

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self.without_secrets(viewer) if viewer.sees(self.who) else None

    def without_secrets(self, viewer: Viewer) -> Self | None:
        return self


class Began(Event, kind="began"):
    order: tuple[Who, ...]
    instigator: Who | None = None

    def seen_by(self, viewer: Viewer) -> Self:
        first = self.instigator if self.instigator and viewer.sees(self.instigator) else None
        return replace(self, order=tuple(filter(viewer.sees, self.order)), instigator=first)


class RoundStarted(Event, kind="round_started"):
    number: int


class ModeChanged(Event, kind="mode_changed"):
    mode: Mode
    pending: bool = False  # it counts from the next round


class Decided(Event, kind="decided"):
    winner: str | None
    # From players: who won, or all of it if they already took the fight for decided that way.
    concealed: Literal["winner", "all"] | None = None

    def seen_by(self, viewer: Viewer) -> Self | None:
        if viewer.gm or not self.concealed:
            return self
        return None if self.concealed == "all" else replace(self, winner=None, concealed=None)


class Resumed(Event, kind="resumed"):
    """A decided fight has two sides standing again."""


class Joined(FighterEvent, kind="joined"):
    by_trigger: bool = False


class Removed(FighterEvent, kind="removed"):
    pass


class Renamed(FighterEvent, kind="renamed"):
    name: str


class TieBroken(Event, kind="tie_broken"):
    rolls: tuple[tuple[Who, int], ...]

    def seen_by(self, viewer: Viewer) -> Self | None:
        # A tie gives away an initiative score.
        known = tuple((who, roll) for who, roll in self.rolls if viewer.knows(who))
        return replace(self, rolls=known) if len(known) > 1 else None


class Acted(FighterEvent, kind="acted"):
    """An action that needs no more words than its name."""

    action: PlainAction


class Attacked(FighterEvent, kind="attacked"):
    target: Who | None
    weapon: str
    aim: Zone | None = None
    martial_art: str | None = None
    sneak: bool = False
    parting: bool = False  # at a foe who leaves contact
    guarded: Who | None = None  # whom it was meant for, if the target is that one's guard

    def without_secrets(self, viewer: Viewer) -> Self:
        target, guarded = (w if w and viewer.sees(w) else None for w in (self.target, self.guarded))
        return replace(self, target=target, guarded=guarded)


class AbilityUsed(FighterEvent, kind="ability_used"):
    ability: str
    ability_kind: AbilityKind
    targets: tuple[Who, ...]
    free: bool = False
    at: str | None = None  # the square that an area was aimed at

    def without_secrets(self, viewer: Viewer) -> Self:
        return replace(self, targets=tuple(filter(viewer.sees, self.targets)))


class Described(FighterEvent, kind="described"):
    """The flavour of the weapon or ability that has just been used."""

    text: str


class Rolled(FighterEvent, kind="rolled"):
    """A d100 test or check. `against` is another fighter whose sheet is in the threshold."""

    purpose: Purpose
    outcome: Outcome
    roll: int | None
    threshold: int | None
    terms: tuple[Term, ...] = ()
    against: Who | None = None
    secret: bool = False  # rolled behind the GM's screen

    def without_secrets(self, viewer: Viewer) -> Self | None:
        if self.secret and not viewer.gm:
            return None
        if self.purpose == "recharge" and not viewer.knows(self.who):
            return None  # even its outcome would say when the ability can come again
        if viewer.knows(self.who) and (not self.against or viewer.knows(self.against)):
            return self
        return replace(self, roll=None, threshold=None, terms=(), against=None)


class Dodged(FighterEvent, kind="dodged"):
    pass


class HealthChanged(FighterEvent):
    cause: Cause
    amount: int | None
    health: Health
    by: Who | None = None
    working: Calculation | None = None
    effect: str | None = None

    def betrays_health(self) -> bool:
        """Whether the amount can depend on the hit points left or on their maximum."""
        return True

    def without_secrets(self, viewer: Viewer) -> Self:
        shown = self
        if self.by and not viewer.knows(self.by):
            shown = replace(shown, working=None, by=self.by if viewer.sees(self.by) else None)
        if not viewer.knows(self.who):
            shown = replace(shown, health=Health(self.health.word))
            if self.betrays_health():
                shown = replace(shown, amount=None, working=None)
        return shown


class Damaged(HealthChanged, kind="damaged"):
    zone: Zone | None = None
    excess: int = 0  # the part of the amount beyond the hit points left

    def betrays_health(self) -> bool:
        return self.cause in ("gm", "correction")

    def without_secrets(self, viewer: Viewer) -> Self:
        shown = super().without_secrets(viewer)
        return shown if viewer.knows(self.who) else replace(shown, excess=0)


class Healed(HealthChanged, kind="healed"):
    raised: bool = False

    def without_secrets(self, viewer: Viewer) -> Self:
        """From an unseen fighter it reads as the GM's own, since no source would be a clue."""
        if self.by is None or viewer.sees(self.by):
            return super().without_secrets(viewer)
        if self.cause == "effect":
            return replace(self, by=None).without_secrets(viewer)
        return replace(self, by=None, cause="gm", working=None).without_secrets(viewer)


class XpWon(FighterEvent, kind="xp_won"):
    """For a knock-out."""

    amount: int


class EffectGained(FighterEvent, kind="effect_gained"):
    effect: str
    turns: int | None
    unexplained: bool = False  # from the GM, or from a fighter that the table cannot see
    by_trigger: bool = False


class EffectEnded(FighterEvent, kind="effect_ended"):
    effect: str


class TurnLost(FighterEvent, kind="turn_lost"):
    effect: str


class StanceTaken(FighterEvent, kind="stance_taken"):
    stance: Stance


class Concentrated(FighterEvent, kind="concentrated"):
    ability: str | None
    done: int
    needed: int | None

    def without_secrets(self, viewer: Viewer) -> Self:
        return self if viewer.knows(self.who) else replace(self, ability=None, needed=None)


class ConcentrationLost(FighterEvent, kind="concentration_lost"):
    pass


class WeaponChanged(FighterEvent, kind="weapon_changed"):
    wielding: tuple[str, ...]


class Improvised(FighterEvent, kind="improvised"):
    text: str
    targets: tuple[Who, ...] = ()

    def without_secrets(self, viewer: Viewer) -> Self:
        return replace(self, targets=tuple(filter(viewer.sees, self.targets)))


class NobodyFound(FighterEvent, kind="nobody_found"):
    pass


class Hid(FighterEvent, kind="hid"):
    pass


class Revealed(FighterEvent, kind="revealed"):
    # The last of its foes has noticed it. That they were the last would tell that no other lurks.
    implied: bool = False

    def without_secrets(self, viewer: Viewer) -> Self | None:
        return None if self.implied and not viewer.gm else self


class Fled(FighterEvent, kind="fled"):
    by_ruling: bool = False


class RulingAwaited(FighterEvent, kind="ruling_awaited"):
    """On a failed flight."""


class Stayed(FighterEvent, kind="stayed"):
    by_ruling: bool = False
