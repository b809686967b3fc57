"""Sheets from the cells of a CSV file or a worksheet: one a row, or one a column."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from bot.sheets.importing import limits
from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.fields import CORE
from bot.sheets.importing.free_text import initials
from bot.sheets.importing.free_text.entries import entry_of
from bot.sheets.importing.free_text.tactics import skills
from bot.sheets.importing.notes import NOTED
from bot.sheets.importing.result import BadRow, Found, Place, Problem, unread
from bot.sheets.importing.tables.columns import Column, column_named, columns_of
from bot.sheets.importing.tables.row import Cell, read_row
from rules.copying import replace
from rules.refusal import Refusal

Rows = dict[int, dict[int, str]]  # the cells that hold something, by line and column, from 1


def letter(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (letter(before) if before else "") + chr(ord("A") + last)


def _keys(cells: dict[int, str]) -> set[str]:
    return {column.key for text in cells.values() if (column := column_named(text))}


def _is_header(cells: dict[int, str]) -> bool:
    return {"name", "hp"} <= _keys(cells) and not any(map(str.isdigit, cells.values()))


@dataclass(frozen=True)
class Table:
    rows: Rows
    worksheet: str = ""
    turned: bool = False

    @cached_property
    def header(self) -> int | None:
        first = list(self.rows)[: limits.HEADER_WITHIN]
        return next((line for line in first if _is_header(self.rows[line])), None)

    @property
    def size(self) -> int:
        """How many rows would be read as sheets."""
        return sum(line > (self.header or 0) and len(row) > 1 for line, row in self.rows.items())

    def refuse_missing_heading(self, *, titled: bool = False) -> None:
        """If this looks like a table of sheets that lacks the column of names or of hit points."""
        for cells in list(self.rows.values())[: limits.HEADER_WITHIN]:
            keys = _keys(cells)
            if titled and "name" not in keys:
                continue
            if len(keys & {"name", *CORE}) > 1 and not re.search(r"\d\d", "".join(cells.values())):
                raise Refusal("import-no-hp-column" if "name" in keys else "import-no-name-column")

    def oriented(self) -> "Table | None":
        """This table with a sheet on each row, if it has a header either way."""
        if self.header is not None:
            return self
        columns: Rows = defaultdict(dict)
        for line, cells in self.rows.items():
            for column, text in cells.items():
                columns[column][line] = text
        turned = Table(dict(sorted(columns.items())), self.worksheet, turned=True)
        # With only one column of values, labels may as well head lists: that is a stat block.
        return turned if turned.header is not None and turned.size > 1 else None

    def as_text(self) -> str:
        """For a sheet laid out freely, to read as a stat block with the same line numbers."""
        rows = (self.rows.get(line, {}) for line in range(1, max(self.rows, default=0) + 1))
        return "\n".join(map(_as_line, rows))

    def read(self) -> Iterator[Found]:
        limits.check_sheets(self.size)
        headings: dict[int, str] = {}
        columns: dict[int, Column] = {}
        for line, cells in self.rows.items():
            if line == self.header or (headings and _is_header(cells)):
                if cells != headings:
                    headings, columns = cells, columns_of(initials.in_headings(cells))
                    columns |= self._skill_columns(line, columns)
                    for at in (at for at in cells if at not in columns):
                        yield Problem(self._place(line, at), "unknown-column", {"text": cells[at]})
            elif not headings:
                if len(cells) > 1:  # more than a title
                    yield unread(" | ".join(cells.values()), self._place(line))
            else:
                yield self._row(line, headings, columns)

    def _skill_columns(self, header: int, known: dict[int, Column]) -> dict[int, Column]:
        """Unknown ones that are headed "Skill: …", or hold percentages next to a skill's."""
        headings = self.rows[header]
        rated = {at for at, column in known.items() if column.role == "rating"}
        unknown = [at for at in headings if at not in known]
        for at in (*unknown, *reversed(unknown)):
            label, _, name = headings[at].partition(":")
            if name.strip() and v.LABEL.key(label) in skills.SECTIONS:
                rated.add(at)
            elif rated & {at - 1, at + 1} and at not in rated:
                below = [row[at] for line, row in self.rows.items() if line > header and at in row]
                percent = "%" in headings[at] or (below and all(t.endswith("%") for t in below))
                sample = entry_of(f"{headings[at].strip(' (%)')} 50%", "", Place())
                rated |= {at} if percent and skills.could_be_skill(sample) else set()
        return dict.fromkeys(rated, Column("rating", "skill_rating"))

    def _place(self, line: int, column: int = 0, label: str = "") -> Place:
        if self.turned:
            line, column = column, line
        return Place(line, letter(column) if column else "", label, self.worksheet)

    def _row(self, line: int, headings: dict[int, str], columns: dict[int, Column]) -> Found:
        texts = self.rows[line]
        if _is_remark(texts, columns):
            return unread(" | ".join(texts.values()), self._place(line))
        cells = {
            at: Cell(column, texts.get(at, ""), self._place(line, at, headings[at]))
            for at, column in columns.items()
            if at in texts or column.key in ("name", "hp")
        }
        for at in texts.keys() - columns.keys():
            place = self._place(line, at, headings.get(at, ""))
            cells[at] = Cell(Column("note", ""), texts[at], place)
        found = read_row(cells, self._place(line))
        strays = [at for at in texts if at not in headings]
        if strays and strays[-1] > max(headings) and len(texts) > len(headings) + len(strays) - 1:
            # Every column is full and there is more: a separator inside a cell may have moved them.
            name = found.name if isinstance(found, BadRow) else found.sheet.name
            place = self._place(line, strays[-1])
            return BadRow(name, (Problem(place, "import-extra-cell", {"text": texts[strays[-1]]}),))
        if isinstance(found, BadRow):
            return found
        skipped = (Problem(self._place(line, at), NOTED, {"text": texts[at]}) for at in strays)
        return replace(found, warnings=(*found.warnings, *skipped))


def _is_remark(texts: dict[int, str], columns: dict[int, Column]) -> bool:
    """A total, or a note under the table. A name alone is a sheet that lacks its hit points."""
    at, first = next(iter(texts.items()))
    if first[0].isalpha() and v.TITLE.key(first) == "total":
        return True
    roles = {columns[at].role for at in texts if at in columns}
    if "name" not in roles and not re.search(r"\d", "".join(texts.values())):
        return True  # a row of units
    named = at in columns and columns[at].role == "name"
    return len(texts) == 1 and not (named and re.fullmatch(r"[\w'’-]+(?: [\w'’-]+){0,2}", first))


def _as_line(cells: dict[int, str]) -> str:
    """Each label takes the cell after it as its value."""
    line = ""
    labelled = False
    for text in cells.values():
        line += (" : " if labelled else " | " if line else "") + " ".join(text.split()).rstrip(" :")
        labelled = not labelled and bool(column_named(text) or v.LABEL.key(text))
    return line
