"""The inventory and the purse, from the form that makes a sheet to the end of a fight."""

import json

import sqlalchemy as sa

from bot.storage.sheets import changes, sheets
from rules.model.sheet import named, names_of
from tests.support.campaign import Editor, end_fight, fill, form_of, kept, make, offered, press_verb
from tests.support.messages.catalogue import says
from tests.support.messages.refusals import assert_refused


async def test_the_form_the_editor_and_the_card(table):
    opened = await make(table, table.one, "Ysolde", abilities="Inventory: rope, 3 torches, 50 gp")
    editor = Editor(table, table.one, opened)
    assert "📦 rope · torches ×3\n💰 50 gold" in editor.text
    await editor.send("Purse", coins="70 gold")
    await editor.pick("Inventory")
    await editor.send("Add", name="2 Torch")
    await editor.send("Add", name="Map")
    assert_refused(await editor.send("Add", name="5 gold"), "coins-go-in-purse")
    await editor.pick("rope")
    await editor.send("Edit", value=4)
    sheet = (await kept(table, "Ysolde")).sheet
    assert (sheet.coins, sheet.inventory) == (70, {"rope": 4, "torches": 5, "Map": 1})


async def test_loot_is_shared_out_in_one_step_and_once(table):
    await table.set_up("Aria", "Kael")
    asked = await table.slash(table.gm, "init end")
    form, twin = [await table.press(table.gm, "Share out", asked.response) for _ in range(2)]
    assert len(form_of(form)["among"]) == 2  # without Kael's wolf
    loot = "101 gold, 3 potions, rope\nkael: Chain mail (AC 20, torso), Longbow\nAira: Map"
    refused = await fill(table.gm, form, loot=loot, xp=25)
    assert_refused(refused, "no-such-sharer", name="Aira")
    again = await table.press(table.gm, "Correct", refused.response)
    review = await fill(table.gm, again, loot=loot.replace("Aira", "Aria"))
    assert says(review, "shared-left-over", what="1 gold and 1 XP")
    assert_refused(await fill(table.gm, twin, loot="100 gold"), "rewards-changed")
    await fill(table.gm, await table.choose(table.gm, review.response, "Kael"))
    await table.press(table.gm, "End the fight", review.response)
    aria, kael = await kept(table, "Aria"), await kept(table, "Kael")
    assert [(each.sheet.coins, each.xp) for each in (aria, kael)] == [(50, 12)] * 2
    assert [named(each.sheet.abilities, "Potion").uses for each in (aria, kael)] == [3, 1]
    assert (aria.sheet.inventory, names_of(kael.sheet.armour)) == ({"Map": 1}, ("Chain mail",))
    assert kael.sheet.inventory == {"Longbow": 1, "Leather coat (AC 10, torso)": 1, "rope": 1}


async def test_what_a_fight_only_carries_is_not_offered_and_counts_at_its_end(table):
    await table.set_up("Aria", begin=False)
    for item in ("Rope x3", "50 gold", "Helm (AC 10, head)"):
        given = await table.slash(table.gm, "gm give", fighter="Aria", item=item)
    assert says(given, "named-armour")
    await table.slash(table.gm, "init begin", instigator="Aria")
    armour = (await table.fighter("Aria")).armour_class
    suggested = [each["value"] for each in await table.suggest(table.one, "use", "ability")]
    assert sorted(suggested) == ["Potion", "Second wind"]
    assert "Rope" not in str(offered(table.prompt))
    await table.slash(table.one, "use", ability="rope", target="Aria")
    await end_fight(table)
    sheet = (await kept(table, "Aria")).sheet
    assert (sheet.inventory, sheet.coins, len(sheet.abilities)) == ({"Rope": 2}, 50, 2)
    assert sum(piece.ac for piece in sheet.armour) == armour + 10


async def as_stored_before_inventories(table, name):
    record = await kept(table, name)
    old = record.sheet.model_dump(mode="json", exclude={"inventory", "coins"})
    old["abilities"] += [{"name": n, "kind": "item", "uses": 5} for n in ("Torch", "gold")]
    row = {"sheet": json.dumps(old), "uses_spent": '{"Torch": 2}'}
    async with table.database.write() as connection:
        await connection.execute(sa.update(sheets.sheets).filter_by(id=record.id).values(row))


async def test_older_items_move_with_no_trace_but_not_under_a_fight(table):
    await table.set_up("Aria", begin=False)
    await as_stored_before_inventories(table, "Aria")
    await table.slash(table.gm, "init begin")
    assert (await kept(table, "Aria")).sheet.inventory == {}
    assert named((await table.fighter("Aria")).sheet.abilities, "Torch")
    await end_fight(table)
    aria = await kept(table, "Aria")
    assert (aria.sheet.inventory, aria.sheet.coins, aria.uses_spent) == ({"Torch": 3}, 5, {})
    await as_stored_before_inventories(table, "Aria")
    assert (await kept(table, "Aria")).state == aria.state
    await table.set_up("Aria")
    await end_fight(table)
    assert (await kept(table, "Aria")).state == aria.state
    async with table.database.read() as connection:
        causes = await connection.scalars(sa.select(changes.sheet_changes.c.cause))
        assert list(causes) == ["hero"]


async def test_in_french(table):
    await table.slash(table.manager, "config language", language="fr")
    table.readers[table.gm.id] = "fr"
    await table.set_up("Aria", "Borin")
    await table.slash(table.gm, "gm give", fighter="Aria", item="50 po")
    form = await press_verb(table.gm, await table.slash(table.gm, "init end"), "share")
    loot = "1 001 po, 2 dagues, corde\nAria : Cuirasse (CA 30, torse), Robe (CA 2)"
    review = await fill(table.gm, form, loot=loot)
    assert says(review, "shared-left-over", "fr", what="1 po")
    await press_verb(table.gm, review, "close")
    assert [(await kept(table, name)).sheet.coins for name in ("Aria", "Borin")] == [550, 500]
