"""Saves, weaknesses, waiting to be used again, resolve, taunts and shields: N6 to N11."""

import pytest

from tests.rules.arena import BOW, DAGGER, STUN, SWORD, Arena

BOTH = pytest.mark.parametrize("mode", ["classic", "combo"])
BURN = {"name": "Burn"}


def knowing(**fields):
    return {"abilities": [{"name": "Fire", "kind": "technique", "damage": "7", **fields}]}


def can_use(fight):
    """For one round."""
    number = fight.fight.clock.round
    try:
        reason = fight.refusal("H", "use", ability="Fire", targets=["F"]).reason
    except AssertionError:
        reason = None
    if fight.fight.clock.round == number:
        fight.finish_round()
    return reason or True


def test_a_save_avoids_the_effect_and_with_nobody_left_no_die_is_rolled():
    fire = knowing(damage="1d6", effect=BURN, targets=2, save={"test": "agility"})
    fight = Arena("classic", H=fire, F={}, F2={})
    fight.dice(save=[50, 51, 1, 1], damage=[4, 4])
    for _ in range(2):
        fight.act("H", "use", ability="Fire", targets=["F", "F2"])
    assert fight.hits == [("F2", 4)]
    assert [event.who.name for event in fight.told("effect_gained")] == ["F2"]
    assert (fight["F"].xp, fight.roll("damage", 6)) == (0, 4)


def test_a_critical_and_a_weakness_come_before_the_save_and_the_brace():
    fire = knowing(test="magic", element="Fire", save={"test": "agility", "half": True})
    fight = Arena("classic", F={"weaknesses": ["fire"]}, H=fire)
    fight.dice(brace=[20], ability=[1], save=[20])
    fight.act("F", "brace")
    fight.act("H", "use", ability="Fire", targets=["F"])
    assert fight.hits == [("F", 7 * 3 * 2 // 2 // 3)]


@BOTH
def test_a_cooldown_of_two_misses_two_turns(mode):
    fight = Arena(mode, H=knowing(cooldown=2), F={})
    waits = "ability-cooling-down"
    assert [can_use(fight) for _ in range(5)] == [True, waits, waits, True, waits]


@BOTH
def test_a_recharge_is_tried_each_turn_until_it_succeeds(mode):
    fight = Arena(mode, H=knowing(recharge=33), F={})
    fight.dice(recharge=[34, 33])
    assert [can_use(fight) for _ in range(3)] == [True, "ability-recharging", True]


@BOTH
def test_the_gm_unlocks_an_ability_or_ends_its_wait(mode):
    fight = Arena(mode, H=knowing(locked=True, cooldown=9), F={})
    assert can_use(fight) == "ability-locked"
    for _ in range(2):
        fight.do("unlock", target="H", ability="Fire")
        assert can_use(fight) is True


@BOTH
def test_the_resolute_test_against_each_effect_that_stops_them(mode):
    fight = Arena(mode, H={}, F={"talents": ["resolute"]})
    fight.dice(save=[51, 50, 50])
    for name in ("Sleep", "Stone"):
        fight.do("effect", target="F", effect={**STUN, "name": name, "turns": None})
    for _ in range(3):
        fight.finish_round()
    assert [event.effect for event in fight.told("effect_ended")] == ["Stone", "Sleep"]
    assert len(fight.rolls("save")) == 3


def test_a_taunt_costs_blows_at_others_while_the_taunter_stands():
    taunt = knowing(damage=None, effect={"name": "Taunt", "taunt": True})
    fight = Arena("classic", H=taunt, H2={}, F={})
    fight.act("H", "use", ability="Fire", targets=["F"])
    for name in ("H2", "H"):
        fight.act("F", "attack", target=name)
    fight.do("hp", target="H", change=-50)
    fight.act("F", "attack", target="H2")
    assert [threshold for _, threshold in fight.rolls("attack")] == [30, 50, 50]


@pytest.mark.parametrize(
    ("wielding", "counts"), [(["Sword"], True), (["Sword", "Dagger"], False), (["Bow"], False)]
)
def test_a_shield_needs_a_free_hand(wielding, counts):
    sheet = {"weapons": [SWORD, DAGGER, BOW], "wielding": wielding, "modifiers": {"counter": 5}}
    fight = Arena(F={}, H={"armour": [{"name": "Shield", "ac": 15, "shield": True}], **sheet})
    fight.act("H", "dodge")
    fight.act("F", "attack", target="H")
    assert (fight["H"].armour_class, fight.rolls("counter")) == (
        (15, [("H", 65)]) if counts else (0, [("H", 55)])
    )
