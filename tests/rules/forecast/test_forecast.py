import pickle
from collections import Counter
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given

from rules.engine import apply
from rules.forecast.even import EvenFight
from rules.forecast.tally import Tally
from rules.forecast.trial import RunDice, Trial, simulate
from rules.gm.commands import Entrant
from rules.model.commands import Attack, Pass
from rules.model.fight import Clock
from rules.model.sheet import Sheet
from rules.model.viewer import viewer_of
from rules.orders import tactics
from rules.orders.decision import decide
from rules.orders.parts import Orders
from rules.refusal import Refusal
from rules.visibility.view import view
from tests.rules.arena import SWORD, Arena
from tests.rules.strategies import playthroughs, seeded

MODES = pytest.mark.parametrize("mode", ["classic", "combo"])


def passes(seen, actor):
    return Pass(by=actor.name)


@MODES
def test_a_run_ends_as_the_same_dice_do_through_apply(mode):
    @seeded(25)
    @given(playthroughs(mode))
    def check(played):
        fight = played[len(played) // 3].after
        tally, dice = simulate(Trial(fight, seed=3, most_rounds=30), [7]), RunDice(3, 7)
        if tally.stopped:
            return
        while fight.turn:
            actor = fight.find(fight.turn)
            action = tactics.choose(view(fight, viewer_of(actor)), actor)
            fight, _ = apply(fight, action, dice)
        assert list(tally.won) == ([fight.winner] if fight.winner else [])
        assert tally.rounds == fight.clock.round
        assert {f.name for f in fight.fighters if f.state == "down"} <= set(tally.went_down)

    check()


@MODES
def test_a_chooser_is_given_what_its_player_would_see(mode):
    fight = Arena(mode, H={"seat": 1}, F={"secret": True}, Spy={"hidden": True}).fight
    given = {}

    def note(seen, actor):
        given[actor.name] = seen
        return Pass(by=actor.name)

    simulate(Trial(fight, choosers=dict.fromkeys(("H", "F", "Spy"), note), most_rounds=1), [0])
    assert given["H"].find("F").details is given["H"].find("Spy") is None
    assert given["F"].find("Spy").details.hp == 50


def test_a_ritual_is_answered_from_the_moment_it_is_announced_as_in_live_play():
    storm = {"name": "Storm", "kind": "spell", "damage": "99", "concentration": 1}
    fight = Arena("combo", H={"hp": 1}, F={"abilities": [storm]}, scene={"auto_flee": True})
    fight.combo("F", {"action": "ritual", "ability": "Storm", "targets": ["H"]})
    casting = {"check": "status", "who": {"group": "foes"}, "status": "concentrating"}
    orders = Orders(orders=[{"when": [casting], "then": {"do": "flee"}}, {"then": {"do": "pass"}}])
    assert (
        simulate(Trial(fight.fight, choosers={"H": partial(decide, orders)}), range(5)).downs["H"]
        == 0
    )


def test_first_blood_goes_to_the_faster_as_often_as_the_arithmetic_says():
    tally = simulate(Trial(Arena("classic", H={"hp": 1}, F={"hp": 1}).fight), range(3000))
    wins = tally.wins["heroes"]
    assert abs(wins - 2 / 3) < tally.margin(wins) < 0.02
    assert tally.rounds == pytest.approx(4 / 3, abs=0.05)
    assert tally.downs == {"H": tally.wins["foes"], "F": wins}
    assert tally.usual_rounds == (1, 2)


def test_a_fight_that_has_not_begun_starts_with_its_instigator():
    lobby = replace(Arena("classic", H={"hp": 1}, F={"hp": 1}).fight, clock=Clock())
    tally = simulate(Trial(lobby, instigator="F"), range(500))
    assert tally.wins["foes"] == pytest.approx(2 / 3, abs=0.06)


@MODES
def test_batches_add_up_to_the_whole_and_seeds_differ(mode):
    orders = {"H": partial(decide, tactics.TACTICS["coward"])}
    trial = pickle.loads(pickle.dumps(Trial(Arena(mode, H={}, F={}).fight, 5, orders)))
    whole = simulate(trial, range(30))
    assert Tally() + simulate(trial, range(11, 30)) + simulate(trial, range(11)) == whole
    assert simulate(replace(trial, seed=6), range(30)) != whole
    assert whole.downs["H"] < whole.wins["foes"]  # It fled.


@MODES
def test_a_fight_that_goes_nowhere_is_unfinished(mode):
    idle = Trial(Arena(mode, H={}, F={}).fight, choosers=dict.fromkeys("HF", passes))
    tally = simulate(idle, range(2))
    assert (tally.unfinished, tally.wins, tally.rounds) == (1, {"heroes": 0, "foes": 0}, 100)
    frozen = Arena(mode, H={}, F={})
    for name in "HF":
        frozen.do("effect", target=name, effect={"name": "Ice", "skip": True})
    assert simulate(Trial(frozen.fight), range(2)).unfinished == 1


def test_a_refused_choice_is_left_to_the_default_tactic():
    fight = Arena("classic", H={}, F={}).fight
    confused = {"H": lambda *_: Attack(by="H", target="Nobody"), "F": lambda *_: None}
    assert simulate(Trial(fight, 0, confused), range(9)) == simulate(Trial(fight), range(9))


def test_a_clean_sweep_still_has_a_margin():
    tally = Tally(last_rounds=Counter({1: 100}))
    assert tally.margin(1) == pytest.approx(0.037, abs=0.001) == tally.margin(0)


def searched(fight, **sheet):
    monster = Entrant(side="foes", sheet=Sheet(name="Rat", weapons=[SWORD], **sheet))
    search = EvenFight(Trial(fight), monster)
    while (number := search.next_count) is not None:
        search = search.knowing(number, simulate(search.trial_with(number), range(60)))
    return search


def test_the_even_fight_lies_between_a_lost_one_and_a_won_one():
    search = searched(Arena("classic", H={"hp": 150}, **{"Rat 1": {"hp": 1}}).fight, hp=9)
    ahead = min(number for number in search.tried if search.share(number) >= 0.5)
    assert search.share(ahead - 1) < 0.5
    assert search.best in (ahead - 1, ahead)
    assert search.best > 2
    assert len(search.tried) <= 7


def test_no_monster_is_needed_in_a_fight_that_is_hard_already():
    assert searched(Arena("classic", H={"hp": 5}, F={}).fight, hp=30).best == 0


def test_monsters_need_someone_to_fight():
    with pytest.raises(Refusal, match="forecast-no-opponent"):
        searched(Arena("classic", F={}).fight, hp=1)


def test_a_forecast_remembers_who_attacked_whom():
    """With no attacker to answer, the hero would only pass, and never win."""
    answer = {"then": {"do": "attack", "target": {"link": "attacker"}}}
    orders = Orders.model_validate({"orders": [answer, {"then": {"do": "pass"}}]})
    fight = Arena("classic", H={"hp": 500}, F={"hp": 4}).fight
    tally = simulate(Trial(fight, choosers={"H": partial(decide, orders)}), range(5))
    assert tally.won == {"heroes": 5}
