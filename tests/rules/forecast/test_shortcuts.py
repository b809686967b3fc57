"""What a forecast remembers or leaves out changes no die that it draws, and no ending."""

from functools import partial
from random import Random

import pytest
from hypothesis import given

from benchmarks.forecast import line_up
from rules.engine import apply
from rules.forecast.trial import RunDice, Trial, simulate
from rules.gm.commands import Begin
from rules.model.viewer import viewer_of
from rules.orders import tactics
from rules.orders.decision import decide
from rules.visibility.view import view
from tests.rules.orders.random_orders import random_orders, with_moves
from tests.rules.strategies import SEEDS, play_through, seeded

pytestmark = pytest.mark.parametrize("mode", ["classic", "combo"])

READY_MADE = [orders for name, orders in tactics.TACTICS.items() if name != "cunning"]


@pytest.fixture
def drawn(monkeypatch):
    """The purpose and the sides of every die, by the dice of each run."""
    dice, roll = {}, RunDice.roll

    def noting(source, *die):
        dice.setdefault(source, []).append(die)
        return roll(source, *die)

    monkeypatch.setattr(RunDice, "roll", noting)
    return dice


def played_live(trial, dice):
    """`apply` remembers nothing, tells every event and checks every command, made from a view."""
    fight = trial.fight if trial.fight.begun else apply(trial.fight, Begin(), dice)[0]
    last_round = fight.clock.round - 1 + trial.most_rounds
    while (actor := fight.find(fight.turn)) and fight.clock.round <= last_round:
        seen, chooser = view(fight, viewer_of(actor)), trial.choosers.get(actor.name)
        command = (chooser and chooser(seen, actor)) or tactics.choose(seen, actor)
        fight, _ = apply(fight, command, dice)
    return fight


def check_against_live_play(trial, runs, drawn):
    for_run = {}

    def numbered():
        for run in range(runs):
            drawn.clear()
            yield run
            for_run[run] = next(iter(drawn.values()), [])

    tally, winners = simulate(trial, numbered()), []
    for run, forecast in for_run.items():
        fight = played_live(trial, dice := RunDice(trial.seed, run))
        live = drawn.get(dice, [])
        # A forecast that gives up does so in the middle of a command.
        assert live[: len(forecast)] == forecast
        if fight.decided and not tally.stopped:
            assert live == forecast
            winners += [fight.winner] if fight.winner else []
    assert tally.stopped or sorted(winners) == sorted(tally.won.elements())


def test_ready_made_fighters_draw_the_dice_of_live_play(mode, drawn):
    check_against_live_play(Trial(line_up(mode)), 12, drawn)


@pytest.mark.parametrize(("on_map", "examples"), [(False, 20), (True, 3)], ids=["no map", "map"])
def test_any_fight_draws_the_dice_of_live_play(mode, on_map, examples, drawn):
    """With triggers, hiding, secrets, effects and abilities that wait; half with orders."""

    @seeded(examples)
    @given(SEEDS)
    def check(seed):
        rng, choosers = Random(seed), {}
        played = play_through(seed, mode, 16, on_map=on_map, tactical=True)
        if not (fights := [step.after for step in played if step.after.turn]):
            return
        fight = rng.choice(fights)
        for fighter in fight.fighters if rng.random() < 0.5 else ():
            own = with_moves(rng, fight, random_orders(rng, fight, fighter))
            choosers[fighter.name] = partial(decide, rng.choice([own, rng.choice(READY_MADE)]))
        check_against_live_play(Trial(fight, seed, choosers, most_rounds=6), 3, drawn)

    check()
