"""How each player likes to play by post. It holds on every server."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass

from sqlalchemy import BigInteger, Boolean, Column, Integer, Table, Text, delete, insert, select

from bot.storage.connection import Connection
from bot.storage.tables import metadata

preferences = Table(
    "habits",  # its stored name
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("time_zone", Text),
    Column("quiet_start", Integer),
    Column("quiet_end", Integer),
    Column("dm_reminders", Boolean, nullable=False),
    Column("wait_and_see", Boolean, nullable=False),
)


@dataclass(frozen=True, kw_only=True)
class Preferences:
    time_zone: str | None = None  # a `ZoneInfo` key; never None with quiet hours
    quiet: tuple[int, int] | None = None  # start and end, in minutes after midnight there
    dm_reminders: bool = False
    wait_and_see: bool = False  # rather than act when the round opens


async def of_users(connection: Connection, user_ids: Iterable[int]) -> dict[int, Preferences]:
    """For every one of them, with the defaults for those who have set nothing."""
    found = dict.fromkeys(user_ids, Preferences())
    query = select(preferences).where(preferences.c.user_id.in_(list(found)))
    for row in await connection.execute(query):
        found[row.user_id] = Preferences(
            time_zone=row.time_zone,
            quiet=None if row.quiet_start is None else (row.quiet_start, row.quiet_end),
            dm_reminders=row.dm_reminders,
            wait_and_see=row.wait_and_see,
        )
    return found


async def save(connection: Connection, user_id: int, chosen: Preferences) -> None:
    await connection.execute(delete(preferences).where(preferences.c.user_id == user_id))
    columns = asdict(chosen)
    start, end = columns.pop("quiet") or (None, None)
    await connection.execute(
        insert(preferences).values(**columns, user_id=user_id, quiet_start=start, quiet_end=end)
    )
