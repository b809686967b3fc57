"""What a fight takes at once, while what it gives waits for a GM."""

import random

from bot.sheets.history.losses import given_up, with_losses_only
from bot.sheets.history.merging import carried_over, differences
from bot.storage.sheets.sheets import CharacterState
from rules.model.sheet import Sheet, names_of


def random_state(rng):
    def some(*names):
        return [name for name in names if rng.random() < 0.7]

    weapons = some("Sword", "Axe")
    uses = {name: rng.randint(1, 4) for name in some("Potion", "Bomb")}
    sheet = Sheet(
        name="Aria",
        hp=30,
        weapons=[{"name": name, "kind": "one_handed", "damage": "1d8"} for name in weapons],
        wielding=weapons[-1:] or None,
        abilities=[{"name": n, "kind": "item", "heal": "1d6", "uses": u} for n, u in uses.items()],
        inventory={name: rng.randint(1, 3) for name in some("Rope")},
        coins=rng.randint(0, 3),
    )
    spent = {name: gone for name in uses if (gone := rng.randint(0, uses[name]))}
    counts = {key: rng.randint(0, 5) for key in ("xp", "wounds", "mana_spent")}
    return CharacterState(sheet=sheet, uses_spent=spent, **counts)


def holdings(state):
    sheet = state.sheet
    left = {a.name: a.uses - state.uses_spent.get(a.name, 0) for a in sheet.abilities}
    counts = {"xp": state.xp, "hp": -state.wounds, "mana": -state.mana_spent, "gold": sheet.coins}
    return {**left, **sheet.inventory, **dict.fromkeys(names_of(sheet.weapons), 1), **counts}


def test_each_thing_is_at_its_lowest_until_the_gains_are_approved():
    rng = random.Random(15)
    for _ in range(200):
        before, after = random_state(rng), random_state(rng)
        meanwhile = with_losses_only(before, after)
        was, became = holdings(before), holdings(after)
        assert holdings(meanwhile) == {
            k: min(was[k], became[k]) for k in was.keys() & became.keys()
        }
        richer = meanwhile.model_copy(update={"xp": meanwhile.xp + 7})
        approved = carried_over(richer, meanwhile, after)
        assert [each.fact.field for each in differences(after, approved)] == ["xp"]


def test_what_is_handed_over_stays_in_the_party_and_adds_nothing_to_it():
    rng, names = random.Random(15), ("Potion", "Sword", "Rope")
    for _ in range(100):
        party = [(random_state(rng), random_state(rng)) for _ in range(3)]
        handed = given_up(party, names)
        meanwhile = [with_losses_only(before, after, handed) for before, after in party]
        for name in names:
            was, became, now = (
                sum(holdings(state).get(name, 0) for state in states)
                for states in (*zip(*party, strict=True), meanwhile)
            )
            assert now == min(was, became)
