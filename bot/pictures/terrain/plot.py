"""The ground being painted. What varies depends on the square alone, so crops agree."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from random import Random

from PIL import Image, ImageChops, ImageFilter

from bot.pictures.palette import Colour
from bot.pictures.terrain.pen import VARIANTS, Painter, overhang, sprite
from bot.pictures.terrain.window import MapWindow
from rules.model.battle_map import GROUNDS, BattleMap, Ground

_NOISE = Image.frombytes("L", (256, 256), Random(0).randbytes(256 * 256))
_NOISE_BYTES = _NOISE.tobytes()
_MASK_CELL = 12  # Outlines are worked out with squares of at most this many pixels.

Place = tuple[int, int]


def pick(x: int, y: int, count: int, salt: int = 0) -> int:
    return _NOISE_BYTES[(y + 37 * salt) % 256 * 256 + (x + 101 * salt) % 256] % count


class Plot:
    """A window and the squares round it, whose things and shadows reach into it."""

    def __init__(self, battle_map: BattleMap, shown: MapWindow) -> None:
        left, top, columns, rows, self.cell = self._shown = shown
        self.map = battle_map
        self.window = MapWindow(left - 1, top - 1, columns + 2, rows + 2, self.cell)
        self.image = Image.new("RGB", self.window.size)
        self._by_ground: dict[Ground, list[Place]] = defaultdict(list)
        for place in self.window.squares():
            self._by_ground[self.ground(*place)].append(place)

    def finish(self) -> Image.Image:
        width, height = self._shown.size
        return self.image.crop((self.cell, self.cell, self.cell + width, self.cell + height))

    def ground(self, x: int, y: int) -> Ground:
        """Beyond the map, that of its nearest square."""
        row = self.map.rows[min(max(y, 0), self.map.height - 1)]
        return GROUNDS[row[min(max(x, 0), len(row) - 1)]]

    def squares(self, ground: Ground) -> list[Place]:
        return self._by_ground[ground]

    def on_map(self, places: Iterable[Place]) -> list[Place]:
        return [(x, y) for x, y in places if 0 <= x < self.map.width and 0 <= y < self.map.height]

    def stamp(
        self, painter: Painter, places: Iterable[Place], height: float = 0, *, upright: bool = False
    ) -> None:
        beyond = overhang(self.cell)
        for x, y in places:
            image = sprite(painter, self.cell, pick(x, y, VARIANTS), height, upright)
            left, top = self.window.pixel(x, y)
            self.image.paste(image, (left - beyond, top - beyond), image)

    def texture(self, painter: Painter, colour: Colour, places: Iterable[Place]) -> Image.Image:
        """Stamped on a plain sheet, to be painted through a mask."""
        kept, self.image = self.image, Image.new("RGB", self.window.size, colour)
        self.stamp(painter, places)
        sheet, self.image = self.image, kept
        return sheet

    def paint(self, ink: Colour | Image.Image, mask: Image.Image, opacity: float = 1) -> None:
        self.image.paste(ink, mask=mask if opacity == 1 else mask.point(lambda a: a * opacity))

    def noise(self, across: float, down: float | None = None, salt: int = 0) -> Image.Image:
        """Smooth, with this many bumps in a square: at most 2."""
        left, top, columns, rows, _ = self.window
        down = down or across
        x, y = 4 + salt + (left + 1) * across, 4 + salt + (top + 1) * down
        box = x, y, x + columns * across, y + rows * down
        return _NOISE.resize(self.window.size, Image.Resampling.BICUBIC, box)

    def region(
        self, places: Collection[Place], rounding: float = 0, rough: float = 0
    ) -> Image.Image:
        """A mask of these squares, with corners rounded and edges made uneven."""
        window = self.window
        mask = Image.new("L", (window.columns, window.rows))
        for x, y in places:
            mask.putpixel((x - window.left, y - window.top), 255)
        mask = mask.resize(window.size, Image.Resampling.NEAREST)
        return self.outlined(self.blurred(mask, rounding), rounding, rough) if rounding else mask

    def outlined(self, soft: Image.Image, blur: float, rough: float) -> Image.Image:
        """A blurred mask made sharp again."""
        if rough:
            soft = Image.blend(soft, self.noise(2, salt=9), rough)
        steepness = max(2, blur * self.cell * 1.8)
        return soft.point(lambda a: min(255, max(0, 128 + (a - 128) * steepness)))

    def blurred(self, mask: Image.Image, radius: float) -> Image.Image:
        factor = max(1, min(self.cell // _MASK_CELL, int(radius * self.cell / 2)))
        small = mask.reduce(factor).filter(ImageFilter.GaussianBlur(radius * self.cell / factor))
        box = 0, 0, mask.width / factor, mask.height / factor
        return small.resize(mask.size, Image.Resampling.BILINEAR, box)

    def shifted(self, mask: Image.Image, x: float, y: float) -> Image.Image:
        return ImageChops.offset(mask, round(x * self.cell), round(y * self.cell))

    def rim(self, mask: Image.Image, thickness: float) -> Image.Image:
        """The band just inside a mask's edge."""
        steepness = max(3, thickness * self.cell * 2.5)
        near = self.blurred(mask, thickness).point(lambda a: max(0, (222 - a) * steepness))
        return ImageChops.multiply(mask, near)
