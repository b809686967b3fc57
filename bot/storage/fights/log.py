"""A fight's numbered log: every command, with its dice, its events and its author."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import ColumnElement, Row, bindparam, false, func, insert, or_, select, update

from bot.storage import codec
from bot.storage.connection import Connection, rows_of
from bot.storage.tables import entries
from bot.storage.yielding import yielding
from rules.dice import Purpose
from rules.engine import Command
from rules.model.events import Event

_INSERT = insert(entries)
_BY_REQUEST = select(entries.c.number).where(entries.c.request_id == bindparam("request"))
_BETWEEN = (
    select(entries)
    .where(entries.c.fight_id == bindparam("fight"))
    .where(entries.c.number.between(bindparam("first"), bindparam("last")))
    .order_by(entries.c.number)
)


@dataclass(frozen=True, kw_only=True)
class Entry:
    number: int
    prompt: int
    author_id: int | None
    automatic: bool
    request_id: int | None
    created_at: int
    command: Command | None  # None where the rules had no part, as in opening the fight
    dice: dict[Purpose, list[int]] = field(default_factory=dict)
    events: tuple[Event, ...]
    public_number: int | None = None  # as players count; None if they must not know of the entry
    undone_by: int | None = None  # the entry that undid it. The others replay to the fight's state.


async def append(connection: Connection, fight_id: int, new: Sequence[Entry]) -> None:
    rows = [
        {
            **vars(entry),
            "fight_id": fight_id,
            "version": codec.VERSION,
            "command": entry.command and codec.COMMAND.dump(entry.command),
            "dice": json.dumps(entry.dice),
            "events": codec.EVENTS.dump(entry.events),
        }
        async for entry in yielding(new)
    ]
    await connection.execute(_INSERT, rows)


async def has_request(connection: Connection, request_id: int) -> bool:
    return bool(await rows_of(connection, _BY_REQUEST, {"request": request_id}))


async def between(connection: Connection, fight_id: int, first: int, last: int) -> list[Entry]:
    rows = await rows_of(connection, _BETWEEN, {"fight": fight_id, "first": first, "last": last})
    return [_entry(row) async for row in yielding(rows)]


async def between_public(
    connection: Connection, fight_id: int, first: int, last: int
) -> list[Entry]:
    """Those with these public numbers, each followed by the entries that have none."""
    own, public = entries.c.fight_id == fight_id, entries.c.public_number
    start = await connection.scalar(select(entries.c.number).where(own, public == first))
    stop = await connection.scalar(select(entries.c.number).where(own, public == last + 1))
    if start is None:
        return []
    bounds = [] if stop is None else [entries.c.number < stop]
    return await _matching(connection, fight_id, entries.c.number >= start, *bounds)


async def count_requests(connection: Connection, fight_id: int, author_id: int) -> int:
    query = select(func.count(entries.c.request_id)).where(
        entries.c.fight_id == fight_id, entries.c.author_id == author_id
    )
    return await connection.scalar(query) or 0


async def prompted_at(connection: Connection, fight_id: int, prompt: int) -> int | None:
    """When this prompt was given: the time of the last entry that answered an earlier one."""
    earlier = (entries.c.fight_id == fight_id, entries.c.prompt < prompt)
    moment: int | None = await connection.scalar(
        select(func.max(entries.c.created_at)).where(*earlier)
    )
    return moment


async def mark_undone(
    connection: Connection, fight_id: int, first: int, last: int, *, by: int
) -> None:
    undone = (entries.c.fight_id == fight_id, entries.c.number.between(first, last))
    await connection.execute(update(entries).where(*undone).values(undone_by=by))


async def holding(
    connection: Connection,
    fight_id: int,
    kinds: Sequence[type[Event]],
    *,
    after: int = 0,
    latest: int | None = None,
) -> list[Entry]:
    """Entries that stand, and may hold one of these kinds of event."""
    where = (entries.c.number > after, _may_hold(kinds))
    return await _matching(connection, fight_id, *where, latest=latest)


async def since_prompt(
    connection: Connection, fight_id: int, prompt: int, kind: type[Event]
) -> list[Entry]:
    """Entries that answered this prompt or a later one, and may hold that kind of event."""
    return await _matching(connection, fight_id, entries.c.prompt >= prompt, _may_hold([kind]))


def given_by(name: str) -> ColumnElement[bool]:
    """Like any search of the stored text, this must match what every version wrote."""
    by = f'"by":{json.dumps(name, ensure_ascii=False)}'
    return entries.c.command.contains(by, autoescape=True)


def _may_hold(kinds: Sequence[type[Event]]) -> ColumnElement[bool]:
    holds = (entries.c.events.contains(f'["{kind.kind}",', autoescape=True) for kind in kinds)
    return entries.c.undone_by.is_(None) & or_(*holds)


async def latest_by(connection: Connection, fight_id: int, name: str) -> list[Entry]:
    """A fighter's last commands, the latest first: enough to reach past its free abilities."""
    standing = entries.c.undone_by.is_(None)
    return (await _matching(connection, fight_id, given_by(name), standing, latest=10))[::-1]


async def last_move(
    connection: Connection, fight_id: int, user_id: int, fighters: Iterable[str], *, gm: bool
) -> int | None:
    """The number, as this reader counts, of the last action that they chose themselves."""
    columns = entries.c
    theirs = or_(false(), *map(given_by, fighters))
    queued = columns.events.contains('"why":"early"') & theirs
    in_person = (columns.author_id == user_id) & columns.command.contains('"by":')
    query = select(columns.number if gm else columns.public_number).where(
        columns.fight_id == fight_id,
        in_person | queued,
        columns.undone_by.is_(None),
    )
    found: int | None = await connection.scalar(query.order_by(columns.number.desc()).limit(1))
    return found


async def _matching(
    connection: Connection,
    fight_id: int,
    *where: ColumnElement[bool],
    latest: int | None = None,
) -> list[Entry]:
    query = select(entries).where(entries.c.fight_id == fight_id, *where)
    query = query.order_by(entries.c.number.desc()).limit(latest).execution_options(scans=True)
    rows = (await connection.execute(query)).all()
    return [_entry(row) async for row in yielding(reversed(rows))]


def _entry(row: Row[Any]) -> Entry:
    columns = {key: getattr(row, key) for key in Entry.__dataclass_fields__}
    columns["command"] = row.command and codec.COMMAND.load(row.command, row.version)
    columns["events"] = codec.EVENTS.load(row.events, row.version)
    return Entry(**columns | {"dice": json.loads(row.dice)})
