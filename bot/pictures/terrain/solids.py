"""Solid squares: always the darkest raised mass, with its shadow on the floor."""

from PIL import Image, ImageChops

from bot.pictures.palette import rgb
from bot.pictures.terrain import things
from bot.pictures.terrain.pen import BLACK, WHITE, Painter, Pen, shade
from bot.pictures.terrain.plot import Place, Plot
from bot.pictures.terrain.things import MASONRY

_CRAG = rgb(0x3A3438)
_FACE = 0.22  # of a square: the side that looks down the page


def masonry(plot: Plot, places: list[Place], alone: Painter = things.pillar) -> None:
    lone = [(x, y) for x, y in places if _stands_alone(plot, x, y)]
    joined = sorted(set(places) - set(lone))
    _mass(plot, plot.region(joined), plot.texture(_bricks, shade(MASONRY, -0.45), joined))
    plot.stamp(alone, plot.on_map(lone), 0.12)


def masts(plot: Plot, places: list[Place]) -> None:
    masonry(plot, places, things.mast)


def crags(plot: Plot, places: list[Place]) -> None:
    mask = plot.region(places, 0.2, 0.4)
    _mass(plot, mask, plot.texture(_facets, shade(_CRAG, -0.3), plot.window.squares()))


def trees(plot: Plot, places: list[Place]) -> None:
    plot.paint(rgb(0x11241A), plot.blurred(plot.region(places), 0.16))
    plot.stamp(things.tree, plot.on_map(places), 0.13)


def light_torches(plot: Plot, places: list[Place]) -> None:
    """On every third square of the walls that face down the page."""
    lit = [
        (x, y)
        for x, y in plot.on_map(places)
        if x % 3 == 0 and plot.ground(x, y + 1) != "solid" and not _stands_alone(plot, x, y)
    ]
    glow = plot.blurred(plot.shifted(plot.region(lit), 0, 0.55), 0.55)
    warm = ImageChops.screen(plot.image, Image.new("RGB", plot.image.size, (255, 140, 30)))
    plot.paint(warm, glow)
    plot.stamp(things.torch, lit)


def _stands_alone(plot: Plot, x: int, y: int) -> bool:
    beside = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
    return all(plot.ground(*place) != "solid" for place in beside)


def _mass(plot: Plot, mask: Image.Image, top: Image.Image) -> None:
    plot.paint(BLACK, plot.blurred(plot.shifted(mask, 0.1, 0.15), 0.13), 0.62)
    plot.paint(top, mask)
    upper = ImageChops.multiply(mask, plot.shifted(mask, 0, -_FACE))
    plot.paint(BLACK, ImageChops.subtract(mask, upper), 0.45)
    plot.paint(WHITE, plot.rim(upper, 0.08), 0.22)
    plot.paint(BLACK, plot.rim(mask, 0.03), 0.9)


def _bricks(pen: Pen) -> None:
    for row, y in enumerate((-0.375, -0.125, 0.125, 0.375)):
        for x in (0, 0.5) if row % 2 else (-0.25, 0.25):
            pen.slab(x, y, 0.235, 0.11, shade(MASONRY, pen.about(0.06)))
        if row % 2:
            pen.slab(-0.5, y, 0.235, 0.11, MASONRY)


def _facets(pen: Pen) -> None:
    for x, y in pen.ring(0, 0, 0.32, 3, 0.2):
        corners = pen.ring(x, y, 0.3, 6, 0.2)
        pen.polygon([(a + 0.03, b + 0.04) for a, b in corners], shade(_CRAG, -0.5))
        pen.polygon(corners, shade(_CRAG, pen.about(0.07)))
