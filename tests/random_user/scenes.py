"""Where the random user starts from, and whether the fight that they leave can go on and end."""

from itertools import product

from tests.support.messages.reading import messages_in
from tests.support.table import controls
from tests.support.trade import POTION, SWORD, character

_POWERS = [
    {"name": "Fireball", "kind": "spell", "damage": "1d6", "area": {"shape": "burst", "size": 3}},
    {"name": "Storm", "kind": "spell", "damage": "1d4", "targets": 3},
    {"name": "Meteor", "kind": "spell", "damage": "1d8", "concentration": 1},
    {"name": "Tumble", "kind": "skill", "test": "agility"},
]
_BOW = {"name": "Bow", "kind": "fast_missile", "damage": "1d6"}
_SHEET = {"hp": 60, "mana": 30, "coins": 200, "inventory": {"Rope": 9}, "skills": {"Stealth": 60}}
_SHEET |= {"weapons": [SWORD, _BOW], "abilities": [POTION, *_POWERS]}
FIGHTS = tuple(
    {"mode": mode} | on_map | pace
    for pace, on_map, mode in product(
        ({}, {"pace": "24h"}), ({"map": "tavern"}, {}), ("classic", "combo")
    )
)
COMBO_ON_A_MAP, CLASSIC, CLASSIC_BY_POST = FIGHTS[1], FIGHTS[2], FIGHTS[6]
SCENES = (*FIGHTS, "lobby", "duel", "duel under way", "campaign", "approval")


async def stage(table, scene, secrets):
    """In a new channel. The last scene may have left anything, so a step here may be refused."""
    table.channel = table.guild.create_text_channel("scene")
    await table.env.settle()
    gm, one, two = table.manager, table.one, table.two
    await table.slash(gm, "config approval", changes="free")
    names = [f"{name} {secrets.hp % 1000}" for name in ("Aria", "Borin")]
    for player, name in zip((one, two), names, strict=True):
        await character(table, player, name, {"xp": 500, "wounds": 3}, **_SHEET)
    await table.slash(gm, "bestiary copy", monster="Wolf", new_name=f"Warg {secrets.hp % 1000}")
    if scene == "duel":
        await table.slash(one, "duel", opponent=two, character=names[0], pace="24h")
    elif scene == "duel under way":
        await table.slash(one, "duel", opponent=two, character=names[0], pace="none")
        for player in (two, one, two):  # each accepts the sheets, once both are known
            await _press(player, table.messages(viewer=player), "duel-accept")
    elif scene in ("campaign", "approval"):
        if scene == "approval":
            await table.slash(gm, "config approval", changes="approved")
            await table.slash(one, "sheet rest")
        await table.slash(gm, "party test", skill="agility", deadline="2h")
        await table.slash(one, "roll", dice="agility", against=names[1])
    else:
        await table.slash(gm, "init start", **({} if scene == "lobby" else scene))
        await table.slash(gm, "init add", name="Brute", hp=secrets.hp, agility=1)
        await table.slash(gm, "init add", name=secrets.name, hp=30, hidden=True)
        if scene != "lobby":
            await table.slash(gm, "init add", name="Imp", hp=12, auto=True)
            for player, name in zip((one, two), names, strict=True):
                await table.slash(player, "init join", character=name)
            await table.slash(gm, "init begin")
            await table.slash(one, "improvise", text="I swing from the lamp")


async def why_stuck(table, users):
    """Whoever is called can pass, or else the GM can move play on. And the GM can end it."""
    row = await table.row()
    if row is None:
        return None
    if not row.duellists and table.manager.id not in row.gm_ids:
        await table.slash(table.manager, "gm take-over")
    row = await table.row()
    gm = next((user for user in users if user.id in row.gm_ids), None)
    if called := row.fight.find(row.fight.turn):
        player = next((user for user in users if user.id == row.user_behind(called)), gm)
        for user, command in ((player, "pass"), (gm, "gm pace resume"), (gm, "gm skip")):
            if user:
                await table.slash(user, command)
            later = await table.row()
            if later is None or later.prompt > row.prompt:
                break
        else:
            return f"nothing moves play on from {called.name}"
    if row.duellists:
        return None
    if gm is None:
        return "nobody can become its GM"
    await _press(gm, messages_in(await table.slash(gm, "init end")), "close")
    return "its GM cannot end it" if await table.row() else None


async def _press(user, messages, verb):
    """The newest button with this verb, if there is one."""
    for message in reversed(messages):
        for control in controls(message):
            if f":{verb}:" in control["custom_id"]:
                await user.click(message, custom_id=control["custom_id"])
                return
