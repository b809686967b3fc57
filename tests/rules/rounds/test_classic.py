"""Clauses of the classic rules that the worked cases leave out."""

import pytest

from tests.rules.arena import DAGGER, STUN, SWORD, Arena

POISON = {"name": "Poison", "damage": "60", "heal": "60"}
CURSE = {"name": "Curse", "kind": "spell", "concentration": 1, "effect": STUN}
MEND = {"name": "Mend", "kind": "spell", "heal": "99"}


def classic(**keys):
    return Arena("classic", **keys)


def test_a_critical_sneak_attack_is_six_times_the_damage():
    arena = classic(Hero={"hidden": True}, Orc={"hp": 99})
    arena.dice(attack=[5])
    arena.act("Hero", "attack", target="Orc")
    assert arena.hits == [("Orc", (4 + 6) * 6)]


def test_magic_gets_no_sneak_bonus_to_hit_and_a_miss_ends_hiding():
    wand = {"name": "Wand", "kind": "magic", "damage": "1"}
    arena = classic(Hero={"hidden": True, "weapons": [wand]}, Orc={})
    arena.act("Hero", "attack", target="Orc")
    assert arena.rolls("attack") == [("Hero", 50)]
    assert not arena["Hero"].hidden


def test_the_tests_modifier_spares_checks():
    arena = classic(Hero={}, Orc={"armour": [{"name": "Hide", "ac": 20}]})
    for name in ("Hero", "Orc"):
        arena.do("effect", target=name, effect={"name": "Fog", "modifiers": {"tests": -15}})
    arena.dice(attack=[10])
    arena.act("Hero", "attack", target="Orc", aim="leg")
    assert [event.threshold for event in arena.told("rolled")] == [35, 40, 20]


def test_a_brace_is_used_up_only_by_a_blow_that_lands():
    arena = classic(Hero={}, Orc={}, Rat={})
    arena.dice(brace=[10], attack=[90, 10])
    arena.act("Hero", "brace")
    arena.act("Orc", "attack", target="Hero")
    arena.act("Rat", "attack", target="Hero")
    assert arena.hits == [("Hero", 3)]


def test_a_riposte_carries_its_tens_past_99_and_earns_the_knock_out():
    arena = classic(Hero={"constitution": 120}, Rat={"hp": 12, "xp_value": 7})
    arena.dice(attack=[10], riposte=[10])
    arena.act("Hero", "brace")
    arena.act("Rat", "attack", target="Hero")
    assert (arena["Rat"].hp, arena["Hero"].xp) == (0, 1 + 7)


def test_the_off_hand_weapon_attacks_with_no_penalty():
    arena = classic(Hero={"weapons": [SWORD, DAGGER], "wielding": ["Sword", "Dagger"]}, Orc={})
    arena.act("Hero", "attack", target="Orc", weapon="Dagger")
    assert arena.rolls("attack") == [("Hero", 50)]


def test_an_effect_stops_at_the_knock_out_which_goes_to_its_author_once():
    arena = classic(Hero={"weapons": [{**SWORD, "effect": POISON}]}, Orc={"xp_value": 7}, Rat={})
    for _ in range(2):
        arena.dice(attack=[10])
        arena.act("Hero", "attack", target="Orc")
        assert arena["Orc"].state == "down"
        arena.do("hp", target="Orc", change=99)
    assert arena["Hero"].xp == 2 + 7


def test_only_healing_reaches_the_fallen_and_it_stops_at_the_maximum():
    arena = classic(Hero={"abilities": [MEND]}, Humble={}, Orc={})
    arena.do("hp", target="Humble", change=-99)
    assert arena.refusal("Hero", "attack", target="Humble").reason == "target-down"
    arena.act("Hero", "use", ability="Mend", targets=["Humble"])
    assert (arena["Humble"].hp, arena.fight.turn, arena["Hero"].xp) == (50, "Humble", 0)


@pytest.mark.parametrize(("kind", "tests"), [("spell", 1), ("magic_item", 0)])
def test_a_friendly_spell_shakes_concentration_but_an_item_does_not(kind, tests):
    arena = classic(
        Hag={"abilities": [CURSE]}, Hero={"abilities": [{**MEND, "kind": kind}]}, Orc={}
    )
    arena.act("Hag", "concentrate", ability="Curse")
    arena.act("Hero", "use", ability="Mend", targets=["Hag"])
    assert len(arena.rolls("concentration")) == tests


@pytest.mark.parametrize("mode", ["classic", "combo"])
@pytest.mark.parametrize(("do", "keys"), [("hp", {"change": -99}), ("remove", {})])
def test_a_curse_whose_target_is_gone_does_not_fall_on_its_caster(mode, do, keys):
    turns, last = (1, "use") if mode == "classic" else (2, "concentrate")
    arena = Arena(mode, Hag={"abilities": [{**CURSE, "concentration": turns}]}, Orc={}, Rat={})
    arena.act("Hag", "concentrate", ability="Curse", targets=["Orc"])
    arena.do(do, target="Orc", **keys)
    assert arena.refusal("Hag", last, ability="Curse").reason in ("needs-target", "target-down")


def test_a_failed_use_is_still_spent():
    arena = classic(Hero={"mana": 3, "abilities": [{**MEND, "mana": 3, "test": "magic"}]}, Orc={})
    arena.act("Hero", "use", ability="Mend")
    assert arena.refusal("Hero", "use", ability="Mend").reason == "not-enough-mana"


def test_a_search_reveals_every_foe_and_no_ally():
    arena = classic(Hero={}, Humble={"hidden": True}, Orc={"hidden": True}, Rat={"hidden": True})
    arena.dice(search=[10])
    arena.act("Hero", "search")
    assert [fighter.name for fighter in arena.fight.fighters if fighter.hidden] == ["Humble"]


@pytest.mark.parametrize("mode", ["classic", "combo"])
def test_a_flight_ruling_closes_when_the_next_turn_starts(mode):
    arena = Arena(mode, scene={"terrain": "impassable"}, Hero={}, Orc={})
    arena.act("Hero", "flee")
    assert (arena["Hero"].awaits_ruling, arena.rolls("flee")) == (True, [])
    arena.finish_round()
    assert not arena["Hero"].awaits_ruling


@pytest.mark.parametrize("mode", ["classic", "combo"])
def test_play_waits_for_the_gm_when_nobody_can_ever_act(mode):
    arena = Arena(mode, Hero={}, Orc={})
    for name in ("Orc", "Hero"):
        arena.do("effect", target=name, effect={"name": "Stun", "skip": True})
    arena.finish_round()
    assert (arena.fight.turn, arena.fight.decided) == (None, False)
    arena.do("effect", target="Orc", effect={"name": "Stun"})
    assert arena.fight.turn == "Orc"


def test_a_newcomer_counts_from_the_next_round():
    arena = classic(Hero={}, Orc={})
    arena.add("Rat", agility=200)
    assert arena.fight.order == ("Hero", "Orc")
    arena.finish_round()
    assert arena.fight.turn == "Rat"
