"""A map as a picture: cropped for the board, or whole and large. Any thread may draw one."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from bot.pictures import terrain, tokens
from bot.pictures.canvas import WIDTH, Canvas, Drawing, alt_text
from bot.pictures.lettering import PIXELS_PER_POINT, Font, pixels
from bot.pictures.map import marks, page, pieces
from bot.pictures.map.frame import MapFrame
from bot.pictures.palette import GOLD, INK, rgb
from bot.pictures.terrain.window import cropped
from bot.text.words import FOES, HEROES, Language, Words
from rules.field.scope import map_of
from rules.model.battle_map import BattleMap
from rules.model.squares import squares_in
from rules.visibility.view import FightView

__all__ = ["FILE_NAME", "bare", "on_board", "whole"]

FILE_NAME = "map.jpg"

_LETTERS, _NUMBERS, _EDGE = 10, 12, 4  # the room above, left and right of the board's map
_LABEL = Font(9, True)
_AIMED = rgb(0xFF4FC8)  # no side's colour, and no ground's
_board_ground = lru_cache(maxsize=16)(terrain.image)  # about 1.3 MB each


def on_board(
    canvas: Canvas,
    top: float,
    height: float,
    view: FightView,
    portraits: Mapping[str, bytes],
    background: bytes | None,
) -> float:
    """Within this height, cropped to the fighters in view. Returns where it ends."""
    battle_map, room = map_of(view), WIDTH - _NUMBERS - _EDGE
    squares = [s for f, at in pieces.placed(view) for s in (at, f.trail.origin) if s]
    window = cropped(battle_map, squares, room, height - _LETTERS)
    x = _NUMBERS + (pixels(room) - window.size[0]) // 2 / PIXELS_PER_POINT
    ground = _board_ground(battle_map, window, background)
    frame = MapFrame(canvas, window, ground, x, pixels(top + _LETTERS) / PIXELS_PER_POINT)
    frame.draw(_LABEL, _called(view))
    pieces.trails(frame, view)
    pieces.fighters(frame, view, portraits)
    return frame.bottom


def whole(
    view: FightView,
    portraits: Mapping[str, bytes],
    language: Language,
    background: bytes | None = None,
    *,
    reachable: Collection[str] = (),
    area: Collection[str] = (),
    path: Sequence[str] | None = None,
) -> Drawing:
    """With the squares that one can reach, or an area and a move that are about to be played.

    `path` is the square that the move leaves, then the one where it ends.
    """
    battle_map, words = map_of(view), Words(language).plain
    frame = page.begin(battle_map, words, background, _called(view))
    marks.zone(frame, reachable, INK, dotted=True)
    if not (area or path):  # Earlier ones would be taken for them.
        pieces.trails(frame, view)
    marks.zone(frame, area, _AIMED)
    for origin, end in pairwise(path or ()):
        marks.arrow(frame, origin, end, GOLD)
    pieces.fighters(frame, view, portraits)
    told = [page.summary(battle_map, words)]
    if path:
        told.append(words("picture-alt-move", origin=path[0], end=path[-1]))
    for key, squares in (("reachable", reachable), ("area", area)):
        told += [words(f"picture-alt-{key}", count=len(squares))] if squares else []
    told += [words("picture-alt-place", name=f.name, square=at) for f, at in pieces.placed(view)]
    return page.finish(frame, battle_map, words, alt_text(told))


def bare(battle_map: BattleMap, language: Language, background: bytes | None = None) -> Drawing:
    """With no fight on it, and the zones where the sides come in."""
    words = Words(language).plain
    frame, told = page.begin(battle_map, words, background), [page.summary(battle_map, words)]
    others = [words("picture-other-side", number=n + 1) for n in range(2, len(battle_map.starts))]
    emblems = tokens.emblems(others)
    for side, block in zip((HEROES, FOES, *others), battle_map.starts, strict=False):
        floor = (s for s in squares_in(block) if battle_map.ground(s) not in ("drop", "solid"))
        marks.zone(frame, floor, emblems[side].colour)
        page.caption(frame, block, words.side(side), emblems[side])
        told.append(words("picture-alt-start", side=words.side(side), block=block))
    return page.finish(frame, battle_map, words, alt_text(told))


def _called(view: FightView) -> str | None:
    called = view.find(view.turn)
    return called.at if called else None
