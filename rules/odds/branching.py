"""A fight that rolls no die: it takes one way through the rules, and notes the others.

It forks on each d100, and on whether a wound downs its target or crosses a trigger's threshold.
Amounts never fork: hit points are kept as distributions, and the roster only tells who stands.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from rules.copying import replace
from rules.dice import Purpose, ScriptedDice
from rules.dice.expression import Thrown
from rules.model.combo.plan import Plan
from rules.model.events import Calculation, Outcome
from rules.model.fight import Fight
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.odds import spread
from rules.odds.spread import Spread
from rules.resolution.mutable_fight import MutableFight, hp_after, is_below, outcome_of_test

_T = TypeVar("_T")
_NO_DICE = ScriptedDice({})
# Work is counted, not timed, so that the same question always gets the same answer.
_WORK_PER_PAIR = 3  # of values, in a sum of distributions
_WORK_PER_PATH = 300
_WORK_PER_EVENT = 100
_WORK_PER_TOTAL = 20
_WORK_PER_REFUSAL = 20_000  # to find that some dice have too many totals
BRIEF_WORK = 20_000  # about 3 ms
_DEFENCES = frozenset({"armour", "magic_resistance", "element_resistance", "riposte", "save"})


class TooMuchWork(Exception):
    pass


class NotBrief(Exception):
    """The odds asked for within `briefly` take more work than it allows."""


@dataclass
class _Allowance:
    left: int


_allowance: ContextVar[_Allowance | None] = ContextVar("allowance", default=None)


@contextmanager
def briefly() -> Iterator[None]:
    """For a caller that must not be held up. It gets the usual odds, or else `NotBrief`."""
    token = _allowance.set(_Allowance(BRIEF_WORK))
    try:
        yield
    finally:
        _allowance.reset(token)


@dataclass
class Budget:
    left: int
    _paid: set[Calculation] = field(default_factory=set)

    def spend(self, work: int) -> None:
        if allowance := _allowance.get():
            allowance.left -= work
            if allowance.left < 0:
                raise NotBrief
        self.left -= work
        if self.left < 0:
            raise TooMuchWork

    def amounts(self, rolled: Calculation) -> Spread | None:
        """Paid for once, whether or not an earlier question left it in the cache."""
        if rolled not in self._paid:
            self._paid.add(rolled)
            totals = spread.of_dice(rolled.thrown.expression)
            self.spend(_WORK_PER_TOTAL * len(totals) if totals else _WORK_PER_REFUSAL)
        return spread.of_calculation(rolled)


@dataclass
class Inquiry:
    """What all the ways through one action share."""

    fight: Fight
    budget: Budget
    with_hp: bool  # or else nobody falls
    ignored: frozenset[str]  # whose defences are not rolled, and who cannot fall
    too_wide: bool = False  # some dice had too many totals

    def tracks(self, name: str) -> bool:
        return self.with_hp and name not in self.ignored


@dataclass
class World:
    """One state that the action may reach. Given it, fighters' hit points are independent."""

    chance: Fraction
    roster: dict[str, Fighter]
    plans: dict[str, Plan]
    guards: tuple[tuple[str, str], ...] = ()
    acting: str | None = None
    hp: dict[str, Spread] = field(default_factory=dict)  # where the roster's are out of date
    marks: frozenset[str] = frozenset()

    def absorb(self, other: "World") -> bool:
        """Take in a world that differs at most in one fighter's hit points."""
        if (self.marks, self.roster, self.plans) != (other.marks, other.roster, other.plans):
            return False
        if self.guards != other.guards:
            return False
        differing = [n for n in self.hp | other.hp if self.hp.get(n) != other.hp.get(n)]
        if len(differing) > 1:
            return False
        for name in differing:
            mixed = self.hp_of(name).mix(self.chance, other.hp_of(name), other.chance)
            self.hp = self.hp | {name: mixed}
        self.chance += other.chance
        return True

    def hp_of(self, name: str) -> Spread:
        return self.hp.get(name) or spread.certain(self.roster[name].hp)


@dataclass(frozen=True)
class Shift:
    name: str
    harms: bool
    mean: Fraction | None


class Path(MutableFight):
    def __init__(self, inquiry: Inquiry, start: World, taken: tuple[int, ...]) -> None:
        super().__init__(inquiry.fight, _NO_DICE)
        self.roster, self.plans, self.acting = dict(start.roster), dict(start.plans), start.acting
        self.guards = start.guards
        self._inquiry, self._start, self._taken = inquiry, start, taken
        self._forks = 0
        self._ways, self._out_of = start.chance.as_integer_ratio()
        self._hp = dict(start.hp)
        self.others: list[tuple[int, ...]] = []  # the ways not taken
        self.shifts: list[Shift] = []

    def world(self) -> World:
        assert self.scene is self._fight.scene, "a `World` does not carry the scene"
        chance = Fraction(self._ways, self._out_of)
        return World(
            chance, self.roster, self.plans, self.guards, self.acting, self._hp, self._start.marks
        )

    def test_face(self, name: str, purpose: Purpose, threshold: int) -> int:
        # Whether a target keeps its concentration changes no figure.
        if purpose == "concentration" or self._is_ignored(name, purpose):
            return 100
        house = self.house
        return self._fork(_telling_faces(threshold, house.critical_success, house.critical_failure))

    def check_face(self, name: str, purpose: Purpose, threshold: int) -> int:
        if self._is_ignored(name, purpose):
            return max(100, threshold + 1)
        passing = max(0, min(100, threshold))
        return self._fork([(1, passing), (100, 100 - passing)])

    def reward(self, name: str) -> None:
        """XP would keep apart worlds that are otherwise the same."""

    def throw(self, text: str, purpose: Purpose) -> Thrown:
        """A blank, which `shift_hp` fills with every total. Its own total is never used."""
        return Thrown(text, (), 0)

    def shift_hp(self, name: str, amount: int, rolled: Calculation | None, *, harms: bool) -> None:
        inquiry, fighter = self._inquiry, self[name]
        amounts = inquiry.budget.amounts(rolled) if rolled else spread.certain(amount)
        inquiry.too_wide |= amounts is None
        self.shifts.append(Shift(name, harms, amounts.mean if amounts else None))
        if amounts is None or not inquiry.tracks(name):
            return
        before, maximum = self._hp.get(name) or spread.certain(fighter.hp), fighter.sheet.hp
        inquiry.budget.spend(_WORK_PER_PAIR * len(before) * len(amounts))
        after = before.combine(amounts, lambda hp, n: hp_after(hp, n, maximum, harms))
        standing, down = after.split(bool)
        if self._fork([(False, standing.total), (True, down.total)]):
            self._hp.pop(name, None)
            self.put(replace(fighter, hp=0))
        else:
            self._hp[name] = standing
            if not fighter.hp:
                self.put(replace(fighter, hp=1))

    def is_below(self, name: str, percent: int) -> bool:
        if (hp := self._hp.get(name)) is None:
            return self._inquiry.tracks(name) and super().is_below(name, percent)
        below, rest = hp.split(lambda left: is_below(left, percent, self[name].sheet.hp))
        self._hp[name] = self._fork([(rest, rest.total), (below, below.total)])
        return self._hp[name] is below

    def _is_ignored(self, name: str, purpose: Purpose) -> bool:
        return purpose in _DEFENCES and name in self._inquiry.ignored

    def _fork(self, options: Sequence[tuple[_T, int]]) -> _T:
        """One of the options, each given with its number of ways."""
        possible = [option for option in options if option[1]]
        if self._forks == len(self._taken):
            self.others += [(*self._taken, index) for index in range(1, len(possible))]
            self._taken += (0,)
        value, ways = possible[self._taken[self._forks]]
        self._forks += 1
        self._ways *= ways
        self._out_of *= sum(count for _, count in possible)
        return value


@lru_cache(maxsize=512)
def _telling_faces(threshold: int, success: int, failure: int) -> Sequence[tuple[int, int]]:
    """A face for each outcome of a test, and how many faces have that outcome."""
    house = HouseRules(critical_success=success, critical_failure=failure)
    alike: dict[Outcome, list[int]] = defaultdict(list)
    for face in range(1, 101):
        alike[outcome_of_test(face, threshold, house)].append(face)
    alike["failure"] += alike.pop("critical_failure", [])  # They differ in name only.
    return [(faces[0], len(faces)) for faces in alike.values() if faces]


def paths(inquiry: Inquiry, start: World, step: Callable[[MutableFight], object]) -> Iterator[Path]:
    """Run a step of the rules once for each way that it can go."""
    waiting: list[tuple[int, ...]] = [()]
    while waiting:
        path = Path(inquiry, start, waiting.pop())
        step(path)
        inquiry.budget.spend(_WORK_PER_PATH + _WORK_PER_EVENT * len(path.events))
        waiting += path.others
        yield path
