"""Small drawings, a square wide, each made once for a size and a variant."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import cos, sin, tau
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.pictures.palette import Colour, mix

BLACK, WHITE = (8, 8, 14), (255, 250, 235)
VARIANTS = 8

_SMOOTHING = 3
_EDGE = 0.035  # the dark line round a thing

_Points = Sequence[tuple[float, float]]


def shade(colour: Colour, amount: float) -> Colour:
    """Lighter, or darker below zero."""
    return mix(colour, WHITE if amount > 0 else BLACK, abs(amount))


class Pen:
    """Lengths are in squares, from the middle of one. The light comes from the top left."""

    def __init__(self, cell: int, variant: int) -> None:
        self.chance, self._unit = Random(variant), cell * _SMOOTHING
        self._side = (cell + 2 * overhang(cell)) * _SMOOTHING
        self.image = Image.new("RGBA", (self._side, self._side))
        self._draw = ImageDraw.Draw(self.image)

    def about(self, spread: float) -> float:
        return self.chance.uniform(-spread, spread)

    def polygon(self, points: _Points, colour: Colour, *, edged: bool = False) -> None:
        if edged:
            self.line([*points, points[0]], shade(colour, -0.78), 2 * _EDGE)
        self._draw.polygon([self._pixel(*point) for point in points], colour)

    def line(self, points: _Points, colour: Colour, thickness: float = 0.03) -> None:
        path = [self._pixel(*point) for point in points]
        self._draw.line(path, colour, max(1, round(thickness * self._unit)), joint="curve")

    def disc(
        self, x: float, y: float, radius: float, colour: Colour, *, edged: bool = False
    ) -> None:
        if edged:
            self.disc(x, y, radius + _EDGE, shade(colour, -0.78))
        self._draw.circle(self._pixel(x, y), radius * self._unit, colour)

    def box(
        self,
        x: float,
        y: float,
        half_width: float,
        half_height: float,
        colour: Colour,
        *,
        edged: bool = False,
    ) -> None:
        if edged:
            self.box(x, y, half_width + _EDGE, half_height + _EDGE, shade(colour, -0.78))
        corner = self._pixel(x - half_width, y - half_height)
        self._draw.rectangle((corner, self._pixel(x + half_width, y + half_height)), colour)

    def slab(
        self, x: float, y: float, half_width: float, half_height: float, colour: Colour
    ) -> None:
        """A box with a lit edge and a shaded one."""
        self.box(x, y, half_width, half_height, shade(colour, -0.16))
        self.box(x - 0.01, y - 0.01, half_width - 0.01, half_height - 0.01, shade(colour, 0.1))
        self.box(x, y, half_width - 0.02, half_height - 0.02, colour)

    def stone(self, x: float, y: float, radius: float, colour: Colour) -> None:
        corners = self.ring(x, y, radius, 7, 0.14)
        self.polygon(corners, shade(colour, -0.3), edged=radius > 0.09)
        for scale, light in ((0.82, 0), (0.5, 0.16)):
            a, b = x - radius * 0.4, y - radius * 0.6
            facet = [(a + (c - a) * scale, b + (d - b) * scale) for c, d in corners]
            self.polygon(facet, shade(colour, light))

    def ring(self, x: float, y: float, radius: float, count: int, uneven: float) -> _Points:
        start = self.about(tau)
        polar = [
            (start + tau * (n + self.about(uneven)) / count, radius * (1 + self.about(uneven)))
            for n in range(count)
        ]
        return [(x + length * cos(angle), y + length * sin(angle)) for angle, length in polar]

    def _pixel(self, x: float, y: float) -> tuple[float, float]:
        return self._side / 2 + x * self._unit, self._side / 2 + y * self._unit


Painter = Callable[[Pen], None]


def overhang(cell: int) -> int:
    """How far a sprite may go beyond its square, in pixels."""
    return cell // 3 + 1


@lru_cache(maxsize=256)
def sprite(painter: Painter, cell: int, variant: int, height: float, upright: bool) -> Image.Image:
    """`height` is the length of its shadow. `upright` lays it from top to bottom."""
    painter(pen := Pen(cell, variant))
    image = pen.image.reduce(_SMOOTHING)
    if upright:
        image = image.transpose(Image.Transpose.TRANSPOSE)
    if not height:
        return image
    cast = ImageChops.offset(
        image.getchannel("A"), round(height * cell * 0.7), round(height * cell)
    )
    shadow = Image.new("RGBA", image.size, BLACK)
    shadow.putalpha(cast.filter(ImageFilter.GaussianBlur(cell / 22)).point(lambda a: a * 0.55))
    return Image.alpha_composite(shadow, image)
