"""The resolution of combos, and the GM's steps in the middle of a round."""

import pytest

from rules import rounds
from rules.model.commands import Use
from rules.model.viewer import GM
from rules.orders import tactics
from rules.refusal import Refusal
from rules.visibility.view import view
from tests.rules.arena import BOW, DAGGER, STUN, SWORD, Arena, part

PAIR = {"weapons": [SWORD, DAGGER], "wielding": ["Sword", "Dagger"]}
STORM = {"name": "Storm", "kind": "spell", "damage": "9", "concentration": 2, "mana": 4}
MAGE = {"mana": 4, "abilities": [STORM]}
RAGE = {"name": "Rage", "turns": 1, "modifiers": {"strength": 20}}


def test_concerted_actions_follow_each_other_down_a_chain():
    arena = Arena(Ha={}, Hb={}, Orc={}, Hc={})
    arena.act("Hc", "attack", target="Orc")
    arena.act("Orc", "attack", target="Ha")
    arena.combo("Hb", part("attack", "Orc"), **{"with": "Hc"})
    arena.combo("Ha", part("attack", "Orc"), **{"with": "Hb"})
    assert [name for name, _ in arena.rolls("attack")] == ["Orc", "Hc", "Hb", "Ha"]


def test_the_instigator_leads_the_first_round_only():
    arena = Arena(instigator="Orc", Hero={}, Orc={})
    assert arena.fight.order == ("Orc", "Hero")
    arena.finish_round()
    assert arena.fight.order == ("Hero", "Orc")


def test_a_repeat_keeps_the_gms_modifier_but_not_the_aim():
    arena = Arena(Hero={}, Orc={})
    arena.dice(attack=[10, 10])
    arena.combo("Hero", part("attack", "Orc", modifier=7, aim="head"), repeats=[{}])
    assert arena.rolls("attack") == [("Hero", 57), ("Hero", 47)]
    assert len(arena.rolls("aim")) == 1


def test_charge_and_power_are_added_before_multipliers_and_the_charge_only_once():
    arena = Arena(Hero=PAIR, Orc={"hp": 99})
    arena.dice(attack=[1, 10])
    arena.combo("Hero", part("two_weapons", "Orc"), part("charge"), part("mode", name="powerful"))
    assert arena.hits == [("Orc", (4 + 5 + 5 + 3) * 3), ("Orc", 2 + 5 + 3)]
    assert arena.rolls("attack") == [("Hero", 25), ("Hero", 15)]


def test_the_second_weapon_is_lost_if_the_first_downs_the_target():
    arena = Arena(Hero=PAIR, Rat={"hp": 1}, Orc={})
    arena.dice(attack=[10])
    arena.combo("Hero", part("two_weapons", "Rat"))
    assert len(arena.rolls("attack")) == 1


def test_moves_beyond_the_free_ones_hinder_manoeuvres_but_not_ripostes():
    arena = Arena(Hero={"modifiers": {"initiative": 200, "free_moves": 1}}, Orc={})
    arena.act("Orc", "attack", target="Hero")
    arena.dice(brace=[10], attack=[10])
    arena.combo("Hero", part("manoeuvre", name="brace"), *[part("move")] * 3)
    assert arena.rolls("brace") == [("Hero", 40)]
    assert arena.rolls("riposte") == [("Hero", 33)]


def test_a_held_fighter_attacks_without_its_charge():
    arena = Arena(Hero={}, Orc={})
    arena.combo("Orc", part("attack", "Hero"), part("charge"))
    arena.dice(grapple=[10], attack=[10])
    arena.combo("Hero", part("grapple", "Orc"))
    assert (arena.hits, arena["Orc"].moved) == ([("Hero", 9)], 0)


def test_a_trip_on_a_faster_foe_lasts_through_its_next_turn():
    arena = Arena(Orc={}, Hero={})
    arena.dice(manoeuvre=[10])
    arena.combo("Hero", part("manoeuvre", "Orc", name="trip"))
    arena.finish_round()
    arena.act("Orc", "attack", target="Hero")
    assert arena.rolls("attack") == [("Orc", 30)]
    assert arena["Orc"].effects == ()


def test_a_disarm_loses_that_weapons_attacks_and_picking_it_up_is_never_free():
    arena = Arena(Hero={}, Orc={**PAIR, "talents": ["weapon_in_hand"]})
    arena.combo("Orc", part("two_weapons", "Hero"))
    arena.dice(manoeuvre=[10])
    arena.combo("Hero", part("manoeuvre", "Orc", name="disarm"))
    assert arena.rolls("attack") == [("Orc", 25)]
    assert arena["Orc"].wielding == ("Dagger",)
    assert arena.act("Orc", "attack", target="Hero", weapon="Sword")[0].declaration.cost == 2
    arena.finish_round()
    assert (arena["Orc"].wielding, arena["Orc"].dropped) == (("Sword", "Dagger"), ())


def test_a_natural_weapon_cannot_be_knocked_away():
    arena = Arena(Hero={}, Orc={"weapons": [{**SWORD, "built_in": True}]})
    arena.dice(manoeuvre=[10])
    arena.combo("Hero", part("manoeuvre", "Orc", name="disarm"))
    assert arena["Orc"].wielding == ("Sword",)


def test_point_blank_depends_on_the_weapon_held_at_that_moment():
    arena = Arena(Hero={"weapons": [SWORD, BOW]}, Orc={})
    arena.act("Orc", "attack", target="Hero")
    arena.act("Hero", "change_weapon", wielding=["Bow"])
    assert arena.rolls("attack") == [("Orc", 60)]


def test_manoeuvres_and_rituals_in_words_go_to_the_gm():
    arena = Arena(Hero={}, Orc={})
    arena.combo("Orc", part("manoeuvre", "Hero", name="throws sand", test="agility"))
    arena.combo("Hero", part("ritual", text="picks the lock"))
    assert [event.text for event in arena.told("improvised")] == ["throws sand", "picks the lock"]
    assert arena.rolls("manoeuvre") == [("Orc", 50)]
    assert arena["Hero"].concentration is None


def test_a_ritual_can_be_broken_before_its_owners_turn():
    arena = Arena(Orc={}, Hero=MAGE)
    arena.act("Hero", "concentrate", ability="Storm")
    arena.dice(attack=[10])
    arena.act("Orc", "attack", target="Hero")
    assert arena.rolls("concentration") == [("Hero", 50)]
    assert arena["Hero"].concentration is None


def test_a_ritual_needs_mana_and_targets_in_its_last_round_only():
    for mana, reason in ((0, "not-enough-mana"), (4, "needs-target")):
        arena = Arena(Hero={**MAGE, "mana": mana}, Orc={})
        arena.act("Hero", "concentrate", ability="Storm")
        assert arena.refusal("Hero", "concentrate", ability="Storm").reason == reason


def test_a_ritual_is_lost_to_a_counter_or_to_another_declaration():
    arena = Arena(Orc={}, Hero=MAGE, Humble=MAGE)
    for name in ("Humble", "Hero"):
        arena.act(name, "concentrate", ability="Storm", targets=["Orc"])
    arena.finish_round()
    arena.act("Hero", "concentrate", ability="Storm")
    assert arena["Humble"].concentration is None
    arena.dice(counter=[10])
    arena.combo("Orc", part("counter", "Hero"))
    assert (arena["Hero"].concentration, arena["Hero"].mana, arena.hits) == (None, 4, [])


def test_a_free_ability_resolves_at_once_and_not_in_its_users_turn():
    rage = {"name": "Rage", "kind": "skill", "free": True, "effect": RAGE}
    arena = Arena(Hero={"abilities": [rage]}, Orc={})
    for _ in range(2):
        arena.act("Hero", "use", ability="Rage")
        assert arena.refusal("Hero", "use", ability="Rage").reason == "free-already-used"
        arena.act("Hero", "attack", target="Orc")
        assert arena["Hero"].effects == ()
    assert arena.rolls("attack") == [("Hero", 70)] * 2


def test_an_effect_gained_in_ones_own_turn_outlasts_it():
    arena = Arena(Hero={"abilities": [{"name": "Rage", "kind": "skill", "effect": RAGE}]}, Orc={})
    arena.act("Hero", "use", ability="Rage")
    assert [active.turns_left for active in arena["Hero"].effects] == [1]


def test_a_stunned_fighter_declares_and_pays_nothing():
    arena = Arena(Hero={}, Orc={})
    pool = arena["Orc"].pool
    arena.do("effect", target="Orc", effect=STUN)
    assert arena.fight.turn == "Hero"
    arena.finish_round()
    assert (arena["Orc"].pool, arena["Orc"].effects, arena.fight.turn) == (pool, (), "Orc")


def test_a_fighter_who_falls_and_is_raised_has_lost_its_combo():
    arena = Arena(Hero={}, Rat={}, Orc={})
    arena.act("Orc", "attack", target="Hero")
    arena.do("hp", target="Orc", change=-99)
    arena.do("hp", target="Orc", change=5)
    arena.finish_round()
    assert arena.rolls("attack") == []


def test_a_decided_resolution_resumes_where_it_stopped():
    arena = Arena(Hero={}, Rat={"hp": 1})
    arena.dice(attack=[10])
    arena.combo("Hero", part("attack", "Rat"), part("move", after=True), repeats=[{}])
    assert (arena.fight.winner, arena["Hero"].moved) == ("heroes", 0)
    arena.add("Orc", agility=10)
    assert arena.rolls("attack") == [("Hero", 45), ("Hero", 25)]
    assert (arena["Hero"].moved, arena.fight.clock.round, arena["Orc"].pool) == (6, 2, 16)


def test_a_declared_combo_follows_renamed_fighters():
    arena = Arena(Hero={}, Orc={})
    arena.act("Orc", "attack", target="Hero")
    arena.do("rename", target="Hero", name="Hilda")
    arena.do("rename", target="Orc", name="Ogre")
    arena.finish_round()
    assert arena.rolls("attack") == [("Ogre", 50)]


def test_a_removed_target_is_not_mistaken_for_a_namesake_or_for_the_user():
    curse = {"name": "Curse", "kind": "spell", "uses": 1, "effect": STUN}
    arena = Arena(Rat={}, Orc={}, Hero={}, Hag={"abilities": [curse]})
    arena.act("Hag", "use", ability="Curse", targets=["Orc"])
    arena.act("Hero", "attack", target="Orc")
    arena.do("remove", target="Orc")
    arena.add("Orc")
    arena.finish_round()
    assert [event.target.name for event in arena.told("attacked")] == ["Rat"]
    assert (arena.told("effect_gained"), arena["Hag"].spent) == ([], ())


def test_a_change_of_mode_waits_for_the_next_round():
    arena = Arena("classic", Hero={}, Orc={})
    arena.do("mode", mode="combo")
    assert arena.refusal("Hero", "combo", base=part("wait")).reason == "combo-in-classic"
    arena.finish_round()
    assert (arena.fight.mode, arena.fight.turn, arena["Hero"].pool) == ("combo", "Orc", 30)
    arena.do("mode", mode="classic")
    arena.do("mode", mode="combo")
    arena.finish_round()
    assert arena.fight.mode == "combo"


def test_automatic_play_repeats_and_carries_on_a_ritual():
    arena = Arena(Hero=MAGE, Orc={})
    while arena.fight.clock.round < 3:
        fight = arena.fight
        choice = tactics.choose(view(fight, GM), fight.find(fight.turn))
        arena.do(**choice.model_dump())
    assert arena.hits == [("Orc", 9)]
    assert [threshold for _, threshold in arena.rolls("attack")] == [50, 40, 30] * 2


def test_an_ability_is_not_queued_for_a_round_in_which_it_still_cools_down():
    roar = {"name": "Roar", "kind": "technique", "heal": "1", "cooldown": 1}
    arena, use = Arena(Hero={"abilities": [roar]}, Ogre={}, Orc={}), Use(by="Hero", ability="Roar")
    arena.act("Hero", "use", ability="Roar")
    assert (arena.fight.clock.round, arena.fight.turn) == (2, "Orc")
    for situation in (arena.fight, view(arena.fight, GM)):
        with pytest.raises(Refusal, match="ability-cooling-down"):
            rounds.checked(situation, arena["Hero"], use, called=False)


def test_once_it_has_declared_a_fighter_can_queue_what_will_be_ready_next_round():
    roar = {"name": "Roar", "kind": "technique", "heal": "1", "cooldown": 1}
    arena, use = Arena(Hero={}, Orc={"abilities": [roar]}), Use(by="Orc", ability="Roar")
    arena.act("Orc", "use", ability="Roar")
    arena.finish_round()
    arena.act("Orc", "pass")
    assert arena["Orc"].cooldowns
    for situation in (arena.fight, view(arena.fight, GM)):
        assert rounds.checked(situation, arena["Orc"], use, called=False) == use
