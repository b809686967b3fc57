"""Values as stored JSON.

Each row records the `VERSION` that wrote it, for all its JSON columns, so whatever writes the
version writes them all. A change that older rows do not fit raises `VERSION` and adds its steps
to `upgrades`. Rows are upgraded on read, and never by replaying commands through newer rules.
"""

import json
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Generic, TypeVar

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from bot.events import Undone
from bot.storage import upgrades
from bot.storage.errors import Unreadable
from bot.storage.fights.schedule import Schedule, Taken
from rules.engine import Command
from rules.model.battle_map import BattleMap
from rules.model.events import Event
from rules.model.fight import Fight
from rules.model.fighter import Fighter
from rules.refusal import Refusal

VERSION = 1

_T = TypeVar("_T")


def upgraded(shape: Any, text: str, version: int) -> str:
    """The text as today's version would have it. `shape` is the annotation of its value."""
    if version > VERSION:
        raise Refusal("newer-version")
    for newer in range(max(version, 1) + 1, VERSION + 1):
        text = json.dumps(upgrades.apply(upgrades.STEPS[newer], shape, json.loads(text)))
    return text


class Stored(Generic[_T]):
    """A kind of stored value."""

    def __init__(self, shape: Any, *, refuse_damage: bool = False) -> None:
        """With `refuse_damage`, a value that does not load raises `Unreadable`."""
        self._shape, self._refuse_damage = shape, refuse_damage
        self._adapter: TypeAdapter[_T] = TypeAdapter(shape)

    def dump(self, value: _T, **options: Any) -> str:
        return self._adapter.dump_json(value, **options).decode()

    def dump_after(self, value: _T, earlier: _T, its_text: str) -> str:
        """As `dump`, given a value that it was made from."""
        return self.dump(value)

    def load(self, text: str, version: int) -> _T:
        try:
            return self._adapter.validate_json(upgraded(self._shape, text, version))
        except (ValueError, LookupError, TypeError, AttributeError, Refusal) as error:
            if version > VERSION or not self._refuse_damage:
                raise
            raise Unreadable("unreadable-record") from error


_FIGHTERS_BEGIN, _BETWEEN_FIGHTERS, _FIGHTERS_END = ',"fighters":[\n', "\n,", "\n]}"


class _StoredFight(Stored[Fight]):
    """Each fighter has a line, and is without its defaults, which would be two thirds of it."""

    _fighter = TypeAdapter(Fighter)

    def dump(self, value: Fight, **options: Any) -> str:
        return self._with_lines(value, {}, **options)

    def dump_after(self, value: Fight, earlier: Fight, its_text: str) -> str:
        """An action changes few fighters. The others keep their lines."""
        _, opening, rest = its_text.partition(_FIGHTERS_BEGIN)
        lines = rest.removesuffix(_FIGHTERS_END).split(_BETWEEN_FIGHTERS)
        if not (opening and rest.endswith(_FIGHTERS_END) and len(lines) == len(earlier.fighters)):
            return self.dump(value)  # it was laid out in another way
        return self._with_lines(value, dict(zip(map(id, earlier.fighters), lines, strict=True)))

    def _with_lines(self, value: Fight, known: Mapping[int, str], **options: Any) -> str:
        rest = super().dump(value, exclude={"fighters"}, **options)
        lines = (known.get(id(each)) or self._line(each) for each in value.fighters)
        return rest[:-1] + _FIGHTERS_BEGIN + _BETWEEN_FIGHTERS.join(lines) + _FIGHTERS_END

    def _line(self, fighter: Fighter) -> str:
        return self._fighter.dump_json(fighter, exclude_defaults=True).decode()


class Remembered(Generic[_T]):
    """The latest value of each of a few rows. It serves only for the very text that is stored."""

    def __init__(self, stored: Stored[_T], *, characters: int) -> None:
        self._stored = stored
        self._room = characters
        self._latest: dict[int, tuple[str, int, _T]] = {}  # by row, the least recent first

    def dump(self, row_id: int, value: _T) -> str:
        known = self._latest.get(row_id)
        if known is None or known[1] != VERSION:
            text = self._stored.dump(value)
        elif known[2] is value:
            return known[0]
        else:
            text = self._stored.dump_after(value, known[2], known[0])
        self._keep(row_id, text, VERSION, value)
        return text

    def load(self, row_id: int, text: str, version: int) -> _T:
        known = self._latest.get(row_id)
        if known and version == VERSION and known[:2] == (text, version):
            self._latest[row_id] = self._latest.pop(row_id)
            return known[2]
        value = self._stored.load(text, version)
        self._keep(row_id, text, version, value)
        return value

    def _keep(self, row_id: int, text: str, version: int, value: _T) -> None:
        self._forget(row_id)
        self._room -= len(text)
        while self._room < 0 and self._latest:
            self._forget(next(iter(self._latest)))
        self._latest[row_id] = text, version, value

    def _forget(self, row_id: int) -> None:
        if known := self._latest.pop(row_id, None):
            self._room += len(known[0])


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


_Pair = Annotated[
    Event,
    PlainValidator(lambda pair: _event(*pair)),
    PlainSerializer(lambda event: (event.kind, _fields_of(event))),
]

FIGHT: Stored[Fight] = _StoredFight(Fight, refuse_damage=True)
SCHEDULE = Stored[Schedule](Schedule, refuse_damage=True)
TAKEN = Stored[Taken](Taken, refuse_damage=True)
MAP = Stored[BattleMap](BattleMap, refuse_damage=True)
COMMAND = Stored[Command](Command, refuse_damage=True)
EVENTS = Stored[tuple[Event, ...]](tuple[_Pair, ...], refuse_damage=True)

# An action reads its fight several times. Decoded, a character takes about 10 bytes.
FIGHTS = Remembered(FIGHT, characters=960_000)
SCHEDULES = Remembered(SCHEDULE, characters=50_000)
