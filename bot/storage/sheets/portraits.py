"""Portraits, kept once. A sheet holds only the key, so its copies and snapshots stay small."""

from collections.abc import Iterable

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.tables import metadata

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
