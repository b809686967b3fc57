"""Laws of carrying a change over, on seeded random characters."""

import random
from collections import Counter

import pytest

from bot.sheets.history.merging import carried_over, differences
from bot.storage.sheets.sheets import CharacterState
from rules.model.sheet import Ability, Armour, Sheet, Weapon
from rules.refusal import Refusal

CHOICES = {
    "xp": range(4),
    "coins": range(4),
    "rope": range(3),
    "potions": [(0, 0), (1, 0), (2, 1), (3, 0), (3, 3)],  # uses, spent
    "strength": (40, 50, 60),
    "sword": (None, "1d6", "1d8"),
    "bracers": range(3),
    "stealth": (None, 30, 60),
}


def character(xp, coins, rope, potions, strength, sword, bracers, stealth):
    uses, spent = potions
    sheet = Sheet(
        name="Aria",
        hp=9,
        strength=strength,
        coins=coins,
        inventory={"Rope": rope} if rope else {},
        skills={"Stealth": stealth} if stealth else {},
        abilities=[Ability(name="Potion", kind="item", heal="1d4", uses=uses)] if uses else [],
        weapons=[Weapon(name="Sword", kind="one_handed", damage=sword)] if sword else [],
        armour=[Armour(name="Bracer", ac=5)] * bracers,
    )
    return CharacterState(sheet=sheet, xp=xp, uses_spent={"Potion": spent} if spent else {})


def varied(dice, traits, keys):
    return traits | {key: dice.choice(CHOICES[key]) for key in keys}


def counts(state):
    sheet = state.sheet
    potions = sum(each.uses for each in sheet.abilities) - sum(state.uses_spent.values())
    return [state.xp, sheet.coins, sheet.inventory.get("Rope", 0), potions]


def test_changes_to_different_facts_commute_and_are_taken_back_alone():
    dice = random.Random(1)
    for _ in range(150):
        base, keys = varied(dice, {}, CHOICES), dice.sample(list(CHOICES), len(CHOICES))
        ours, theirs = varied(dice, {}, keys[:4]), varied(dice, {}, keys[4:])
        start, one, other = (character(**base | each) for each in ({}, ours, theirs))
        both = character(**base | ours | theirs)
        assert carried_over(other, start, one) == carried_over(one, start, other) == both
        assert carried_over(both, one, start) == other
        assert carried_over(one, start, start) == one
        assert bool(differences(start, one)) == (start != one)


def test_counts_move_by_the_same_amount_or_the_change_is_refused():
    dice, outcomes = random.Random(2), Counter()
    for _ in range(200):
        base = varied(dice, {}, CHOICES)
        keys = dice.sample(["xp", "coins", "rope", "potions"], 2)
        current, before, after = (character(**varied(dice, base, keys)) for _ in range(3))
        expected = [
            n + b - a for n, a, b in zip(*map(counts, (current, before, after)), strict=True)
        ]
        outcomes[min(expected) >= 0] += 1
        if min(expected) >= 0:
            assert counts(carried_over(current, before, after)) == expected
        else:
            with pytest.raises(Refusal, match="changed-since"):
                carried_over(current, before, after)
    assert min(outcomes[True], outcomes[False]) > 20


@pytest.mark.parametrize("key", ["strength", "sword", "stealth"])
def test_a_value_that_has_changed_since_is_never_overwritten(key):
    dice = random.Random(3)
    for _ in range(10):
        base = varied(dice, {}, CHOICES)
        states = [character(**base | {key: value}) for value in dice.sample(CHOICES[key], 3)]
        with pytest.raises(Refusal, match="changed-since"):
            carried_over(*states)
