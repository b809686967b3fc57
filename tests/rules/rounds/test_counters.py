"""When counters fire, when they turn generic, and what they cancel."""

import pytest

from tests.rules.arena import STUN, Arena, part

REFLEX = {"talents": ["reflex_defence"]}
FIRE = {"name": "Fire", "kind": "spell", "damage": "5", "mana": 2, "uses": 1}


def test_a_targeted_counter_ignores_other_foes_until_its_target_has_played():
    arena = Arena(Orc={}, Hero={}, Rat={})
    arena.combo("Hero", part("counter", "Rat"))
    arena.act("Orc", "attack", target="Hero")
    assert arena.rolls("counter") == []


def test_a_flexible_counter_turns_on_another_attacker_with_the_attention_on_that_one():
    arena = Arena(Orc={}, Hero={}, Rat={})
    arena.combo("Hero", part("counter", "Rat", flexible=True), attention={"Rat": 2, "Orc": 1})
    arena.act("Orc", "attack", target="Hero")
    assert arena.rolls("counter") == [("Hero", 45)]


@pytest.mark.parametrize(("do", "keys"), [("hp", {"change": -99}), ("remove", {})])
def test_a_counter_turns_generic_when_its_target_is_out(do, keys):
    arena = Arena(Orc={}, Hero={}, Rat={})
    arena.combo("Hero", part("counter", "Rat"))
    arena.do(do, target="Rat", **keys)
    arena.act("Orc", "attack", target="Hero")
    assert arena.rolls("counter") == [("Hero", 40)]


def test_a_watch_begins_with_its_owners_turn():
    arena = Arena(Orc={}, Hero={}, Rat={})
    arena.combo("Rat", part("move"))
    arena.combo("Hero", part("counter", watch=True))
    arena.dice(counter=[10])
    arena.combo("Orc", part("move"))
    assert (arena["Orc"].moved, arena["Rat"].moved) == (6, 0)


def test_the_fastest_owner_tries_first_and_an_untried_counter_stays_armed():
    arena = Arena(Hasty=REFLEX, Hero={}, Orc={})
    arena.combo("Orc", part("attack", "Hero"), repeats=[{}])
    arena.combo("Hero", part("counter"))
    arena.dice(counter=[10, 10])
    arena.combo("Hasty", part("wait"), part("counter", "Orc"))
    assert arena.rolls("counter") == [("Hasty", 65), ("Hero", 50)]
    assert arena.rolls("attack") == []


def test_one_owner_tries_one_counter_on_each_action():
    arena = Arena(Orc={}, Hero=REFLEX)
    arena.combo("Hero", part("counter"), part("counter"), part("counter"))
    arena.combo("Orc", part("attack", "Hero"), repeats=[{}])
    rolled = [event.purpose for event in arena.told("rolled")]
    assert rolled == ["counter", "attack", "counter", "attack"]


def test_a_broken_combo_loses_its_counters_and_later_moves_but_not_earlier_ones():
    arena = Arena(Orc=REFLEX, Hero={}, Humble={})
    arena.act("Humble", "attack", target="Orc")
    arena.act("Hero", "dodge")
    arena.dice(counter=[10])
    arena.combo(
        "Orc", part("attack", "Hero"), part("counter"), part("move"), part("move", after=True)
    )
    assert arena.rolls("counter") == [("Hero", 50)]
    assert arena["Orc"].moved == 6


def test_a_relentless_fighter_loses_one_action_only():
    arena = Arena(Orc={"talents": ["relentless"]}, Hero={})
    arena.act("Hero", "dodge")
    arena.dice(counter=[10])
    arena.combo("Orc", part("attack", "Hero"), repeats=[{}])
    assert arena.rolls("attack") == [("Orc", 40)]


def test_only_the_first_attack_from_hiding_is_a_sneak_attack_and_escapes_counters():
    arena = Arena(Orc={"hidden": True}, Hero={})
    arena.act("Hero", "dodge")
    arena.combo("Orc", part("attack", "Hero"), repeats=[{}])
    rolled = [(event.purpose, event.threshold) for event in arena.told("rolled")]
    assert rolled == [("attack", 60), ("counter", 50), ("attack", 40)]


def test_a_counter_does_not_end_hiding():
    arena = Arena(Hero={"hidden": True}, Humble={}, Orc={})
    arena.act("Orc", "attack", target="Humble")
    arena.combo("Hero", part("counter", "Orc"))
    assert arena.rolls("counter")
    assert arena["Hero"].hidden


@pytest.mark.parametrize(
    ("target", "effect"), [("Orc", {"name": "Vast", "uncounterable": True}), ("Hero", STUN)]
)
def test_no_counter_against_the_uncounterable_or_from_the_stunned(target, effect):
    arena = Arena(Orc={}, Hero={})
    arena.act("Hero", "dodge")
    arena.do("effect", target=target, effect=effect)
    arena.act("Orc", "attack", target="Hero")
    assert arena.rolls("counter") == []


@pytest.mark.parametrize(("spent", "left"), [(False, (2, 1)), (True, (0, 0))])
def test_a_cancelled_use_spends_nothing_by_default(spent, left):
    house = {"cancelled_use_is_spent": spent}
    arena = Arena(house=house, Orc={"mana": 2, "abilities": [FIRE]}, Hero={})
    arena.act("Hero", "dodge")
    arena.dice(counter=[10])
    arena.act("Orc", "use", ability="Fire", targets=["Hero"])
    orc = arena["Orc"]
    assert (orc.mana, orc.uses_left(orc.sheet.abilities[0])) == left


def test_moves_wait_for_the_slower_foe_and_surround_its_turn():
    arena = Arena(Hero={}, Rat={}, Orc={})
    arena.act("Orc", "attack", target="Hero")
    arena.act("Rat", "attack", target="Hero")
    arena.combo("Hero", part("counter", "Orc"), part("move", after=True), part("move"))
    deeds = [e.who.name for e in arena.events if e.kind in ("attacked", "moved")]
    assert deeds == ["Rat", "Hero", "Orc", "Hero"]
    assert arena.rolls("counter") == [("Hero", 55)]


@pytest.mark.parametrize(
    ("mode", "threshold"), [("offensive", 40), ("defensive", 60), ("powerful", 50)]
)
def test_a_mode_holds_before_its_owners_turn(mode, threshold):
    arena = Arena(Orc={}, Hero={})
    arena.combo("Hero", part("counter"), part("mode", name=mode))
    arena.act("Orc", "attack", target="Hero")
    assert arena.rolls("counter") == [("Hero", threshold)]


def test_a_lost_action_draws_no_counter():
    arena = Arena(Hasty={}, Hero={}, Orc={})
    arena.act("Orc", "flee")
    arena.combo("Hero", part("counter", "Orc"))
    arena.dice(grapple=[10])
    arena.combo("Hasty", part("grapple", "Orc"))
    assert arena.rolls("counter") == arena.rolls("flee") == []
