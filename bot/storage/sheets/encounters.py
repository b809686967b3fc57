"""Saved line-ups. Each keeps its own copy of the sheets."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Index,
    Integer,
    Table,
    Text,
    delete,
    insert,
    select,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec
from bot.storage.tables import metadata
from bot.text.names import fold
from rules.gm.commands import Pack

_PACKS = codec.Stored[tuple[Pack, ...]](tuple[Pack, ...])

encounters = Table(
    "encounters",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("owner_id", BigInteger, index=True),
    Column("name", Text, nullable=False),
    Column("folded", Text, nullable=False),
    Column("about", Text, nullable=False),  # who is in it, so that a list needs to read no sheet
    Column("version", Integer, nullable=False),
    Column("packs", Text, nullable=False),
    Index("encounters_by_name", "guild_id", "folded"),
    sqlite_autoincrement=True,
)


@dataclass(frozen=True)
class Saved:
    id: int
    name: str
    about: str
    owner_id: int | None


async def listed(connection: AsyncConnection, *where: ColumnElement[bool]) -> list[Saved]:
    columns = encounters.c
    query = select(columns.id, columns.name, columns.about, columns.owner_id).where(*where)
    return [Saved(*row) for row in await connection.execute(query.order_by(columns.folded))]


async def packs_of(connection: AsyncConnection, encounter_id: int) -> tuple[Pack, ...]:
    query = select(encounters).where(encounters.c.id == encounter_id)
    row = (await connection.execute(query)).one()
    return _PACKS.load(row.packs, row.version)


async def add(
    connection: AsyncConnection, name: str, packs: Sequence[Pack], **columns: object
) -> None:
    stored = {"version": codec.VERSION, "packs": _PACKS.dump(tuple(packs))}
    await connection.execute(
        insert(encounters), {"name": name, "folded": fold(name), **stored, **columns}
    )


async def remove(connection: AsyncConnection, encounter_id: int) -> None:
    await connection.execute(delete(encounters).where(encounters.c.id == encounter_id))
