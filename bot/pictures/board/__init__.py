"""The board: everyone in order, at a glance."""

import io
from collections.abc import Mapping

from PIL import Image

from bot.pictures.canvas import Chart
from bot.text.words import Language
from rules.visibility.view import FightView

FILE_NAME = "board.png"


def draw(view: FightView, portraits: Mapping[str, bytes], language: Language) -> Chart:
    """`portraits` are by key. Any thread may call it."""
    file = io.BytesIO()
    Image.new("RGB", (720, 80 * len(view.fighters) or 1), "#333").save(file, "PNG")
    return Chart(file.getvalue(), describe(view, language))


def describe(view: FightView, language: Language) -> str:
    """The picture's alt text."""
    return ", ".join(fighter.name for fighter in view.fighters)
