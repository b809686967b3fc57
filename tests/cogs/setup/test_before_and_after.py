"""Sheet edits before a fight begins, and rewards when its end is cancelled."""

from bot.caller import Caller
from bot.sheets.library import writing
from rules.model.sheet import named
from tests.support.campaign import end_fight, fill, kept, set_field
from tests.support.gm import gm, ogre_fight, replayed
from tests.support.messages.catalogue import says


async def test_edits_between_join_and_begin_are_played_and_the_gms_changes_stay(table):
    await ogre_fight(table, begin=False)
    await gm(table, "damage", target="Aria", amount="4")
    await gm(table, "give", fighter="Aria", item="Crown")
    await gm(table, "effect", target="Aria", name="Haste")
    await set_field(table, table.one, "Aria", name="Arianne", hp=50)
    await table.slash(table.gm, "init begin", instigator="Aria")
    fight = await table.fight()
    hero = fight.find("Arianne")
    assert (hero.hp, hero.sheet.hp, fight.clock.instigator) == (46, 50, "Arianne")
    assert named(hero.sheet.abilities, "Crown")
    assert named(hero.effects, "Haste")
    assert says(table.told, "told-sheet_revised", name="Aria")
    assert not says(table.told, "told-sheet_revised", name="Borin")
    assert await replayed(table) == fight
    await end_fight(table)
    record = await kept(table, "Arianne")
    assert (record.hp_left, record.sheet.inventory) == (46, {"Crown": 1})


async def sharpen(table, damage, **more):
    record = await kept(table, "Aria")
    sword, *others = record.sheet.weapons
    weapons = (sword.model_copy(update={"damage": damage}), *others)
    caller = Caller(
        user_id=table.one.id, guild_id=table.guild.id, channel_id=0, language="en", now=0
    )
    async with writing(table.database, caller) as library:
        await library.revise(record, record.sheet.model_copy(update={"weapons": weapons, **more}))


async def test_a_later_edit_is_not_overwritten_by_the_one_that_was_played(table):
    await ogre_fight(table, begin=False)
    await sharpen(table, "2d8", armour=())
    await table.slash(table.gm, "init begin")
    await sharpen(table, "3d8")
    sheet = (await table.fighter("Aria")).sheet
    assert (sheet.weapons[0].damage, sheet.armour) == ("2d8", ())
    await end_fight(table)
    assert (await kept(table, "Aria")).sheet.weapons[0].damage == "3d8"


async def test_undoing_the_beginning_loses_no_edit(table):
    await ogre_fight(table, begin=False)
    await sharpen(table, "2d8", armour=())
    await table.slash(table.gm, "init begin")
    await gm(table, "undo")
    await end_fight(table)
    sheet = (await kept(table, "Aria")).sheet
    assert (sheet.weapons[0].damage, sheet.armour) == ("2d8", ())


async def test_cancel_drops_the_rewards_that_were_set(table):
    await ogre_fight(table)
    review = (await table.slash(table.gm, "init end")).response
    await fill(table.gm, await table.choose(table.gm, review, "Aria"), xp=25, loot="Rope")
    assert says(await table.press(table.gm, "Cancel", review), "cancelled-rewards")
    review = (await table.slash(table.gm, "init end")).response
    assert says(await table.press(table.gm, "Cancel", review), "cancelled")
    await end_fight(table)
    record = await kept(table, "Aria")
    assert (record.xp, named(record.sheet.abilities, "Rope")) == (0, None)
