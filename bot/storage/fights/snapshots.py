"""The states that undo goes back to."""

from dataclasses import dataclass

from sqlalchemy import Integer, bindparam, delete, insert, select

from bot.storage import codec
from bot.storage.connection import Connection
from bot.storage.fights.schedule import Taken
from bot.storage.tables import snapshots
from rules.model.fight import Fight

KEPT = 50

_FIGHT = bindparam("fight", type_=Integer)
_ADD = insert(snapshots)
_OWN, _START = snapshots.c.fight_id == _FIGHT, snapshots.c.first_entry
_TOO_OLD = select(_START).where(_OWN).order_by(_START.desc()).offset(bindparam("kept")).limit(1)
_PRUNE = delete(snapshots).where(_OWN, _TOO_OLD.scalar_subquery() >= _START)


@dataclass(frozen=True)
class Snapshot:
    first_entry: int
    last_entry: int
    fight: Fight  # as it was before them
    taken: Taken | None  # None if it was stored before this was kept


async def add(connection: Connection, fight_id: int, snapshot: Snapshot) -> None:
    """Before the fight is saved: the text that it was read from is still remembered."""
    row = {
        "fight_id": fight_id,
        "first_entry": snapshot.first_entry,
        "last_entry": snapshot.last_entry,
        "version": codec.VERSION,
        "state": codec.FIGHTS.dump(fight_id, snapshot.fight),
        "taken": snapshot.taken and codec.TAKEN.dump(snapshot.taken),
    }
    await connection.execute(_ADD, row)
    if snapshot.first_entry > KEPT:  # each starts at an entry of its own
        await connection.execute(_PRUNE, {"fight": fight_id, "kept": KEPT})


async def latest(connection: Connection, fight_id: int) -> Snapshot | None:
    query = select(snapshots).where(snapshots.c.fight_id == fight_id)
    found = await connection.execute(query.order_by(snapshots.c.first_entry.desc()).limit(1))
    row = found.first()
    if row is None:
        return None
    fight = codec.FIGHT.load(row.state, row.version)
    taken = codec.TAKEN.load(row.taken, row.version) if row.taken else None
    return Snapshot(row.first_entry, row.last_entry, fight, taken)


async def discard(connection: Connection, fight_id: int, from_entry: int = 0) -> None:
    later = snapshots.c.first_entry >= from_entry
    await connection.execute(delete(snapshots).where(snapshots.c.fight_id == fight_id, later))
