"""A file as a map. What it holds decides how it is read, whatever its name."""

import re
from dataclasses import dataclass

from bot.maps import background, sketch, universal_vtt
from bot.pictures import opening
from bot.text.decoding import decode
from bot.text.refusals import refusing_invalid
from rules import limits
from rules.model.battle_map import SYMBOLS, BattleMap
from rules.refusal import Refusal

MEGABYTES = 100

_MEGABYTES_OF_TEXT = 10
_JSON = re.compile(rb"(\xef\xbb\xbf)?\s*\{(?!\0)")  # in UTF-8, as every map editor writes it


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
    if opening.is_picture(data):
        picture, rows = background.with_columns(data, columns)
        return MapFile(BattleMap(rows=(SYMBOLS["open"] * (columns or 0),) * rows), picture)
    read = _from_json(data) if _JSON.match(data) else _from_text(data)
    if columns not in (None, read.map.width):
        raise Refusal("map-has-columns", columns=read.map.width)
    return read


def _from_text(data: bytes) -> MapFile:
    """A sketch, or JSON that an editor has saved in another encoding."""
    if len(data) > _MEGABYTES_OF_TEXT << 20:
        raise Refusal("map-no-picture")
    text = decode(data) if data else ""
    return (
        _from_json(text.encode()) if text.lstrip().startswith("{") else MapFile(sketch.read(text))
    )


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
