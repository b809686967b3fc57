import pytest

from rules.dice import ScriptedDice
from rules.forecast.trial import Trial, simulate
from rules.model.commands import Attack, Pass
from rules.model.events import Term
from rules.model.fight import Fight
from rules.model.viewer import GM
from rules.odds import odds
from rules.resolution import hooks, modifiers
from rules.resolution.hooks import Hook
from rules.resolution.mutable_fight import MutableFight
from rules.visibility.view import view
from tests.rules.arena import Arena


@pytest.fixture
def fight():
    return MutableFight(Fight(), ScriptedDice({}))


def test_what_a_reaction_fires_waits_for_the_reactions_already_queued(fight):
    outer, inner, ran = Hook(), Hook(), []
    outer.reaction(lambda fight, n: (inner.fire(fight, n + 1), ran.append("first")))
    outer.reaction(lambda fight, n: ran.append("second"))
    inner.reaction(lambda fight, n: ran.append(n))
    outer.fire(fight, 1)
    assert ran == ["first", "second", 2]


@pytest.mark.parametrize(("each", "total"), [(1, hooks.MOST_DEPTH), (20, hooks.MOST_REACTIONS)])
def test_reactions_that_set_each_other_off_stop_and_leave_nothing_behind(fight, each, total):
    hook, ran = Hook(), []
    for _ in range(each):
        hook.reaction(lambda fight, n: (ran.append(n), hook.fire(fight, n)))
    hook.fire(fight, "a")
    hook.fire(fight, "b")
    assert ran == ["a"] * total + ["b"] * total


def test_reactions_run_in_a_forecast_which_records_no_event():
    venom = {"name": "Venom", "damage": "99"}
    fang = {"name": "Fang", "kind": "bite", "damage": "0", "effect": venom}
    fight = Arena("classic", H={"weapons": [fang], "abilities": []}, F={}).fight
    stings = {"H": lambda *_: Attack(by="H", target="F"), "F": lambda *_: Pass(by="F")}
    assert simulate(Trial(fight, choosers=stings), range(5)).wins["heroes"] == 1


def test_one_function_makes_a_modifier_for_weapons_abilities_and_odds(monkeypatch):
    monkeypatch.setattr(modifiers, "ON_TEST", [*modifiers.ON_TEST])
    modifiers.on_test(lambda hit, target, situation: Term("size", -20 * (target.name == "Rat")))
    bolt = {"name": "Bolt", "kind": "spell", "test": "magic", "damage": "1", "targets": 2}
    fight = Arena("classic", H={"abilities": [bolt]}, Orc={}, Rat={})
    (attempt,) = odds(view(fight.fight, GM), Attack(by="H", target="Rat")).attempts
    assert attempt.test * 100 == 30
    for target in ("Orc", "Rat"):
        fight.act("H", "attack", target=target)
    fight.act("H", "use", ability="Bolt", targets=["Orc", "Rat"])
    assert fight.rolls("attack") + fight.rolls("ability") == [("H", 50), ("H", 30), ("H", 30)]
