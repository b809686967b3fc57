"""The chart of health round by round: a small panel each, so that no line hides another."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest
from math import ceil
from statistics import fmean

from bot.pictures.canvas import MARGIN, SMALL, STRONG, TITLE, WIDTH, Canvas, Drawing, alt_text
from bot.pictures.palette import FAINT, GOLD, GREY, INK, PANEL, TRACK, mix
from bot.pictures.tokens import Emblem, emblems
from bot.text.fight.arithmetic import percent
from bot.text.words import Language, Words

_MOST_PANELS, _MOST_HEADINGS = 12, 3
_MOST_DOTS = 16
_GUTTER, _PADDING = 4, 6
_PANEL_HEIGHT, _PLOT_HEIGHT = 52, 26
_MIXED = Emblem(GREY, "plus")  # for an average of several sides

_Column = tuple[float, float]  # the left and the width of its plots


@dataclass(frozen=True)
class HealthLine:
    name: str
    side: str
    # Of its hit points: at the start, then after each round. None while it is not in the fight.
    shares: tuple[float | None, ...]
    vague: bool = False  # the shares stand for health words

    @property
    def known(self) -> list[float]:
        return [share for share in self.shares if share is not None]


def health_chart(lines: Sequence[HealthLine], language: Language) -> Drawing:
    """A large fight is drawn side by side, as averages."""
    words, canvas = Words(language).plain, Canvas()
    lines = [line for line in lines if line.known]
    sections = _sections(lines, words)
    sides = emblems(line.side for line in lines)
    rounds = max((len(line.shares) - 1 for line in lines), default=0)
    y = 16.0
    told: list[str] = [words("chart-health")]
    canvas.write(MARGIN, y, words("chart-health"), TITLE, GOLD)
    for heading, panels in sections:
        canvas.write(MARGIN, y + 19, heading, STRONG, FAINT)
        y += 29
        columns = _columns(len(panels))
        for index, line in enumerate(panels):
            row, column = divmod(index, len(columns))
            top, emblem = y + row * (_PANEL_HEIGHT + _GUTTER), sides.get(line.side, _MIXED)
            _panel(canvas, columns[column], top, line, rounds, emblem, words)
        y += ceil(len(panels) / len(columns)) * (_PANEL_HEIGHT + _GUTTER) + 3
        _time_axis(canvas, y, columns, rounds, words)
        told += [heading, *(_in_words(line, words) for line in panels)]
    return canvas.finish(y + 13, alt_text(told))


def _sections(lines: list[HealthLine], words: Words) -> list[tuple[str, list[HealthLine]]]:
    by_side: dict[str, list[HealthLine]] = {}
    for line in lines:
        by_side.setdefault(line.side, []).append(line)
    groups = [(words.side(side), members) for side, members in by_side.items()]
    if len(lines) <= _MOST_PANELS and len(groups) <= _MOST_HEADINGS:
        return groups
    if len(lines) <= _MOST_PANELS:
        return [(words("chart-fighters"), [line for _, members in groups for line in members])]
    if len(groups) > _MOST_PANELS:
        groups.sort(key=lambda group: -len(group[1]))
        rest = [line for _, members in groups[_MOST_PANELS - 1 :] for line in members]
        groups = [*groups[: _MOST_PANELS - 1], (words("chart-others"), rest)]
    return [(words("chart-health-by-side"), [_average(*group, words) for group in groups])]


def _average(side: str, members: list[HealthLine], words: Words) -> HealthLine:
    by_round = zip_longest(*(member.shares for member in members))
    known = ([share for share in shares if share is not None] for shares in by_round)
    name = words("chart-group", side=side, count=len(members))
    means = tuple(fmean(shares) if shares else None for shares in known)
    sides = {member.side for member in members}
    return HealthLine(
        name, sides.pop() if len(sides) == 1 else "", means, any(member.vague for member in members)
    )


def _columns(panels: int) -> list[_Column]:
    count = min(2, panels)
    step = (WIDTH - 2 * MARGIN + _GUTTER) / count
    return [(MARGIN + _PADDING + n * step, step - _GUTTER - 2 * _PADDING) for n in range(count)]


def _panel(
    canvas: Canvas,
    column: _Column,
    y: float,
    line: HealthLine,
    rounds: int,
    emblem: Emblem,
    words: Words,
) -> None:
    (x, span), last = column, line.known[-1]
    canvas.box(x - _PADDING, y, span + 2 * _PADDING, _PANEL_HEIGHT, PANEL, 5)
    figure = _figure(line, last, words) if last > 0 else words("health-down")
    taken = canvas.write(x + span, y + 10, figure, STRONG, align="right")
    canvas.icon(x, y + 10, emblem.shape, 7, emblem.colour)
    canvas.write(x + 10, y + 10, line.name, room=span - taken - 14)
    floor = y + _PANEL_HEIGHT - _PADDING
    for level in (floor - _PLOT_HEIGHT, floor):
        canvas.box(x, level, span, 0.6, TRACK)
    shares = line.shares if rounds else line.shares * 2
    for _, run in groupby(enumerate(shares), key=lambda step: step[1] is None):
        points = [
            (
                x + span * number / max(1, rounds),
                floor - _PLOT_HEIGHT * min(1, max(0, share)),
            )
            for number, share in run
            if share is not None
        ]
        if len(points) > 1:
            area = [*points, (points[-1][0], floor), (points[0][0], floor)]
            canvas.outline(area, mix(PANEL, emblem.colour, 0.4))
            canvas.outline(points, mix(emblem.colour, INK, 0.25), 1.4)
        for across, down in points if rounds < _MOST_DOTS else points[-1:]:
            canvas.icon(across - 1.5, down, "circle", 3, INK)


def _time_axis(canvas: Canvas, y: float, columns: list[_Column], rounds: int, words: Words) -> None:
    for x, span in columns:
        canvas.write(x, y, words("chart-start"), SMALL, FAINT)
        if rounds:
            end = words("chart-round", number=rounds)
            canvas.write(x + span, y, end, SMALL, FAINT, align="right")


def _figure(line: HealthLine, share: float, words: Words) -> str:
    return "≈" * (line.vague and 0 < share < 1) + percent(share, words)


def _in_words(line: HealthLine, words: Words) -> str:
    first, last, lowest = (
        _figure(line, s, words) for s in (line.known[0], line.known[-1], min(line.known))
    )
    return words("chart-health-alt", name=line.name, first=first, last=last, lowest=lowest)
