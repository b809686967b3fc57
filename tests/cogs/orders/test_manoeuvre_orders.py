"""Hiding, guarding, handing over and surrendering by sentence and by order, in the real bot."""

import pytest

from rules.gm.commands import ChangeHp, SetMap
from rules.model.battle_map import BattleMap
from rules.orders.parts import AbilityIs, Called, Cornered, Give, Order, OrderedManoeuvre
from tests.cogs.orders.test_standing_orders import Panel, stored
from tests.support.messages.catalogue import phrase, says
from tests.support.table import labels

BRUTE = {"hp": 100, "agility": 1, "intelligence": 1}


async def say(table, text):
    return await table.slash(table.one, "combo", actions=text)


async def test_a_player_hides_behind_the_crates(french_table):
    table = french_table
    await table.set_up("Aria", foes=[("Ogre", BRUTE)], begin=False)
    crates = BattleMap(rows=["+.......", "........"])
    await table.gm_plays(SetMap(map=crates, places={"Aria": "B2", "Ogre": "H2"}))
    await table.slash(table.gm, "init begin")
    table.dice.load(hide=[10])
    await say(table, "je me cache derrière les caisses")
    aria = await table.fighter("Aria")
    assert (aria.hidden, aria.at) == (True, "A1")


async def test_a_potion_given_to_the_wounded_is_asked_about(table):
    await table.set_up("Aria", "Borin", foes=[("Ogre", BRUTE)])
    await table.gm_plays(ChangeHp(target="Borin", change=-5))
    before = await table.fight()
    answer = await say(table, "I give Borin my potion")
    assert await table.fight() == before
    await table.press(table.one, labels(answer.response)[1], answer.response)
    assert (await table.fighter("Borin")).hp == before.find("Borin").hp
    assert (await table.entries())[-1].command.do == "hand_over"


@pytest.mark.parametrize("mode", ["classic", "combo"])
async def test_a_monster_fights_until_its_only_order_says_to_surrender(table, mode):
    await table.set_up("Aria", foes=[("Ogre", {**BRUTE, "auto": True})], mode=mode, begin=False)
    text = "surrender below 25% HP"
    saved = await table.slash(table.gm, "orders write", text=text, fighter="Ogre")
    assert says(saved, "standing-played-until", tactic=phrase("tactic-balanced"))
    await table.slash(table.gm, "init begin")
    await table.slash(table.one, "pass")
    assert ("Ogre", "Aria") in (await table.fight()).attacks
    await table.gm_plays(ChangeHp(target="Ogre", change=-80))
    await table.slash(table.one, "pass")
    assert (await table.fighter("Ogre")).out == "surrendered"


async def test_a_coward_surrenders_only_once_the_gm_has_ruled_on_its_flight(table):
    ogre = {"hp": 100, "agility": 20, "intelligence": 20, "auto": True}
    await table.set_up("Aria", foes=[("Ogre", ogre)], mode="combo", begin=False)
    await table.slash(table.gm, "orders tactic", tactic="coward", fighter="Ogre")
    await table.gm_plays(ChangeHp(target="Ogre", change=-60))
    table.dice.load(flee=[95])
    await table.slash(table.gm, "init begin")
    await table.slash(table.one, "pass")
    assert (await table.fighter("Ogre")).awaits_ruling
    await table.press(table.gm, phrase("button-stays", name="Ogre"))
    assert (await table.fighter("Ogre")).out == "surrendered"


async def test_the_builder_makes_a_guard_and_a_gift_with_their_conditions(table):
    await table.set_up("Aria", "Borin")
    await table.slash(table.one, "orders edit")
    panel, borin = Panel(table, table.one), Called(names=["Borin"])
    potion = next(a.name for a in (await table.fighter("Aria")).sheet.abilities if a.kind == "item")
    await panel.press("Add an order")
    await panel.choose("Guard the most wounded ally")
    await panel.press("Target")
    await panel.choose("Borin")
    await panel.pick("Add a condition", phrase("standing-check-cornered"))
    await panel.press("Save")
    await panel.pick("Add an order", phrase("standing-hand-over"))
    await panel.choose(potion)
    await panel.pick("Target", "Borin")
    await panel.pick("Add a condition", phrase("standing-check-ready"))
    await panel.choose(potion)
    await panel.press("Save")
    assert (await stored(table))["Aria"].orders == (
        Order(when=[Cornered()], then=OrderedManoeuvre(do="guard", target=borin)),
        Order(when=[AbilityIs(ability=potion)], then=Give(item=potion, target=borin)),
    )
