"""What a combo costs, what is refused, and the combos that classic steps stand for."""

import pytest

from bot.text.refusals import explain
from bot.text.words import Words
from tests.rules.arena import BOW, DAGGER, SWORD, Arena, part

KINDS = ("unarmed", "two_handed", "bite", "slow_missile", "magic")
HERO = {
    "weapons": [SWORD, DAGGER, BOW, *({"name": k, "kind": k, "damage": "1"} for k in KINDS)],
    "abilities": [
        {"name": "Potion", "kind": "item", "heal": "5"},
        {"name": "Wand", "kind": "magic_item", "damage": "5"},
        {"name": "Storm", "kind": "spell", "damage": "9", "concentration": 2, "components": True},
    ],
}
ATTACK, STORM = part("attack", "Orc"), part("ritual", ability="Storm")


def cost_of(events):
    return events[0].declaration.cost


@pytest.mark.parametrize(
    ("weapon", "cost"), [("unarmed", 2), ("Sword", 3), ("two_handed", 4), ("bite", 4), ("Bow", 4)]
)
def test_an_attack_and_one_repeat(weapon, cost):
    arena = Arena(Hero={**HERO, "wielding": [weapon]}, Orc={})
    assert cost_of(arena.combo("Hero", ATTACK, repeats=[{}])) == cost


@pytest.mark.parametrize(
    ("do", "keys", "cost"),
    [
        ("attack", {"target": "Orc", "weapon": "slow_missile"}, 4),
        ("attack", {"target": "Orc", "weapon": "magic"}, 4),
        ("attack", {"target": "Orc", "weapon": "bite"}, 2),
        ("use", {"ability": "Potion"}, 1),
        ("use", {"ability": "Wand", "targets": ["Orc"]}, 2),
        ("concentrate", {"ability": "Storm"}, 5),
        ("dodge", {}, 1),
        ("brace", {}, 2),
        ("improvise", {"text": "flee"}, 2),
        ("change_weapon", {"wielding": ["Sword", "Dagger"]}, 2),
    ],
)
def test_a_classic_step_is_its_smallest_combo(do, keys, cost):
    arena = Arena(Hero=HERO, Orc={})
    assert cost_of(arena.act("Hero", do, **keys)) == cost
    assert not arena.rolls("flee")


@pytest.mark.parametrize("wanted", [[], ["Bow"], ["Sword"], ["Dagger"], ["Dagger", "Sword"]])
def test_a_change_of_weapon_leaves_exactly_those_in_hand(wanted):
    arena = Arena(Hero={**HERO, "wielding": ["Sword", "Dagger"]}, Orc={})
    arena.act("Hero", "change_weapon", wielding=wanted)
    assert list(arena["Hero"].wielding) == wanted


@pytest.mark.parametrize(
    ("reason", "base", "keys"),
    [
        ("ritual-cannot-move", STORM, {"complements": [part("move")]}),
        ("complement-needs-use", STORM, {"complements": [part("components")]}),
        ("complement-needs-use", ATTACK, {"complements": [part("targeting")]}),
        ("complement-twice", ATTACK, {"complements": [part("charge")] * 2}),
        ("charge-needs-melee", part("grapple", "Orc"), {"complements": [part("charge")]}),
        ("cannot-pair", ATTACK, {"complements": [part("ready", weapon="Bow", off_hand=True)]}),
        ("needs-two-weapons", part("two_weapons", "Orc"), {}),
        ("needs-concentration", part("use", ability="Storm", targets=["Orc"]), {}),
        ("no-concentration-needed", part("ritual", ability="Potion"), {}),
        ("ritual-needs-one-subject", part("ritual"), {}),
        ("manoeuvre-needs-target", part("manoeuvre", name="trip"), {}),
        ("manoeuvre-takes-no-target", part("manoeuvre", "Orc", name="flee"), {}),
        ("manoeuvre-has-its-test", part("manoeuvre", name="flee", test="magic"), {}),
        ("grapple-is-plain", part("grapple", "Orc"), {"repeats": [{"aim": "eye"}]}),
        ("target-self", ATTACK, {"repeats": [{"target": "Hero"}]}),
        ("not-a-foe", part("counter", "Hasty"), {}),
        ("not-a-foe", ATTACK, {"attention": {"Hasty": 1}}),
        ("too-much-attention", part("manoeuvre", name="brace"), {"attention": {"Orc": 2}}),
        ("not-a-slower-ally", ATTACK, {"with": "Orc"}),
        ("not-a-slower-ally", ATTACK, {"with": "Hasty"}),
        ("not-a-slower-ally", ATTACK, {"with": "Hero"}),
    ],
)
def test_refusals(reason, base, keys):
    arena = Arena(Hasty={}, Hero=HERO, Orc={})
    assert arena.refusal("Hero", "combo", base=base, **keys).reason == reason


def test_the_off_hand_weapon_must_be_readied_to_attack_alone():
    arena = Arena(Hero={**HERO, "wielding": ["Sword", "Dagger"]}, Orc={})
    base = part("attack", "Orc", weapon="Dagger")
    assert arena.refusal("Hero", "combo", base=base).reason == "weapon-not-ready"


def test_a_magic_projectile_needs_targeting_and_cannot_repeat():
    arena = Arena(Hero={**HERO, "wielding": ["magic"]}, Orc={})
    assert arena.refusal("Hero", "combo", base=ATTACK).reason == "complement-required"
    assert arena.refusal("Hero", "combo", base=ATTACK, repeats=[{}]).reason == "cannot-repeat"


def test_a_combo_costs_at_least_one_and_a_bare_wait_is_always_allowed():
    arena = Arena(Hero={}, Orc={})
    arena.do("effect", target="Hero", effect={"name": "Haste", "modifiers": {"combo_cost": -9}})
    arena.do("effect", target="Orc", effect={"name": "Slow", "modifiers": {"combo_cost": 9}})
    assert arena.refusal("Orc", "dodge").reason == "combo-over-cap"
    assert cost_of(arena.act("Orc", "pass")) == 10
    assert cost_of(arena.combo("Hero", ATTACK)) == 1


def test_a_pool_is_at_least_one_once_rolled():
    assert Arena(Hero={"modifiers": {"initiative": -900}}, Orc={})["Hero"].pool == 1


def test_a_costly_combo_is_itemised_with_a_way_out():
    arena = Arena(Hero={}, Orc={})
    refusal = arena.refusal(
        "Hero", "combo", base=ATTACK, repeats=[{}, {}], complements=[part("move")]
    )
    assert explain(refusal, Words("en")) == (
        "This combo costs 6 points, and the most allowed is 5. "
        "Cost: one-handed weapon (1) + repeat (2×2) + additional move (1) = 6. "
        "To make it fit, drop: additional move."
    )


def test_with_nothing_to_drop_the_advice_is_a_cheaper_action():
    arena = Arena(Hero={"modifiers": {"initiative": -900}}, Orc={})
    told = explain(arena.refusal("Hero", "brace"), Words("en"))
    assert "only 1 left" in told
    assert "attack (Sword, Fists), counter, move or pass" in told
