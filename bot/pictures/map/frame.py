"""A map's place on the page, between its columns' letters and its rows' numbers."""

from dataclasses import dataclass

from PIL import Image

from bot.pictures.canvas import Canvas
from bot.pictures.lettering import PIXELS_PER_POINT, Font, width
from bot.pictures.palette import FAINT, GOLD
from bot.pictures.terrain.window import MapWindow
from rules.model.squares import column_name, xy


@dataclass(frozen=True)
class MapFrame:
    canvas: Canvas
    window: MapWindow
    ground: Image.Image
    x: float  # of the first square's corner
    y: float

    @property
    def cell(self) -> float:
        return self.window.cell / PIXELS_PER_POINT

    @property
    def bottom(self) -> float:
        return self.y + self.window.rows * self.cell

    def point(self, x: float, y: float) -> tuple[float, float]:
        window = self.window
        return self.x + (x - window.left) * self.cell, self.y + (y - window.top) * self.cell

    def centre(self, square: str) -> tuple[float, float]:
        x, y = xy(square)
        return self.point(x + 0.5, y + 0.5)

    def draw(self, font: Font, called: str | None = None) -> None:
        """The `called` square's letter and number stand out."""
        canvas, window = self.canvas, self.window
        canvas.picture(self.x, self.y, self.ground)
        column, row = xy(called) if called else (None, None)
        widest = width("AW" if window.left + window.columns > 26 else "W", font) + 1
        for x in self._labelled(window.left, window.columns, widest, column):
            place = self.point(x + 0.5, 0)[0], self.y - font.size * 0.62
            ink = GOLD if x == column else FAINT
            canvas.write(*place, column_name(x), font, ink, align="centre")
        for y in self._labelled(window.top, window.rows, font.size, row):
            place = self.x - font.size * 0.2, self.point(0, y + 0.5)[1]
            canvas.write(*place, str(y + 1), font, GOLD if y == row else FAINT, align="right")

    def _labelled(self, first: int, count: int, room: float, called: int | None) -> list[int]:
        """Where squares are too small for a label each, at even steps from the called one."""
        step = int(room // self.cell) + 1
        return [n for n in range(first, first + count) if (n - (called or 0)) % step == 0]
