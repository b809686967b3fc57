"""Saved maps. Their pictures are kept apart, by key."""

from dataclasses import dataclass

import sqlalchemy as sa

from bot.storage import codec
from bot.storage.connection import Connection
from bot.storage.tables import metadata
from bot.text.names import fold
from rules.model.battle_map import BattleMap

maps = sa.Table(
    "maps",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
    sa.Column("owner_id", sa.BigInteger, index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("folded", sa.Text, nullable=False),
    sa.Column("about", sa.Text, nullable=False),  # its size, so that a list needs to read no map
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("map", sa.Text, nullable=False),
    sqlite_autoincrement=True,
)


@dataclass(frozen=True)
class SavedMap:
    id: int
    name: str
    about: str
    owner_id: int | None


async def listed(connection: Connection, *where: sa.ColumnElement[bool]) -> list[SavedMap]:
    query = sa.select(maps.c.id, maps.c.name, maps.c.about, maps.c.owner_id).where(*where)
    return [SavedMap(*row) for row in await connection.execute(query.order_by(maps.c.folded))]


async def load(connection: Connection, map_id: int) -> BattleMap:
    row = (await connection.execute(sa.select(maps).filter_by(id=map_id))).one()
    return codec.MAP.load(row.map, row.version)


async def add(connection: Connection, name: str, battle_map: BattleMap, **columns: object) -> int:
    stored = {"version": codec.VERSION, "map": codec.MAP.dump(battle_map), **columns}
    added = sa.insert(maps).values(name=name, folded=fold(name), **stored).returning(maps.c.id)
    return int((await connection.execute(added)).scalar_one())


async def remove(connection: Connection, map_id: int) -> None:
    await connection.execute(sa.delete(maps).filter_by(id=map_id))
