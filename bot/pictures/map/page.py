"""The page of a whole map: its name and scale above it, and the key to its grounds below."""

from functools import lru_cache

from bot.pictures import terrain
from bot.pictures.canvas import Canvas, Drawing
from bot.pictures.lettering import PIXELS_PER_POINT, Font, pixels, width
from bot.pictures.map.frame import MapFrame
from bot.pictures.palette import FAINT, PAGE, TRACK
from bot.pictures.terrain.window import MapWindow
from bot.pictures.tokens import Emblem
from bot.text.fight.arithmetic import decimal
from bot.text.words import Words
from rules.model.battle_map import SYMBOLS, BattleMap
from rules.model.squares import squares_in

# In points. It is twice as large as the board, and grows for a map that needs it.
_USUAL_SIDE, _LONGEST_SIDE, _LARGEST_SQUARE, _SMALL_SQUARE = 520, 680, 60, 16
_LEFT, _TOP, _RIGHT, _KEY = 28, 54, 12, 44
_TITLE, _TEXT, _SWATCH = Font(22, True), Font(17), 26
_ground = lru_cache(maxsize=2)(terrain.image)  # 4 to 12 MB each


def begin(
    battle_map: BattleMap, words: Words, background: bytes | None, called: str | None = None
) -> MapFrame:
    side = max(battle_map.width, battle_map.height)
    cell = min(max(_USUAL_SIDE / side, _SMALL_SQUARE), _LONGEST_SIDE / side, _LARGEST_SQUARE)
    window = MapWindow(0, 0, battle_map.width, battle_map.height, int(cell * PIXELS_PER_POINT))
    spare = max(0, pixels(_USUAL_SIDE) - window.size[0]) // 2 / PIXELS_PER_POINT
    frame = MapFrame(Canvas(), window, _ground(battle_map, window, background), _LEFT + spare, _TOP)
    font = Font(min(17, max(9, round(cell * 0.6))), True)
    frame.draw(font, called)
    right = _width(window) - _RIGHT
    scale = words("picture-scale", metres=decimal(battle_map.cell, words))
    right -= frame.canvas.write(right, 18, scale, _TEXT, FAINT, align="right")
    frame.canvas.write(_LEFT, 18, _name(battle_map, words), _TITLE, room=right - _LEFT - 12)
    return frame


def finish(frame: MapFrame, battle_map: BattleMap, words: Words, alt: str) -> Drawing:
    canvas, window, symbols = frame.canvas, frame.window, "".join(battle_map.rows)
    x, y = float(_LEFT), frame.bottom + _KEY / 2
    for ground, symbol in SYMBOLS.items():
        if found := [index for index, each in enumerate(symbols) if each == symbol]:
            row, column = divmod(_plainest(found, symbols, battle_map.width), battle_map.width)
            square = frame.ground.crop(
                (*window.pixel(column, row), *window.pixel(column + 1, row + 1))
            )
            swatch = square.resize((pixels(_SWATCH),) * 2)
            canvas.box(x - 1.2, y - _SWATCH / 2 - 1.2, _SWATCH + 2.4, _SWATCH + 2.4, TRACK)
            canvas.picture(x, y - _SWATCH / 2, swatch)
            x += _SWATCH + 5
            x += canvas.write(x, y, words(f"picture-key-{ground}"), _TEXT, FAINT) + 14
    return canvas.finish(frame.bottom + _KEY, alt, "JPEG", _width(frame.window))


def summary(battle_map: BattleMap, words: Words) -> str:
    name, columns, rows = _name(battle_map, words), battle_map.width, battle_map.height
    return words("picture-alt-map", name=name, columns=columns, rows=rows)


def caption(frame: MapFrame, block: str, text: str, emblem: Emblem) -> None:
    """In the middle of the block."""
    canvas, font, squares = frame.canvas, Font(16, True), squares_in(block)
    (left, top), (right, bottom) = frame.centre(squares[0]), frame.centre(squares[-1])
    length, y = width(text, font) + 30, (top + bottom) / 2
    x = max(_LEFT, min((left + right - length) / 2, _width(frame.window) - _RIGHT - length))
    canvas.box(x, y - 12, length, 24, PAGE, 12)
    canvas.icon(x + 7, y, emblem.shape, 11, emblem.colour)
    canvas.write(x + 22, y, text, font)


def _plainest(indexes: list[int], symbols: str, columns: int) -> int:
    """The square that the fewest other grounds spill into."""

    def others(index: int) -> int:
        above_and_below = (index - columns, index, index + columns)
        around = "".join(symbols[max(0, at - 1) : max(0, at + 2)] for at in above_and_below)
        return 9 - sum(symbol in (symbols[index], SYMBOLS["open"]) for symbol in around)

    return min(indexes, key=others)


def _name(battle_map: BattleMap, words: Words) -> str:
    return battle_map.name or words("picture-unnamed")


def _width(window: MapWindow) -> float:
    return _LEFT + max(_USUAL_SIDE, window.size[0] / PIXELS_PER_POINT) + _RIGHT
