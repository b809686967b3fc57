"""A file as a map. What it holds decides how it is read, whatever its name."""

import codecs
import json
import re
from dataclasses import dataclass

from bot.maps import background, sketch, universal_vtt
from bot.text.decoding import decode
from bot.text.refusals import refusing_invalid
from rules import limits
from rules.model.battle_map import SYMBOLS, BattleMap
from rules.refusal import Refusal

MEGABYTES = 100

_UTF_16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_JSON = re.compile(rb"\s*\{")
_NO_SKETCH = re.compile(rb"[\x00-\x08]|^%PDF|<svg")


@dataclass(frozen=True)
class MapFile:
    map: BattleMap
    picture: bytes | None = None  # reduced


def check_size(size: int) -> None:
    if size > MEGABYTES << 20:
        raise Refusal("map-file-too-large", limit=MEGABYTES)


def read_file(data: bytes, columns: int | None = None) -> MapFile:
    """Slow: it is for a worker. Only a picture takes `columns`."""
    check_size(len(data))
    if (encoding := json.detect_encoding(data)) != "utf-8" and _is_text(data, encoding):
        data = data.decode(encoding, errors="replace").encode()
    if not _JSON.match(data) and _NO_SKETCH.search(data[:2000]):
        picture, rows = background.with_columns(data, columns)
        return MapFile(BattleMap(rows=(SYMBOLS["open"] * (columns or 0),) * rows), picture)
    read = _from_json(data) if _JSON.match(data) else _from_sketch(data)
    if columns not in (None, read.map.width):
        raise Refusal("map-has-columns", columns=read.map.width)
    return read


def _is_text(data: bytes, encoding: str) -> bool:
    return data.startswith((codecs.BOM_UTF8, *_UTF_16)) or data[:4].decode(
        encoding, errors="replace"
    ).startswith(("{", *SYMBOLS.values()))


def _from_sketch(data: bytes) -> MapFile:
    if len(data) > sketch.LONGEST:
        raise Refusal("map-too-large", limit=limits.MAP_SIDE)
    return MapFile(sketch.read(decode(data) if data else ""))


def _from_json(data: bytes) -> MapFile:
    document, where = universal_vtt.split(data)
    with refusing_invalid():
        if "resolution" not in document:
            return MapFile(_from_scenario(document.get("map", document)))
        battle_map, spans = universal_vtt.read(document)
    picture = universal_vtt.picture_in(data, where)
    return MapFile(battle_map, background.of_size(picture, *spans) if picture else None)


def _from_scenario(written: object) -> BattleMap:
    """The key of a picture is never taken from a file: it could be another member's."""
    if not isinstance(written, dict) or "rows" not in written:
        raise Refusal("map-no-picture")
    for key, most in (("rows", limits.MAP_SIDE), ("walls", limits.WALLS), ("doors", limits.DOORS)):
        if not isinstance(listed := written.get(key, []), list):
            raise Refusal("map-damaged")
        if len(listed) > most:
            raise Refusal("too-many", limit=most, place=key)
    return BattleMap.model_validate({**written, "picture": None})
