"""The states that undo goes back to."""

from dataclasses import dataclass

from sqlalchemy import Integer, Text, bindparam, delete, insert, select

from bot.storage import codec
from bot.storage.connection import Connection
from bot.storage.fights.schedule import Taken
from bot.storage.tables import fights, snapshots
from rules.model.fight import Fight

KEPT = 50

_FIGHT = bindparam("fight", type_=Integer)
_RUN = bindparam("first", type_=Integer), bindparam("last", type_=Integer)
_STORED = select(
    fights.c.id, *_RUN, fights.c.version, fights.c.state, bindparam("queue", type_=Text)
).where(fights.c.id == _FIGHT, fights.c.version == bindparam("current"))
_COPY = insert(snapshots).from_select(list(snapshots.c), _STORED).returning(snapshots.c.fight_id)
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
    """Before the fight is saved: its stored state is copied, which saves writing it out again."""
    first, last = snapshot.first_entry, snapshot.last_entry
    taken, version = snapshot.taken and codec.TAKEN.dump(snapshot.taken), codec.VERSION
    if not (
        await connection.execute(
            _COPY,
            {"fight": fight_id, "first": first, "last": last, "queue": taken, "current": version},
        )
    ).all():
        # The state is of an older version than `taken`, and a row has only one.
        columns = (fight_id, first, last, version, codec.FIGHT.dump(snapshot.fight), taken)
        await connection.execute(insert(snapshots).values(columns))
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
