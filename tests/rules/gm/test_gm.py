from random import Random

import pytest

from rules.engine import apply
from rules.gm import correction
from rules.gm.skill_tests import judged, opposition
from rules.model.events import Term
from rules.model.house import HouseRules
from rules.refusal import Refusal
from tests.rules.arena import STUN, Arena, part

POISON = {"name": "Poison", "turns": 3, "damage": "2"}
both_modes = pytest.mark.parametrize("mode", ["classic", "combo"])


@both_modes
def test_a_modifier_and_an_aim_penalty_each_serve_once(mode):
    arena = Arena(mode, Hero={}, Foe={})
    arena.do("edge", target="Hero", modifier=15)
    arena.do("edge", target="Hero", aim_penalty=20)
    arena.dice(attack=[10, 10, 10])
    for aim in (None, "leg", "leg"):
        arena.act("Hero", "attack", target="Foe", aim=aim)
    assert [threshold for _, threshold in arena.rolls("attack")] == [65, 50, 50]
    assert [threshold for _, threshold in arena.rolls("aim")] == [20, 40]


def test_an_uncounterable_attack_ignores_a_dodge_and_leaves_it_in_place():
    arena = Arena("classic", Foe={}, Hero={}, Hero2={})
    arena.dice(dodge=[10], attack=[10])
    arena.act("Foe", "dodge")
    arena.do("edge", target="Hero", uncounterable=True)
    arena.do("attack", by="Hero", target="Foe")
    assert (arena.hits, arena["Foe"].stance) == ([("Foe", 9)], "dodge")
    assert not arena["Hero"].edge.uncounterable


def test_an_uncounterable_action_draws_no_counter_but_its_repeat_does():
    arena = Arena(Hero={}, Foe={})
    arena.do("edge", target="Hero", uncounterable=True)
    arena.dice(attack=[10], counter=[10])
    arena.combo("Foe", part("counter"))
    arena.combo("Hero", part("attack", "Foe"), repeats=[{}])
    assert arena.hits == [("Foe", 9)]
    assert len(arena.told("countered")) == 1


def test_an_interrupted_turn_resumes_without_a_second_tick():
    arena = Arena("classic", Foe={}, Hero={}, Foe2={})
    arena.do("effect", target="Hero", effect=POISON)
    arena.do("skip")
    arena.do("turn", target="Foe2")
    arena.do("pass", by="Foe2")
    assert (arena.fight.turn, arena["Hero"].hp) == ("Hero", 48)
    arena.do("pass", by="Hero")
    assert (arena.fight.turn, arena.fight.clock.round) == ("Foe", 2)
    assert arena["Hero"].effects[0].turns_left == 2


def test_in_a_combo_round_nobody_declares_twice_and_a_skip_is_free():
    arena = Arena(Hero={}, Foe={}, Foe2={})
    pool = arena["Foe"].pool
    arena.do("pass", by="Foe2")
    with pytest.raises(Refusal, match="cannot-declare"):
        arena.do("turn", target="Foe2")
    arena.do("turn", target="Hero")
    arena.do("pass", by="Hero")
    arena.do("skip")
    assert (arena.fight.clock.round, arena["Foe"].pool) == (2, pool)


def test_a_combo_is_lost_with_the_weapon_that_it_needs():
    arena = Arena(Hero={}, Foe={})
    arena.combo("Foe", part("attack", "Hero"))
    arena.do("take", target="Foe", item="Sword")
    arena.finish_round()
    assert (arena.rolls("attack"), arena["Foe"].wielding) == ([], ())


@both_modes
def test_with_no_gm_a_failed_flight_just_fails(mode):
    arena = Arena(mode, scene={"refereed": False}, Hero={}, Foe={})
    arena.act("Hero", "flee")
    assert (len(arena.told("stayed")), arena.told("ruling_awaited")) == (1, [])


def corrected(arena, mistake, since=()):
    command = correction.reversal(arena.fight, mistake, since)
    if command:
        arena.fight, _ = apply(arena.fight, command, arena)
    return command


def test_a_correction_gives_back_what_was_lost_and_no_more():
    arena = Arena("classic", Hero={}, Foe={}, Foe2={})
    arena.do("hp", target="Foe", change=-45)
    mistake = arena.do("hp", target="Foe", change=-30)
    corrected(arena, mistake, arena.do("rename", target="Foe", name="Orc"))
    assert arena["Orc"].hp == 5


def test_a_correction_spares_the_next_turns_tick_and_a_namesake():
    arena = Arena("classic", Hero={}, Foe={}, Foe2={})
    arena.do("effect", target="Foe", effect=POISON)
    arena.dice(attack=[10])
    mistake = arena.do("attack", by="Hero", target="Foe")
    mistake, tick = correction.actions(mistake).values()
    assert [
        {change.target: change.hp for change in correction.reversal(arena.fight, part, ()).changes}
        for part in (mistake, tick)
    ] == [{"Hero": 0, "Foe": 9}, {"Foe": 50 - 9 - arena["Foe"].hp}]
    gone = arena.do("remove", target="Foe")
    arena.add("Foe")
    arena.do("hp", target="Foe", change=-20)
    assert [change.target for change in corrected(arena, mistake, gone).changes] == ["Hero"]
    assert list(correction.losses(arena.fight, mistake, gone)) == [("Foe", "gone")]


def test_a_correction_ends_effects_given_and_restores_effects_ended():
    arena = Arena("classic", Hero={}, Foe={})
    given = arena.do("effect", target="Foe", effect=STUN)
    again = arena.do("effect", target="Foe", effect=STUN)
    assert corrected(arena, given, again) is None
    corrected(arena, again)
    assert arena["Foe"].effects == ()
    arena.do("effect", target="Foe", effect=POISON)
    arena.finish_round()
    corrected(arena, arena.do("end_effect", target="Foe", effect="Poison"))
    assert [(active.name, active.turns_left) for active in arena["Foe"].effects] == [("Poison", 2)]


@pytest.mark.parametrize(
    ("rolls", "result"),
    [
        ([1, 50], "won"),  # a critical success beats a higher roll
        ([1, 2], "lost"),
        ([30, 40], "lost"),
        ([20, 60], "won"),
        ([55, 50], "won"),  # thanks to the modifier, which is not the opponent's
        ([30, 30], "drawn"),
        ([70, 100], "drawn"),
    ],
)
def test_an_opposed_test_ranks_by_outcome_and_then_by_the_higher_roll(rolls, result):
    arena = Arena("classic", Hero={}, Foe={})
    arena.dice(test=rolls)
    against = {"target": "Foe", "characteristic": "strength"}
    arena.do("test", target="Hero", characteristic="strength", modifier=10, against=against)
    assert [event.result for event in arena.told("test_opposed")] == [result]


@both_modes
def test_a_skill_is_tested_with_effects_and_one_that_is_lacking_rolls_nothing(mode):
    arena = Arena(mode, Hero={"skills": {"Stealth": 65}}, Foe={"skills": {"Listen": 30}})
    arena.do("effect", target="Hero", effect={"name": "Drunk", "modifiers": {"tests": -20}})
    with pytest.raises(Refusal, match="skill-lacking"):
        arena.do("test", target="Hero", skill="Stealth", against={"target": "Foe", "skill": "Ride"})
    arena.dice(test=[46, 30])
    arena.do("test", target="Hero", skill="Stealth", against={"target": "Foe", "skill": "Listen"})
    assert arena.rolls("test") == [("Hero", 45), ("Foe", 30)]
    assert [event.result for event in arena.told("test_opposed")] == ["lost"]


def test_an_opposed_test_reads_the_same_from_both_sides():
    draw, house = Random(2).randint, HouseRules()
    mirror = {"won": "lost", "lost": "won", "drawn": "drawn"}
    for _ in range(2000):
        one, other = (judged((Term("skill", draw(0, 110)),), draw(1, 100), house) for _ in "12")
        result = opposition(one, other)
        assert opposition(other, one) == mirror[result]
        assert result != "won" or one.passed
        assert result == "won" or other.passed or not one.passed
