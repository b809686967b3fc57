"""What the pictures share: a page as wide as a phone shows it, and text that is only ever text."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from PIL import Image, ImageDraw

from bot.pictures import shapes
from bot.pictures.lettering import Font, fitted, lettering, pixels, width
from bot.pictures.palette import INK, PAGE, Colour
from bot.text.markup import shorten

WIDTH = 280  # in points
MARGIN = 10
LONGEST_ALT = 1_024  # Discord's limit
TITLE, BODY, STRONG, SMALL = Font(14, True), Font(12), Font(12, True), Font(10)

_SMOOTHING = 2
_ENCODINGS = {
    "PNG": {"compress_level": 1},
    # Full colour resolution keeps small coloured text crisp.
    "JPEG": {"quality": 55, "subsampling": 0},
}

Points = Sequence[tuple[float, float]]
_Place = tuple[int, int] | tuple[int, int, int, int]


@dataclass(frozen=True)
class Drawing:
    data: bytes
    alt: str


def alt_text(sentences: Iterable[str]) -> str:
    return shorten(". ".join(sentences) + ".", LONGEST_ALT)


class Canvas:
    """Lengths are in points, and `y` runs down. The page's height is given last."""

    def __init__(self) -> None:
        self._layers: list[tuple[Image.Image | Colour, _Place, Image.Image | None]] = []

    def write(
        self,
        x: float,
        y: float,
        text: str,
        font: Font = BODY,
        colour: Colour = INK,
        *,
        room: float = WIDTH - 2 * MARGIN,
        align: Literal["left", "centre", "right"] = "left",
    ) -> float:
        """Write with the middle of the capitals at `y`, cut to the room. Returns the width."""
        text = fitted(text, font, room)
        taken, (mask, left, top) = width(text, font), lettering(text, font)
        x -= taken * {"left": 0, "centre": 0.5, "right": 1}[align]
        self._layers.append((colour, (pixels(x) + left, pixels(y) + top), mask))
        return taken

    def box(
        self, x: float, y: float, width: float, height: float, colour: Colour, radius: float = 0
    ) -> None:
        left, top, right, bottom = pixels(x), pixels(y), pixels(x + width), pixels(y + height)
        if right > left and bottom > top:
            mask = shapes.rounded(right - left, bottom - top, pixels(radius)) if radius else None
            self._layers.append((colour, (left, top, right, bottom), mask))

    def icon(self, x: float, y: float, name: str, size: float, colour: Colour) -> None:
        """From its left, with its middle at `y`."""
        corner = pixels(x), pixels(y - size / 2)
        self._layers.append((colour, corner, shapes.shape(name, pixels(size))))

    def picture(self, x: float, y: float, image: Image.Image) -> None:
        mask = image if image.mode == "RGBA" else None
        self._layers.append((image, (pixels(x), pixels(y)), mask))

    def outline(self, points: Points, colour: Colour, thickness: float = 0) -> None:
        """A line through the points; with no thickness, the area within them."""
        xs, ys = zip(*points, strict=True)
        left, top = pixels(min(xs) - thickness), pixels(min(ys) - thickness)
        size = pixels(max(xs) + thickness) - left + 1, pixels(max(ys) + thickness) - top + 1
        mask = Image.new("L", (size[0] * _SMOOTHING, size[1] * _SMOOTHING))
        path = [
            ((pixels(x) - left) * _SMOOTHING, (pixels(y) - top) * _SMOOTHING) for x, y in points
        ]
        if thickness:
            ImageDraw.Draw(mask).line(path, 255, pixels(thickness) * _SMOOTHING, joint="curve")
        else:
            ImageDraw.Draw(mask).polygon(path, 255)
        self._layers.append((colour, (left, top), mask.reduce(_SMOOTHING)))

    def image(self, height: float, width: float = WIDTH, page: Colour = PAGE) -> Image.Image:
        image = Image.new("RGB", (pixels(width), pixels(height)), page)
        for ink, place, mask in self._layers:
            image.paste(ink, place, mask)
        return image

    def finish(
        self,
        height: float,
        alt: str,
        encoding: Literal["PNG", "JPEG"] = "PNG",
        width: float = WIDTH,
    ) -> Drawing:
        file = io.BytesIO()
        self.image(height, width).save(file, encoding, **_ENCODINGS[encoding])
        return Drawing(file.getvalue(), alt)
