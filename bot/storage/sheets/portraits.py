"""Portraits, kept once. A sheet holds only the key, so its copies and snapshots stay small."""

import json
import re
from collections.abc import Iterable
from hashlib import blake2s

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.sheets.encounters import encounters
from bot.storage.sheets.sheets import sheets
from bot.storage.tables import fights, metadata, snapshots

_PREFIX = "portrait-"  # so that keys can be found in stored values without loading them
_KEY = re.compile(rf"{_PREFIX}[0-9a-f]+")

portraits = sa.Table(
    "portraits",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
    sa.Column("owner_id", sa.BigInteger, index=True),  # who uploaded it
    sa.Column("created_at", sa.BigInteger, nullable=False),
    sa.Column("picture", sa.LargeBinary, nullable=False),  # a small square JPEG
)


async def by_key(
    connection: AsyncConnection, guild_id: int, keys: Iterable[str | None]
) -> dict[str, bytes]:
    """Those that were erased, or are another server's, are left out."""
    if not (wanted := set(filter(None, keys))):
        return {}
    query = sa.select(portraits.c.key, portraits.c.picture).where(
        portraits.c.guild_id == guild_id, portraits.c.key.in_(wanted)
    )
    return {row.key: row.picture for row in await connection.execute(query)}


async def keep(
    connection: AsyncConnection, guild_id: int, owner_id: int, now: int, picture: bytes
) -> str:
    """The key. Two members who send one picture get two, since either may erase theirs."""
    key = (
        _PREFIX + blake2s(f"{guild_id}:{owner_id}:".encode() + picture, digest_size=12).hexdigest()
    )
    if not await connection.scalar(sa.select(portraits.c.key).filter_by(key=key)):
        row = {"guild_id": guild_id, "owner_id": owner_id, "created_at": now, "picture": picture}
        await connection.execute(sa.insert(portraits).values(key=key, **row))
    return key


def held_by_sheet() -> sa.ColumnElement[bool]:
    return sheets.c.sheet.contains(_PREFIX)


async def servers(connection: AsyncConnection) -> set[int]:
    return set(await connection.scalars(sa.select(portraits.c.guild_id).distinct()))


async def drop_unused(connection: AsyncConnection, guild_id: int, only: str = _PREFIX) -> None:
    """Those that no sheet, encounter or open fight has, and that no undo could bring back."""
    kept = sa.select(portraits.c.key).filter_by(guild_id=guild_id)
    unused = set(await connection.scalars(kept.where(portraits.c.key.startswith(only))))
    is_open = (fights.c.guild_id == guild_id) & fights.c.closed_at.is_(None)
    for column, here in (
        (sheets.c.sheet, sheets.c.guild_id == guild_id),
        (encounters.c.packs, encounters.c.guild_id == guild_id),
        (fights.c.state, is_open),
        (snapshots.c.state, snapshots.c.fight_id.in_(sa.select(fights.c.id).where(is_open))),
    ):
        holders = sa.select(column).where(here, column.contains(only))
        for stored in await connection.scalars(holders) if unused else ():
            unused.difference_update(_KEY.findall(stored))
    if unused:
        await connection.execute(sa.delete(portraits).where(portraits.c.key.in_(unused)))


async def set_in_fight(
    connection: AsyncConnection, fight_id: int, character: int, key: str | None
) -> None:
    """In the states kept for undo too. Each row stays at its own version."""
    for table, fight in ((fights, fights.c.id), (snapshots, snapshots.c.fight_id)):
        query = sa.select(table.c.state, *table.primary_key).where(fight == fight_id)
        for stored, *row in (await connection.execute(query)).all():
            if changed := _with_portrait(stored, character, key):
                same = (column == part for column, part in zip(table.primary_key, row, strict=True))
                await connection.execute(sa.update(table).where(*same).values(state=changed))


def _with_portrait(stored: str, character: int, key: str | None) -> str | None:
    """None if the character is not in this state, or the state is damaged."""
    try:
        state = json.loads(stored)
        everyone = (*state["fighters"], *state["departed"])
        next(f for f in everyone if f["character"] == character)["sheet"]["portrait"] = key
    except (ValueError, LookupError, TypeError, StopIteration):
        return None
    return json.dumps(state, ensure_ascii=False, separators=(",", ":"))
