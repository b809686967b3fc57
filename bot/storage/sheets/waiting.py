"""The changes that wait for a GM, which players know as their requests."""

from typing import Any

import sqlalchemy as sa

from bot.storage.connection import Connection
from bot.storage.sheets import changes
from bot.storage.sheets.changes import SheetChange, changed_sheets, sheet_changes
from bot.storage.sheets.sheets import Where

_COLUMNS = sheet_changes.c
_WAITS = _COLUMNS.status == "waiting"
_MOST_READ = 100


async def _waiting(connection: Connection, guild_id: int, *where: Where) -> list[SheetChange]:
    return await changes.latest(connection, guild_id, _WAITS, *where, most=_MOST_READ)


async def asked_by(connection: Connection, guild_id: int, user_id: int) -> list[SheetChange]:
    """Newest first. A fight's gains are not the request of whoever closed it."""
    own = _COLUMNS.author_id == user_id, _COLUMNS.cause != "fight"
    return await _waiting(connection, guild_id, *own)


async def about(connection: Connection, guild_id: int, sheet_id: int) -> list[SheetChange]:
    touching = changes.touching(changed_sheets.c.sheet_id == sheet_id)
    return await _waiting(connection, guild_id, touching)


async def unannounced(connection: Connection, guild_id: int, channel_id: int) -> list[SheetChange]:
    """The gains of this channel's fights that the GMs have had no notice of."""
    here = _COLUMNS.channel_id == channel_id, _COLUMNS.cause == "fight"
    return await _waiting(connection, guild_id, *here, _COLUMNS.notice_id.is_(None))


async def one(connection: Connection, guild_id: int, change_id: int) -> SheetChange | None:
    """Waiting or not."""
    found = await changes.latest(connection, guild_id, _COLUMNS.id == change_id, most=1)
    return next(iter(found), None)


async def ids(connection: Connection, guild_id: int) -> list[int]:
    """Oldest first."""
    query = sa.select(_COLUMNS.id).filter_by(guild_id=guild_id).where(_WAITS, changes.touching())
    return list(await connection.scalars(query.order_by(_COLUMNS.id)))


async def noticed_since(connection: Connection, change: SheetChange, since: int) -> bool:
    """Whether the GMs have a recent notice from the same author that they have not answered."""
    query = sa.select(_COLUMNS.id).filter_by(guild_id=change.guild_id, author_id=change.author_id)
    unanswered = _COLUMNS.notice_id.is_not(None), _COLUMNS.decider_id.is_(None)
    query = query.where(*unanswered, _COLUMNS.created_at >= since)
    return await connection.scalar(query.limit(1)) is not None


async def set_columns(connection: Connection, change_id: int, **columns: Any) -> None:
    await connection.execute(sa.update(sheet_changes).filter_by(id=change_id).values(columns))


async def rewrite(connection: Connection, change: SheetChange) -> None:
    """All but its notice, which is sent meanwhile."""
    kept = ("id", "parts", "notice_channel_id", "notice_id")
    columns = {key: value for key, value in vars(change).items() if key not in kept}
    await set_columns(connection, change.id, **columns)
    await connection.execute(sa.delete(changed_sheets).filter_by(change_id=change.id))
    await changes.add_parts(connection, change.id, change.parts)


async def withdraw(connection: Connection, change_id: int) -> None:
    await set_columns(connection, change_id, status="withdrawn", joining=None)


def states_asked_for(guild_id: int) -> sa.Select[Any]:
    asked = sa.select(_COLUMNS.id).filter_by(guild_id=guild_id).where(_WAITS)
    return sa.select(changed_sheets.c.after).where(changed_sheets.c.change_id.in_(asked))
