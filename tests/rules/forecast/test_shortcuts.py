"""What a forecast remembers or leaves out changes no die that it draws, and no ending."""

from functools import partial
from random import Random

import pytest

from benchmarks.forecast import line_up
from rules.engine import apply
from rules.forecast.trial import RunDice, Trial, simulate
from rules.gm.commands import Begin
from rules.model.house import SERVER_DEFAULTS
from rules.model.viewer import GM, viewer_of
from rules.orders import tactics
from rules.orders.decision import decide
from rules.orders.parts import Orders
from rules.resolution.mutable_fight import MutableFight
from rules.visibility.view import view
from tests.rules.arena import SWORD, Arena
from tests.rules.orders.random_orders import random_orders, with_moves
from tests.rules.strategies import play_through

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


def test_each_thing_that_a_choice_depends_on_is_noticed(mode, drawn):
    """Each changes on its own here, which random fights are too short to be sure of."""
    zap = {"kind": "technique", "damage": "1d3"}
    drain = {"name": "Drain", "turns": 1, "modifiers": {"combo_cost": 2, "strength": -30}}
    waits = [{"cooldown": 2}, {"recharge": 30}, {"uses": 2}, {"mana": 2}, {"locked": True}]
    unlock = {"when": {"hp_below": 70}, "do": [{"unlock": "Zap"}]}
    fighters = {
        f"H{n}": {
            "hp": 20,
            "mana": 4,
            "secret": True,
            "abilities": [{"name": "Zap", **zap, **wait}],
        }
        for n, wait in enumerate(waits)
    }
    fighters["H6"] = {"talents": ["weapon_in_hand"], "wielding": ["Fists"]}
    fighters["H4"]["triggers"] = [unlock]
    fighters["H5"] = {"seat": 1, "abilities": [{"name": "Cure", "kind": "spell", "heal": "2"}]}
    fighters["F0"] = {"hp": 90, "weapons": [SWORD | {"effect": drain}]}
    fighters["F1"] = {"hp": 90, "abilities": [{"name": "Zap", **zap, "free": True, "targets": 7}]}
    fighters["F2"] = {"hp": 90}
    disarm = Orders(orders=[{"then": {"do": "disarm", "target": {"names": ["H6"]}}}])
    fight = Arena(mode, house=dict(SERVER_DEFAULTS), **fighters).fight
    trial = Trial(fight, choosers={"F2": partial(decide, disarm)}, most_rounds=12)
    check_against_live_play(trial, 5, drawn)


@pytest.mark.parametrize("on_map", [False, True], ids=["no map", "map"])
def test_any_fight_draws_the_dice_of_live_play(mode, on_map, drawn):
    """With triggers, hiding, secrets, effects and abilities that wait; half with orders."""
    for seed in range(4 if on_map else 16):
        rng, choosers = Random(seed), {}
        played = play_through(seed, mode, 16, on_map=on_map, tactical=True)
        fight = rng.choice([step.after for step in played if step.after.turn])
        for fighter in fight.fighters if seed % 2 else ():
            own = with_moves(rng, fight, random_orders(rng, fight, fighter))
            choosers[fighter.name] = partial(decide, rng.choice([own, rng.choice(READY_MADE)]))
        check_against_live_play(Trial(fight, seed, choosers, most_rounds=6), 3, drawn)


def test_orders_choose_from_the_fight_itself_what_they_would_from_the_gms_view(mode):
    rng = Random(0)
    for seed in range(4):
        for fight in (step.after for step in play_through(seed, mode, 30, tactical=True)):
            if (actor := fight.find(fight.turn)) and actor.seat is None:
                orders, itself = (
                    random_orders(rng, fight, actor),
                    MutableFight(fight, RunDice(0, 0)),
                )
                assert decide(orders, itself, actor) == decide(orders, view(fight, GM), actor)
