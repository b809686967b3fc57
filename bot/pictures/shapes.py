"""Smooth masks: rounded boxes, icons, and the shape that tells a side without its colour."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, sin, tau

from PIL import Image, ImageDraw

# Each outline is x, y, x, y… in a square of 100. Later ones are cut out of, or added to, the first.
_Outline = Sequence[float]
_CUT, _ADD = 0, 255
_SMOOTHING = 4


def _regular(corners: int, radius: float, x: float = 50, y: float = 50) -> _Outline:
    angles = (tau * corner / corners for corner in range(corners))
    return [n for angle in angles for n in (x + radius * sin(angle), y - radius * cos(angle))]


def _disc(radius: float, x: float = 50, y: float = 50) -> _Outline:
    return _regular(48, radius, x, y)


def _box(left: float, top: float, right: float, bottom: float) -> _Outline:
    return left, top, right, top, right, bottom, left, bottom


# fmt: off
_SHIELD = (50, 0, 92, 15, 90, 52, 76, 80, 50, 100, 24, 80, 10, 52, 8, 15)
_EYE = (
    0, 50, 14, 30, 32, 18, 50, 15, 68, 18, 86, 30, 100, 50, 86, 70, 68, 82, 50, 85, 32, 82, 14, 70,
)
_SHAPES: dict[str, tuple[_Outline, *tuple[tuple[int, _Outline], ...]]] = {
    "circle": (_disc(50),),
    "square": ((9, 3, 91, 3, 97, 9, 97, 91, 91, 97, 9, 97, 3, 91, 3, 9),),
    "hexagon": ((25, 3, 75, 3, 100, 50, 75, 97, 25, 97, 0, 50),),
    "diamond": ((42, 0, 58, 0, 100, 42, 100, 58, 58, 100, 42, 100, 0, 58, 0, 42),),
    "banner": ((4, 2, 96, 2, 96, 68, 50, 100, 4, 68),),
    "house": ((50, 0, 96, 32, 96, 98, 4, 98, 4, 32),),
    "leaf": ((2, 2, 66, 2, 98, 34, 98, 98, 34, 98, 2, 66),),
    "trapezium": ((22, 4, 78, 4, 100, 96, 0, 96),),
    "turn": ((14, 2, 94, 50, 14, 98),),
    "plus": (_box(40, 8, 60, 92), (_ADD, _box(8, 40, 92, 60))),
    "cross": (
        (16, 2, 98, 84, 84, 98, 2, 16), (_ADD, (84, 2, 98, 16, 16, 98, 2, 84)),
    ),
    "shield": (_SHIELD,),
    "guard": (_SHIELD, (_CUT, _box(43, 20, 57, 74)), (_CUT, _box(25, 38, 75, 52))),
    "dodge": (
        (2, 8, 26, 8, 56, 50, 26, 92, 2, 92, 32, 50),
        (_ADD, (44, 8, 68, 8, 98, 50, 68, 92, 44, 92, 74, 50)),
    ),
    "focus": (_disc(50), (_CUT, _disc(35)), (_ADD, _disc(19))),
    "sight": (
        _disc(42), (_CUT, _disc(28)),
        (_ADD, _box(44, 0, 56, 100)), (_ADD, _box(0, 44, 100, 56)), (_CUT, _disc(14)),
    ),
    "eye": (_EYE, (_CUT, _disc(26)), (_ADD, _disc(13))),
    "unseen": (
        _EYE,
        (_CUT, _disc(21)),
        (_CUT, (76, 0, 100, 0, 100, 20, 24, 100, 0, 100, 0, 80)),
        (_ADD, (86, 2, 96, 12, 14, 98, 4, 88)),
    ),
    "sword": (
        (98, 2, 94, 26, 46, 70, 30, 54, 74, 6),
        (_ADD, (18, 42, 58, 82, 48, 92, 8, 52)),
        (_ADD, (26, 62, 38, 74, 14, 98, 2, 86)),
    ),
    "spark": ((50, 0, 65, 35, 100, 50, 65, 65, 50, 100, 35, 65, 0, 50, 35, 35),),
    "bolt": ((68, 0, 58, 40, 88, 40, 32, 100, 43, 59, 12, 59),),
    "drop": (_disc(34, 50, 65), (_ADD, (50, 0, 79, 47, 21, 47))),
    "skull": (
        _disc(44, 50, 44), (_ADD, _box(26, 60, 74, 100)),
        (_CUT, _disc(13, 31, 50)), (_CUT, _disc(13, 69, 50)),
        (_CUT, _box(38, 84, 44, 100)), (_CUT, _box(56, 84, 62, 100)),
    ),
    "flag": ((10, 0, 22, 0, 22, 8, 96, 8, 76, 34, 96, 60, 22, 60, 22, 100, 10, 100),),
    "arrow": ((0, 37, 50, 37, 50, 8, 100, 50, 50, 92, 50, 63, 0, 63),),
    "fall": ((37, 0, 63, 0, 63, 50, 92, 50, 50, 100, 8, 50, 37, 50),),
    "grave": (
        _disc(34, 50, 36), (_ADD, _box(16, 36, 84, 90)), (_ADD, _box(2, 86, 98, 100)),
        (_CUT, _box(30, 34, 70, 44)), (_CUT, _box(30, 56, 70, 66)),
    ),
    "lock": (_disc(30, 50, 32), (_CUT, _disc(16, 50, 32)), (_ADD, _box(10, 44, 90, 100))),
    "crown": ((0, 18, 28, 46, 50, 6, 72, 46, 100, 18, 88, 90, 12, 90),),
    "hourglass": ((14, 2, 86, 2, 86, 18, 58, 50, 86, 82, 86, 98, 14, 98, 14, 82, 42, 50, 14, 18),),
}
# fmt: on
SIDE_SHAPES = ("circle", "square", "hexagon", "diamond", "banner", "house", "leaf", "trapezium")


@lru_cache(maxsize=512)
def shape(name: str, size: int) -> Image.Image:
    """`size` is in pixels."""
    large = size * _SMOOTHING
    mask = Image.new("L", (large, large))
    first, *others = _SHAPES[name]
    for ink, outline in ((_ADD, first), *others):
        ImageDraw.Draw(mask).polygon([n * (large - 1) / 100 for n in outline], ink)
    return mask.reduce(_SMOOTHING)


@lru_cache(maxsize=512)
def rounded(width: int, height: int, radius: int) -> Image.Image:
    """In pixels."""
    mask = Image.new("L", (width, height), 255)
    if radius := min(radius, width // 2, height // 2):
        disc = shape("circle", 2 * radius)
        for left, x in ((0, 0), (radius, width - radius)):
            for top, y in ((0, 0), (radius, height - radius)):
                mask.paste(disc.crop((left, top, left + radius, top + radius)), (x, y))
    return mask
