"""States, commands and events as stored JSON.

Each row records the `VERSION` that wrote it. A change that older rows do not fit raises `VERSION`
and upgrades them here, on read; they are never rebuilt by replaying commands through newer rules.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from pydantic import TypeAdapter

import bot.text.loot
import bot.text.pace_notes
import bot.text.privacy_notes  # noqa: F401
from bot.storage.tempo import Tempo
from bot.storage.trouble import Unreadable
from bot.text.notes import event_adapter
from rules.engine import Command
from rules.events import Event
from rules.fight import Fight
from rules.refusal import Refusal

VERSION = 1

_TEMPO = TypeAdapter(Tempo)
_FIGHT = TypeAdapter(Fight)
_COMMAND: TypeAdapter[Command] = TypeAdapter(Command)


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


def dump_fight(fight: Fight) -> str:
    return _FIGHT.dump_json(fight).decode()


def load_fight(stored: str, version: int) -> Fight:
    with _reading(version):
        return _FIGHT.validate_json(stored)


def dump_tempo(tempo: Tempo) -> str:
    return _TEMPO.dump_json(tempo).decode()


def load_tempo(stored: str, version: int) -> Tempo:
    with _reading(version):
        return _TEMPO.validate_json(stored)


def dump_command(command: Command) -> str:
    return _COMMAND.dump_json(command).decode()


def load_command(stored: str, version: int) -> Command:
    with _reading(version):
        return _COMMAND.validate_json(stored)


def dump_events(events: Iterable[Event]) -> str:
    pairs = (f'["{e.kind}",{event_adapter(e.kind).dump_json(e).decode()}]' for e in events)
    return f"[{','.join(pairs)}]"


def load_events(stored: str, version: int) -> tuple[Event, ...]:
    with _reading(version):
        pairs = json.loads(stored)
        return tuple(event_adapter(kind).validate_python(fields) for kind, fields in pairs)
