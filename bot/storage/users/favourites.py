"""The combos that a player has saved by name. They follow the player from fight to fight."""

from dataclasses import dataclass

from sqlalchemy import BigInteger, Column, Integer, Table, Text, delete, insert, select

from bot.storage import codec
from bot.storage.connection import Connection
from bot.storage.tables import metadata
from bot.text.names import fold
from rules.model.combo.parts import Combo

_COMBO = codec.Stored[Combo](Combo, refuse_damage=True)

favourite_combos = Table(
    "favourite_combos",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("folded_name", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("combo", Text, nullable=False),
)


@dataclass(frozen=True)
class Favourite:
    name: str
    combo: Combo


async def of_user(connection: Connection, user_id: int) -> list[Favourite]:
    query = select(favourite_combos).where(favourite_combos.c.user_id == user_id)
    rows = await connection.execute(query.order_by(favourite_combos.c.folded_name))
    return [Favourite(row.name, _COMBO.load(row.combo, row.version)) for row in rows]


async def add(connection: Connection, user_id: int, favourite: Favourite) -> None:
    columns = {
        "user_id": user_id,
        "folded_name": fold(favourite.name),
        "name": favourite.name,
        "version": codec.VERSION,
        "combo": _COMBO.dump(favourite.combo),
    }
    await connection.execute(insert(favourite_combos), columns)


async def remove(connection: Connection, user_id: int, name: str) -> None:
    named = delete(favourite_combos).filter_by(user_id=user_id, folded_name=fold(name))
    await connection.execute(named)
