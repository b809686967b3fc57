"""Which trackers are behind. A fight's revision rises with each change that its tracker shows."""

from collections.abc import Mapping

from sqlalchemy import bindparam, select, update

from bot.storage.connection import Connection
from bot.storage.shards import Shards
from bot.storage.tables import fights

# A fight that another transaction holds is passed over, so that this can never deadlock.
_IF_FREE = select(fights.c.id).where(fights.c.id == bindparam("fight")).correlate(None)
_NOTE_SHOWN = (
    update(fights)
    .where(fights.c.id == _IF_FREE.with_for_update(skip_locked=True).scalar_subquery())
    .values(tracker_revision=bindparam("shown"))
)


async def behind(connection: Connection, shards: Shards) -> list[int]:
    query = select(fights.c.id).where(
        fights.c.tracker_revision < fights.c.revision,
        ~fights.c.undeliverable,
        shards.where(fights.c.guild_id),
    )
    return list(await connection.scalars(query))


async def note_changed(connection: Connection, fight_id: int) -> None:
    """For a change that is made outside the fight's own write."""
    await connection.execute(
        update(fights).where(fights.c.id == fight_id).values(revision=fights.c.revision + 1)
    )


async def note_shown(connection: Connection, revisions: Mapping[int, int]) -> None:
    rows = [{"fight": fight_id, "shown": shown} for fight_id, shown in revisions.items()]
    await connection.execute(_NOTE_SHOWN, rows)
