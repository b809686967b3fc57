"""The board: the map if there is one, and everyone in order, at a glance."""

from collections.abc import Mapping

from bot.pictures.board import fighter_list, heading, short_list
from bot.pictures.board.description import describe
from bot.pictures.canvas import Canvas, Drawing
from bot.pictures.map import on_board
from bot.text.words import Language, Words
from rules.visibility.view import FightView

__all__ = ["FILE_NAME", "describe", "draw"]

FILE_NAME = "board.jpg"

_TALLEST, _GAP = 296, 4  # Discord shrinks a taller picture.


def draw(
    view: FightView,
    portraits: Mapping[str, bytes],
    language: Language,
    background: bytes | None = None,
) -> Drawing:
    """`portraits` are by name, and `background` is the map's picture. Any thread may call it."""
    canvas, words = Canvas(), Words(language).plain
    few, legend = len(view.fighters) <= fighter_list.MOST_ROWS, heading.has_legend(view)
    heading.draw(canvas, view, words, with_sides=(few or bool(view.map)) and not legend)
    if view.map:
        below, top = _GAP + short_list.height(view) + 2, heading.HEIGHT - 2
        room = _TALLEST - top - below - heading.LEGEND * legend
        end = on_board(canvas, top, room, view, portraits, background)
        short_list.draw(canvas, end + _GAP, view, portraits, words)
        bottom = end + below
    else:
        bottom = fighter_list.draw(canvas, heading.HEIGHT, view, portraits, words)
    if legend:
        bottom = heading.legend(canvas, bottom, view, words)
    return canvas.finish(bottom, describe(view, language), "JPEG")
