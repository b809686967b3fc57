"""The chart of health round by round: a small panel each, so that no line hides another."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from statistics import fmean

from bot.pictures.canvas import COLOURS, FAINT, INK, MARGIN, TRACK, WIDTH, Canvas, Chart
from bot.text.fight.arithmetic import percent
from bot.text.words import Language, Words

_MOST_PANELS, _MOST_HEADINGS = 12, 3
_GUTTER = 16
_PANEL_WIDTH, _PANEL_HEIGHT = (WIDTH - 2 * MARGIN - _GUTTER) / 2, 40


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


def health_chart(lines: Sequence[HealthLine], language: Language) -> Chart:
    """A large fight is drawn side by side, as averages."""
    words, canvas = Words(language).plain, Canvas()
    lines = [line for line in lines if line.known]
    sections = _sections(lines, words)
    sides = list(dict.fromkeys(line.side for _, panels in sections for line in panels))
    rounds = max((len(line.shares) - 1 for line in lines), default=0)
    y = 28.0
    told: list[str] = [words("chart-health")]
    canvas.write(MARGIN, y, words("chart-health"), size=17, bold=True)
    for heading, panels in sections:
        y += 26
        canvas.write(MARGIN, y, heading, bold=True, colour=FAINT)
        for index, line in enumerate(panels):
            x = MARGIN + index % 2 * (_PANEL_WIDTH + _GUTTER)
            top = y + index // 2 * (_PANEL_HEIGHT + 26)
            colour = COLOURS[sides.index(line.side) % len(COLOURS)]
            _panel(canvas, x, top, line, rounds, colour, words)
        y += (len(panels) + 1) // 2 * (_PANEL_HEIGHT + 26) + 15
        _time_axis(canvas, y, min(2, len(panels)), rounds, words)
        told += [heading, *(_in_words(line, words) for line in panels)]
    return canvas.finish(y + 12, told)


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
    return HealthLine(name, side, means, any(member.vague for member in members))


def _panel(
    canvas: Canvas, x: float, y: float, line: HealthLine, rounds: int, colour: str, words: Words
) -> None:
    last = line.known[-1]
    figure = _figure(line, last, words) if last > 0 else words("health-down")
    taken = canvas.write(x + _PANEL_WIDTH, y + 20, figure, size=13, bold=True, align="right")
    canvas.write(x, y + 20, line.name, room=_PANEL_WIDTH - taken - 6, size=13)
    canvas.box(x, y + 26, _PANEL_WIDTH, _PANEL_HEIGHT, TRACK)
    floor = y + 26 + _PANEL_HEIGHT
    shares = line.shares if rounds else line.shares * 2
    xs = [x + _PANEL_WIDTH * number / max(1, rounds) for number in range(len(shares))]
    ys = [float("nan") if s is None else floor - _PANEL_HEIGHT * min(1, max(0, s)) for s in shares]
    canvas.axes.fill_between(xs, ys, floor, color=colour, linewidth=0, zorder=2)
    dots = "o" if rounds <= 15 else ""
    canvas.axes.plot(xs, ys, color=INK, linewidth=1.5, marker=dots, markersize=3, zorder=3)


def _time_axis(canvas: Canvas, y: float, columns: int, rounds: int, words: Words) -> None:
    for column in range(columns):
        x = MARGIN + column * (_PANEL_WIDTH + _GUTTER)
        canvas.write(x, y, words("chart-start"), size=12, colour=FAINT)
        if rounds:
            end = words("chart-round", number=rounds)
            canvas.write(x + _PANEL_WIDTH, y, end, size=12, colour=FAINT, align="right")


def _figure(line: HealthLine, share: float, words: Words) -> str:
    return "≈" * (line.vague and 0 < share < 1) + percent(share, words)


def _in_words(line: HealthLine, words: Words) -> str:
    first, last, lowest = (
        _figure(line, s, words) for s in (line.known[0], line.known[-1], min(line.known))
    )
    return words("chart-health-alt", name=line.name, first=first, last=last, lowest=lowest)
