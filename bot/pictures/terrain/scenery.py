"""A map drawn in its style, from the floor up."""

from collections.abc import Callable
from functools import cache, partial
from math import cos, pi

from PIL import Image, ImageChops, ImageDraw

from bot.pictures.terrain import drops, floors, solids
from bot.pictures.terrain.pen import BLACK, WHITE, Painter, shade
from bot.pictures.terrain.plot import Plot, pick
from bot.pictures.terrain.styles import MapStyle
from rules.model.squares import squares_in, xy

_END = 0.38  # from the middle of its square, where a long thing stops
_ROAD = 1.7  # squares wide


def floor(plot: Plot, style: MapStyle) -> None:
    everywhere = list(plot.window.squares())
    plot.image = plot.texture(style.floor, style.colour, everywhere)
    if style.stain:
        patches = Image.blend(plot.noise(0.45), plot.noise(2, salt=6), 0.25)
        plot.paint(style.stain, patches.point(lambda a: max(0, a - 115) * 6), 0.55)
    if style.overgrown:
        growth = plot.outlined(
            Image.blend(plot.noise(0.5, salt=5), _both_ends(plot), 0.55), 0.15, 0.17
        )
        plot.paint(BLACK, plot.blurred(growth, 0.05), 0.5)
        plot.paint(plot.texture(floors.grass, floors.GRASS, everywhere), growth)
    if style.road and len(plot.map.starts) > 1:
        road = _road(plot)
        plot.paint(shade(floors.EARTH, -0.2), plot.blurred(road, 0.12))
        plot.paint(plot.texture(floors.road, floors.ROAD, everywhere), road)
    plot.paint(BLACK, plot.noise(0.8, salt=1), 0.12)
    plot.paint(WHITE, plot.noise(2, salt=2), 0.05)


def low_ground(plot: Plot, style: MapStyle) -> None:
    """What the grid's lines run over."""
    if places := plot.squares("drop"):
        spans = drops.bridges(plot)
        style.drop(plot, [*places, *spans])
        drops.draw_bridges(plot, spans)
    if places := plot.squares("difficult"):
        plot.paint(shade(style.colour, -0.8), plot.region(places, 0.17, 0.34), 0.45)
        plot.stamp(style.difficult, plot.on_map(places), 0.03)


def raised(plot: Plot, style: MapStyle) -> None:
    _cover(plot, style)
    if places := plot.squares("solid"):
        style.solid(plot, places)
        if style.stonework:
            tinted = ImageChops.soft_light(
                plot.image, Image.new("RGB", plot.image.size, style.stonework)
            )
            plot.paint(tinted, plot.region(places))
        if style.torches:
            solids.light_torches(plot, places)


def _cover(plot: Plot, style: MapStyle) -> None:
    """Squares side by side make one long thing; failing that, those one above the other."""

    def covers(x: int, y: int) -> bool:
        return bool(plot.on_map([(x, y)])) and plot.ground(x, y) == "cover"

    def in_a_row(x: int, y: int) -> bool:
        return covers(x - 1, y) or covers(x + 1, y)

    for x, y in plot.on_map(plot.squares("cover")):
        upright = not in_a_row(x, y)
        before, after = (
            covers(x, y + n) and not in_a_row(x, y + n) if upright else covers(x + n, y)
            for n in (-1, 1)
        )
        if before or after:
            plot.stamp(_length(style.long_cover, before, after), [(x, y)], 0.08, upright=upright)
        else:
            plot.stamp(style.cover[pick(x, y, len(style.cover), 1)], [(x, y)], 0.08)


@cache  # Sprites are kept by painter.
def _length(thing: Callable[..., None], before: bool, after: bool) -> Painter:
    return partial(thing, left=-0.52 if before else -_END, right=0.52 if after else _END)


def _road(plot: Plot) -> Image.Image:
    """It crosses the map from side to side, with a bend between the first two start zones."""
    (x1, y1), (x2, y2) = sorted(map(_middle, plot.map.starts[:2]))
    mask, window = Image.new("L", plot.window.size), plot.window
    for step in range(4 * window.left, 4 * (window.left + window.columns) + 1):
        share = min(1, max(0, (step / 4 - x1) / max(1, x2 - x1)))
        centre = window.pixel(step / 4, y1 + (y2 - y1) * (1 - cos(share * pi)) / 2)
        ImageDraw.Draw(mask).circle(centre, _ROAD / 2 * plot.cell, 255)
    return plot.outlined(plot.blurred(mask, 0.25), 0.08, 0.28)


def _middle(block: str) -> tuple[float, float]:
    squares = squares_in(block)
    (left, top), (right, bottom) = xy(squares[0]), xy(squares[-1])
    return (left + right + 1) / 2, (top + bottom + 1) / 2


def _both_ends(plot: Plot) -> Image.Image:
    width = plot.map.width
    outer = [(x, y) for x, y in plot.window.squares() if abs(x + 0.5 - width / 2) > width * 0.3]
    return plot.blurred(plot.region(outer), 0.5)
