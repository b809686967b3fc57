"""What lies between the ground and the tokens: zones and arrows."""

from collections.abc import Iterable
from functools import lru_cache
from math import atan2, cos, hypot, sin

from PIL import Image, ImageDraw

from bot.pictures import shapes
from bot.pictures.lettering import PIXELS_PER_POINT, pixels
from bot.pictures.map.frame import MapFrame
from bot.pictures.palette import INK, PAGE, Colour, mix
from rules.model.squares import xy

_SMOOTHING = 2


def zone(frame: MapFrame, squares: Iterable[str], colour: Colour, *, dotted: bool = False) -> None:
    """Tinted and outlined. An area is striped, and where one may stand is `dotted`."""
    canvas, cell, inside = frame.canvas, frame.cell, set(map(xy, squares))
    shown = sorted(square for square in inside if frame.window.holds(*square))
    tile, rim = _tint(frame.window.cell, colour, dotted), max(0.8, cell / 18)
    edges = []
    for x, y in shown:
        left, top = frame.point(x, y)
        canvas.picture(left, top, tile)
        for step, inset in ((-1, 0), (1, cell - rim)):
            if (x + step, y) not in inside:
                edges.append((left + inset, top, rim, cell))
            if (x, y + step) not in inside:
                edges.append((left, top + inset, cell, rim))
    for ink, more in ((PAGE, rim / 2), (mix(colour, INK, 0.35), 0)):
        for left, top, width, height in edges:
            canvas.box(left - more, top - more, width + 2 * more, height + 2 * more, ink)


def arrow(frame: MapFrame, origin: str, end: str, colour: Colour, short_by: float = 0) -> None:
    """It stops `short_by` points before the middle of the last square."""
    (x1, y1), (x2, y2) = frame.centre(origin), frame.centre(end)
    if hypot(x2 - x1, y2 - y1) > short_by + 2:
        dx, dy, thickness = pixels(x2 - x1), pixels(y2 - y1), pixels(max(1.3, frame.cell / 9))
        image, left, top = _arrow(dx, dy, pixels(short_by), thickness, colour)
        frame.canvas.picture(x1 + left / PIXELS_PER_POINT, y1 + top / PIXELS_PER_POINT, image)


@lru_cache(maxsize=64)
def _tint(size: int, colour: Colour, dotted: bool) -> Image.Image:
    if dotted:
        tile, dot = Image.new("RGBA", (size, size), (*colour, 62)), max(2, size // 12 * 2)
        for ink, side in (((*PAGE, 150), dot + 4), ((*mix(colour, INK, 0.6), 255), dot)):
            tile.paste(ink, ((size - side) // 2,) * 2, shapes.shape("circle", side))
        return tile
    large = size * 3
    tile = Image.new("RGBA", (large, large), (*colour, 85))
    for n in range(5):
        reach = n * large / 2
        line = -large, reach + large, reach + large, -large
        ImageDraw.Draw(tile).line(line, (*mix(colour, INK, 0.2), 150), large // 10)
    return tile.reduce(3)


def _arrow(
    dx: int, dy: int, short_by: int, thickness: int, colour: Colour
) -> tuple[Image.Image, int, int]:
    """With its corner, in pixels from its tail."""
    angle, tip, half = atan2(dy, dx), hypot(dx, dy) - short_by, thickness / 2
    neck, barb = max(0, tip - thickness * 3), thickness * 1.8
    side = [(-half, half * 0.6), (neck, half), (neck - half, barb)]
    outline = [*side, (tip, 0), *((along, -across) for along, across in reversed(side))]
    margin = thickness * 3
    left, top = min(0, dx) - margin, min(0, dy) - margin
    size = (abs(dx) + 2 * margin) * _SMOOTHING, (abs(dy) + 2 * margin) * _SMOOTHING
    points = [
        (
            (along * cos(angle) - across * sin(angle) - left) * _SMOOTHING,
            (along * sin(angle) + across * cos(angle) - top) * _SMOOTHING,
        )
        for along, across in outline
    ]
    image = Image.new("RGBa", size)  # Reducing "RGBA" would first convert all of it to this.
    pen, ink = ImageDraw.Draw(image), (*mix(colour, INK, 0.4), 255)
    x, y = -left * _SMOOTHING, -top * _SMOOTHING
    pen.line([*points, points[0]], (*PAGE, 255), thickness * _SMOOTHING * 2 // 3, joint="curve")
    pen.circle((x, y), thickness * 1.3 * _SMOOTHING, (*PAGE, 255))
    pen.polygon(points, ink)
    pen.circle((x, y), thickness * _SMOOTHING, ink)
    return image.reduce(_SMOOTHING).convert("RGBA"), left, top
