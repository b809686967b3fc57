"""What the channel reads of the GM's acts, and of a fight's end."""

import pytest

from tests.support.gm import gm, ogre_fight
from tests.support.messages.catalogue import says
from tests.support.messages.reading import said

ASSASSIN = {"hp": 9, "hidden": True, "agility": 1, "intelligence": 1}


@pytest.mark.parametrize("side", ["Cult", "Foes"])
async def test_a_hidden_survivors_side_is_not_named_as_the_winner(table, side):
    await table.without_pictures()
    await table.set_up(foes=[("Goblin", 1), ("Assassin", ASSASSIN | {"side": side})])
    answer = await gm(table, "damage", target="Goblin, Aria", amount="200")
    assert says(answer, "told-decided", side=side)
    assert says(table.told, "summary-decided")
    for message in (*table.messages(), await table.slash(table.one, "init log")):
        assert "Cult" not in said(message)
        assert not any(says(message, key) for key in ("told-decided", "summary-winner"))
    before = len(table.story())
    await gm(table, "side", target="Assassin", side="Guild")
    assert len(table.story()) == before


async def test_the_gms_damage_and_healing_are_sentences(table):
    await ogre_fight(table)
    for act, key in (("damage", "gm-damage"), ("heal", "gm-healing")):
        await gm(table, act, target="Aria", amount="3")
        assert says(table.told, key, name="Aria")
        await gm(table, act, target="Brute", amount="3")
        assert says(table.told, f"{key}-unknown", name="Brute")


async def test_the_recap_explains_only_the_marks_that_it_uses(table):
    await ogre_fight(table)
    await gm(table, "damage", target="Aria", amount="200")
    await gm(table, "damage", target="Brute", amount="200")
    notes = [n for n in ("overkill", "at-most", "at-least") if says(table.told, f"recap-note-{n}")]
    assert notes == ["overkill"]
    assert says(table.told, "recap-untold")
    assert "?" not in table.told


async def test_help_says_why_a_fighter_has_no_turn(table):
    await ogre_fight(table, auto_flee=True)
    await table.slash(table.one, "flee")
    assert says(await table.slash(table.one, "help"), "help-out-fled", name="Aria")
    await table.slash(table.stranger, "init join", character="Aria")
    await gm(table, "damage", target="Borin", amount="200")
    assert says(await table.slash(table.two, "help"), "help-out-down", name="Borin")
