"""The fighters on the map, with their latest moves and areas."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import hypot

from PIL import Image, ImageFilter

from bot.pictures import shapes, tokens
from bot.pictures.canvas import Canvas
from bot.pictures.lettering import PIXELS_PER_POINT, pixels
from bot.pictures.map import marks
from bot.pictures.map.frame import MapFrame
from bot.pictures.palette import GOLD, INK, PAGE, PEACH, SKY, Colour
from bot.text.fight import status
from rules.field.reach import in_contact
from rules.field.scope import map_of
from rules.visibility.view import FighterView, FightView

_SMALLEST_TOKEN = 12
# Where a token may go when squares are smaller than it is, in tokens from its square.
_ASIDE = sorted(
    ((x / 2, y / 2) for x in range(-12, 13) for y in range(-12, 13)), key=lambda step: hypot(*step)
)

_Point = tuple[float, float]


def placed(view: FightView) -> list[tuple[FighterView, str]]:
    return [(f, f.at) for f in view.fighters if f.at and not f.gone]


def token_size(frame: MapFrame) -> int:
    return max(_SMALLEST_TOKEN, round(frame.cell * 0.86))


def trails(frame: MapFrame, view: FightView) -> None:
    emblems = tokens.emblems(fighter.side for fighter in view.fighters)
    standing = [(fighter, at) for fighter, at in placed(view) if fighter.state == "standing"]
    for fighter, _ in standing:
        marks.zone(frame, fighter.trail.area, emblems[fighter.side].colour)
    for fighter, at in standing:
        if origin := fighter.trail.origin:
            marks.arrow(frame, origin, at, emblems[fighter.side].colour, token_size(frame) * 0.56)


def fighters(frame: MapFrame, view: FightView, portraits: Mapping[str, bytes]) -> None:
    """The fallen lie under the others, and the called fighter is on top."""
    canvas, size = frame.canvas, token_size(frame)
    emblems = tokens.emblems(fighter.side for fighter in view.fighters)
    faces = tokens.faces(view.fighters, portraits)
    ranked = sorted(placed(view), key=lambda p: (p[0].state != "standing", p[0].name != view.turn))
    standing = [(fighter, at) for fighter, at in ranked if fighter.state == "standing"]
    for fighter, at in ranked[len(standing) :]:
        small = round(size * 0.85)
        token = tokens.token(fighter, emblems[fighter.side], faces[fighter.name], small, alone=True)
        (x, y), aside = frame.centre(at), size * 0.36 * any(at == other for _, other in standing)
        _centred(canvas, (x - aside, y - aside), token)
    spots = _spread(frame, [frame.centre(at) for _, at in standing], size)
    for (_, at), spot in zip(standing, spots, strict=True):
        if spot != (home := frame.centre(at)):
            canvas.outline([home, spot], INK, 0.8)
            canvas.icon(home[0] - 1.5, home[1], "circle", 3, INK)
    for (fighter, at), (x, y) in reversed(list(zip(standing, spots, strict=True))):
        emblem, called = emblems[fighter.side], fighter.name == view.turn
        _centred(canvas, (x, y), _base(emblem.shape, pixels(size), called))
        _centred(
            canvas, (x, y), tokens.token(fighter, emblem, faces[fighter.name], size, alone=True)
        )
        if size <= frame.cell and map_of(view).ground(at) == "cover":  # which the token hides
            _badge(canvas, x - size * 0.42, y - size * 0.42, "shield", size * 0.46, PEACH)
        if status.hides(view, fighter):
            icon, colour = ("eye", GOLD) if fighter.noticed_by else ("unseen", INK)
            _badge(canvas, x + size * 0.4, y - size * 0.4, icon, size * 0.56, colour)
        if any(status.taunter(view, effect) for effect in fighter.effects):
            _badge(canvas, x + size * 0.46, y + size * 0.14, "sight", size * 0.5, PEACH)
    for (fighter, _), (x, y) in zip(standing, spots, strict=True):
        length, height, top = size * 0.86, max(1.6, size / 8), y + size * 0.42
        canvas.box(x - length / 2 - 0.6, top - 0.6, length + 1.2, height + 1.2, PAGE, height)
        tokens.health_bar(canvas, x - length / 2, top, length, height, fighter.health)
    _guards(frame, view, {f.name: spot for (f, _), spot in zip(standing, spots, strict=True)})


def _guards(frame: MapFrame, view: FightView, spots: Mapping[str, _Point]) -> None:
    """A shield between a guard and its ally, while they are in contact."""
    for guard, _ in placed(view):
        if (ally := status.ward(view, guard)) and in_contact(view, guard, ally):
            (x, y), (to_x, to_y) = spots[guard.name], spots[ally.name]
            size = token_size(frame) * 0.6
            _badge(frame.canvas, (x + to_x) / 2, (y + to_y) / 2, "guard", size, SKY)


def _spread(frame: MapFrame, homes: Sequence[_Point], size: float) -> list[_Point]:
    """Tokens larger than their squares step aside, so that none hides another."""
    if size <= frame.cell:
        return list(homes)
    spots: list[_Point] = []
    left, top, bottom = frame.x + size / 3, frame.y + size / 3, frame.bottom - size / 2
    right = frame.x + frame.window.columns * frame.cell - size / 3
    for x, y in homes:
        near = [s for s in spots if abs(s[0] - x) < 7 * size and abs(s[1] - y) < 7 * size]
        tried = ((x + dx * size, y + dy * size) for dx, dy in _ASIDE)
        free = (
            (a, b)
            for a, b in tried
            if left < a < right and top < b < bottom
            if all(abs(a - c) >= size * 0.9 or abs(b - d) >= size * 0.9 for c, d in near)
        )
        spots.append(next(free, (x, y)))
    return spots


def _centred(canvas: Canvas, point: _Point, image: Image.Image) -> None:
    half = image.width / 2 / PIXELS_PER_POINT
    canvas.picture(point[0] - half, point[1] - half, image)


def _badge(canvas: Canvas, x: float, y: float, icon: str, size: float, colour: Colour) -> None:
    canvas.icon(x - size / 2, y, "circle", size, PAGE)
    canvas.icon(x - size * 0.4, y, icon, size * 0.8, colour)


@lru_cache(maxsize=64)
def _base(shape: str, size: int, called: bool) -> Image.Image:
    """A dark edge and a shadow set a token off from any ground. The called one's is gold."""
    rim, whole = max(2, size // 20), size + size // 2 * 2

    def outline(rims: int) -> Image.Image:
        mask, side = Image.new("L", (whole, whole)), size + 2 * rim * rims
        mask.paste(shapes.shape(shape, side), ((whole - side) // 2,) * 2)
        return mask

    image = Image.new("RGBA", (whole, whole), GOLD if called else PAGE)
    image.putalpha(outline(5 if called else 1).filter(ImageFilter.GaussianBlur(size / 10)))
    for ink, rims in ((PAGE, 4), (GOLD, 3), (PAGE, 1)) if called else ((PAGE, 1),):
        image.paste((*ink, 255), mask=outline(rims))
    return image
