"""Portraits and maps' pictures, kept once. A sheet or a map holds a key, so copies stay small."""

import json
import re
from collections.abc import Iterable, Sequence
from hashlib import blake2s
from typing import Any

import sqlalchemy as sa

from bot.storage.connection import Connection
from bot.storage.database import Database
from bot.storage.sheets import waiting
from bot.storage.sheets.changes import changed_sheets, sheet_changes
from bot.storage.sheets.encounters import encounters
from bot.storage.sheets.maps import maps
from bot.storage.sheets.sheets import sheets
from bot.storage.tables import fights, metadata, snapshots
from bot.storage.yielding import yielding
from bot.text.durations import DAY
from rules.model.fighter import Fighter

_PREFIX = "picture-"  # so that keys can be found in stored values without loading them
_KEY = re.compile(rf"{_PREFIX}[0-9a-f]+")
_REMEMBERED = 32

REVERTIBLE_DAYS = 30  # for which reverting a change also brings its portrait back

pictures = sa.Table(
    "pictures",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
    sa.Column("owner_id", sa.BigInteger, index=True),  # who uploaded it
    sa.Column("created_at", sa.BigInteger, nullable=False),
    sa.Column("picture", sa.LargeBinary, nullable=False),  # a reduced JPEG
)


async def by_key(
    connection: Connection, guild_id: int, keys: Iterable[str | None]
) -> dict[str, bytes]:
    """Those that were erased, or are another server's, are left out."""
    if not (wanted := set(filter(None, keys))):
        return {}
    query = sa.select(pictures.c.key, pictures.c.picture).where(
        pictures.c.guild_id == guild_id, pictures.c.key.in_(wanted)
    )
    return {row.key: row.picture for row in await connection.execute(query)}


async def by_fighter(
    connection: Connection, guild_id: int, fighters: Sequence[Fighter]
) -> dict[str, bytes]:
    """By name. A character has that of its kept sheet, and any other the one it came with."""
    kept: dict[int | None, str | None] = {}
    if characters := {fighter.character for fighter in fighters} - {None}:
        query = sa.select(sheets.c.id, sheets.c.sheet).where(sheets.c.id.in_(characters))
        kept = {row.id: _key_in(row.sheet) for row in await connection.execute(query)}
    keys = {
        fighter.name: kept.get(fighter.character, fighter.sheet.portrait) for fighter in fighters
    }
    found = await by_key(connection, guild_id, keys.values())
    return {name: found[key] for name, key in keys.items() if key and key in found}


class Backgrounds:
    """Maps' pictures are large, and wanted at every turn, so the latest ones are remembered."""

    def __init__(self) -> None:
        self._recent: dict[str, bytes] = {}

    async def get(self, connection: Connection, guild_id: int, key: str) -> bytes | None:
        """The key is looked up each time, since any process may have erased its picture."""
        picture = self._recent.get(key)
        if picture is None:
            picture = (await by_key(connection, guild_id, [key])).get(key)
        elif not await connection.scalar(
            sa.select(pictures.c.key).filter_by(guild_id=guild_id, key=key)
        ):
            picture = None
        self._recent.pop(key, None)
        if picture:
            self._recent[key] = picture
        if len(self._recent) > _REMEMBERED:
            del self._recent[next(iter(self._recent))]
        return picture


def _key_in(stored_sheet: str) -> str | None:
    """Without loading the sheet, so that a damaged one costs no announcement. The sheets that
    its triggers summon have portraits of their own."""
    try:
        key = json.loads(stored_sheet).get("portrait")
    except (ValueError, AttributeError):
        return None
    return key if isinstance(key, str) else None


async def keep(
    connection: Connection, guild_id: int, owner_id: int, now: int, picture: bytes
) -> str:
    """The key. Two members who send one picture get two, since either may erase theirs."""
    key = (
        _PREFIX + blake2s(f"{guild_id}:{owner_id}:".encode() + picture, digest_size=12).hexdigest()
    )
    if not await connection.scalar(sa.select(pictures.c.key).filter_by(key=key)):
        row = {"guild_id": guild_id, "owner_id": owner_id, "created_at": now, "picture": picture}
        await connection.execute(sa.insert(pictures).values(key=key, **row))
    return key


def held_by_sheet() -> sa.ColumnElement[bool]:
    return sheets.c.sheet.contains(_PREFIX)


async def servers(connection: Connection) -> set[int]:
    return set(await connection.scalars(sa.select(pictures.c.guild_id).distinct()))


async def drop_unused(database: Database, guild_id: int, now: int, only: str = _PREFIX) -> None:
    """Those that nothing has, and that no undo, recent revert or approval could bring back."""
    recent = sheet_changes.c.created_at > now - REVERTIBLE_DAYS * DAY
    made = sheet_changes.c.status.in_(("applied", "reverted"))
    history = sa.select(sheet_changes.c.id).filter_by(guild_id=guild_id).where(recent, made)
    is_open = (fights.c.guild_id == guild_id) & fights.c.closed_at.is_(None)
    current = (
        sa.select(sheets.c.sheet).filter_by(guild_id=guild_id),
        sa.select(encounters.c.packs).filter_by(guild_id=guild_id),
        sa.select(encounters.c.triggers).filter_by(guild_id=guild_id),
        sa.select(encounters.c.map).filter_by(guild_id=guild_id),
        sa.select(maps.c.map).filter_by(guild_id=guild_id),
        sa.select(fights.c.state).where(is_open),
        waiting.states_asked_for(guild_id),
        sa.select(changed_sheets.c.before).where(changed_sheets.c.change_id.in_(history)),
    )
    kept = sa.select(pictures.c.key).filter_by(guild_id=guild_id)
    async with database.read() as connection:
        keys = set(await connection.scalars(kept.where(pictures.c.key.startswith(only))))
        unused = await _not_held(connection, keys, current, only)
        for fight_id in await connection.scalars(sa.select(fights.c.id).where(is_open)):
            past = sa.select(snapshots.c.state).filter_by(fight_id=fight_id)
            async for state in yielding(await connection.scalars(past) if unused else ()):
                unused.difference_update(_KEY.findall(state))
    if unused:
        async with database.write(server=guild_id) as connection:
            # One may have been sent again meanwhile. Only a current state makes a new snapshot.
            unused = await _not_held(connection, unused, current, only)
            await connection.execute(sa.delete(pictures).where(pictures.c.key.in_(unused)))


async def _not_held(
    connection: Connection, keys: set[str], holders: Iterable[sa.Select[Any]], only: str
) -> set[str]:
    left = set(keys)
    for query in holders:
        holding = query.where(query.selected_columns[0].contains(only))
        for stored in await connection.scalars(holding) if left else ():
            left.difference_update(_KEY.findall(stored))
    return left
