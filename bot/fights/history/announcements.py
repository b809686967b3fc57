"""What the channel has yet to be told, with the GM's secrets already taken out."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from bot.fights.history.full_log import public_recap
from bot.fights.seen_fight import SeenFight
from bot.fights.servers import Servers
from bot.reports.recap import Recap
from bot.storage.backends.scopes import Watch
from bot.storage.connection import Connection
from bot.storage.database import Database
from bot.storage.errors import Unreadable
from bot.storage.fights import fight_rows, log, outbox, trackers
from bot.storage.fights.fight_rows import FightRow
from bot.storage.fights.log import Entry
from bot.storage.fights.outbox import Unsent
from bot.storage.sheets import pictures
from bot.storage.users import preferences
from rules.model.events import Decided, Seen, seen
from rules.model.viewer import PUBLIC, Viewer

_NO_FIGHT = 0  # the scope of a write that must hold up no fight


@dataclass(frozen=True, kw_only=True)
class Announcement:
    unsent: Unsent
    events: Seen
    seen_fight: SeenFight  # as things stand now
    latest: bool  # only the latest says who is next: after an outage, older prompts are void
    new_prompt: bool  # nobody has been pinged for this prompt yet
    numbers: tuple[int, ...] = ()  # of its first and last entries as players count, if it has any
    recap: Recap | None = None  # once the fight is decided, or is ended before that
    portraits: Mapping[str, bytes] = field(default_factory=dict)  # by fighter's name
    background: bytes | None = None  # the map's picture
    pictures: bool = True  # the server wants them
    last_told_id: int | None = None  # the message before its next page, if that is known


@dataclass(frozen=True)
class Tracked:
    """What a tracker shows."""

    seen_fight: SeenFight
    portraits: Mapping[str, bytes]
    background: bytes | None
    pictures: bool
    revision: int


@dataclass(frozen=True)
class Committed:
    """What a write left as the only thing to tell. It holds secrets, and is for `oldest` alone."""

    row: FightRow
    entries: Sequence[Entry]
    watch: Watch


class Announcements:
    def __init__(self, database: Database, servers: Servers | None = None) -> None:
        self._database = database
        self._servers = servers or Servers(database)
        self._backgrounds = pictures.Backgrounds()

    async def oldest(
        self, fight_id: int, committed: Committed | None = None
    ) -> Announcement | None:
        """What was just `committed` is not read back, unless anything was written since."""
        async with self._database.read(brief=True) as connection:
            if committed and not committed.watch.disturbed:
                row, entries = committed.row, committed.entries
                queue = [Unsent(fight_id, row.last_entry - len(entries) + 1, row.last_entry)]
            else:
                queue = await outbox.oldest(connection, fight_id, 2)
                if not (queue and (stored := await fight_rows.by_id(connection, fight_id))):
                    return None
                row, entries = stored, await _entries_of(connection, queue[0])
            events = seen((event for entry in entries for event in entry.events), PUBLIC)
            shown = await self._tracked(connection, row, PUBLIC)
            latest = len(queue) == 1
            decided = any(isinstance(event, Decided) for event in events)
            ends = decided if row.fight.decided else latest and row.closed_at is not None
        recap = None
        if ends:  # it reads the whole log, which a brief transaction must not
            async with self._database.read() as connection:
                recap = await public_recap(connection, row)
        numbers = [entry.public_number for entry in entries if entry.public_number]
        return Announcement(
            unsent=queue[0],
            last_told_id=row.last_told_id,
            recap=recap,
            events=events,
            latest=latest,
            new_prompt=row.prompt > row.announced_prompt,
            numbers=(*numbers[:1], *numbers[-1:]),
            seen_fight=shown.seen_fight,
            portraits=shown.portraits,
            background=shown.background,
            pictures=shown.pictures,
        )

    async def tracked(self, fight_id: int, viewer: Viewer = PUBLIC) -> Tracked | None:
        async with self._database.read(brief=True) as connection:
            row = await fight_rows.by_id(connection, fight_id)
            return await self._tracked(connection, row, viewer) if row else None

    async def wanting_direct_messages(self, user_ids: Collection[int]) -> list[int]:
        async with self._database.read() as connection:
            by_user = await preferences.of_users(connection, user_ids)
        return [user_id for user_id, each in by_user.items() if each.dm_reminders]

    async def fights_waiting(self) -> list[int]:
        async with self._database.read() as connection:
            waiting = await outbox.fights_waiting(connection)
        return [fight for fight, guild_id in waiting if self._database.shards.serves(guild_id)]

    async def trackers_behind(self) -> list[int]:
        async with self._database.read() as connection:
            return await trackers.behind(connection, self._database.shards)

    async def note_trackers_shown(self, revisions: Mapping[int, int]) -> None:
        async with self._database.write(fight=_NO_FIGHT, flushed=False) as connection:
            await trackers.note_shown(connection, revisions)

    async def note_progress(
        self, announcement: Announcement, pages_sent: int, message_id: int | None
    ) -> None:
        fight_id = announcement.unsent.fight_id
        async with self._database.write(fight=fight_id) as connection:
            await outbox.note_progress(connection, announcement.unsent, pages_sent)
            await fight_rows.set_columns(connection, fight_id, last_told_id=message_id)

    async def note_sent(self, announcement: Announcement, message_id: int | None = None) -> None:
        fight_id, prompt = announcement.unsent.fight_id, announcement.seen_fight.fight_ref.prompt
        pinged = {"announced_prompt": prompt} if announcement.latest else {}
        # If this is lost, the message is only looked for again.
        async with self._database.write(fight=fight_id, flushed=False) as connection:
            await outbox.remove(connection, announcement.unsent)
            await fight_rows.set_columns(
                connection, fight_id, undeliverable=False, last_told_id=message_id, **pinged
            )

    async def note_undeliverable(self, fight_id: int) -> None:
        async with self._database.write(fight=fight_id) as connection:
            await fight_rows.set_columns(connection, fight_id, undeliverable=True)

    async def public_fight(self, fight_id: int) -> SeenFight | None:
        async with self._database.read(brief=True) as connection:
            row = await fight_rows.by_id(connection, fight_id)
        return SeenFight.of(row) if row else None

    async def fight_tracked_by(self, channel_id: int, message_ids: Collection[int]) -> int | None:
        async with self._database.read() as connection:
            return await fight_rows.tracked_by(connection, channel_id, message_ids)

    async def note_tracker(self, fight_id: int, message_id: int) -> None:
        async with self._database.write(fight=fight_id) as connection:
            await fight_rows.set_columns(connection, fight_id, tracker_id=message_id)

    async def _tracked(self, connection: Connection, row: FightRow, viewer: Viewer) -> Tracked:
        server = await self._servers.config_through(connection, row.guild_id)
        seen_fight = SeenFight.of(row, viewer)
        shown = [f for f in row.fight.fighters if server.pictures and seen_fight.view.find(f.name)]
        faces = await pictures.by_fighter(connection, row.guild_id, shown)
        key = row.fight.map.picture if row.fight.map and server.pictures else None
        background = await self._backgrounds.get(connection, row.guild_id, key) if key else None
        return Tracked(seen_fight, faces, background, server.pictures, row.revision)


async def _entries_of(connection: Connection, unsent: Unsent) -> list[Entry]:
    try:
        return await log.between(connection, unsent.fight_id, unsent.first_entry, unsent.last_entry)
    except Unreadable:  # the story is lost, but the channel still needs the prompt
        return []
