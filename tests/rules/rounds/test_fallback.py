"""A combo's fallback takes the place of a target that is gone when the combo resolves."""

import pytest

from rules.model.events import seen
from rules.model.viewer import PUBLIC, Viewer
from rules.visibility.view import view
from tests.rules.arena import Arena, part

BOLT = {"name": "Bolt", "kind": "technique", "damage": "7", "targets": 2}
MEND = {"name": "Mend", "kind": "technique", "heal": "9"}


def arena_where_the_rat_falls_first(base, fallback, before=lambda arena: None):
    arena = Arena(Ha={}, Hb={"abilities": [BOLT], "seat": 1}, Orc={}, Wolf={}, Rat={"hp": 1})
    arena.dice(attack=[10, 10])
    arena.combo("Hb", base, fallback=fallback)
    before(arena)
    arena.combo("Ha", part("attack", "Rat"))
    return arena


@pytest.mark.parametrize(("fallback", "struck"), [("Wolf", "Wolf"), (None, "Orc"), ("Rat", "Orc")])
def test_an_attack_goes_to_it_before_the_fastest_foe(fallback, struck):
    arena = arena_where_the_rat_falls_first(part("attack", "Rat"), fallback)
    assert [name for name, _ in arena.hits] == ["Rat", struck]
    assert arena.rolls("attack") == [("Ha", 50), ("Hb", 40)]


@pytest.mark.parametrize(
    ("targets", "reached"),
    [(["Rat"], ["Wolf"]), (["Rat", "Orc"], ["Wolf", "Orc"]), (["Rat", "Wolf"], ["Wolf"])],
)
def test_an_ability_reaches_it_once(targets, reached):
    arena = arena_where_the_rat_falls_first(part("use", ability="Bolt", targets=targets), "Wolf")
    assert arena.hits[1:] == [(name, 7) for name in reached]


def test_a_manoeuvre_goes_to_it():
    arena = arena_where_the_rat_falls_first(part("manoeuvre", "Rat", name="trip"), "Wolf")
    assert [event.target.name for event in arena.told("wrestled")] == ["Wolf"]


@pytest.mark.parametrize(
    ("step", "struck"), [({"do": "rename", "name": "Fang"}, "Fang"), ({"do": "remove"}, "Orc")]
)
def test_it_follows_a_rename_and_goes_with_a_removal(step, struck):
    arena = arena_where_the_rat_falls_first(
        part("attack", "Rat"), "Wolf", lambda arena: arena.do(**step, target="Wolf")
    )
    assert arena.hits[-1][0] == struck


def test_a_healing_stays_on_an_ally_who_falls():
    arena = Arena(Orc={}, Ha={"abilities": [MEND]}, Hb={"hp": 1}, Hc={})
    arena.dice(attack=[10])
    arena.combo("Ha", part("use", ability="Mend", targets=["Hb"]), fallback="Hc")
    arena.combo("Orc", part("attack", "Hb"))
    assert (arena.hits[0][0], arena["Hb"].hp, arena.told("retargeted")) == ("Hb", 1, [])


def test_only_its_owner_knows_it():
    fights = []
    for fallback in ("Wolf", None):
        arena = Arena(Orc={}, Ha={"seat": 1}, Wolf={})
        events = arena.combo("Ha", part("attack", "Orc"), fallback=fallback)
        fights.append((seen(events, PUBLIC), view(arena.fight, PUBLIC)))
        own = view(arena.fight, Viewer(seats=frozenset({1}))).find("Ha")
        assert own.declaration.combo.fallback == fallback
    assert fights[0] == fights[1]


def test_it_must_be_a_fighter():
    arena = Arena(Ha={}, Orc={})
    refusal = arena.refusal("Ha", "combo", base=part("attack", "Orc"), fallback="Nobody")
    assert refusal.reason == "no-such-fighter"
