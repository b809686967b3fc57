"""What must hold of any fight on a map. tests/rules/test_properties.py runs on maps too."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

from rules import rounds
from rules.dice import RandomDice
from rules.engine import apply
from rules.field import bits, places
from rules.field.grid import grid_of
from rules.model.combo.events import Moved
from rules.model.commands import FighterCommand, Run
from rules.model.events import seen
from rules.model.fighter import Fighter
from rules.model.squares import xy
from rules.model.viewer import GM, PUBLIC, Viewer
from rules.odds import odds
from rules.orders import tactics
from rules.refusal import Refusal
from rules.rounds import foresight
from rules.visibility.view import view
from tests.rules.field.oracle import Oracle
from tests.rules.strategies import SEEDS, play_through, random_sheet, seeded

MODES = pytest.mark.parametrize("mode", ["classic", "combo"])


@MODES
@seeded(40)
@given(seed=SEEDS)
def test_nobody_ends_in_a_wall_or_on_another_fighter(mode, seed):
    for fight in (step.after for step in play_through(seed, mode, on_map=True)):
        for fighter in fight.fighters:
            assert (fighter.at is None) == (fight.map is None or fighter.fled)
            assert not fighter.at or fight.map.ground(fighter.at) not in ("drop", "solid")
        if fight.map and places.room(fight):  # on a full map, one who is raised has to share
            assert set(Counter(f.at for f in fight.fighters if f.standing).values()) <= {1}


@seeded(25)
@given(seed=SEEDS)
def test_no_move_exceeds_its_budget(seed):
    for step in play_through(seed, "classic", on_map=True):
        fight, command = step.before, step.command
        moves = [event for event in step.events if isinstance(event, Moved) and event.to]
        if not moves or fight.mode != "classic":
            continue
        (move,), actor = moves, fight.find(command.by)
        # An effect gained on the way may change its speed.
        if any(e.kind in ("effect_gained", "effect_ended") for e in step.events):
            continue
        closed = [door.line for door in fight.map.doors if not door.open]
        oracle = Oracle(fight.map.rows, [*fight.map.wall_lines, *closed])
        foes = [xy(f.at) for f in step.after.fighters if f.side != actor.side and _blocks(f, fight)]
        length = fight.map.squares(actor.speed(fight.house) * (1 + isinstance(command, Run)))
        assert xy(move.to) in oracle.reachable(xy(actor.at), length, (), foes)


def _blocks(foe, before):
    earlier = before.find(foe.name)
    return foe.standing and earlier.standing and not earlier.hidden


def with_lurkers(rng, fight):
    """More hidden fighters of the GM's, of any side, on any free squares."""
    present = fight.fighters
    grid = grid_of(fight.map)
    free = sorted({*map(grid.name, bits.members(grid.footing))} - {f.at for f in present})
    lurkers = [
        Fighter(
            sheet=random_sheet(rng, f"Lurker {square}"),
            side=rng.choice(["heroes", "foes"]),
            hp=1,
            mana=0,
            hidden=True,
            at=square,
        )
        for square in rng.sample(free, min(len(free), 6))
    ]
    return replace(fight, fighters=(*present, *lurkers))


def answer(question, *arguments):
    try:
        return question(*arguments)
    except Refusal as refusal:
        return refusal.reason, refusal.details


@MODES
@seeded(20)
@given(seed=SEEDS)
def test_hidden_fighters_change_no_view_no_odds_and_no_refusal(mode, seed):
    rng = Random(seed)
    for step in play_through(seed, mode, on_map=True):
        fight, command = step.before, step.command
        actor = fight.find(command.by) if isinstance(command, FighterCommand) else None
        if not (fight.map and actor and actor.seat is not None):
            continue
        pair = [with_lurkers(rng, fight) for _ in range(2)]
        unseen = [f.name for f in fight.fighters if not PUBLIC.sees(f)]
        if any(name in repr(command) for name in unseen):  # a player has no way to name one
            continue
        one, other = (view(each, Viewer(seats=frozenset({actor.seat}))) for each in pair)
        assert one == other
        refusal = answer(rounds.check, one, actor, command)
        for each in pair:
            played = answer(apply, each, command, RandomDice(seed))
            assert (played if isinstance(played[0], str) else None) == refusal
        if refusal is None:
            assert answer(odds, one, command) == answer(odds, other, command)
            assert len({foresight.of(each, actor, command) for each in pair}) == 1


@seeded(20)
@given(seed=SEEDS)
def test_a_hidden_fighter_that_closes_in_by_itself_leaves_no_trace(seed):
    for fight in (step.after for step in play_through(seed, "classic", on_map=True)):
        actor = fight.find(fight.turn)
        if not (fight.map and actor and fight.mode == "classic") or PUBLIC.sees(actor):
            continue
        command = tactics.choose(view(fight, GM), actor)
        assert command.do != "door"
        if isinstance(command, Run):
            after, events = apply(fight, command, RandomDice(seed))
            assert not [event for event in seen(events, PUBLIC) if isinstance(event, Moved)]
            assert [f.at for f in after.fighters if f.name != actor.name and PUBLIC.sees(f)] == [
                f.at
                for f in fight.fighters
                if f.name != actor.name and PUBLIC.sees(after.find(f.name))
            ]
