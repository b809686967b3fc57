"""`/gm correct` gives back what an action cost, and takes one action of a round."""

import pytest

from rules.gm.commands import GiveItem
from rules.model.sheet import Ability
from tests.frozen.test_frozen import RELEASES
from tests.frozen.thawing import thaw
from tests.support.campaign import end_fight, offered
from tests.support.gm import gm, ogre_fight, replayed
from tests.support.messages.catalogue import says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.table import controls

WAND = Ability(name="Wand", kind="magic_item", test="magic", damage="5", mana=3, uses=2)


async def last(table):
    return (await table.row()).last_entry


async def correct(table, number):
    preview = await gm(table, "correct", entry=number)
    text = said(preview)
    await table.press(table.gm, "Correct", preview.response)
    return text


async def with_a_wand(table):
    await table.set_up("Séléné", foes=[("Brute", {"hp": 137, "agility": 1, "intelligence": 1})])
    hero = (await table.fight()).turn
    await table.gm_plays(GiveItem(target=hero, item=WAND))
    return await table.fighter(hero)


@pytest.mark.parametrize("roll", [10, 95], ids=["success", "failure"])
async def test_xp_mana_and_uses_come_back_and_go_again(table, roll):
    before = await with_a_wand(table)
    table.dice.load(ability=[roll])
    await table.slash(table.one, "use", ability="Wand", target="Brute")
    after = await table.fight()
    preview = await correct(table, await last(table))
    assert says(preview, "correction-mana", change="+3")
    assert says(preview, "correction-uses", change="+1", count=1, name="Wand")
    assert bool(says(preview, "correction-xp")) == (roll == 10)
    assert (await table.fighter(before.name), (await table.fighter("Brute")).hp) == (before, 137)
    assert says(table.told, "told-refunded", name=before.name)
    await correct(table, await last(table))
    assert await table.fight() == after == await replayed(table)


async def test_a_knock_out_gives_its_xp_back_to_be_won_again(table):
    await ogre_fight(table, ("Rat", {"hp": 2, "agility": 0, "xp_value": 30}))
    await table.slash(table.one, "attack", target="Rat")
    preview = await correct(table, await last(table))
    assert says(preview, "correction-lost-knock-out", name="Rat")
    await table.slash(table.two, "attack", target="Rat")
    assert [(await table.fighter(name)).xp for name in ("Aria", "Borin")] == [0, 31]


async def test_the_preview_says_what_cannot_be_given_back(table):
    hero = await with_a_wand(table)
    await table.slash(table.one, "use", ability="Wand", target="Brute")
    number = await last(table)
    await gm(table, "take", fighter=hero.name, item="Wand")
    assert says(await correct(table, number), "correction-lost-ability", name=hero.name)
    assert (await table.fighter(hero.name)).mana == hero.mana - 3


async def test_a_secret_fighters_refund_is_not_told(table):
    await ogre_fight(table, ("Imp", {"hp": 9, "agility": 200}))
    await table.slash(table.gm, "attack", target="Aria")
    await correct(table, await last(table))
    assert (await table.fighter("Imp")).xp == 0
    assert not says(said(table.messages()), "told-refunded")


async def test_a_combo_round_is_corrected_one_action_at_a_time(table):
    await ogre_fight(table, mode="combo")
    declaration = await last(table) + 1
    while (fight := await table.fight()).clock.round == 1:
        await table.slash(table.gm, "attack", target="Aria" if fight.turn == "Brute" else "Brute")
    menu = (await gm(table, "correct", entry=declaration)).response
    choices = offered(menu)
    assert len(choices) == 3
    (arias,) = (choice for choice in choices if "Aria attacks" in choice)
    preview = await table.choose(table.gm, menu, arias)
    await table.press(table.gm, "Correct", preview.response)
    now = await table.fight()
    assert now.find("Brute").hp == fight.find("Brute").hp + 7 < 137
    assert (now.find("Aria").xp, now.find("Aria").hp) == (0, fight.find("Aria").hp)
    assert now.find("Borin") == fight.find("Borin")
    assert_refused(await table.choose(table.gm, menu, arias), "already-corrected")
    assert len(offered((await gm(table, "correct", entry=declaration)).response)) == 2
    assert await replayed(table) == now
    await end_fight(table)
    taken = 137 - now.find("Brute").hp
    assert says(table.told, "recap-score", dealt=taken)


async def test_a_round_of_many_actions_has_pages(table):
    horde = ("Rat", {"hp": 9, "count": 30, "auto": True, "damage": "1", "strength": 10})
    await table.set_up(
        foes=[("Ox", {"hp": 999, "side": "Heroes", "auto": True}), horde], mode="combo"
    )
    await table.slash(table.one, "pass")
    entries = await table.entries()
    number = next(e.number for e in entries if any(x.kind == "attacked" for x in e.events))
    menu = (await gm(table, "correct", entry=number)).response
    first = controls(menu)[0]["options"]
    second = controls((await table.press(table.gm, "2/2", menu)).response)[0]["options"]
    assert len(first) == 25
    assert len({option["value"] for option in first + second}) >= 30


async def test_an_entry_of_the_first_release_gives_its_xp_back_too(table, tmp_path):
    (await thaw(table, RELEASES[0], "fights", tmp_path / "thawed.sqlite3")).visit("turn")
    assert (await table.fighter("Aria")).xp == 1
    await correct(table, await last(table))
    assert ((await table.fighter("Aria")).xp, (await table.fighter("Ogre")).hp) == (0, 500)
