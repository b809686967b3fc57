"""Reading and writing a fight's own row and its seats."""

import logging
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import Row, bindparam, case, delete, exists, func, insert, select, update

from bot.storage import codec, trace
from bot.storage.connection import Connection, rows_of
from bot.storage.errors import Unreadable, UnreadableFight
from bot.storage.fights.log import has_request
from bot.storage.fights.schedule import Schedule
from bot.storage.shards import Shards
from bot.storage.sheets.sheets import sheets
from bot.storage.tables import entries, fights, outbox, seats
from bot.text.words import Language
from rules.model.fight import Fight
from rules.model.fighter import Fighter
from rules.model.viewer import Viewer

MISSES_TO_BE_AWAY = 2

log = logging.getLogger(__name__)

_IS_OPEN_IN = (fights.c.channel_id == bindparam("channel")) & fights.c.closed_at.is_(None)
_SEAT = seats.c["number", "user_id", "gm", "missed", "missed_at", "departed"]
_OTHERS = seats.alias()
_HAS_EARLIER_SEAT = (
    select(_OTHERS.c.number)
    .where(_OTHERS.c.fight_id == seats.c.fight_id, _OTHERS.c.number < seats.c.number)
    .exists()
)
_PLAIN = [column for column in fights.c if column.name not in ("version", "state", "tempo")]
_PLAIN_NAMES = [column.name for column in _PLAIN]
# A row for each seat. Only the first has the state, which is large.
_OWN = (
    *_PLAIN,
    fights.c.version,
    *(case((~_HAS_EARLIER_SEAT, text)).label(text.name) for text in fights.c["state", "tempo"]),
)
_WITH_SEATS = select(*_OWN, *_SEAT).outerjoin_from(fights, seats).order_by(seats.c.number)
_OPEN_IN = _WITH_SEATS.where(_IS_OPEN_IN)
_TO_CHANGE = _OPEN_IN.with_only_columns(
    *_OWN,
    exists().where(entries.c.request_id == bindparam("request")).label("repeated"),
    exists().where(outbox.c.fight_id == fights.c.id).label("has_unsent"),
    *_SEAT,
)
_BY_ID = _WITH_SEATS.where(fights.c.id == bindparam("fight"))
_SEATS = select(*_SEAT).where(seats.c.fight_id == bindparam("fight")).order_by(seats.c.number)
_UPDATE = update(fights).where(fights.c.id == bindparam("fight"))


@dataclass(frozen=True)
class Seat:
    number: int
    user_id: int | None
    gm: bool = False
    missed: int = 0
    missed_at: int | None = None
    departed: bool = False  # its user has left the server


@dataclass(frozen=True, kw_only=True)
class FightRow:
    id: int
    guild_id: int
    channel_id: int
    name: str | None
    language: Language
    prompt: int = 0
    announced_prompt: int = 0
    last_entry: int = 0
    last_public_entry: int = 0
    held: bool = False  # since an undo: nothing may play by itself until someone acts
    run_by_player: bool = False  # someone who is no GM of the server has acted as its GM
    tracker_id: int | None = None
    revision: int = 0
    tracker_revision: int = 0
    last_told_id: int | None = None
    undeliverable: bool = False
    opened_at: int
    closed_at: int | None = None
    fight: Fight
    schedule: Schedule = field(default_factory=Schedule)
    seats: tuple[Seat, ...] = ()

    @property
    def duellists(self) -> tuple[int, ...]:
        """The challenger and the challenged, with 0 for one who was erased; none with a GM."""
        seated = () if self.fight.scene.refereed else self.seats[:2]
        return tuple(seat.user_id or 0 for seat in seated)

    @property
    def gm_ids(self) -> tuple[int, ...]:
        """The GM, then the co-GMs."""
        return tuple(seat.user_id for seat in self.seats if seat.gm and seat.user_id)

    @property
    def away(self) -> frozenset[int]:
        away = (s for s in self.seats if s.departed or s.missed >= MISSES_TO_BE_AWAY)
        return frozenset(seat.user_id for seat in away if seat.user_id)

    @property
    def departed(self) -> frozenset[int]:
        return frozenset(seat.user_id for seat in self.seats if seat.user_id and seat.departed)

    def user_behind(self, fighter: Fighter) -> int | None:
        """Its player, or else the GM."""
        players = (seat.user_id for seat in self.seats if seat.number == fighter.seat)
        return next(players, None) or next(iter(self.gm_ids), None)


def viewer_for(row: FightRow, user_id: int) -> Viewer:
    own = [seat for seat in row.seats if seat.user_id == user_id]
    return Viewer(gm=any(seat.gm for seat in own), seats=frozenset(seat.number for seat in own))


async def open_in(connection: Connection, channel_id: int) -> FightRow | None:
    return _one(await rows_of(connection, _OPEN_IN, {"channel": channel_id}))


class ToChange(NamedTuple):
    row: FightRow | None
    repeated: bool  # the request is in a log already
    has_unsent: bool


async def to_change(connection: Connection, channel_id: int, request_id: int) -> ToChange:
    """`open_in`, with what else a write must know."""
    rows = await rows_of(connection, _TO_CHANGE, {"channel": channel_id, "request": request_id})
    if not rows:  # the request may be the one that closed the fight
        return ToChange(None, await has_request(connection, request_id), False)
    found = rows[0]
    return ToChange(_one(rows), found.repeated, found.has_unsent)


async def latest_in(
    connection: Connection, channel_id: int, fight_id: int | None = None
) -> FightRow | None:
    """Open or not. A fight that is asked for by its id must be of this channel too."""
    here = fights.c.channel_id == channel_id
    newest = select(func.max(fights.c.id)).where(here).correlate(None).scalar_subquery()
    wanted = fights.c.id == (newest if fight_id is None else fight_id)
    return _one(await rows_of(connection, _WITH_SEATS.where(here, wanted), None))


async def tracked_by(
    connection: Connection, channel_id: int, message_ids: Collection[int]
) -> int | None:
    """The open fight whose tracker is one of these messages."""
    query = select(fights.c.id).where(_IS_OPEN_IN, fights.c.tracker_id.in_(message_ids))
    return (await connection.execute(query, {"channel": channel_id})).scalar_one_or_none()


async def by_id(connection: Connection, fight_id: int) -> FightRow | None:
    return _one(await rows_of(connection, _BY_ID, {"fight": fight_id}))


def _one(rows: Sequence[Any]) -> FightRow | None:
    if not rows:
        return None
    found = rows[0]
    trace.position.set((found.id, found.last_entry))
    try:
        fight = codec.FIGHTS.load(found.id, found.state, found.version)
        schedule = codec.SCHEDULES.load(found.id, found.tempo, found.version)
    except Unreadable as error:
        log.warning("The stored state cannot be read: %.300r", error.__cause__)
        if found.closed_at is None:
            raise UnreadableFight(found.id) from error
        raise
    columns = dict(zip(_PLAIN_NAMES, found, strict=False))
    taken = () if found.number is None else tuple(Seat(*row[-len(_SEAT) :]) for row in rows)
    return FightRow(**columns, fight=fight, schedule=schedule, seats=taken)


async def seats_of(connection: Connection, fight_id: int) -> tuple[Seat, ...]:
    return tuple(Seat(*row) for row in await rows_of(connection, _SEATS, {"fight": fight_id}))


async def runs_each_fight(connection: Connection, guild_id: int, user_id: int) -> list[bool]:
    """For each open fight of the server that the user is in, duels aside: is the user its GM?"""
    others = seats.alias()
    refereed = select(others.c.gm).where(others.c.fight_id == seats.c.fight_id, others.c.gm)
    query = (
        select(func.count().filter(seats.c.gm))
        .select_from(seats.join(fights))
        .where(fights.c.guild_id == guild_id, fights.c.closed_at.is_(None))
        .where(seats.c.user_id == user_id, refereed.exists())
        .group_by(seats.c.fight_id)
    )
    return [bool(count) for count in await connection.scalars(query)]


async def open_fights(connection: Connection, guild_id: int, user_id: int) -> list[int]:
    """It starts from the user's seats, so other people's fights cost nothing."""
    is_open_here = select(fights.c.id).where(
        fights.c.id == seats.c.fight_id, fights.c.guild_id == guild_id, fights.c.closed_at.is_(None)
    )
    query = select(seats.c.fight_id).where(seats.c.user_id == user_id, is_open_here.exists())
    return sorted(set(await connection.scalars(query)))


async def silent(connection: Connection, shards: Shards, since: int) -> list[tuple[int, int]]:
    """The open fights with no entry since then, each with the time of its last one."""
    last = (entries.c.fight_id == fights.c.id) & (entries.c.number == fights.c.last_entry)
    query = (
        select(fights.c.id, entries.c.created_at)
        .join_from(fights, entries, last)
        .where(fights.c.closed_at.is_(None), ~fights.c.undeliverable)
        .where(shards.where(fights.c.guild_id), entries.c.created_at < since)
        .order_by(entries.c.created_at.desc())
    )
    return [(row.id, row.created_at) for row in await connection.execute(query)]


async def heading(connection: Connection, fight_id: int) -> Row[Any] | None:
    """Where a fight is and what it is called, even if its state cannot be read."""
    wanted = fights.c["guild_id", "channel_id", "name", "language", "tracker_id", "closed_at"]
    return (await connection.execute(select(*wanted).where(fights.c.id == fight_id))).first()


async def create(connection: Connection, fight: Fight, **place: Any) -> FightRow:
    """`place` holds the fields of `FightRow` that have no default."""
    given = {**place, "prompt": 0, "announced_prompt": 0, "last_entry": 0, "undeliverable": False}
    state = codec.FIGHT.dump(fight)
    created = (
        insert(fights).values(**given, state=state, version=codec.VERSION).returning(fights.c.id)
    )
    return FightRow(id=(await connection.execute(created)).scalar_one(), fight=fight, **given)


async def save(connection: Connection, row: FightRow) -> None:
    """Write what a command can change. The sender and the tracker keep their own columns."""
    trace.position.set((row.id, row.last_entry))
    log.debug("Saving the fight")
    await set_columns(
        connection,
        row.id,
        language=row.language,
        prompt=row.prompt,
        last_entry=row.last_entry,
        last_public_entry=row.last_public_entry,
        revision=row.revision,
        held=row.held,
        run_by_player=row.run_by_player,
        closed_at=row.closed_at,
        tempo=codec.SCHEDULES.dump(row.id, row.schedule),
        state=codec.FIGHTS.dump(row.id, row.fight),
        version=codec.VERSION,
    )


async def set_columns(connection: Connection, fight_id: int, **columns: object) -> None:
    await connection.execute(_UPDATE, {"fight": fight_id, **columns})


async def save_seats(
    connection: Connection, fight_id: int, before: Collection[Seat], after: Collection[Seat]
) -> None:
    if changed := [seat.number for seat in before if seat not in after]:
        own = seats.c.fight_id == fight_id
        await connection.execute(delete(seats).where(own, seats.c.number.in_(changed)))
    if new := [{"fight_id": fight_id, **asdict(seat)} for seat in after if seat not in before]:
        await connection.execute(insert(seats), new)


async def abandon(connection: Connection, fight_id: int, now: int) -> None:
    """Close it without reading its state, leave the rest untold, and free its characters."""
    await set_columns(connection, fight_id, closed_at=now)
    await connection.execute(delete(outbox).filter_by(fight_id=fight_id))
    freed = update(sheets).filter_by(fight_id=fight_id).values(fight_id=None, joined_as=None)
    await connection.execute(freed)
