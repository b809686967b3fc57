"""Lines, walks, goals, charges and areas agree with a naive reading of the rulebook."""

from fractions import Fraction
from functools import partial
from itertools import combinations
from random import Random

from hypothesis import given

from rules.field import areas, places
from rules.field.goals import Approach, Mover
from rules.field.grid import grid_of
from rules.field.reach import has_cover, is_clear
from rules.model.commands import Goal
from rules.model.fight import Fight
from rules.model.fighter import Fighter
from rules.model.sheet import Area, Sheet
from rules.model.squares import square_at, xy
from tests.rules.field.oracle import Oracle, distance, reading_order
from tests.rules.field.random_maps import random_map
from tests.rules.strategies import SEEDS, seeded


def name(square):
    return square and square_at(*square)


class Case:
    """The first fighter moves. Some of the others are down, and some hidden."""

    def __init__(self, seed):
        self.rng = rng = Random(seed)
        self.map = random_map(rng, narrowest=1)
        closed = [door.line for door in self.map.doors if not door.open]
        self.oracle = Oracle(self.map.rows, [*self.map.wall_lines, *closed])
        self.squares = list(self.oracle.ground)
        self.floor = [s for s in self.squares if self.oracle.ground[s] not in "_#"]
        spots = rng.sample(self.floor, min(len(self.floor), rng.randint(2, 9)))
        fighters = [self._fighter(number, square) for number, square in enumerate(spots)]
        self.fight, self.actor = Fight(map=self.map, fighters=tuple(fighters)), fighters[0]
        self.known = [f for f in fighters[1:] if f.hp and (f.side == "a" or not f.hidden)]
        self.start, self.others = spots[0], [xy(f.at) for f in self.known]
        self.foes = [xy(f.at) for f in self.known if f.side != "a"]

    def _fighter(self, number, square):
        return Fighter(
            sheet=Sheet(name=f"N{number}", hp=1),
            side=self.rng.choice("abb") if number else "a",
            hp=int(not number or self.rng.random() < 0.85),
            mana=0,
            hidden=self.rng.random() < 0.15,
            at=name(square),
        )

    def length(self, metres):
        return metres and max(1, metres // Fraction(str(self.map.cell)))


@seeded(40)
@given(seed=SEEDS)
def test_lines_are_the_rulebooks_and_the_same_both_ways(seed):
    case = Case(seed)
    for a, b in combinations(case.rng.sample(case.squares, min(25, len(case.squares))), 2):
        there, back = is_clear(case.fight, name(a), name(b)), is_clear(case.fight, name(b), name(a))
        assert there == back == case.oracle.clear(a, b), (a, b)
    grid = grid_of(case.map)
    for a, b in combinations(case.floor, 2):
        in_contact = grid.beside(1 << grid.index(name(a))) >> grid.index(name(b)) & 1
        assert in_contact == case.oracle.in_contact(a, b), (a, b)


@seeded(120)
@given(seed=SEEDS)
def test_every_goal_ends_where_the_rulebook_says(seed):
    case = Case(seed)
    rng, oracle, foes = case.rng, case.oracle, case.foes
    metres = rng.choice([0, 1, 2, 4, 6, 6, 9])
    mover = Mover(case.fight, case.actor, metres)
    free = oracle.reachable(case.start, case.length(metres), case.others, foes)
    assert mover.reachable() == [name(s) for s in sorted(free, key=reading_order)]

    def check(goal, expected):
        assert mover.destination(goal) == name(expected), goal

    def approach(point, squares):
        return oracle.on_the_way(
            free, point, oracle.within_reach(point, squares, case.others), foes
        )

    check(
        Goal(cover=True), oracle.best(free, lambda s: sum(oracle.has_open_shot(f, s) for f in foes))
    )
    check(
        Goal(away=True),
        oracle.best(free, lambda s: -min((distance(s, f) for f in foes), default=0)),
    )
    for point in (rng.choice(case.squares), *case.others[:1]):
        check(Goal(to=name(point)), oracle.on_the_way(free, point, [point], foes))
        squares = rng.choice([1, 2, 4, 15])
        check(Approach(name(point), squares), approach(point, squares))
    for other, point in zip(case.known[:2], case.others, strict=False):
        check(Goal(toward=other.name), approach(point, 1))
        check(Goal(away=other.name), oracle.best(free, lambda s, p=point: -distance(s, p)))


@seeded(120)
@given(seed=SEEDS)
def test_charges_cover_and_places_are_the_rulebooks(seed):
    case = Case(seed)
    oracle, start, metres = case.oracle, case.start, case.rng.choice([4, 12, 18])
    for other, point in zip(case.known, case.others, strict=True):
        end = oracle.charge(start, point, case.length(metres), case.others)
        assert Mover(case.fight, case.actor, metres).charge(other) == name(end)
        if oracle.clear(start, point):
            screened = any(s in case.others and s != point for s in oracle.crossed(start, point))
            covered = screened or not oracle.has_open_shot(start, point)
            assert has_cover(case.fight, case.actor, other) == covered
        if free := [s for s in case.floor if s not in case.others and oracle.clear(point, s)]:
            nearest = min(sorted(free, key=reading_order), key=partial(distance, point))
            assert places.nearest_free(case.map, other.at, set(map(name, case.others))) == name(
                nearest
            )


@seeded(60)
@given(seed=SEEDS)
def test_areas_cover_what_the_rulebook_says(seed):
    case = Case(seed)
    for shape in ("burst", "cone", "line"):
        size, point = case.rng.choice([1, 4, 6, 14]), case.rng.choice(case.squares)
        expected = case.oracle.area(shape, case.length(size), case.start, point)
        found = areas.covered(case.fight, case.actor.at, Area(shape=shape, size=size), name(point))
        assert found == tuple(map(name, expected))
