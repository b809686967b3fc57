"""`python -m pytest tests/frozen/freeze.py`: keeps what this release stores, for later ones.

It writes three databases in a folder named after the version, and never replaces one.
"""

import gzip
import json
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.frozen.scenes import campaign, fights, histories, unfinished
from tests.frozen.scenes.staging import slash
from tests.frozen.thawing import CAMPAIGN, notes_of
from tests.support.campaign import make
from tests.support.databases import file_of
from tests.support.messages.reading import markup
from tests.support.table import choices

FOLDER = Path(__file__).with_name(version("escarmouche"))
USERS = ("manager", "gm", "one", "two", "stranger")


async def stage(table, scenes):
    """By scene, what a later release needs to carry on from it."""
    left = {}
    for play in scenes:
        table.channel = table.guild.create_text_channel(play.__name__)
        message = await play(table) or next(reversed(table.story()), None)
        row = await table.row()
        notes = left[play.__name__] = {
            "channel": table.channel.id,
            "buttons": choices(message) if message else {},
            "turn": row and row.fight.turn,
            "hp": row and {fighter.name: fighter.hp for fighter in row.fight.fighters},
        }
        if play is unfinished.played_post:
            notes["post"] = {"id": message.id, "text": markup(message)}
    return left


def write(table, name, left, folder=FOLDER):
    dump_file, notes_file = folder / f"{name}.sql.gz", notes_of(folder, name)
    assert not dump_file.exists(), "a frozen database never changes: raise the version first"
    notes = {
        "frozen_at": int(table.env.now().timestamp()),
        "guild": table.guild.id,
        "users": {user: getattr(table, user).id for user in USERS},
        "fights": left,
    }
    folder.mkdir(exist_ok=True)
    notes_file.write_text(json.dumps(notes, indent=1) + "\n", encoding="utf-8")
    with closing(sqlite3.connect(file_of(table.url))) as database:
        dump = "\n".join(database.iterdump())
    dump_file.write_bytes(gzip.compress(dump.encode()))


async def test_freeze_fights(table):
    await make(table, table.one, "Zélie", hp=23)
    await make(table, table.gm, "Basilic", hp=77, command="bestiary create")
    await slash(table, table.two, "orders settings", time_zone="Europe/Paris")
    left = await stage(table, fights.scene)
    await slash(table, table.manager, "config language", language="fr")
    await slash(table, table.manager, "config mode", mode="combo")
    await slash(table, table.manager, "config house", rule="pool_die", value="12")
    write(table, "fights", left)


async def test_freeze_unfinished(table):
    # The histories move the clock, so they come before anything that can expire.
    write(table, "unfinished", await stage(table, [*histories.scene, *unfinished.scene]))


async def freeze_campaign(table, folder):
    write(table, CAMPAIGN, await stage(table, campaign.scene), folder)


@pytest.mark.usefixtures("inline_work")
async def test_freeze_campaign(table):
    await freeze_campaign(table, FOLDER)
