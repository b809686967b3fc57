"""A fighter's token, in its side's colour and shape, and its health bar."""

import io
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain, cycle
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.pictures import initials, palette, shapes
from bot.pictures.canvas import Canvas
from bot.pictures.lettering import PIXELS_PER_POINT, Font, pixels, width
from bot.pictures.palette import FAINT, GREEN, INK, PAGE, TRACK, Colour, mix
from bot.text.fight import sides
from rules.model.fighter import Health, HealthWord
from rules.visibility.view import FighterView

STATE_ICONS = {
    "down": "skull",
    "fled": "arrow",
    "yielded": "flag",
    "surrendered": "flag",
    "dead": "grave",
    "fallen": "fall",
}
# For each health word, the cells that it fills in a secret fighter's bar, and its colour.
_HEALTH: dict[HealthWord, tuple[int, Colour]] = {
    "unhurt": (5, GREEN),
    "scratched": (4, GREEN),
    "wounded": (3, palette.YELLOW),
    "badly_wounded": (2, palette.ORANGE),
    "near_death": (1, palette.RED),
    "down": (0, FAINT),
}
_CELLS = 5
_LARGEST_PORTRAIT = 1_024  # in pixels


class Emblem(NamedTuple):
    """How a side is told: by colour, and by shape for whoever cannot see that."""

    colour: Colour
    shape: str


class Face(NamedTuple):
    """Its initials are drawn where it has no portrait."""

    name: str
    initials: str
    portrait: bytes | None


def emblems(known: Iterable[str]) -> dict[str, Emblem]:
    usual = len(sides.USUAL)
    forms = chain(shapes.SIDE_SHAPES[:usual], cycle(shapes.SIDE_SHAPES[usual:]))
    looks = sides.looks(known).items()
    return {side: Emblem(palette.rgb(look.colour), next(forms)) for side, look in looks}


def state(fighter: FighterView) -> str:
    return "yielded" if fighter.yielded else fighter.out or fighter.state


def faces(fighters: Iterable[FighterView], portraits: Mapping[str, bytes]) -> dict[str, Face]:
    """By name, as `portraits` are."""
    labels = initials.distinct(frozenset(fighter.name for fighter in fighters))
    return {name: Face(name, label, portraits.get(name)) for name, label in labels.items()}


def token(
    fighter: FighterView,
    emblem: Emblem,
    face: Face,
    size: float,
    *,
    alone: bool = False,
) -> Image.Image:
    """`alone`, with no name beside it, it also shows its number and why it is out of the fight."""
    out = fighter.state != "standing"
    icon = STATE_ICONS[state(fighter)] if alone and out else None
    return _token(face, emblem, size, out, alone, icon)


def health_colour(health: Health) -> Colour:
    return _HEALTH[health.word][1]


def health_bar(
    canvas: Canvas, x: float, y: float, length: float, height: float, health: Health
) -> None:
    """A secret fighter's is in cells, which stand for its health word and nothing more."""
    filled, colour = _HEALTH[health.word]
    if health.hp is None or not health.maximum:
        gap = length / 50
        step = (length + gap) / _CELLS
        for cell in range(_CELLS):
            ink = colour if cell < filled else TRACK
            canvas.box(x + cell * step, y, step - gap, height, ink, height // 3)
        return
    canvas.box(x, y, length, height, TRACK, height / 2)
    if health.hp > 0:
        share = min(1, health.hp / health.maximum)
        canvas.box(x, y, max(height, length * share), height, colour, height / 2)


@lru_cache(maxsize=512)
def _token(
    face: Face,
    emblem: Emblem,
    size: float,
    out: bool,
    alone: bool,
    icon: str | None,
) -> Image.Image:
    whole, rim = pixels(size), pixels(max(1, size / 16))
    inner = (whole - 2 * rim) / PIXELS_PER_POINT
    edge = mix(PAGE, emblem.colour, 0.45) if out else mix(emblem.colour, INK, 0.15)
    canvas, picture = Canvas(), _opened(face.portrait, pixels(inner)) if face.portrait else None
    if icon:
        canvas.icon(inner * 0.18, inner / 2, icon, inner * 0.64, mix(PAGE, FAINT, 0.75))
    elif picture is None:
        _label(canvas, inner, inner / 2, face.initials, inner * 0.58, FAINT if out else INK)
    else:
        canvas.picture(
            0, 0, ImageOps.colorize(picture.convert("L"), PAGE, FAINT) if out else picture
        )
        if alone and (number := re.search(r"(?<= )(\d{1,3}|[A-Z])$", face.name)):
            canvas.box(0, inner * 0.48, inner, inner, PAGE)
            _label(canvas, inner, inner * 0.73, number[0], inner * 0.55, INK)
    middle = canvas.image(inner, inner, mix(PAGE, emblem.colour, 0.1 if out else 0.48))
    image = Image.new("RGB", (whole, whole), edge)
    image.paste(middle, (rim, rim), shapes.shape(emblem.shape, middle.width))
    image.putalpha(shapes.shape(emblem.shape, whole))
    return image


def _label(canvas: Canvas, span: float, y: float, text: str, size: float, colour: Colour) -> None:
    font = Font(round(size), True)
    while font.size > 5 and width(text, font) > span * 0.9:
        font = Font(font.size - 1, True)
    canvas.write(span / 2, y, text, font, colour, align="centre")


def _opened(portrait: bytes, size: int) -> Image.Image | None:
    """None for a damaged one, so that it costs only its portrait."""
    try:
        with Image.open(io.BytesIO(portrait), formats=("JPEG", "PNG", "WEBP")) as image:
            if max(image.size) > _LARGEST_PORTRAIT:
                return None
            return ImageOps.fit(image.convert("RGB"), (size, size), Image.Resampling.LANCZOS)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
