"""`python -m pytest tests/frozen/freeze.py`: keeps what this release stores, for later ones.

It writes a folder named after the version, and never replaces one.
"""

import gzip
import json
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.support.builder import combo_fight
from tests.support.campaign import end_fight, make
from tests.support.databases import file_of
from tests.support.table import choices, said

OGRE = ("Ogre", {"hp": 500, "agility": 1, "intelligence": 1})
SCENES = []


def scene(play):
    SCENES.append(play)
    return play


async def slash(table, actor, command, **options):
    result = await table.slash(actor, command, **options)
    assert "🚫" not in said(result), said(result)
    return result


async def two_heroes(table, second="Borin", **options):
    """The first player is called."""
    await table.set_up("Aria", second, foes=[OGRE], begin=False, **options)
    await slash(table, table.gm, "init begin", instigator="Aria")


@scene
async def closed(table):
    await table.set_up(foes=[("Rat", {"hp": 1, "agility": 1, "xp_value": 30})])
    prompt = table.latest
    await table.press(table.one, "Attack")
    await end_fight(table)
    return prompt


@scene
async def decided(table):
    await table.set_up(foes=[("Rat", {"hp": 1, "agility": 1, "xp_value": 12})])
    await table.press(table.one, "Attack")


@scene
async def gathering(table):
    await table.set_up(foes=[OGRE], begin=False)
    await slash(table, table.gm, "bestiary save_encounter", name="Le pont")


@scene
async def turn(table):
    await two_heroes(table, name="L'embuscade")
    await slash(table, table.gm, "gm effect", target="Ogre", name="Poison", damage="1d4", turns=3)
    await slash(table, table.one, "attack", target="Ogre", aim="arm", rp="En garde !")


@scene
async def hidden_turn(table):
    await table.set_up(foes=[OGRE, ("Spy", {"hp": 9, "agility": 200, "hidden": True})])


@scene
async def ruling(table):
    await two_heroes(table)
    table.dice.load(flee=[95])
    await slash(table, table.one, "flee")


@scene
async def declaring(table):
    await combo_fight(table, "Aria", "Borin", foes=1)
    await slash(table, table.gm, "combo", actions="attack Orc x2")


@scene
async def combo_gathering(table):
    await table.set_up(foes=[OGRE], begin=False, mode="combo")


@scene
async def building(table):
    await combo_fight(table, foes=1)
    return (await slash(table, table.one, "combo")).response


@scene
async def paused(table):
    await two_heroes(table, pace="24h")
    await slash(table, table.gm, "gm pace pause")


@scene
async def duel(table):
    await slash(table, table.one, "duel", opponent=table.two, character="Aria")
    await table.press(table.two, "Accept")


@scene
async def queued(table):
    await two_heroes(table)
    await slash(table, table.two, "attack", target="Ogre", rp="Bien avant mon tour")


@scene
async def orders(table):
    await two_heroes(table, "Oswin")
    await slash(table, table.two, "orders write", text="if I have under 30% HP: flee; else brace")
    await slash(table, table.two, "orders away")


@scene
async def deadline(table):
    await two_heroes(table, pace="24h")


@scene
async def unsent(table):
    async def nothing(*_):
        return True

    await two_heroes(table)
    table.env.bot.services.courier.deliver = nothing
    await slash(table, table.one, "pass", rp="Jamais annoncé")


async def test_freeze(table):
    folder = Path(__file__).with_name(version("escarmouche"))
    assert not folder.exists(), "a frozen database never changes: raise the version first"
    await make(table, table.one, "Zélie", hp=23)
    await make(table, table.gm, "Basilic", hp=77, command="bestiary create")
    await slash(table, table.two, "orders settings", time_zone="Europe/Paris")
    fights = {}
    for play in SCENES:
        table.channel = table.guild.create_text_channel(play.__name__)
        message = await play(table) or table.latest
        row = await table.row()
        fights[play.__name__] = {
            "channel": table.channel.id,
            "buttons": choices(message),
            "turn": row and row.fight.turn,
            "hp": row and {fighter.name: fighter.hp for fighter in row.fight.fighters},
        }
    await slash(table, table.manager, "config language", language="fr")
    await slash(table, table.manager, "config mode", mode="combo")
    await slash(table, table.manager, "config house", rule="pool_die", value="12")
    notes = {
        "frozen_at": int(table.env.now().timestamp()),
        "guild": table.guild.id,
        "users": {name: getattr(table, name).id for name in ("manager", "gm", "one", "two")},
        "fights": fights,
    }
    folder.mkdir()
    (folder / "notes.json").write_text(json.dumps(notes, indent=1) + "\n", encoding="utf-8")
    with closing(sqlite3.connect(file_of(table.url))) as database:
        dump = "\n".join(database.iterdump())
    (folder / "fights.sql.gz").write_bytes(gzip.compress(dump.encode()))
