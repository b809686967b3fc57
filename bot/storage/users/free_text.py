"""What one user wrote in a fight: roleplay, narration, rulings, notes, flavour, queued actions,
the names of maps, the lines that triggers say.

It works on the stored JSON, so that it reaches a fight that no longer loads. A text is copied
into later states and entries, and is blanked in all of them. A row is not upgraded and keeps its
version, so the keys named here must cover those of every version.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Column, Row, select, update

from bot.storage.connection import Connection
from bot.storage.fights import fight_rows, unseen
from bot.storage.tables import entries, fights, snapshots
from bot.storage.yielding import yielding
from rules.action_names import KNOWN_MANOEUVRES

BLANK = "…"
# An improvisation is found in its command: its event can be in the entry that ended the round.
_SPOKEN = ("spoke", "ruled", "narrated")
_COPIES = (
    (fights.c.id, "state"),
    (snapshots.c.fight_id, "state"),
    (entries.c.fight_id, "command"),
    (entries.c.fight_id, "events"),
)
# An undo would bring back the queued actions that a snapshot keeps.
_QUEUES = ((fights.c.id, "tempo"), (snapshots.c.fight_id, "taken"))


@dataclass(frozen=True)
class Written:
    texts: list[str]
    queued: dict[str, Any]  # by fighter
    queued_earlier: list[dict[str, Any]]


@dataclass(frozen=True)
class _Cell:
    """One stored value, to be changed in place and then saved."""

    value: Any
    column: Column[Any]
    key: Sequence[Any]  # its row's

    async def save(self, connection: Connection) -> None:
        table = self.column.table
        which = (each == part for each, part in zip(table.primary_key, self.key, strict=True))
        changed = update(table).where(*which).values({self.column: _dump(self.value)})
        await connection.execute(changed)


async def written_by(
    connection: Connection, fight_id: int, user_id: int, built_in: Collection[str]
) -> Written:
    """`built_in` are texts that came with the bot, and may be on anyone's sheet."""
    seats = await _seats_of(connection, fight_id, user_id)
    secret = await unseen.names(connection, fight_id, user_id)
    now, *earlier = [
        unseen.masked(_queued(cell, seats), secret)
        async for cell in _cells(connection, fight_id, _QUEUES)
    ]
    texts = await _texts_by(connection, fight_id, user_id, seats)
    return Written(
        [text for text in texts if text not in built_in],
        now,
        [queued for queued in earlier if queued],
    )


async def blank(
    connection: Connection, fight_id: int, user_id: int, built_in: Collection[str]
) -> None:
    seats = await _seats_of(connection, fight_id, user_id)
    changed = []  # saved last, as writing locks SQLite's file
    async for cell in _cells(connection, fight_id, _QUEUES):
        if own := _queued(cell, seats):
            cell.value["early"] = {
                n: kept for n, kept in cell.value["early"].items() if n not in own
            }
            changed.append(cell)
    if texts := set(await _texts_by(connection, fight_id, user_id, seats)).difference(built_in):
        cells = _cells(connection, fight_id, _COPIES)
        changed += [cell async for cell in cells if _blank_in(cell.value, texts)]
    async for cell in yielding(changed):
        await cell.save(connection)


async def _cells(
    connection: Connection, fight_id: int, places: Iterable[tuple[Column[Any], str]]
) -> AsyncIterator[_Cell]:
    for fight_column, name in places:
        column, keys = fight_column.table.c[name], fight_column.table.primary_key
        query = select(column, *keys).where(fight_column == fight_id).order_by(*keys)
        rows = await connection.execute(query.execution_options(scans=True))
        async for stored, *key in yielding(rows):
            yield _Cell(_load(stored), column, key)


def _queued(cell: _Cell, seats: Collection[int | None]) -> dict[str, Any]:
    queue = cell.value.get("early", {}) if isinstance(cell.value, dict) else {}
    return {name: kept for name, kept in queue.items() if kept.get("seat") in seats}


async def _seats_of(connection: Connection, fight_id: int, user_id: int) -> set[int | None]:
    """As fighters name them: the GM's have none."""
    own = [s for s in await fight_rows.seats_of(connection, fight_id) if s.user_id == user_id]
    return {None if seat.gm else seat.number for seat in own}


async def _texts_by(
    connection: Connection, fight_id: int, user_id: int, seats: Collection[int | None]
) -> list[str]:
    query = select(entries).where(entries.c.fight_id == fight_id).order_by(entries.c.number)
    rows = (await connection.execute(query.execution_options(scans=True))).all()

    def found() -> list[str]:
        own = (row for row in rows if row.author_id == user_id or row.automatic)
        texts = [text for row in own for text in _texts(row, seats)]
        return list(dict.fromkeys([*texts, *_on_sheets(rows, user_id)]))

    return await asyncio.to_thread(found)


def _on_sheets(rows: Iterable[Row[Any]], user_id: int) -> Iterator[str]:
    """On the sheets that they brought, and on their edits, which anyone's command may have read."""
    characters = set()
    # A list of triggers is set whole, with those that others had written.
    earlier: set[str] = set()
    for row in rows:
        match command := _load(row.command):
            case {"do": "add", "fighter": entrant} if row.author_id == user_id:
                characters.add(entrant.get("character"))
                yield from _prose_of(entrant["sheet"])
            case {"do": "triggers", "triggers": triggers} if row.author_id == user_id:
                yield from (text for text in _said_by(triggers) if text not in earlier)
            case {"do": "revise"}:
                for kind, fields in _load(row.events) or ():
                    if kind == "sheet_read" and fields["character"] in characters:
                        yield from _prose_of(fields["sheet"])
        lists = (node.get("triggers") for node in _objects(command))
        earlier.update(text for each in lists if isinstance(each, list) for text in _said_by(each))


def _prose_of(sheet: dict[str, Any]) -> Iterator[str]:
    yield from sheet.get("notes", ())
    things = (*sheet.get("weapons", ()), *sheet.get("abilities", ()))
    yield from filter(None, (thing.get("flavour") for thing in things))
    yield from _said_by(sheet.get("triggers", ()))


def _said_by(triggers: Iterable[dict[str, Any]]) -> Iterator[str]:
    """And the prose of the sheets that they summon."""
    for consequence in (each for trigger in triggers for each in trigger["do"]):
        if consequence.get("say") not in (None, BLANK):
            yield consequence["say"]
        yield from _prose_of(consequence.get("summon") or {})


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
        # `_on_sheets` finds whose a trigger's line is.
        if (key := _text_key(node)) and key != "say" and node[key] != BLANK:
            yield node[key]


def _blank_in(value: Any, texts: Collection[str]) -> bool:
    changed = False
    for node in _objects(value):
        if (key := _text_key(node)) and node[key] in texts:
            node[key], changed = BLANK, True
        # A fighter's name can be a key too.
        if isinstance(flavour := node.get("flavour"), str) and flavour in texts:
            node["flavour"], changed = None, True
        if isinstance(notes := node.get("notes"), list) and any(note in texts for note in notes):
            node["notes"], changed = [note for note in notes if note not in texts], True
    return changed


def _text_key(node: dict[str, Any]) -> str | None:
    if node.get("action") == "manoeuvre" and node.get("name", "flee") not in KNOWN_MANOEUVRES:
        return "name"
    if isinstance(node.get("say"), str):
        return "say"
    is_a_map = "rows" in node or node.keys() == {"name", "size"}  # or the event that sets one
    if is_a_map and isinstance(node.get("name"), str):
        return "name"
    # Dice expressions have a `text` too, but none of these keys.
    is_prose = isinstance(node.get("text"), str) and node.keys() & {
        "who",
        "speaker",
        "do",
        "action",
    }
    return "text" if is_prose or _is_a_line(node) else None


def _is_a_line(node: dict[str, Any]) -> bool:
    """The event of a trigger's `say`."""
    return node.keys() == {"text"} and isinstance(node["text"], str)


def _objects(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for inner in value if isinstance(value, list) else ():
        yield from _objects(inner)


def _load(stored: str | None) -> Any:
    try:
        return json.loads(stored or "null")
    except ValueError:
        return None


def _dump(value: Any) -> str:
    """As compact as the codec's, since the log is searched by its text."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
