"""The states that undo goes back to."""

from dataclasses import dataclass

from sqlalchemy import Integer, bindparam, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec
from bot.storage.prepared import PreparedStatement
from bot.storage.tables import fights, snapshots
from rules.model.fight import Fight

KEPT = 50

_RUN = bindparam("first", type_=Integer), bindparam("last", type_=Integer)
_FIGHT = bindparam("fight", type_=Integer)
_STORED = select(fights.c.id, *_RUN, fights.c.version, fights.c.state).where(fights.c.id == _FIGHT)
_COPY = PreparedStatement(insert(snapshots).from_select(list(snapshots.c), _STORED))
_OWN, _START = snapshots.c.fight_id == _FIGHT, snapshots.c.first_entry
_TOO_OLD = select(_START).where(_OWN).order_by(_START.desc()).offset(bindparam("kept")).limit(1)
_PRUNE = PreparedStatement(delete(snapshots).where(_OWN, _TOO_OLD.scalar_subquery() >= _START))


@dataclass(frozen=True)
class Snapshot:
    first_entry: int
    last_entry: int
    fight: Fight  # as it was before them


async def take(connection: AsyncConnection, fight_id: int, first: int, last: int) -> None:
    """Copy the stored state, which these entries are about to replace."""
    await _COPY.run(connection, {"fight": fight_id, "first": first, "last": last})
    await _PRUNE.run(connection, {"fight": fight_id, "kept": KEPT})


async def latest(connection: AsyncConnection, fight_id: int) -> Snapshot | None:
    query = select(snapshots).where(snapshots.c.fight_id == fight_id)
    found = await connection.execute(query.order_by(snapshots.c.first_entry.desc()).limit(1))
    row = found.first()
    if row is None:
        return None
    return Snapshot(row.first_entry, row.last_entry, codec.FIGHT.load(row.state, row.version))


async def discard(connection: AsyncConnection, fight_id: int, from_entry: int = 0) -> None:
    later = snapshots.c.first_entry >= from_entry
    await connection.execute(delete(snapshots).where(snapshots.c.fight_id == fight_id, later))
