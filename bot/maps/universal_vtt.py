"""Universal VTT files (`.dd2vtt`, `.uvtt`, `.df2vtt`): JSON with walls, doors and a picture."""

import binascii
import json
import re
from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field

from rules import limits
from rules.model.battle_map import SYMBOLS, BattleMap, Door, Line
from rules.refusal import Refusal

CELL = 1.5  # metres
_MEGABYTES_OF_WALLS = 5  # several times what the most walls take; parsing multiplies it by 30
_IMAGE = re.compile(rb'"image"\s{0,99}:\s{0,99}"')

_T = TypeVar("_T")
_List = Annotated[list[_T], Field(fail_fast=True)]
_Number = Annotated[float, Field(ge=-1e9, le=1e9)]


class _Point(BaseModel):
    x: _Number
    y: _Number


class _Resolution(BaseModel):
    map_origin: _Point = _Point(x=0, y=0)
    map_size: _Point


class _Portal(BaseModel):
    bounds: Annotated[_List[_Point], Field(min_length=2)]
    closed: bool = True


class _File(BaseModel):
    resolution: _Resolution
    line_of_sight: _List[_List[_Point]] | None = None
    objects_line_of_sight: _List[_List[_Point]] | None = None
    portals: _List[_Portal] | None = None


def split(data: bytes) -> tuple[Any, slice]:
    """The JSON without its picture, which is nearly all of the file, and where that is."""
    found = _IMAGE.search(data)
    start = found.end() if found else len(data)
    end = max(start, data.find(b'"', start))
    if len(data) - (end - start) > _MEGABYTES_OF_WALLS << 20:
        raise Refusal("map-damaged") if found and end == start else _too_many_walls()
    try:
        text = (data[:start] + data[end:]).decode("utf-8-sig", errors="replace")
        return json.loads(text), slice(start, end)
    except (ValueError, RecursionError):
        raise Refusal("map-damaged") from None


def picture_in(data: bytes, where: slice) -> bytes:
    """Empty if it has none."""
    start = data.find(b"base64,", where.start, min(where.stop, where.start + 99))
    start = where.start if start < 0 else start + len(b"base64,")
    text: memoryview | str = memoryview(data)[start : where.stop]
    try:
        if data.find(b"\\", start, where.stop) >= 0:  # some writers escape `/` and `+`
            text = json.loads(b"".join((b'"', memoryview(data)[start : where.stop], b'"')))
        return binascii.a2b_base64(text)
    except ValueError:
        raise Refusal("map-damaged") from None


def read(document: Any) -> tuple[BattleMap, tuple[float, float]]:
    """And how many squares its picture spans, which need not be whole."""
    file = _File.model_validate(document)
    size = file.resolution.map_size
    if min(size.x, size.y) <= 0:
        raise Refusal("map-empty")
    if max(size.x, size.y) > limits.MAP_SIDE:
        raise Refusal("map-too-large", limit=limits.MAP_SIDE)
    outlines = (*(file.line_of_sight or ()), *(file.objects_line_of_sight or ()))
    walls = {line: None for points in outlines for line in _on_the_map(points, file.resolution)}
    doors = [
        Door(line=line, open=not portal.closed)
        for portal in file.portals or ()
        for line in _on_the_map([portal.bounds[0], portal.bounds[-1]], file.resolution)
    ]
    if len(walls) > limits.WALLS:
        raise _too_many_walls()
    if len(doors) > limits.DOORS:
        raise Refusal("too-many-doors", limit=limits.DOORS)
    rows = (SYMBOLS["open"] * ceil(size.x),) * ceil(size.y)
    return BattleMap(rows=rows, cell=CELL, walls=list(walls), doors=doors), (size.x, size.y)


def _too_many_walls() -> Refusal:
    return Refusal("too-many-walls", limit=limits.WALLS)


def _on_the_map(points: list[_Point], resolution: _Resolution) -> Iterator[Line]:
    """An export of part of a drawing keeps all of its walls, and the drawing's coordinates."""
    origin, size = resolution.map_origin, resolution.map_size
    for one, other in pairwise(points):
        x, y, dx, dy = one.x - origin.x, one.y - origin.y, other.x - one.x, other.y - one.y
        first, last = 0.0, 1.0  # the part of the segment that is inside
        for start, change, length in ((x, dx, ceil(size.x)), (y, dy, ceil(size.y))):
            if change:
                enters, leaves = sorted((-start / change, (length - start) / change))
                first, last = max(first, enters), min(last, leaves)
            elif not 0 <= start <= length:
                last = 0
        if first < last and (dx or dy):
            x1, y1, x2, y2 = (round(n, 4) for t in (first, last) for n in (x + t * dx, y + t * dy))
            yield x1, y1, x2, y2
