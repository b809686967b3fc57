"""The states that undo goes back to."""

from dataclasses import dataclass

from sqlalchemy import delete, insert, literal, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec
from bot.storage.tables import fights, snapshots
from rules.fight import Fight

KEPT = 50


@dataclass(frozen=True)
class Snapshot:
    first_entry: int
    last_entry: int
    fight: Fight  # as it was before them


async def take(connection: AsyncConnection, fight_id: int, first: int, last: int) -> None:
    """Copy the stored state, which these entries are about to replace."""
    stored = select(fights.c.id, literal(first), literal(last), fights.c.version, fights.c.state)
    await connection.execute(
        insert(snapshots).from_select(list(snapshots.c), stored.where(fights.c.id == fight_id))
    )
    own, start = snapshots.c.fight_id == fight_id, snapshots.c.first_entry
    too_old = select(start).where(own).order_by(start.desc()).offset(KEPT).limit(1)
    await connection.execute(delete(snapshots).where(own, start <= too_old.scalar_subquery()))


async def latest(connection: AsyncConnection, fight_id: int) -> Snapshot | None:
    query = select(snapshots).where(snapshots.c.fight_id == fight_id)
    found = await connection.execute(query.order_by(snapshots.c.first_entry.desc()).limit(1))
    row = found.first()
    if row is None:
        return None
    return Snapshot(row.first_entry, row.last_entry, codec.load_fight(row.state, row.version))


async def discard(connection: AsyncConnection, fight_id: int, from_entry: int = 0) -> None:
    later = snapshots.c.first_entry >= from_entry
    await connection.execute(delete(snapshots).where(snapshots.c.fight_id == fight_id, later))
