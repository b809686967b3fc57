"""Kept characters put in place directly, for tests of what changes hands."""

from collections import Counter

from bot.caller import Caller
from bot.sheets import goods, library, loot
from rules.copying import replace
from rules.model.sheet import Sheet
from tests.support.campaign import kept

POTION = {"name": "Potion", "kind": "item", "heal": "2d6+2", "uses": 3}
SWORD = {"name": "Sabre", "kind": "one_handed", "damage": "1d8"}


async def character(table, player, name, state=None, **sheet):
    """It becomes the player's active one. `state` holds its wounds and the like."""
    caller = Caller(
        user_id=player.id,
        guild_id=table.guild.id,
        channel_id=table.channel.id,
        language="en",
        now=0,
    )
    async with library.writing(table.database, caller) as opened:
        made = await opened.create("characters", Sheet(**{"name": name, "hp": 30} | sheet))
        return await opened.save(replace(await opened.get(made.id), **state or {}))


async def has(table, name, owner=None):
    """What it could part with, counted apart from the product's own listing."""
    record = await kept(table, name, owner)
    sheet = record.sheet
    counts = Counter(gold=sheet.coins)
    for line, count in sheet.inventory.items():
        counts[line.partition(" (")[0]] += count  # packed armour is described
    for thing in (*sheet.weapons, *sheet.armour, *sheet.abilities):
        if getattr(thing, "kind", "") not in ("spell", "skill", "technique"):
            uses = getattr(thing, "uses", None)
            left = 1 if uses is None else uses - record.uses_spent.get(thing.name, 0)
            counts[thing.name] += left
    return {key: count for key, count in counts.items() if count}


def goods_in(text, own=None):
    """A typed list, as new things for the owner of this sheet."""
    return [goods.meant(item, own) for item in loot.read_loot(text)]
