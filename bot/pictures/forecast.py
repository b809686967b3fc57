"""The chart of a forecast: who wins, and who goes down."""

from collections.abc import Collection

from bot.pictures.canvas import COLOURS, FAINT, INK, MARGIN, TRACK, WIDTH, Canvas, Chart
from bot.text.fight import forecast_words
from bot.text.fight.arithmetic import percent
from bot.text.words import Language, Words
from rules.forecast.tally import Tally

_MOST_SIDES, _MOST_FIGHTERS = 4, 8
_SPAN = WIDTH - 2 * MARGIN
_NAME_ROOM, _FIGURE_ROOM = 140, 56


def forecast_chart(
    tally: Tally, language: Language, fighters: Collection[str] | None = None
) -> Chart:
    """`fighters` are those whose chance to go down is drawn; by default everyone."""
    words, canvas = Words(language).plain, Canvas()
    sides = {side: COLOURS[index % len(COLOURS)] for index, side in enumerate(tally.wins)}
    y = _wins(canvas, tally, sides, words)
    y = _downs(canvas, y, tally, sides, fighters, words)
    canvas.write(MARGIN, y + 24, words("chart-runs", runs=tally.runs), size=12, colour=FAINT)
    return canvas.finish(y + 36, forecast_words.summary(tally, words, fighters=fighters))


def _wins(canvas: Canvas, tally: Tally, colours: dict[str, str], words: Words) -> float:
    y = 28.0
    canvas.write(MARGIN, y, words("forecast-win"), size=17, bold=True)
    ranked = forecast_words.ranked(tally.wins)
    rows = [(words.side(side), share, colours[side]) for side, share in ranked[:_MOST_SIDES]]
    if others := ranked[_MOST_SIDES:]:
        label = words("chart-group", side=words("chart-others"), count=len(others))
        rows.append((label, min(1, sum(share for _, share in others)), FAINT))
    rows += [(label, share, FAINT) for label, share in forecast_words.other_endings(tally, words)]
    for name, share, colour in rows:
        figure = forecast_words.with_margin(tally, share, words)
        taken = canvas.write(WIDTH - MARGIN, y + 25, figure, bold=True, align="right")
        canvas.write(MARGIN, y + 25, name, room=_SPAN - taken - 10)
        canvas.box(MARGIN, y + 31, _SPAN, 14, TRACK)
        canvas.box(MARGIN, y + 31, _SPAN * share, 14, colour)
        margin = tally.margin(share)
        low, high = max(0, share - margin), min(1, share + margin)
        canvas.box(MARGIN + _SPAN * low, y + 46, _SPAN * (high - low), 2.5, INK)
        y += 44
    canvas.write(MARGIN, y + 26, forecast_words.duration(tally, words), size=13)
    return y + 26


def _downs(
    canvas: Canvas,
    y: float,
    tally: Tally,
    colours: dict[str, str],
    fighters: Collection[str] | None,
    words: Words,
) -> float:
    ranked = forecast_words.ranked(tally.downs, fighters)
    if not ranked:
        return y
    y += 34
    canvas.write(MARGIN, y, words("forecast-down"), size=17, bold=True)
    left, span = MARGIN + _NAME_ROOM + 6, _SPAN - _NAME_ROOM - 6 - _FIGURE_ROOM
    shown = sorted(
        ranked[:_MOST_FIGHTERS], key=lambda row: list(colours).index(tally.sides[row[0]])
    )
    for name, share in shown:
        y += 22
        canvas.write(MARGIN, y, name, room=_NAME_ROOM)
        canvas.box(left, y - 11, span, 12, TRACK)
        canvas.box(left, y - 11, span * share, 12, colours[tally.sides[name]])
        canvas.write(WIDTH - MARGIN, y, percent(share, words), align="right")
    if more := len(ranked) - len(shown):
        y += 22
        canvas.write(MARGIN, y, words("forecast-more", count=more), size=13, colour=FAINT)
    return y
