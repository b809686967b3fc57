"""Everyone in order of play: a row each, or in a large fight a few rows and then tokens."""

from collections.abc import Mapping, Sequence
from math import ceil

from bot.pictures import tokens
from bot.pictures.board import facts, heading
from bot.pictures.board.row import EDGE, Row
from bot.pictures.canvas import BODY, SMALL, WIDTH, Canvas
from bot.pictures.palette import FAINT, PANEL
from bot.text.words import Words
from rules.visibility.view import FighterView, FightView

MOST_ROWS = 10
_TALLEST_ROW, _SHORTEST_ROW = 30, 23.6
_CAPTION, _FOOT = 14, 2.4
_LARGE_FIGHT = 264  # the height of its rows, caption and tokens


def draw(
    canvas: Canvas, y: float, view: FightView, portraits: Mapping[str, bytes], words: Words
) -> float:
    """Returns where it ends."""
    count = len(view.fighters)
    if not count:
        canvas.box(EDGE, y, WIDTH - 2 * EDGE, 40, PANEL, 5)
        canvas.write(WIDTH / 2, y + 20, words("tracker-empty"), BODY, FAINT, align="centre")
        return y + 40 + EDGE
    emblems = tokens.emblems(fighter.side for fighter in view.fighters)
    faces = tokens.faces(view.fighters, portraits)
    columns = 11 if count <= 28 else 14 if count <= 48 else 17
    in_rows = {fighter.name for fighter in facts.by_interest(view)[: _rows(count, columns)]}
    height = max(_SHORTEST_ROW, min(_TALLEST_ROW, _SHORTEST_ROW * MOST_ROWS // count // 2 * 2))
    for rank, fighter in enumerate(view.fighters, 1):
        if fighter.name in in_rows:
            Row(canvas, y, height, view, fighter, words).draw(
                rank, emblems[fighter.side], faces[fighter.name]
            )
            y += height
    if others := [fighter for fighter in view.fighters if fighter.name not in in_rows]:
        middle = y + _CAPTION / 2 - 1
        caption = words("board-others", count=len(others))
        taken = canvas.write(EDGE + 2, middle, caption, SMALL, FAINT)
        if not heading.has_legend(view):
            heading.sides(canvas, EDGE + taken + 10, middle, view, words)
        y = _tokens(canvas, y + _CAPTION, others, columns, emblems, faces)
    return y + _FOOT


def _rows(count: int, columns: int) -> int:
    """As many as leave room for the others' tokens."""
    if count <= MOST_ROWS:
        return count

    def height(rows: int) -> float:
        return rows * _SHORTEST_ROW + _CAPTION + ceil((count - rows) / columns) * _line(columns)

    return next((rows for rows in range(MOST_ROWS, 2, -1) if height(rows) <= _LARGE_FIGHT), 2)


def _step(columns: int) -> float:
    return (WIDTH - 2 * EDGE) / columns


def _line(columns: int) -> float:
    return _step(columns) + 3.5


def _tokens(
    canvas: Canvas,
    top: float,
    fighters: Sequence[FighterView],
    columns: int,
    emblems: Mapping[str, tokens.Emblem],
    faces: Mapping[str, tokens.Face],
) -> float:
    size = round(_step(columns) * 0.9)
    for index, fighter in enumerate(fighters):
        line, column = divmod(index, columns)
        x, y = EDGE + (column + 0.05) * _step(columns), top + line * _line(columns)
        token = tokens.token(fighter, emblems[fighter.side], faces[fighter.name], size, alone=True)
        canvas.picture(x, y, token)
        if fighter.state == "standing":
            tokens.health_bar(canvas, x, y + size + 0.7, size, 2.4, fighter.health)
    return top + ceil(len(fighters) / columns) * _line(columns)
