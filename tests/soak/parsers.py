"""Each parser, with valid input to start from, and what the bot does with its result."""

import io
import json
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from bot.maps import doors
from bot.maps import reading as map_reading
from bot.parsing import sentences
from bot.parsing.orders import describe_orders, read_orders
from bot.parsing.proposals import interpret
from bot.scenarios import document, result
from bot.scenarios.replay import replay
from bot.sheets.importing.export import export_xlsx
from bot.sheets.importing.limits import FILE_BYTES
from bot.sheets.importing.reading import read_file
from bot.sheets.importing.wording import preview
from bot.text.words import LANGUAGES, Words
from rules.dice import RandomDice, expression
from rules.field.grid import grid_of
from rules.orders.tactics import TACTICS
from tests.parsing.sentences.line_ups import line_up
from tests.support import maps

_TESTS = Path(__file__).parents[1]
_WORDS = [Words(language) for language in LANGUAGES]
_OPTION = 6000  # the longest text that Discord lets a command carry
_WORKSHEET = "xl/worksheets/sheet1.xml"
_ORDERS = (
    "if I have under 30% HP: flee; else attack the weakest",
    "si round 2 et Borin a moins de 10 PV : esquive ; sinon attaque gobelin 2",
)


@dataclass(frozen=True)
class Parser:
    read: Callable  # takes bytes
    samples: Callable
    longest: int
    seconds: int


def _text(data):
    return data.decode(errors="replace")


def _files(pattern):
    return [path.read_bytes() for path in sorted(_TESTS.glob(pattern))]


@cache
def _line_ups():
    return [line_up(mode, "goblins") for mode in ("classic", "combo")]


def _dice(data):
    parsed = expression.parse(_text(data))
    assert parsed.lowest <= parsed.roll(RandomDice(), "damage").total <= parsed.highest


def _dice_samples():
    return [b"1d6", b"2D10 + 4", b"(d% - 3) / 2", b"50d6+50d1000", b"-((1d4)x(2d8))"]


def _sentence(data):
    view, actor = _line_ups()[len(data) % 2]
    sentences.subject(_text(data), view, [actor.name])
    heard = interpret(_text(data), view, actor)
    commands = [heard.plays.command] if heard.plays else heard.proposals
    if not commands:
        raise heard.refusal
    assert all(sentences.understood(each, actor, words) for each in commands for words in _WORDS)


def _sentence_samples():
    lines = b"\n".join(_files("parsing/sentences/cases/*.txt")).splitlines()
    return [line.partition(b" => ")[0] for line in lines if b" => " in line[1:]]


def _orders(data):
    orders = read_orders(_text(data), *_line_ups()[len(data) % 2])
    for words in _WORDS:
        describe_orders(orders, words)


def _order_samples():
    ready = ("\n".join(describe_orders(o, w.plain)) for o in TACTICS.values() for w in _WORDS)
    return [text.encode() for text in (*ready, *_ORDERS) if text]


def _sheets(data):
    imported = read_file(data, ("a.txt", "a.csv", "a.json")[len(data) % 3])
    assert all(preview(imported, words) for words in _WORDS)


def _sheet_samples():
    return _files("sheets/importing/samples/*")


@cache
def _workbook_parts():
    imported = read_file(_files("sheets/importing/samples/*.csv")[0], "a.csv")
    workbook = export_xlsx([each.sheet for each in imported.read], "fr")
    with zipfile.ZipFile(io.BytesIO(workbook)) as source:
        return {name: source.read(name) for name in source.namelist()}


def _workbook(worksheet):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as target:
        for name, part in (_workbook_parts() | {_WORKSHEET: worksheet}).items():
            target.writestr(name, part)
    _sheets(file.getvalue())


def _scenario(data):
    played = replay(document.read(data))
    result.as_json(played)
    for words in _WORDS:
        result.as_story(played, words.plain)


def _map(data, columns=None):
    battle_map = map_reading.read_file(data, columns).map
    assert grid_of(battle_map).width == battle_map.width
    assert len(doors.names(battle_map)) == len(document.as_written(battle_map).get("doors", ()))


def _map_samples():
    written = document.as_written(map_reading.read_file(maps.universal_vtt()).map)
    files = [maps.universal_vtt(), maps.universal_vtt(image=""), json.dumps(written).encode()]
    return [*files, "\n".join(maps.YARD).encode()]


def _picture_samples():
    return [maps.plain((50, 40), kind=kind) for kind in ("PNG", "JPEG", "WEBP", "GIF", "BMP")]


PARSERS = {
    "dice": Parser(_dice, _dice_samples, _OPTION, seconds=2),
    "sentences": Parser(_sentence, _sentence_samples, _OPTION, seconds=2),
    "orders": Parser(_orders, _order_samples, _OPTION, seconds=2),
    "sheets": Parser(_sheets, _sheet_samples, FILE_BYTES, seconds=30),
    "workbooks": Parser(_workbook, lambda: [_workbook_parts()[_WORKSHEET]], FILE_BYTES, seconds=30),
    "maps": Parser(_map, _map_samples, 8 << 20, seconds=30),
    "map-pictures": Parser(partial(_map, columns=10), _picture_samples, 1 << 20, seconds=30),
    "scenarios": Parser(_scenario, lambda: _files("scenarios/*/*.json"), 1 << 20, seconds=30),
}
