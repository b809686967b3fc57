"""A fight's numbered log: every command, with its dice, its events and its author."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec
from bot.storage.tables import entries
from rules.dice import Purpose
from rules.engine import Command
from rules.events import Event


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


async def append(connection: AsyncConnection, fight_id: int, new: Sequence[Entry]) -> None:
    rows = [
        {
            **vars(entry),
            "fight_id": fight_id,
            "version": codec.VERSION,
            "command": entry.command and codec.dump_command(entry.command),
            "dice": json.dumps(entry.dice),
            "events": codec.dump_events(entry.events),
        }
        for entry in new
    ]
    await connection.execute(insert(entries), rows)


async def has_request(connection: AsyncConnection, request_id: int) -> bool:
    found = select(entries.c.number).where(entries.c.request_id == request_id)
    return await connection.scalar(found) is not None


async def between(connection: AsyncConnection, fight_id: int, first: int, last: int) -> list[Entry]:
    return await _matching(connection, fight_id, entries.c.number.between(first, last))


async def since_prompt(
    connection: AsyncConnection, fight_id: int, prompt: int, holding: type[Event]
) -> list[Entry]:
    """Entries that answered this prompt or a later one, and may hold that kind of event."""
    holds = entries.c.events.contains(f'["{holding.kind}",', autoescape=True)
    return await _matching(connection, fight_id, entries.c.prompt >= prompt, holds)


async def latest_by(connection: AsyncConnection, fight_id: int, name: str) -> list[Entry]:
    """A fighter's last commands, the latest first: enough to reach past its free abilities."""
    by = entries.c.command.contains(f'"by":{json.dumps(name, ensure_ascii=False)}', autoescape=True)
    numbers = select(entries.c.number).where(entries.c.fight_id == fight_id, by)
    latest = await connection.scalars(numbers.order_by(entries.c.number.desc()).limit(10))
    return (await _matching(connection, fight_id, entries.c.number.in_(latest.all())))[::-1]


async def _matching(
    connection: AsyncConnection, fight_id: int, *where: ColumnElement[bool]
) -> list[Entry]:
    query = select(entries).where(entries.c.fight_id == fight_id, *where)
    return [
        Entry(
            number=row.number,
            prompt=row.prompt,
            author_id=row.author_id,
            automatic=row.automatic,
            request_id=row.request_id,
            created_at=row.created_at,
            command=row.command and codec.load_command(row.command, row.version),
            dice=json.loads(row.dice),
            events=codec.load_events(row.events, row.version),
        )
        for row in await connection.execute(query.order_by(entries.c.number))
    ]
