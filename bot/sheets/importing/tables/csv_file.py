"""Tables in text, whatever separates their cells: CSV, a spreadsheet's clipboard, Markdown."""

import csv
import io
import re
from itertools import islice

from bot.sheets.importing import limits
from bot.sheets.importing.tables.table import Rows, Table
from rules.refusal import Refusal

_SEPARATORS = ";,\t|"
_DECLARED = re.compile(r'"?sep=([^\n"])"?[;,\t]*\n', re.I)
_RULER = re.compile(r":?-{2,}:?")
_AS_TEXT = re.compile(r'="([^"]*)"')  # how spreadsheets keep a leading zero
_SAMPLE = 200  # rows
_END = "\x03"


def samples(text: str) -> dict[str, Table]:
    """The top of the text as each possible separator cuts it, the one with most cells first."""
    declared = _DECLARED.match(text)
    separators = declared[1] if declared else [each for each in _SEPARATORS if each in text]
    tables = {each: Table(_rows(text, each, _SAMPLE)) for each in separators}
    return dict(sorted(tables.items(), key=lambda pair: -sum(map(len, pair[1].rows.values()))))


def table_of(text: str, separator: str) -> Table:
    rows = _rows(f"{text}\n{_END}", separator)
    last = max(rows, default=0)
    if rows.pop(last, None) != {1: _END}:
        raise Refusal("import-unclosed-quote", line=last)
    limits.check_extent(0, max(map(max, rows.values()), default=0))
    return Table(rows)


def _rows(text: str, separator: str, most: int | None = None) -> Rows:
    if declared := _DECLARED.match(text):
        text = text[declared.end() - 1 :]
    # The csv module's cap on a cell's length is global; no cell is longer than the file.
    csv.field_size_limit(max(csv.field_size_limit(), 2 * limits.FILE_BYTES))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ")
    rows: Rows = {}
    line = 1
    for cells in islice(reader, most):
        texts = (_cleaned(cell, separator) for cell in cells[: limits.COLUMNS + 1])
        row = {column: cell for column, cell in enumerate(texts, 1) if cell}
        if not all(map(_RULER.fullmatch, row.values())):
            rows[line] = row
        line = reader.line_num + 1
    return rows


def _cleaned(cell: str, separator: str) -> str:
    cell = cell.strip().strip("\ufeff\u200b\x1a")
    if separator == "|":
        cell = cell.strip("*`")
    kept = _AS_TEXT.fullmatch(cell)
    return kept[1] if kept else cell
