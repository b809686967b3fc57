"""The outbox: runs of log entries that are committed and still to be told."""

from dataclasses import dataclass

from sqlalchemy import and_, bindparam, delete, insert, select, update

from bot.storage.connection import Connection, rows_of
from bot.storage.tables import fights, outbox

_OWN = outbox.c.fight_id == bindparam("fight")
_ONE = and_(
    _OWN, outbox.c.first_entry == bindparam("first"), outbox.c.last_entry == bindparam("last")
)
_INSERT = insert(outbox)
_OLDEST = select(outbox).where(_OWN).order_by(outbox.c.first_entry).limit(bindparam("count"))
_DELETE = delete(outbox).where(_ONE)


@dataclass(frozen=True)
class Unsent:
    fight_id: int
    first_entry: int
    last_entry: int
    pages_sent: int = 0


async def add(connection: Connection, unsent: Unsent) -> None:
    await connection.execute(_INSERT, vars(unsent))


async def remove_bare_prompt(connection: Connection, fight_id: int, last_entry: int) -> None:
    """A new prompt with no entry holds the next entry's number, until that one's run takes it."""
    await remove(connection, Unsent(fight_id, last_entry + 1, last_entry))


async def oldest(connection: Connection, fight_id: int, count: int) -> list[Unsent]:
    rows = await rows_of(connection, _OLDEST, {"fight": fight_id, "count": count})
    return [Unsent(*row) for row in rows]


async def fights_waiting(connection: Connection) -> list[tuple[int, int]]:
    """The id and server of each fight with something to tell and no known obstacle."""
    query = select(fights.c.id, fights.c.guild_id).where(
        fights.c.id.in_(select(outbox.c.fight_id)), ~fights.c.undeliverable
    )
    return [(row.id, row.guild_id) for row in await connection.execute(query)]


async def note_progress(connection: Connection, unsent: Unsent, pages_sent: int) -> None:
    await connection.execute(update(outbox).where(_ONE).values(pages_sent=pages_sent), _key(unsent))


async def remove(connection: Connection, unsent: Unsent) -> None:
    await connection.execute(_DELETE, _key(unsent))


def _key(unsent: Unsent) -> dict[str, int]:
    return {"fight": unsent.fight_id, "first": unsent.first_entry, "last": unsent.last_entry}
