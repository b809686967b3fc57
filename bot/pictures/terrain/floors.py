"""Open ground, which is quiet, and difficult ground, which is strewn with small things."""

from itertools import pairwise

from bot.pictures.palette import Colour, rgb
from bot.pictures.terrain.pen import Pen, shade

GRASS, EARTH, SAND, ROAD = rgb(0x6A8F48), rgb(0xA39066), rgb(0xCFB27A), rgb(0xB39868)
FLAGS, BOARDS, DECK, ROCK = rgb(0x757B88), rgb(0x94683F), rgb(0xAE8B5C), rgb(0x7D7268)
PAVING, STONE, BONE = rgb(0xA09E88), rgb(0xB0ADA6), rgb(0xE9E1C8)

_SCATTER = ((-0.27, -0.26), (0.22, -0.28), (0, -0.02), (-0.28, 0.2), (0.29, 0.1), (0.06, 0.3))


def grass(pen: Pen) -> None:
    for _ in range(6):
        _tuft(pen, pen.about(0.45), pen.about(0.45), 0.08, shade(GRASS, pen.about(0.17)))
    if pen.chance.random() < 0.25:
        for _ in range(2):
            pen.disc(pen.about(0.4), pen.about(0.4), 0.022, rgb(0xE8E2A6))


def earth(pen: Pen) -> None:
    _specks(pen, EARTH)
    if pen.chance.random() < 0.4:
        _crack(pen, shade(EARTH, -0.2))
    for _ in range(pen.chance.randrange(3)):
        pen.stone(pen.about(0.4), pen.about(0.4), 0.04, shade(EARTH, 0.22))
    for _ in range(pen.chance.randrange(3)):
        _tuft(pen, pen.about(0.4), pen.about(0.35), 0.13, shade(GRASS, -0.15))


def road(pen: Pen) -> None:
    _specks(pen, ROAD)


def sand(pen: Pen) -> None:
    _specks(pen, SAND)
    x, y = pen.about(0.2), pen.about(0.3)
    for row in (y, y + 0.09):
        pen.line([(x - 0.2, row), (x, row - 0.04), (x + 0.2, row)], shade(SAND, -0.07), 0.025)


def rock(pen: Pen) -> None:
    _specks(pen, ROCK)
    _crack(pen, shade(ROCK, -0.16))


def flagstones(pen: Pen, colour: Colour = FLAGS) -> None:
    pen.box(0, 0, 0.5, 0.5, shade(colour, -0.24))
    for y in (-0.25, 0.25):
        cuts = pen.chance.choice([(-0.5, 0, 0.5), (-0.5, -0.15, 0.5), (-0.5, 0.15, 0.5)])
        for left, right in pairwise(cuts):
            tone = shade(colour, pen.about(0.05))
            pen.slab((left + right) / 2, y, (right - left) / 2 - 0.008, 0.242, tone)
    if pen.chance.random() < 0.3:
        _crack(pen, shade(colour, -0.25))


def paving(pen: Pen) -> None:
    flagstones(pen, PAVING)


def boards(pen: Pen, colour: Colour = BOARDS) -> None:
    pen.box(0, 0, 0.5, 0.5, shade(colour, -0.3))
    for row in range(4):
        y = row / 4 - 0.375
        pen.box(0, y, 0.5, 0.113, shade(colour, (0.02, -0.05, 0.04, -0.02)[row] + pen.about(0.02)))
        x, grain = pen.about(0.25), y + pen.about(0.06)
        pen.line([(x - 0.22, grain), (x + 0.22, grain)], shade(colour, -0.12), 0.015)
        if pen.chance.random() < 0.35:
            pen.box(pen.about(0.4), y, 0.009, 0.12, shade(colour, -0.3))


def deck(pen: Pen) -> None:
    boards(pen, DECK)


def thicket(pen: Pen) -> None:
    for x, y in _SCATTER:
        left, foot = x + pen.about(0.05), y + 0.13
        _tuft(pen, left + 0.02, foot + 0.02, 0.26, rgb(0x1F3318), 0.06)
        _tuft(pen, left, foot, 0.25, shade(rgb(0xA9B85A), pen.about(0.15)), 0.04)


def rubble(pen: Pen) -> None:
    for _ in range(10):
        pen.stone(pen.about(0.4), pen.about(0.4), 0.04, shade(STONE, -0.15))
    for x, y in _SCATTER:
        size, tone = 0.1 + pen.about(0.03), shade(STONE, pen.about(0.12) - 0.08)
        pen.stone(x + pen.about(0.05), y + pen.about(0.05), size, tone)


def bones(pen: Pen) -> None:
    skull = pen.chance.randrange(len(_SCATTER))
    for index, (x, y) in enumerate(_SCATTER):
        if index == skull:
            pen.disc(x, y, 0.1, BONE, edged=True)
            pen.box(x, y + 0.09, 0.055, 0.04, BONE)
            for eye in (-0.042, 0.042):
                pen.disc(x + eye, y + 0.01, 0.028, shade(BONE, -0.9))
        elif index % 3 == 1:
            pen.stone(x, y, 0.08, STONE)
        else:
            ends = pen.ring(x, y, 0.12, 2, 0)
            pen.line(ends, BONE, 0.045)
            for end in ends:
                pen.disc(*end, 0.04, BONE)


def stools(pen: Pen) -> None:
    """Knocked over, among broken boards and mugs."""
    wood = rgb(0xC99A5B)
    for index, (x, y) in enumerate(pen.chance.sample(_SCATTER, len(_SCATTER))):
        if index < 2:
            for foot in pen.ring(x, y, 0.19, 3, 0.1):
                pen.line([(x, y), foot], shade(wood, -0.15), 0.045)
            pen.disc(x, y, 0.1, wood, edged=True)
        elif index < 5:
            pen.line(pen.ring(x, y, 0.13, 2, 0), shade(wood, pen.about(0.2)), 0.055)
        else:
            pen.disc(x, y, 0.055, rgb(0xD5D9DE), edged=True)


def ropes(pen: Pen) -> None:
    hemp = rgb(0xE2CE9A)
    for n in (-0.36, -0.18, 0, 0.18, 0.36):
        sag = pen.about(0.05)
        pen.line([(n, -0.4), (n + sag, 0), (n - sag, 0.4)], shade(hemp, -0.2), 0.025)
        pen.line([(-0.4, n), (0, n + sag), (0.4, n - sag)], shade(hemp, -0.2), 0.025)
    for x, y in pen.ring(0, 0, 0.24, 2, 0.1):
        for radius in (0.15, 0.075):
            pen.disc(x, y, radius, hemp, edged=True)
        pen.disc(x, y, 0.03, shade(hemp, -0.7))


def _tuft(
    pen: Pen, x: float, y: float, size: float, colour: Colour, thickness: float = 0.025
) -> None:
    for lean, tall in ((-0.5, 0.75), (0.05, 1), (0.55, 0.7)):
        middle = x + lean * size * 0.45, y - size * tall * 0.6
        pen.line(
            [(x + lean * size * 0.2, y), middle, (x + lean * size, y - size * tall)],
            colour,
            thickness,
        )


def _specks(pen: Pen, colour: Colour) -> None:
    for _ in range(12):
        radius = 0.02 + pen.about(0.012)
        pen.disc(pen.about(0.48), pen.about(0.48), radius, shade(colour, pen.about(0.17)))


def _crack(pen: Pen, colour: Colour) -> None:
    x, y = pen.about(0.2), pen.about(0.25)
    pen.line([(x + n * 0.11, y + pen.about(0.08)) for n in range(-2, 3)], colour, 0.018)
