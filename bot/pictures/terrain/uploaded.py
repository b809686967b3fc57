"""A GM's own picture as the ground, and signs over it where the GM has painted."""

import io
from functools import cache, partial

from PIL import Image

from bot.pictures.terrain.pen import BLACK, WHITE, Painter, Pen
from bot.pictures.terrain.plot import Plot
from rules.model.battle_map import Ground

# For each ground: how much it darkens the picture, and its sign's lines.
# fmt: off
_SIGNS: dict[Ground, tuple[float, tuple[tuple[tuple[float, float], ...], ...]]] = {
    "difficult": (0.25, tuple(
        ((-0.28, y), (-0.14, y - 0.1), (0, y), (0.14, y - 0.1), (0.28, y)) for y in (-0.08, 0.18)
    )),
    "cover": (0.15, (
        ((0, -0.26), (0.2, -0.19), (0.18, 0.1), (0, 0.27), (-0.18, 0.1), (-0.2, -0.19), (0, -0.26)),
    )),
    "drop": (0.5, tuple(((-0.2, y), (0, y + 0.17), (0.2, y)) for y in (-0.2, 0.04))),
    "solid": (0.62, (((-0.24, -0.24), (0.24, 0.24)), ((-0.24, 0.24), (0.24, -0.24)))),
}
# fmt: on


def lay(plot: Plot, background: bytes) -> bool:
    """Only the part in view is scaled. False for a damaged one, which costs only its looks."""
    window, width, height = plot.window, plot.map.width, plot.map.height
    left, top = max(0, window.left), max(0, window.top)
    right = min(width, window.left + window.columns)
    bottom = min(height, window.top + window.rows)
    try:
        with Image.open(io.BytesIO(background), formats=("JPEG",)) as picture:
            picture.draft("RGB", (width * plot.cell, height * plot.cell))
            across, down = picture.width / width, picture.height / height
            edges = min(picture.width, right * across), min(picture.height, bottom * down)
            size = (right - left) * plot.cell, (bottom - top) * plot.cell
            box = left * across, top * down, *edges
            part = picture.convert("RGB").resize(size, Image.Resampling.BICUBIC, box)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return False
    plot.image.paste(part, window.pixel(left, top))
    return True


def painted(plot: Plot) -> None:
    for ground, (darkness, _) in _SIGNS.items():
        if places := plot.squares(ground):
            mask = plot.region(places)
            plot.paint(BLACK, mask, darkness)
            plot.paint(WHITE, plot.rim(mask, 0.03), 0.5)
            plot.stamp(_painter(ground), places)


@cache  # Sprites are kept by painter.
def _painter(ground: Ground) -> Painter:
    return partial(_sign, ground=ground)


def _sign(pen: Pen, ground: Ground) -> None:
    for colour, thickness in ((BLACK, 0.11), (WHITE, 0.055)):
        for line in _SIGNS[ground][1]:
            pen.line(line, colour, thickness)
