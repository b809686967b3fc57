"""What the odds say. Every figure is an exact fraction, or None where it is left out."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from rules.dice import Purpose
from rules.model.values import Zone

Gap = Literal[
    "defences",  # a target's sheet is a secret: it counts as unprotected, and never falls
    "counters",  # a foe has declared a counter whose numbers the reader does not know
    "triggers",  # of an ability's several targets: what they do to its user
    "amounts",  # the dice have too many totals: nobody falls, and some damage may be missing
    "everything",  # too many ways to go
]


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """One blow, test or counter; for an ability, its fate on one target.

    The chances after `made` suppose that it is made.
    """

    purpose: Purpose
    name: str | None = None  # of the weapon, ability or manoeuvre
    target: str | None = None
    zone: Zone | None = None
    made: Fraction  # not countered, and not lost to what came before
    test: Fraction | None  # that its own d100 succeeds; None if none is rolled
    critical: Fraction
    success: Fraction  # past any dodge, the test, and the target's protection or save
    on_zone: Fraction | None = None  # a success that also hits the zone aimed at


@dataclass(frozen=True, kw_only=True)
class Toll:
    """What the whole action does to one fighter. Amounts are not cut to its hit points."""

    name: str
    damage: Fraction | None
    healing: Fraction | None
    knock_out: Fraction | None  # that it no longer stands: it may also have fled, or be out


@dataclass(frozen=True, kw_only=True)
class Odds:
    by: str
    attempts: tuple[Attempt, ...] = ()
    tolls: tuple[Toll, ...] = ()
    any_hit: Fraction | None = None  # that at least one blow or grapple succeeds
    countered: Fraction = Fraction(0)  # that a foe's counter cancels something
    gaps: frozenset[Gap] = frozenset()

    @property
    def damage(self) -> Fraction | None:
        """Expected, over every fighter but the one who acts."""
        return _total([toll.damage for toll in self.tolls if toll.name != self.by])

    @property
    def healing(self) -> Fraction | None:
        return _total([toll.healing for toll in self.tolls])

    def toll(self, name: str) -> Toll | None:
        return next((toll for toll in self.tolls if toll.name == name), None)


def _total(amounts: list[Fraction | None]) -> Fraction | None:
    known = [amount for amount in amounts if amount is not None]
    return sum(known, Fraction(0)) if len(known) == len(amounts) else None
