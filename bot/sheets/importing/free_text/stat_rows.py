"""Tables inside a stat block, turned into lines that each have their own label."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from bot.sheets.importing import limits
from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.free_text.entries import TRIM
from bot.sheets.importing.free_text.labels import stat_named
from bot.sheets.importing.free_text.lines import Line
from bot.sheets.importing.free_text.parts import heading_of
from bot.sheets.importing.free_text.tokens import DICE
from rules.copying import replace

_VALUE = re.compile(r"[^\s,;]+(?: ?%)?(?: \([^()]*\))?(?: ?[x×] ?\d+\b)?")
_REACH = 4  # lines under the labels: a ruler, dice, averages and a gap


def labelled(lines: list[Line]) -> Iterator[Line]:
    lines = list(_with_units(lines))
    done = 0
    for index, line in enumerate(lines):
        if index < done:
            continue
        labels, _, values = line.text.partition(":")
        if len(line.text) > limits.PHRASE or not line.text:
            yield line
        elif labels.count("/") > 1 and (pairs := _pairs(labels, (), _values(values))):
            yield from _lines(line, pairs)  # "STR/DEX/AGI: 40/35/30"
        elif rows := _rows_under(line, lines[index + 1 : index + 1 + _REACH]):
            done = index + 2 + max(rows)
            yield from _lines(lines[done - 1], _merged(list(rows.values())))
        else:
            yield line


def _with_units(lines: list[Line]) -> Iterator[Line]:
    """In a table of entries, a bare number takes the heading of its column: "Cost 5"."""
    headings: list[str] = []
    for line in lines:
        cells = line.text.split("|")
        if len(cells) > 1 and heading_of(line.text):
            headings = cells
        elif len(cells) == len(headings):
            pairs = zip(headings, cells, strict=True)
            texts = (h + c if v.UNIT.key(h) and c.strip(" +-%").isdigit() else c for h, c in pairs)
            line = replace(line, text="|".join(texts))
        elif line.text:
            headings = []
        yield line


def _lines(line: Line, pairs: list[tuple[str, str]]) -> Iterator[Line]:
    filled = (pair for pair in pairs if not v.is_blank(pair[1]))
    return (Line(line.place, f"{label}: {value}") for label, value in filled)


def _values(text: str) -> list[str]:
    if "|" in text or text.count("/") > 1:
        return [cell.strip() for cell in text.split("|" if "|" in text else "/")]
    return _VALUE.findall(text)


def _pairs(text: str, cells: tuple[str, ...], values: list[str]) -> list[tuple[str, str]]:
    """Each label with its value, if there are as many of both and most labels are known."""
    captioned = len(values) > 2 and (not values[0] or v.TITLE.key(values[0]) in ("total", "dice"))
    values = values[captioned:]
    if not next(filter(None, values), "").lstrip("(")[:1].isdigit():
        return []
    for labels in (list(cells) or [text], re.split("[|/]", text), re.split(r"[\s,;]+", text)):
        if captioned and len(labels) == len(values) + 1:
            del labels[0]  # the corner, or the label of an empty cell
        if len(labels) == len(values) and (ours := sum(map(bool, map(stat_named, labels)))):
            others = sum(bool(v.OTHER_GAMES.key(label)) for label in labels)
            if 2 * (ours + others) > len(labels):
                return [(a.strip(TRIM), b) for a, b in zip(labels, values, strict=True)]
    return []


def _rows_under(line: Line, following: list[Line]) -> dict[int, list[tuple[str, str]]]:
    """One row of values, or one of dice and one of averages, by how far below they are."""
    if re.search(r"\d", line.text):
        return {}
    found = (
        (at, _pairs(line.text, line.cells, list(row.cells) or _values(row.text[: limits.PHRASE])))
        for at, row in enumerate(following)
        if row.text
    )
    rows = dict(islice(takewhile(lambda row: row[1], found), 2))
    rolled = [any(_is_rolled(value) for _, value in row) for row in rows.values()]
    alike = len({len(row) for row in rows.values()}) == 1
    return rows if alike and sorted(rolled) == [False, True] else dict(islice(rows.items(), 1))


def _is_rolled(value: str) -> bool:
    return bool(DICE.search(v.plain(value)))


def _merged(rows: list[list[tuple[str, str]]]) -> list[tuple[str, str]]:
    """In each column, the average if there is one."""
    return [
        min(column, key=lambda pair: (v.is_blank(pair[1]), _is_rolled(pair[1])))
        for column in zip(*rows, strict=True)
    ]
