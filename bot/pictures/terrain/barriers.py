"""Thin walls and doors."""

from collections.abc import Iterable, Sequence

from PIL import Image, ImageDraw

from bot.pictures.palette import rgb
from bot.pictures.terrain.pen import BLACK, WHITE, shade
from bot.pictures.terrain.plot import Plot
from bot.pictures.terrain.things import IRON, MASONRY

_DOOR = rgb(0xE39A3B)
_SMOOTHING, _LARGE = 2, 1_500  # A larger picture, in pixels, is shown too small to need it.

_Line = Sequence[float]


def walls(plot: Plot, *, faint: bool) -> None:
    """`faint` over a picture, which shows its own."""
    if not (lines := _in_view(plot, plot.map.wall_lines)):
        return
    if faint:
        plot.paint(BLACK, _strokes(plot, lines, 0.13), 0.3)
        plot.paint(WHITE, _strokes(plot, lines, 0.05), 0.4)
        return
    mask = _strokes(plot, lines, 0.26)
    plot.paint(BLACK, plot.blurred(plot.shifted(mask, 0.07, 0.1), 0.08), 0.6)
    plot.paint(BLACK, mask)
    plot.paint(shade(MASONRY, 0.25), _strokes(plot, lines, 0.19))
    plot.paint(MASONRY, _strokes(plot, lines, 0.1))


def doors(plot: Plot) -> None:
    """A closed one bars its frame. An open one's two leaves are swung aside."""
    leaves: list[_Line] = []
    bands: list[_Line] = []
    posts: list[_Line] = []
    closed: list[_Line] = []
    for door in plot.map.doors:
        if not _in_view(plot, [door.line]):
            continue
        x1, y1, x2, y2 = door.line
        dx, dy = x2 - x1, y2 - y1
        posts += [(x1, y1, x1, y1), (x2, y2, x2, y2)]
        if door.open:
            scale = 0.42 / max(1, abs(dx), abs(dy))
            for x, y, way in ((x1, y1, 0.3), (x2, y2, -0.3)):
                leaves.append((x, y, x + (dy + dx * way) * scale, y + (dy * way - dx) * scale))
        else:
            closed.append(door.line)
            bands += [(x1 + dx * n, y1 + dy * n) * 2 for n in (0.35, 0.65)]
    for lines, thickness, colour in (
        (leaves, 0.19, BLACK),
        (leaves, 0.11, _DOOR),
        (closed, 0.33, BLACK),
        (closed, 0.24, _DOOR),
        (bands, 0.1, IRON),
        (posts, 0.32, BLACK),
        (posts, 0.22, shade(MASONRY, 0.6)),
    ):
        if lines:
            plot.paint(colour, _strokes(plot, lines, thickness))


def _in_view(plot: Plot, lines: Iterable[_Line]) -> list[_Line]:
    left, top, columns, rows, _ = plot.window
    return [
        line
        for line in lines
        if max(line[::2]) >= left and min(line[::2]) <= left + columns
        if max(line[1::2]) >= top and min(line[1::2]) <= top + rows
    ]


def _strokes(plot: Plot, lines: Iterable[_Line], thickness: float) -> Image.Image:
    (width, height), window = plot.window.size, plot.window
    scale = _SMOOTHING if max(width, height) < _LARGE else 1
    mask = Image.new("L", (width * scale, height * scale))
    pen, pixels = ImageDraw.Draw(mask), max(1, round(thickness * plot.cell * scale))
    for line in lines:
        ends = [
            (x * scale, y * scale) for x, y in (window.pixel(*line[:2]), window.pixel(*line[2:]))
        ]
        pen.line(ends, 255, pixels)
        for end in ends:
            pen.circle(end, (pixels - 1) / 2, 255)
    return mask.reduce(scale)
