"""The chart of a forecast: who wins, and who goes down."""

from collections.abc import Collection

from bot.pictures.canvas import BODY, MARGIN, SMALL, STRONG, TITLE, WIDTH, Canvas, Drawing, alt_text
from bot.pictures.palette import FAINT, GOLD, GREY, INK, TRACK
from bot.pictures.tokens import Emblem, emblems
from bot.text.fight import forecast_words
from bot.text.fight.arithmetic import percent
from bot.text.words import Language, Words
from rules.forecast.tally import Tally

_MOST_SIDES, _MOST_FIGHTERS = 4, 8
_RIGHT, _SPAN = WIDTH - MARGIN, WIDTH - 2 * MARGIN
_MARK, _NAME_ROOM, _FIGURE_ROOM = 12, 100, 38
_NO_SIDE = Emblem(GREY, "hourglass")


def forecast_chart(
    tally: Tally, language: Language, fighters: Collection[str] | None = None
) -> Drawing:
    """`fighters` are those whose chance to go down is drawn; by default everyone."""
    words, canvas = Words(language).plain, Canvas()
    sides = emblems([*tally.wins, *tally.sides.values()])
    y = _wins(canvas, tally, sides, words)
    y = _downs(canvas, y, tally, sides, fighters, words)
    canvas.write(MARGIN, y + 21, words("chart-runs", runs=tally.runs), SMALL, FAINT)
    return canvas.finish(y + 33, alt_text(forecast_words.summary(tally, words, fighters=fighters)))


def _wins(canvas: Canvas, tally: Tally, sides: dict[str, Emblem], words: Words) -> float:
    y = 16.0
    canvas.write(MARGIN, y, words("forecast-win"), TITLE, GOLD)
    ranked = forecast_words.ranked(tally.wins)
    rows = [(words.side(side), share, sides[side]) for side, share in ranked[:_MOST_SIDES]]
    if others := ranked[_MOST_SIDES:]:
        label = words("chart-group", side=words("chart-others"), count=len(others))
        rows.append((label, min(1, sum(share for _, share in others)), Emblem(GREY, "plus")))
    rows += [
        (label, share, _NO_SIDE) for label, share in forecast_words.other_endings(tally, words)
    ]
    for name, share, (colour, shape) in rows:
        figure = forecast_words.with_margin(tally, share, words)
        taken = canvas.write(_RIGHT, y + 21, figure, STRONG, align="right")
        canvas.icon(MARGIN, y + 21, shape, 8, colour)
        canvas.write(MARGIN + _MARK, y + 21, name, STRONG, room=_SPAN - _MARK - taken - 8)
        canvas.box(MARGIN, y + 30, _SPAN, 9, TRACK, 3)
        canvas.box(MARGIN, y + 30, _SPAN * share, 9, colour, 3)
        margin = tally.margin(share)
        low, high = max(0, share - margin), min(1, share + margin)
        canvas.box(MARGIN + _SPAN * low, y + 33.7, _SPAN * (high - low), 1.7, INK, 1)
        y += 32
    canvas.write(MARGIN, y + 20, forecast_words.duration(tally, words), BODY, FAINT)
    return y + 20


def _downs(
    canvas: Canvas,
    y: float,
    tally: Tally,
    sides: dict[str, Emblem],
    fighters: Collection[str] | None,
    words: Words,
) -> float:
    ranked = forecast_words.ranked(tally.downs, fighters)
    if not ranked:
        return y
    y += 26
    canvas.write(MARGIN, y, words("forecast-down"), TITLE, GOLD)
    y += 3
    left = MARGIN + _MARK + _NAME_ROOM + 4
    span = _RIGHT - _FIGURE_ROOM - left
    shown = sorted(ranked[:_MOST_FIGHTERS], key=lambda row: list(sides).index(tally.sides[row[0]]))
    for name, share in shown:
        y += 17
        colour, shape = sides[tally.sides[name]]
        canvas.icon(MARGIN, y, shape, 8, colour)
        canvas.write(MARGIN + _MARK, y, name, room=_NAME_ROOM)
        canvas.box(left, y - 3.5, span, 7, TRACK, 3)
        canvas.box(left, y - 3.5, span * share, 7, colour, 3)
        canvas.write(_RIGHT, y, percent(share, words), STRONG, align="right")
    if more := len(ranked) - len(shown):
        y += 17
        canvas.write(MARGIN, y, words("forecast-more", count=more), BODY, FAINT)
    return y
