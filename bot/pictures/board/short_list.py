"""The order under a map: two columns of short rows, read down and then across."""

from collections.abc import Mapping
from math import ceil

from bot.pictures import tokens
from bot.pictures.board import facts
from bot.pictures.board.row import EDGE
from bot.pictures.canvas import SMALL, WIDTH, Canvas
from bot.pictures.lettering import Font, width
from bot.pictures.palette import FAINT, GOLD, INK, PANEL, mix
from bot.text.fight import roster
from bot.text.words import Words
from rules.visibility.view import FighterView, FightView

_MOST = 10
_GAP, _GUTTER = 1.2, 3
_COLUMN = (WIDTH - 2 * EDGE - _GUTTER) / 2
_NAME, _FIGURES, _ICON, _MOST_ICONS = Font(11, True), Font(9.6), 7.2, 3


def height(view: FightView) -> float:
    return _lines(view) * _step(view)


def draw(
    canvas: Canvas, top: float, view: FightView, portraits: Mapping[str, bytes], words: Words
) -> None:
    count, step = len(view.fighters), _step(view)
    kept = {f.name for f in facts.by_interest(view)[: _MOST if count <= _MOST else _MOST - 1]}
    emblems = tokens.emblems(fighter.side for fighter in view.fighters)
    faces = tokens.faces(view.fighters, portraits)
    listed = [(rank, f) for rank, f in enumerate(view.fighters, 1) if f.name in kept]
    for index, (rank, fighter) in enumerate(listed):
        column, line = divmod(index, _lines(view))
        x, y = EDGE + column * (_COLUMN + _GUTTER), top + line * step
        emblem, size = emblems[fighter.side], round(step - 4)
        _panel(canvas, x, y, rank, view, fighter, emblem)
        token = tokens.token(fighter, emblem, faces[fighter.name], size, alone=True)
        canvas.picture(x + 11, y + (step - _GAP - size) / 2, token)
        _state(canvas, x + 14 + size, x + _COLUMN - 4, y, view, fighter, words)
    if others := count - len(listed):
        x, y = WIDTH - EDGE - _COLUMN / 2, top + height(view) - (step + _GAP) / 2
        canvas.write(x, y, words("board-alt-others", count=others), SMALL, FAINT, align="centre")


def _lines(view: FightView) -> int:
    return ceil(min(_MOST, len(view.fighters)) / 2)


def _step(view: FightView) -> float:
    return 16.8 if _lines(view) > 3 else 20


def _panel(
    canvas: Canvas,
    x: float,
    y: float,
    rank: int,
    view: FightView,
    fighter: FighterView,
    emblem: tokens.Emblem,
) -> None:
    tall, called = _step(view) - _GAP, fighter.name == view.turn
    tint = 0 if fighter.state != "standing" else 0.3 if called else 0.16
    if called:
        canvas.box(x - 1, y - 1, _COLUMN + 2, tall + 2, GOLD, 4.5)
    canvas.box(x, y, _COLUMN, tall, mix(PANEL, emblem.colour, tint), 3.5)
    if called or fighter.side == view.winner:
        canvas.icon(x + 2.4, y + tall / 2, "turn" if called else "crown", 7, GOLD)
    elif view.round and fighter.name not in view.newcomers:
        font = Font(8 if rank < 100 else 6)
        canvas.write(x + 5.6, y + tall / 2, str(rank), font, FAINT, align="centre")


def _state(
    canvas: Canvas,
    left: float,
    right: float,
    y: float,
    view: FightView,
    fighter: FighterView,
    words: Words,
) -> None:
    """Its name, then what room is left for icons and its health, above its bar."""
    tall, health = _step(view) - _GAP, fighter.health
    if fighter.state != "standing":
        middle, word = y + tall / 2, roster.health(fighter, words)
        right -= canvas.write(right, middle, word, _FIGURES, FAINT, room=50, align="right")
        taken = canvas.write(left, middle, fighter.name, _NAME, FAINT, room=right - left - 3)
        canvas.box(left - 1, middle + 0.5, taken + 2, 0.7, FAINT)
        return
    middle, notes = y + tall * 0.37, facts.notes(view, fighter, words)[:_MOST_ICONS]
    tokens.health_bar(canvas, left, y + tall * 0.75, right - left, tall * 0.15, health)
    spare = right - left - width(fighter.name, _NAME) - len(notes) * (_ICON + 2) - 4
    if health.hp is not None:
        figures = f"{health.hp}/{health.maximum}"
        if width(labelled := f"{figures} {words('hp')}", _FIGURES) <= spare:
            figures = labelled
        right -= canvas.write(right, middle, figures, _FIGURES, align="right")
    else:
        word, colour = words(f"health-{health.word}"), tokens.health_colour(health)
        if width(word, _FIGURES) > spare:
            word = words("board-health", word=health.word)
        right -= canvas.write(right, middle, word, _FIGURES, colour, align="right")
    for note in reversed(notes):
        right -= _ICON + 2
        canvas.icon(right, middle, note.icon, _ICON, note.colour)
    canvas.write(left, middle, fighter.name, _NAME, INK, room=right - left - 2)
