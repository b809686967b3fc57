"""Saved line-ups. Each keeps its own copy of the sheets."""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from bot.storage import codec
from bot.storage.connection import Connection
from bot.storage.tables import metadata
from bot.text.names import fold
from rules.gm.commands import Pack
from rules.model.battle_map import BattleMap
from rules.model.triggers import Trigger

_PACKS = codec.Stored[tuple[Pack, ...]](tuple[Pack, ...])
_TRIGGERS = codec.Stored[tuple[Trigger, ...]](tuple[Trigger, ...])

encounters = sa.Table(
    "encounters",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("guild_id", sa.BigInteger, nullable=False),
    sa.Column("owner_id", sa.BigInteger, index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("folded", sa.Text, nullable=False),
    sa.Column(
        "about", sa.Text, nullable=False
    ),  # who is in it, so that a list needs to read no sheet
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("packs", sa.Text, nullable=False),
    sa.Column("map", sa.Text),
    sa.Column("triggers", sa.Text),  # the fight's own
    sa.Column("heroes_hidden", sa.Boolean),  # as the fight begins
    sa.Index("encounters_by_name", "guild_id", "folded"),
    sqlite_autoincrement=True,
)


@dataclass(frozen=True)
class Saved:
    id: int
    name: str
    about: str
    owner_id: int | None


async def listed(connection: Connection, *where: sa.ColumnElement[bool]) -> list[Saved]:
    columns = encounters.c
    query = sa.select(columns.id, columns.name, columns.about, columns.owner_id).where(*where)
    return [Saved(*row) for row in await connection.execute(query.order_by(columns.folded))]


async def packs_of(connection: Connection, encounter_id: int) -> tuple[Pack, ...]:
    query = sa.select(encounters).where(encounters.c.id == encounter_id)
    row = (await connection.execute(query)).one()
    return _PACKS.load(row.packs, row.version)


async def map_of(connection: Connection, encounter_id: int) -> BattleMap | None:
    query = sa.select(encounters.c.map, encounters.c.version).filter_by(id=encounter_id)
    stored, version = (await connection.execute(query)).one()
    return codec.MAP.load(stored, version) if stored else None


async def triggers_of(connection: Connection, encounter_id: int) -> tuple[Trigger, ...]:
    query = sa.select(encounters.c.triggers, encounters.c.version).filter_by(id=encounter_id)
    stored, version = (await connection.execute(query)).one()
    return _TRIGGERS.load(stored, version) if stored else ()


async def scene_of(connection: Connection, encounter_id: int) -> dict[str, bool]:
    """What it changes in the scene of the fight that it joins."""
    query = sa.select(encounters.c.heroes_hidden).filter_by(id=encounter_id)
    return {"heroes_hidden": True} if await connection.scalar(query) else {}


async def add(
    connection: Connection,
    name: str,
    packs: Sequence[Pack],
    battle_map: BattleMap | None,
    triggers: tuple[Trigger, ...],
    **columns: object,
) -> None:
    stored = {
        "version": codec.VERSION,
        "packs": _PACKS.dump(tuple(packs)),
        "map": battle_map and codec.MAP.dump(battle_map),
        "triggers": _TRIGGERS.dump(triggers) if triggers else None,
    }
    await connection.execute(
        sa.insert(encounters), {"name": name, "folded": fold(name), **stored, **columns}
    )


async def remove(connection: Connection, encounter_id: int) -> None:
    await connection.execute(sa.delete(encounters).where(encounters.c.id == encounter_id))
