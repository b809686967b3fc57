"""Fights with a clock."""

import re

from bot.events import Unprompted
from bot.storage.users import preferences
from rules.model.commands import FighterCommand
from tests.support.messages.reading import said

HOUR, DAY = 3600, 86_400
SLOW = {"hp": 900, "agility": 1, "intelligence": 1}
OGRE = ("Ogre", {**SLOW, "auto": True})


def now(table):
    return int(table.env.now().timestamp())


def deadlines_shown(table):
    """In seconds from now."""
    return [int(moment) - now(table) for moment in re.findall(r"<t:(\d+):R>", table.told)]


async def turns(table, name):
    """What a fighter did, each with the reason why it was automatic, or None."""
    return [
        (entry.command.do, next((e.why for e in entry.events if isinstance(e, Unprompted)), None))
        for entry in await table.entries()
        if isinstance(entry.command, FighterCommand) and entry.command.by == name
        if not entry.undone_by
    ]


async def stored_quiet_hours(table, member, start, end):
    """In UTC, and of any length, as earlier releases took them."""
    chosen = preferences.Preferences(time_zone="UTC", quiet=(60 * start, 60 * end))
    async with table.database.write(user=member.id) as connection:
        await preferences.save(connection, member.id, chosen)


def direct_messages(table, member):
    channel_id = table.env.backend.dm_channels.get(member.id)
    return [said(m) for m in table.env.backend.messages.get(channel_id, {}).values()]
