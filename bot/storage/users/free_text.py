"""What one user wrote in a fight: roleplay, improvisations, rulings, and queued actions.

It works on the stored JSON, so that it reaches a fight that no longer loads. A text is copied
into later states and entries, and is blanked in all of them. A row is not upgraded and keeps its
version, so the keys named here must cover those of every version.
"""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.fights import fight_rows
from bot.storage.tables import entries, fights, snapshots
from rules.action_names import KNOWN_MANOEUVRES

BLANK = "…"
# An improvisation is found in its command: its event can be in the entry that ended the round.
_SPOKEN = ("spoke", "ruled")
_COPIES = (
    (fights.c.id, "state"),
    (snapshots.c.fight_id, "state"),
    (entries.c.fight_id, "command"),
    (entries.c.fight_id, "events"),
)


@dataclass(frozen=True)
class Written:
    texts: list[str]
    queued: dict[str, Any]  # by fighter


async def written_by(connection: AsyncConnection, fight_id: int, user_id: int) -> Written:
    seats = await _seats_of(connection, fight_id, user_id)
    columns = entries.c
    query = select(entries).where(
        columns.fight_id == fight_id, (columns.author_id == user_id) | columns.automatic
    )
    rows = await connection.execute(query.order_by(columns.number))
    texts = [text for row in rows for text in _texts(row, seats)]
    queue = (await _schedule(connection, fight_id)).get("early", {})
    queued = {name: kept for name, kept in queue.items() if kept.get("seat") in seats}
    return Written(list(dict.fromkeys(texts)), queued)


async def blank(connection: AsyncConnection, fight_id: int, user_id: int) -> None:
    written = await written_by(connection, fight_id, user_id)
    if written.queued:
        schedule = await _schedule(connection, fight_id)
        schedule["early"] = {
            n: kept for n, kept in schedule["early"].items() if n not in written.queued
        }
        await fight_rows.set_columns(connection, fight_id, tempo=_dump(schedule))
    await _unqueue_in_snapshots(connection, fight_id, user_id)
    if not (texts := set(written.texts)):
        return
    for fight_column, name in _COPIES:
        table = fight_column.table
        query = select(table.c[name], *table.primary_key).where(fight_column == fight_id)
        for stored, *key in (await connection.execute(query)).all():
            if _blank_in(value := _load(stored), texts):
                which = (
                    column == part for column, part in zip(table.primary_key, key, strict=True)
                )
                await connection.execute(update(table).where(*which).values({name: _dump(value)}))


async def _seats_of(connection: AsyncConnection, fight_id: int, user_id: int) -> set[int | None]:
    """As fighters name them: the GM's have none."""
    own = [s for s in await fight_rows.seats_of(connection, fight_id) if s.user_id == user_id]
    return {None if seat.gm else seat.number for seat in own}


async def _unqueue_in_snapshots(connection: AsyncConnection, fight_id: int, user_id: int) -> None:
    """Or else an undo would bring their queued actions back."""
    seats, own = await _seats_of(connection, fight_id, user_id), snapshots.c.fight_id == fight_id
    rows = await connection.execute(select(snapshots.c.first_entry, snapshots.c.taken).where(own))
    for first, stored in rows.all():
        taken = _load(stored)
        queue = taken.get("early", {}) if isinstance(taken, dict) else {}
        others = {name: kept for name, kept in queue.items() if kept.get("seat") not in seats}
        if others != queue:
            which = update(snapshots).where(own, snapshots.c.first_entry == first)
            await connection.execute(which.values(taken=_dump(taken | {"early": others})))


def _texts(row: Row[Any], seats: Collection[int | None]) -> Iterator[str]:
    """An automatic entry is the user's if it played their fighter: they had queued it."""
    command, events = _load(row.command), _load(row.events)
    if row.automatic:
        actors = (node["who"] for node in _objects(events) if isinstance(node.get("who"), dict))
        by = isinstance(command, dict) and command.get("by")
        if not any(who.get("name") == by and who.get("seat") in seats for who in actors):
            return
    spoken = [fields for kind, fields in events or () if kind in _SPOKEN]
    for node in _objects([command, spoken]):
        if (key := _text_key(node)) and node[key] != BLANK:
            yield node[key]


def _blank_in(value: Any, texts: Collection[str]) -> bool:
    found = [
        (node, key) for node in _objects(value) if (key := _text_key(node)) and node[key] in texts
    ]
    for node, key in found:
        node[key] = BLANK
    return bool(found)


def _text_key(node: dict[str, Any]) -> str | None:
    if node.get("action") == "manoeuvre" and node.get("name", "flee") not in KNOWN_MANOEUVRES:
        return "name"
    # Dice expressions have a `text` too, but no `who`, `do` or `action`.
    is_prose = isinstance(node.get("text"), str) and node.keys() & {"who", "do", "action"}
    return "text" if is_prose else None


def _objects(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for inner in value if isinstance(value, list) else ():
        yield from _objects(inner)


async def _schedule(connection: AsyncConnection, fight_id: int) -> dict[str, Any]:
    schedule = _load(await connection.scalar(select(fights.c.tempo).where(fights.c.id == fight_id)))
    return schedule if isinstance(schedule, dict) else {}


def _load(stored: str | None) -> Any:
    try:
        return json.loads(stored or "null")
    except ValueError:
        return None


def _dump(value: Any) -> str:
    """As compact as the codec's, since the log is searched by its text."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
