"""Drops: a chasm, a pit or deep water, sunk below the floor, and the bridges over them."""

from PIL import Image, ImageChops, ImageOps

from bot.pictures.palette import rgb
from bot.pictures.terrain.pen import BLACK, WHITE, Pen, shade
from bot.pictures.terrain.plot import Place, Plot
from bot.pictures.terrain.things import WOOD

_DEEP, _SHALLOW, _FOAM = rgb(0x0F3760), rgb(0x2C7F9F), rgb(0xCFEDF2)
_CLIFF, _HULL = rgb(0x7A6753), rgb(0x53341F)
_WIDEST_BRIDGE, _LONGEST_BRIDGE = 2, 12


def chasm(plot: Plot, places: list[Place]) -> None:
    _depths(plot, plot.region(places, 0.2, 0.38), 0.16)


def pit(plot: Plot, places: list[Place]) -> None:
    _depths(plot, plot.region(places), 0.08)


def water(plot: Plot, places: list[Place]) -> None:
    mask = plot.region(places, 0.28, 0.28)
    plot.paint(BLACK, plot.blurred(mask, 0.12), 0.7)
    _waves(plot, mask, places)
    plot.paint(_FOAM, plot.rim(mask, 0.04), 0.75)


def sea(plot: Plot, places: list[Place]) -> None:
    """What it surrounds has a hull's smooth edge."""
    mask = plot.region(places, 0.43)
    _waves(plot, mask, places)
    deck = ImageOps.invert(mask)
    side = ImageChops.multiply(mask, plot.shifted(deck, 0.03, 0.14))
    plot.paint(_FOAM, ImageChops.multiply(mask, plot.blurred(side, 0.08)), 0.7)
    plot.paint(shade(_HULL, -0.45), side)
    for thickness, colour in (
        (0.15, shade(_HULL, -0.3)),
        (0.12, shade(_HULL, 0.14)),
        (0.03, BLACK),
    ):
        plot.paint(colour, plot.rim(deck, thickness))


def bridges(plot: Plot) -> dict[Place, bool]:
    """Narrow open ground that joins two banks, and whether it runs from top to bottom."""
    return {
        (x, y): upright
        for x, y in plot.squares("open")
        for upright, (dx, dy) in ((False, (1, 0)), (True, (0, 1)))
        if _is_narrow(plot, x, y, dy, dx)
        and _lands(plot, x, y, dx, dy)
        and _lands(plot, x, y, -dx, -dy)
    }


def draw_bridges(plot: Plot, spans: dict[Place, bool]) -> None:
    plot.paint(BLACK, plot.blurred(plot.shifted(plot.region(spans), 0.05, 0.2), 0.08), 0.6)
    for place, upright in spans.items():
        plot.stamp(_planks, [place], upright=upright)
    for (x, y), upright in spans.items():
        for step, rail in ((-1, _near_rail), (1, _far_rail)):
            if plot.ground(x + step * upright, y + step * (not upright)) == "drop":
                plot.stamp(rail, [(x, y)], upright=upright)


def _is_narrow(plot: Plot, x: int, y: int, dx: int, dy: int) -> bool:
    """Between two drops, in this direction."""
    steps = range(1, _WIDEST_BRIDGE + 1)
    gaps = [
        next((n for n in steps if plot.ground(x + way * n * dx, y + way * n * dy) == "drop"), 9)
        for way in (-1, 1)
    ]
    return sum(gaps) <= _WIDEST_BRIDGE + 1


def _lands(plot: Plot, x: int, y: int, dx: int, dy: int) -> bool:
    for place in ((x + n * dx, y + n * dy) for n in range(1, _LONGEST_BRIDGE + 1)):
        if plot.ground(*place) == "drop":
            return False
        if not _is_narrow(plot, *place, dy, dx):
            return True
    return False


def _depths(plot: Plot, mask: Image.Image, step: float) -> None:
    """Ledges a `step` wide that grow darker, seen a little from the foot of the page."""
    plot.paint(WHITE, plot.rim(ImageOps.invert(mask), 0.06), 0.25)
    ledge, streaks = mask, plot.noise(2, 0.4, salt=3)
    for darkness in (0.2, 0.45, 0.64, 0.78):
        rock = ImageOps.colorize(streaks, shade(_CLIFF, -darkness - 0.2), shade(_CLIFF, -darkness))
        plot.paint(rock, ledge)
        lower = ImageChops.multiply(
            plot.shifted(ledge, step, 0.19), plot.shifted(ledge, -step, 0.12)
        )
        ledge = ImageChops.multiply(ledge, lower)
    mist = ImageOps.colorize(plot.noise(0.9, salt=4), rgb(0x03040A), rgb(0x141D33), blackpoint=80)
    plot.paint(mist, ImageChops.multiply(mask, plot.blurred(ledge, 0.1)))
    plot.paint(BLACK, plot.rim(mask, 0.035), 0.9)


def _waves(plot: Plot, mask: Image.Image, places: list[Place]) -> None:
    depth = Image.blend(plot.blurred(mask, 0.4), plot.noise(1), 0.15)
    plot.paint(ImageOps.colorize(depth, _SHALLOW, _DEEP, blackpoint=70), mask)
    plot.stamp(_ripples, places)


def _ripples(pen: Pen) -> None:
    for row in pen.chance.sample((-0.18, 0.17), pen.chance.choice((1, 1, 2))):
        x, y = pen.about(0.16), row + pen.about(0.06)
        crests = [(x + n * 0.04, y + (0, 0.03, 0.04, 0.03)[n % 4]) for n in range(-4, 5)]
        pen.line(crests, shade(_SHALLOW, 0.45), 0.028)


def _planks(pen: Pen) -> None:
    """They run on beyond the square, to rest on the bank."""
    pen.box(0, 0, 0.7, 0.5, shade(WOOD, -0.75))
    for x in (-0.6, -0.4, -0.2, 0, 0.2, 0.4, 0.6):
        pen.box(x, 0, 0.085, 0.5, shade(WOOD, pen.about(0.08) - 0.2))
        grain, y = x + pen.about(0.06), pen.about(0.25)
        pen.line([(grain, y - 0.2), (grain, y + 0.2)], shade(WOOD, -0.36), 0.015)


def _near_rail(pen: Pen, y: float = -0.49) -> None:
    pen.box(0, y, 0.5, 0.03, shade(WOOD, -0.35), edged=True)
    for x in (-0.5, 0.5):
        pen.disc(x, y, 0.075, shade(WOOD, -0.1), edged=True)


def _far_rail(pen: Pen) -> None:
    _near_rail(pen, 0.49)
