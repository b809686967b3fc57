"""The board: everyone in order, at a glance."""

from collections.abc import Mapping

from bot.pictures.board import fighter_list, heading
from bot.pictures.board.description import describe
from bot.pictures.canvas import Canvas, Drawing
from bot.text.words import Language, Words
from rules.visibility.view import FightView

__all__ = ["FILE_NAME", "describe", "draw"]

FILE_NAME = "board.jpg"


def draw(view: FightView, portraits: Mapping[str, bytes], language: Language) -> Drawing:
    """`portraits` are by fighter's name. Any thread may call it."""
    canvas, words = Canvas(), Words(language).plain
    few, legend = len(view.fighters) <= fighter_list.MOST_ROWS, heading.has_legend(view)
    heading.draw(canvas, view, words, with_sides=few and not legend)
    bottom = fighter_list.draw(canvas, heading.HEIGHT, view, portraits, words)
    if legend:
        bottom = heading.legend(canvas, bottom, view, words)
    return canvas.finish(bottom, describe(view, language), "JPEG")
