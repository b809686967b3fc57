"""What stands on a square. Cover is one pale thing with floor round it; what is solid is dark."""

from bot.pictures.palette import Colour, rgb
from bot.pictures.terrain.floors import STONE
from bot.pictures.terrain.pen import Pen, shade

WOOD, IRON, MARBLE = rgb(0xD3A25F), rgb(0x454852), rgb(0xCFCBC0)
MASONRY, LEAVES = rgb(0x3B3D4A), rgb(0x24512F)


def crate(pen: Pen) -> None:
    pen.box(0, 0, 0.33, 0.33, WOOD, edged=True)
    pen.box(0, 0, 0.24, 0.24, shade(WOOD, -0.3))
    for y in (-0.08, 0.08):
        pen.line([(-0.24, y), (0.24, y)], shade(WOOD, -0.55), 0.02)
    lean = pen.chance.choice((-0.26, 0.26))
    pen.line([(-0.26, lean), (0.26, -lean)], shade(WOOD, 0.1), 0.1)
    for x in (-0.285, 0.285):
        for y in (-0.285, 0.285):
            pen.disc(x, y, 0.02, IRON)


def barrel(pen: Pen) -> None:
    pen.disc(0, 0, 0.35, shade(WOOD, -0.12), edged=True)
    pen.disc(0, 0, 0.3, IRON)
    pen.disc(0, 0, 0.25, shade(WOOD, 0.08))
    for x, half in ((-0.125, 0.22), (0, 0.25), (0.125, 0.22)):
        pen.line([(x, -half), (x, half)], shade(WOOD, -0.35), 0.02)
    pen.disc(0.06, 0.1, 0.035, shade(WOOD, -0.6))


def boulder(pen: Pen) -> None:
    pen.stone(0, 0, 0.38, shade(STONE, 0.12))
    pen.stone(0.27, 0.27, 0.11, STONE)


def urn(pen: Pen) -> None:
    clay = rgb(0xCB8F5E)
    pen.box(0, 0, 0.33, 0.33, MARBLE, edged=True)
    pen.slab(0, 0, 0.33, 0.33, MARBLE)
    pen.disc(0, 0, 0.22, shade(clay, -0.15), edged=True)
    pen.disc(-0.025, -0.025, 0.18, clay)
    pen.disc(0, 0, 0.12, shade(clay, 0.3))
    pen.disc(0, 0, 0.08, shade(clay, -0.75))


# A row of cover is one long thing: each of these draws a length of it, between two ends.


def table(pen: Pen, left: float, right: float) -> None:
    _length(pen, left, right, 0.31, WOOD)
    for y in (-0.1, 0.1):
        pen.line([(left, y), (right, y)], shade(WOOD, -0.22), 0.02)
    (x, y), mug = pen.ring(0, 0, 0.16, 2, 0.1)
    pen.disc(x, y, 0.115, shade(WOOD, -0.4))
    pen.disc(x, y, 0.1, rgb(0xF1EDE2))
    pen.disc(x, y, 0.055, pen.chance.choice((rgb(0xA8522F), rgb(0x7FA24A))))
    pen.disc(*mug, 0.05, rgb(0xF5D36B), edged=True)


def tomb(pen: Pen, left: float, right: float) -> None:
    _length(pen, left, right, 0.32, MARBLE)
    start, end = (n if abs(n) >= 0.5 else n * 0.75 for n in (left, right))
    pen.box((start + end) / 2, 0, (end - start) / 2, 0.22, shade(MARBLE, -0.25))
    pen.box((start + end) / 2, 0, (end - start) / 2, 0.195, shade(MARBLE, 0.2))
    carved = shade(MARBLE, -0.5)
    pen.line(
        [(start + 0.1 * (left > -0.5), 0), (end - 0.15 * (right < 0.5), 0)],
        carved,
        0.06,
    )
    if left > -0.5:
        pen.line([(0.08, -0.14), (0.08, 0.14)], carved, 0.06)


def log(pen: Pen, left: float, right: float) -> None:
    bark = rgb(0xB58650)
    pen.line([(0, 0), (0.15, -0.38)], shade(bark, -0.78), 0.16)
    _length(pen, left, right, 0.22, bark)
    pen.line([(0.03, -0.1), (0.14, -0.35)], bark, 0.09)
    for y in (-0.1, 0, 0.09):
        x = pen.about(0.12)
        pen.line([(x - 0.22, y), (x + 0.22, y + pen.about(0.02))], shade(bark, -0.4), 0.025)
    for end in (left, right):
        if abs(end) < 0.5:
            pen.disc(end * 0.7, 0, 0.21, rgb(0xEBCF98), edged=True)
            pen.disc(end * 0.7, 0, 0.12, rgb(0xC5A068))
            pen.disc(end * 0.7, 0, 0.085, rgb(0xEBCF98))


def low_wall(pen: Pen, left: float, right: float) -> None:
    _length(pen, left, right, 0.25, shade(MARBLE, -0.5))
    for y, cut in ((-0.125, pen.about(0.05) - 0.12), (0.125, pen.about(0.05) + 0.12)):
        for start, end in ((left, cut), (cut, right)):
            tone = shade(MARBLE, pen.about(0.1))
            pen.slab((start + end) / 2, y, (end - start) / 2 - 0.01, 0.115, tone)


def _length(pen: Pen, left: float, right: float, half: float, colour: Colour) -> None:
    start, end = (n if abs(n) >= 0.5 else n * 1.09 for n in (left, right))
    pen.box((start + end) / 2, 0, (end - start) / 2, half + 0.035, shade(colour, -0.78))
    middle, length = (left + right) / 2, (right - left) / 2
    pen.box(middle, 0, length, half, colour)
    pen.box(middle, 0.025 - half, length, 0.025, shade(colour, 0.25))
    pen.box(middle, half - 0.03, length, 0.03, shade(colour, -0.25))


def tree(pen: Pen) -> None:
    green = shade(LEAVES, pen.about(0.07))
    crown = pen.ring(0, 0, 0.36, 9, 0.12)
    for x, y in crown:
        pen.disc(x, y, 0.23, shade(green, -0.7))
    for x, y in (*crown, (0, 0)):
        pen.disc(x, y, 0.2, shade(green, -0.2))
    for radius, size, colour in (
        (0.29, 0.17, green),
        (0.17, 0.13, rgb(0x336B38)),
        (0.1, 0.07, rgb(0x4C8745)),
    ):
        drift = (radius - 0.42) * 0.42
        for x, y in (*pen.ring(drift, drift, radius, 7, 0.2), (drift, drift)):
            pen.disc(x, y, size, colour)


def pillar(pen: Pen) -> None:
    pen.box(0, 0, 0.45, 0.45, MASONRY, edged=True)
    pen.slab(0, 0, 0.45, 0.45, MASONRY)
    pen.disc(0, 0, 0.37, shade(MASONRY, 0.22), edged=True)
    for x, y in pen.ring(0, 0, 0.34, 14, 0):
        pen.disc(x, y, 0.035, shade(MASONRY, -0.2))
    pen.disc(0.015, 0.015, 0.27, shade(MASONRY, -0.4))
    pen.disc(-0.005, -0.005, 0.25, shade(MASONRY, 0.08))


def mast(pen: Pen) -> None:
    tar = rgb(0x4A3122)
    pen.box(0, 0, 0.44, 0.44, tar, edged=True)
    pen.slab(0, 0, 0.44, 0.44, tar)
    pen.box(0, 0, 0.05, 0.7, shade(tar, 0.1), edged=True)
    for y in (-0.52, -0.36, 0.36, 0.52):
        pen.disc(0.02, y, 0.085, rgb(0xE8E0CC))
    pen.disc(0, 0, 0.28, shade(tar, 0.15), edged=True)
    pen.disc(0, 0, 0.19, shade(tar, -0.3))
    pen.disc(0, 0, 0.15, shade(tar, 0.25))


def torch(pen: Pen) -> None:
    pen.box(0, 0.42, 0.035, 0.09, IRON, edged=True)
    pen.polygon([(-0.085, 0.32), (0.01, 0.08), (0.085, 0.32)], rgb(0xFF9A33))
    pen.disc(0, 0.32, 0.085, rgb(0xFF9A33))
    pen.disc(0, 0.32, 0.048, rgb(0xFFF0B0))


def cargo(pen: Pen, left: float, right: float) -> None:
    """Under a lashed sailcloth."""
    cloth = rgb(0xE3D8BC)
    _length(pen, left, right, 0.32, cloth)
    for y in (-0.14, 0.1):
        x = pen.about(0.1)
        pen.line([(x - 0.25, y), (x + 0.25, y + pen.about(0.06))], shade(cloth, -0.15))
    for lean in (-0.22, 0.22):
        pen.line([(-lean, -0.33), (lean, 0.33)], shade(WOOD, -0.5), 0.04)
