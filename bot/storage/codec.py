"""States, commands and events as stored JSON.

Each row records the `VERSION` that wrote it. A change that older rows do not fit raises `VERSION`
and upgrades them here, on read; they are never rebuilt by replaying commands through newer rules.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter
from pydantic_core import to_json

from bot.events import Undone
from bot.storage.errors import Unreadable
from bot.storage.fights.schedule import Schedule
from rules.engine import Command
from rules.model.events import Event
from rules.model.fight import Fight
from rules.model.fighter import Fighter
from rules.refusal import Refusal

VERSION = 1

_SCHEDULE = TypeAdapter(Schedule)
_FIGHT = TypeAdapter(Fight)
_FIGHTER = TypeAdapter(Fighter)
_COMMAND: TypeAdapter[Command] = TypeAdapter(Command)

# How `dump_fight` lays out the fighters. No text can imitate it, since JSON escapes its quotes.
_LIST_START, _FIGHTER_START, _LIST_END = '"fighters":[', '{"sheet":{', '],"departed":['
_LONGEST_REMEMBERED = 8_000  # characters, which bounds the memory

_T = TypeVar("_T")


def check_version(version: int) -> None:
    if version > VERSION:
        raise Refusal("newer-version")


@contextmanager
def _reading(version: int) -> Iterator[None]:
    check_version(version)
    try:
        yield
    except (ValueError, LookupError, TypeError, Refusal) as error:
        raise Unreadable("unreadable-record") from error


def _decode(adapter: TypeAdapter[_T], stored: str) -> _T:
    """The values are immutable, so the same text can give the same object again."""
    if len(stored) > _LONGEST_REMEMBERED:
        return adapter.validate_json(stored)
    return cast("_T", _remembered(adapter, stored))


@lru_cache(maxsize=1024)
def _remembered(adapter: TypeAdapter[Any], stored: str) -> object:
    return adapter.validate_json(stored)


def dump_fight(fight: Fight) -> str:
    return _FIGHT.dump_json(fight).decode()


def load_fight(stored: str, version: int) -> Fight:
    """An action reads its fight four times and changes few fighters, so each is decoded once."""
    with _reading(version):
        head, _, rest = stored.partition(_LIST_START + _FIGHTER_START)
        listed, found, tail = rest.partition(_LIST_END)
        if not found:
            return _FIGHT.validate_json(stored)
        empty = _decode(_FIGHT, head + _LIST_START + _LIST_END + tail)
        parts = listed.split("," + _FIGHTER_START)
        return replace(empty, fighters=tuple(_decode(_FIGHTER, _FIGHTER_START + p) for p in parts))


def dump_schedule(schedule: Schedule) -> str:
    return _SCHEDULE.dump_json(schedule).decode()


def load_schedule(stored: str, version: int) -> Schedule:
    with _reading(version):
        return _decode(_SCHEDULE, stored)


def dump_command(command: Command) -> str:
    return _COMMAND.dump_json(command).decode()


def load_command(stored: str, version: int) -> Command:
    with _reading(version):
        return _COMMAND.validate_json(stored)


def dump_events(events: Iterable[Event]) -> str:
    return to_json([(event.kind, _fields_of(event)) for event in events]).decode()


def load_events(stored: str, version: int) -> tuple[Event, ...]:
    with _reading(version):
        return tuple(_event(kind, fields) for kind, fields in json.loads(stored))


@cache
def _adapter(kind: str) -> TypeAdapter[Event]:
    return TypeAdapter(Event.kinds[kind])


def _fields_of(event: Event) -> Any:
    """An undone event is `{kind: fields}`, so that a search of the log for a pair passes it by."""
    if isinstance(event, Undone):
        return {"events": [{quoted.kind: _fields_of(quoted)} for quoted in event.events]}
    return _adapter(event.kind).dump_python(event, mode="json")


def _event(kind: str, fields: Any) -> Event:
    if kind == Undone.kind:
        return Undone(tuple(_event(*dict(quoted).popitem()) for quoted in fields["events"]))
    return _adapter(kind).validate_python(fields)
