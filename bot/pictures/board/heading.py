"""The board's first line: the round, whose turn it is, and how many stand on each side."""

from bot.pictures import tokens
from bot.pictures.board import facts
from bot.pictures.canvas import SMALL, STRONG, WIDTH, Canvas
from bot.pictures.lettering import Font, fitted, width
from bot.pictures.palette import FAINT, INK, TRACK
from bot.text.words import Words
from rules.visibility.view import FightView

HEIGHT = 21
_MIDDLE, _EDGE = 10.5, 4
_STAGE = Font(10, True)
_MARK, _GAP, _LONGEST_NAME = 7, 7, 135
LEGEND = 13
_SIDE_NAME_ROOMS = (WIDTH, 80, 60, 45, 36)  # long names are cut before all are dropped


def draw(canvas: Canvas, view: FightView, words: Words, *, with_sides: bool) -> None:
    stage = facts.stage(view, words).upper()
    x = _EDGE + width(stage, _STAGE) + 10
    canvas.box(_EDGE, _MIDDLE - 7, x - _EDGE, 14, TRACK, 4)
    canvas.write(_EDGE + 5, _MIDDLE, stage, _STAGE)
    if headline := facts.headline(view, words, lambda name: fitted(name, STRONG, _LONGEST_NAME)):
        canvas.icon(x + 6, _MIDDLE, headline.icon, 9, headline.colour)
        x += 18
        x += canvas.write(x, _MIDDLE, headline.text, STRONG, headline.colour, room=WIDTH - 6 - x)
    if with_sides:
        sides(canvas, x + _GAP, _MIDDLE, view, words)


def has_legend(view: FightView) -> bool:
    """The names of more than two sides take a line of their own."""
    return len(facts.headcounts(view)) > 2


def legend(canvas: Canvas, top: float, view: FightView, words: Words) -> float:
    """Returns where it ends."""
    sides(canvas, _EDGE, top + LEGEND / 2 - 1, view, words)
    return top + LEGEND


def sides(canvas: Canvas, left: float, y: float, view: FightView, words: Words) -> None:
    """Against the right edge: with their names if those fit, and else as many counts as do."""
    counts, right = facts.headcounts(view), WIDTH - _EDGE - 2
    emblems = tokens.emblems(count.side for count in counts)
    bare = [str(total) if up == total else f"{up}/{total}" for _, up, total in counts]
    names = [words.side(count.side) for count in counts]
    cut = (
        [f"{fitted(name, SMALL, room)} {text}" for name, text in zip(names, bare, strict=True)]
        for room in _SIDE_NAME_ROOMS
    )
    labels = next((named for named in cut if _span(named) <= right - left), bare)
    while labels and _span(labels) > right - left:
        labels = labels[:-1] if len(labels) > 2 else []  # One side's count alone would mislead.
    x = right - _span(labels)
    for count, label in zip(counts, labels, strict=False):
        colour, shape = emblems[count.side]
        canvas.icon(x, y, shape, _MARK, colour)
        x += _MARK + 2.5
        x += canvas.write(x, y, label, SMALL, INK if count.standing else FAINT) + _GAP


def _span(labels: list[str]) -> float:
    return sum(_MARK + 2.5 + width(label, SMALL) + _GAP for label in labels) - _GAP
