"""Guarding, shoving, wrestling, handing over and leaving the fight: N1 to N4."""

import pytest

from rules.model.house import FORMAT_2_DEFAULTS
from rules.refusal import Refusal
from tests.rules.arena import BOW, DAGGER, STUN, SWORD, Arena, part

HOUSE = FORMAT_2_DEFAULTS.model_dump()
BOTH = pytest.mark.parametrize("mode", ["classic", "combo"])
POTION = {"name": "Potion", "kind": "item", "heal": "5", "uses": 3}


def arena(mode="classic", **keys):
    return Arena(mode, house=HOUSE, **keys)


def targets(fight):
    return [event.target.name for event in fight.told("attacked")]


def test_a_guard_takes_every_blow_until_its_next_turn_even_if_it_fails_to_brace():
    fight = arena(H={}, H2={}, F={}, F2={})
    fight.act("H", "manoeuvre", name="guard", target="H2")
    for name in ("F", "F2", "F"):
        fight.act(name, "attack", target="H2")
    assert targets(fight) == ["H", "H", "H2"]


def test_in_a_combo_the_ally_counters_first_and_the_guard_takes_the_rest():
    fight = arena("combo", H={}, F={}, H2={})
    fight.act("H2", "dodge")
    fight.combo("F", part("attack", "H2"), repeats=[{}])
    fight.act("H", "manoeuvre", name="guard", target="H2")
    assert (fight.rolls("counter"), targets(fight)) == ([("H2", 50)], ["H", "H"])


def test_the_latest_guard_who_is_able_counts():
    fight = arena(H={}, H2={}, H3={}, F={}, F2={}, F3={"hidden": True})
    for guard in ("H", "H2"):
        fight.act(guard, "manoeuvre", name="guard", target="H3")
    fight.act("F", "attack", target="H3")
    fight.do("effect", target="H2", effect=STUN)
    for name in ("F2", "F3"):
        fight.act(name, "attack", target="H3")
    assert targets(fight) == ["H2", "H", "H3"]


def test_range_and_cover_are_measured_to_the_ally():
    heroes = {"H": {"at": "A2"}, "H2": {"at": "A1"}}
    fight = arena(on={"rows": ["+.....", "......"]}, **heroes, F={"at": "F1", "weapons": [BOW]})
    fight.act("H", "manoeuvre", name="guard", target="H2")
    fight.act("F", "attack", target="H2")
    assert (targets(fight), fight.rolls("attack")) == (["H"], [("F", 30)])


@BOTH
def test_only_an_ally_is_guarded(mode):
    fight = arena(mode, H={}, F={})
    assert fight.refusal("H", "manoeuvre", name="guard", target="F").reason == "not-an-ally"
    assert fight.refusal("H", "manoeuvre", name="guard").reason == "manoeuvre-needs-target"


@pytest.mark.parametrize(
    ("rows", "others", "at", "effects"),
    [
        (["...", "...", "..."], {}, "C3", []),
        (["...", "...", "..#"], {}, "B2", ["Prone"]),
        (["..", ".."], {}, "B2", ["Prone"]),
        (["...", "...", "..."], {"F2": {"at": "C3", "hidden": True}}, "B2", ["Prone"]),
        (["...", "...", ".._"], {"F2": {"at": "C1"}}, None, []),
    ],
)
@BOTH
def test_where_a_shove_sends_its_target(mode, rows, others, at, effects):
    fight = arena(mode, on={"rows": rows}, H={"at": "A1"}, F={"at": "B2"}, **others)
    fight.dice(manoeuvre=[20], save=[51])
    fight.act("H", "manoeuvre", name="shove", target="F")
    assert (fight["F"].at, [e.effect for e in fight.told("effect_gained")]) == (at, effects)
    assert not fight.told("attacked")


def test_a_shove_can_be_resisted_and_one_who_fell_comes_back_beside_the_drop():
    fight = arena(on={"rows": ["..._"]}, H={"at": "B1"}, F={"at": "C1", "xp_value": 7})
    fight.dice(manoeuvre=[20, 20], save=[50, 51])
    fight.act("H", "manoeuvre", name="shove", target="F")
    assert (fight["F"].at, fight["F"].xp) == ("C1", 0)
    fight.act("H", "manoeuvre", name="shove", target="F")
    assert (fight["F"].out, fight.fight.winner, fight["H"].xp) == ("fallen", "heroes", 9)
    fight.do("out", target="F", reason=None)
    assert (fight["F"].at, fight.fight.turn) == ("C1", "F")
    fight.do("out", target="F", reason="dead")
    assert fight["H"].xp == 9


@pytest.mark.parametrize("name", ["trip", "disarm", "shove", "grapple"])
def test_a_dodge_avoids_it_with_no_roll(name):
    fight = arena(F={}, H={})
    fight.dice(dodge=[20])
    fight.act("F", "dodge")
    step = {"do": "grapple"} if name == "grapple" else {"do": "manoeuvre", "name": name}
    assert [event.kind for event in fight.act("H", **step, target="F")][:2] == [
        "wrestled",
        "dodged",
    ]
    assert fight.rolls("manoeuvre") == fight.rolls("grapple") == []


def test_one_held_in_classic_rounds_cannot_flee():
    fight = arena(H={}, F={})
    fight.dice(grapple=[20])
    fight.act("H", "grapple", target="F")
    assert fight.refusal("F", "flee").reason == "held"


@BOTH
def test_handing_over_neither_makes_nor_loses_anything(mode):
    fight = arena(mode, H={"abilities": [POTION], "weapons": [SWORD, DAGGER]}, H2={}, F={})
    assert fight.refusal("H", "hand_over", item="Potion", target="H2", count=4).details["left"] == 3
    assert fight.refusal("H", "hand_over", item="Sword", target="H2").reason == "already-owned"
    assert fight.refusal("H", "hand_over", item="Potion", target="F").reason == "not-an-ally"
    for item, count in (("Potion", 2), ("Potion", 1), ("Dagger", 1)):
        fight.act("H", "hand_over", item=item, target="H2", count=count)
    giver, taker = fight["H"], fight["H2"]
    assert (giver.sheet.abilities, [w.name for w in giver.sheet.weapons]) == ((), ["Sword"])
    assert taker.uses_left(taker.sheet.abilities[0]) == 3
    assert [weapon.name for weapon in taker.sheet.weapons] == ["Sword", "Dagger"]


@BOTH
def test_one_who_surrenders_is_beyond_reach_and_its_xp_goes_to_the_last_foe_who_hurt_it(mode):
    fight = arena(mode, H={"abilities": [POTION]}, H2={}, F={"xp_value": 5}, F2={})
    fight.dice(attack=[20, 20])
    fight.act("H2", "attack", target="F")
    fight.finish_round()
    fight.act("F2", "attack", target="F")
    fight.finish_round()
    fight.act("F", "surrender")
    assert (fight["F"].state, fight["H2"].xp, fight["H"].xp) == ("out", 6, 0)
    assert fight.refusal("H", "use", ability="Potion", targets=["F"]).reason == "target-out"
    with pytest.raises(Refusal, match="target-out"):
        fight.do("hp", target="F", change=5)
