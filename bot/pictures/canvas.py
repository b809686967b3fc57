"""What the charts share: a page as wide as a phone, and text that is only ever text.

The page is opaque, so it reads the same in Discord's dark and light themes.
"""

import io
import unicodedata
from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Literal

from bot.text.markup import shorten

# In points, which are about the pixels of a phone.
WIDTH = 360
MARGIN = 14
INK, FAINT, TRACK = "#1b1d22", "#50545e", "#e3e5ea"
# Dark and light in turn, so that they differ without colour. Nothing is told by them alone.
COLOURS = ("#1f5fa8", "#e8923a", "#1c7a55", "#c58fc9")

_DOTS_PER_POINT = 3
_FONT = "DejaVu Sans"  # It ships with matplotlib, so every machine draws the same.
_LONGEST_ALT = 1_024  # Discord's limit


@dataclass(frozen=True)
class Chart:
    data: bytes
    alt: str


class Canvas:
    """`y` runs down from the top."""

    def __init__(self) -> None:
        from matplotlib.figure import Figure

        self._figure = Figure(dpi=72 * _DOTS_PER_POINT, facecolor="white")
        self.axes = self._figure.add_axes((0, 0, 1, 1))
        self.axes.set_axis_off()

    def write(
        self,
        x: float,
        y: float,
        text: str,
        *,
        room: float = WIDTH - 2 * MARGIN,
        size: int = 14,
        bold: bool = False,
        colour: str = INK,
        align: Literal["left", "right"] = "left",
    ) -> float:
        """Write on a baseline, cut to the room there is. Returns the width taken."""
        from matplotlib.font_manager import FontProperties, findfont, get_font
        from matplotlib.textpath import text_to_path

        font = FontProperties(family=_FONT, weight="bold" if bold else "normal", size=size)

        def width(line: str) -> float:
            return text_to_path.get_text_width_height_descent(line, font, ismath=False)[0]

        text = _drawable(text, get_font(findfont(font)).get_charmap())
        while len(text) > 1 and width(text) > room:
            text = _shorter(text)
        self.axes.text(
            x, y, text, font=font, color=colour, ha=align, parse_math=False, usetex=False
        )
        return width(text)

    def box(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        left, right, bottom = x, x + width, y + height
        self.axes.fill([left, right, right, left], [y, y, bottom, bottom], colour, linewidth=0)

    def finish(self, height: float, sentences: Iterable[str]) -> Chart:
        self._figure.set_size_inches(WIDTH / 72, height / 72)
        self.axes.set(xlim=(0, WIDTH), ylim=(height, 0))
        file = io.BytesIO()
        self._figure.savefig(file, format="png", dpi="figure", facecolor="white")
        return Chart(file.getvalue(), shorten(". ".join(sentences) + ".", _LONGEST_ALT))


def _drawable(text: str, glyphs: Container[int]) -> str:
    """A letter that the font lacks becomes a question mark; an emoji is dropped."""
    composed = unicodedata.normalize("NFC", " ".join(text.split()))
    kept = (c if ord(c) in glyphs else "?" if c.isalnum() else "" for c in composed)
    visible = "".join(c for c in kept if c and not unicodedata.category(c).startswith("C"))
    return visible.strip() or "?"


def _shorter(text: str) -> str:
    """Cut in the middle: the end of a name is often the number that tells it from another."""
    tail = text[-3:] if len(text) > 8 else ""
    return text[: len(text) - len(tail)].removesuffix("…")[:-1] + "…" + tail
