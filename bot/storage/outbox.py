"""The outbox: runs of log entries that are committed and still to be told."""

from dataclasses import asdict, dataclass

from sqlalchemy import ColumnElement, and_, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.tables import fights, outbox


@dataclass(frozen=True)
class Unsent:
    fight_id: int
    first_entry: int
    last_entry: int
    pages_sent: int = 0


async def add(connection: AsyncConnection, unsent: Unsent) -> None:
    await connection.execute(insert(outbox), asdict(unsent))


async def oldest(connection: AsyncConnection, fight_id: int, count: int) -> list[Unsent]:
    query = select(outbox).where(outbox.c.fight_id == fight_id).order_by(outbox.c.first_entry)
    return [Unsent(*row) for row in await connection.execute(query.limit(count))]


async def fights_waiting(connection: AsyncConnection) -> list[tuple[int, int]]:
    """The id and server of each fight with something to tell and no known obstacle."""
    query = select(fights.c.id, fights.c.guild_id).where(
        fights.c.id.in_(select(outbox.c.fight_id)), ~fights.c.undeliverable
    )
    return [(row.id, row.guild_id) for row in await connection.execute(query)]


async def note_progress(connection: AsyncConnection, unsent: Unsent, pages_sent: int) -> None:
    await connection.execute(update(outbox).where(_is(unsent)).values(pages_sent=pages_sent))


async def remove(connection: AsyncConnection, unsent: Unsent) -> None:
    await connection.execute(delete(outbox).where(_is(unsent)))


def _is(unsent: Unsent) -> ColumnElement[bool]:
    return and_(outbox.c.fight_id == unsent.fight_id, outbox.c.first_entry == unsent.first_entry)
