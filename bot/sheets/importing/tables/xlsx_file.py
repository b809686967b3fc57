"""The cells of an xlsx workbook, read without trusting the sizes that it declares."""

import datetime
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from openpyxl import load_workbook

from bot.sheets.importing import limits
from bot.sheets.importing.tables.table import Rows, Table
from rules.refusal import Refusal

_MOST_PARTS = 1_000
# Time goes by the XML tag, and a tag of styles costs far more than one of cells.
_MOST_TAGS = 1_000_000
_COST_OF_OTHER_TAGS = 20
_MOST_CELLS = 2_000_000  # empty ones included
_CELL_PARTS = re.compile(r"xl/(?:worksheets/|sharedStrings|calcChain)")
_WORKSHEET = re.compile(rb"<(?:\w{1,20}:)?sheet\s")
_FORMULA = re.compile(rb"<(?:\w{1,20}:)?f[ >/]")


def tables_of(data: bytes) -> list[Table]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about features that openpyxl would not save back
            return _tables(_unpacked(data))
    except Refusal:
        raise
    except Exception:  # a damaged workbook fails in zipfile, zlib, the XML parser or openpyxl
        raise Refusal("import-bad-workbook") from None


def _unpacked(data: bytes) -> dict[str, bytes]:
    too_large = Refusal("import-unpacks-too-large", limit=limits.UNPACKED_BYTES // limits.MEGABYTE)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if len(members) > _MOST_PARTS or sum(m.file_size for m in members) > limits.UNPACKED_BYTES:
            raise too_large
        if "[Content_Types].xml" not in archive.namelist():
            raise Refusal("import-unknown-format")
        parts = {}
        for member in members:
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refusal("import-bad-workbook")
            with archive.open(member) as part:
                parts[member.filename] = part.read(member.file_size)
    parts = {name: part for name, part in parts.items() if name.endswith((".xml", ".rels"))}
    costs = (
        part.count(b"<") * (1 if _CELL_PARTS.match(name) else _COST_OF_OTHER_TAGS)
        for name, part in parts.items()
    )
    if sum(costs) > _MOST_TAGS:
        raise too_large
    return parts


def _tables(parts: dict[str, bytes]) -> list[Table]:
    xml = b"".join(parts.values()).replace(b"\0", b"")
    if b"<!DOCTYPE" in xml:  # entities expand, and no spreadsheet writes any
        raise Refusal("import-bad-workbook")
    if len(_WORKSHEET.findall(xml)) > limits.WORKSHEETS:
        raise Refusal("import-too-many-worksheets", limit=limits.WORKSHEETS)
    checked = io.BytesIO()
    with zipfile.ZipFile(checked, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    formulas = {}
    if _FORMULA.search(xml):
        cells = _cells(checked, saved_values=False)
        formulas = {at: str(cell.value) for at, cell in cells if cell.data_type == "f"}
    worksheets: dict[str, Rows] = {}
    for at, cell in _cells(checked, saved_values=True):
        # A formula that was never calculated is kept, to be refused rather than read as empty.
        uncalculated = cell.value is None and cell.data_type == "n"
        if text := formulas.get(at, "") if uncalculated else _text(cell):
            title, line, column = at
            worksheets.setdefault(title, {}).setdefault(line, {})[column] = text
    return [Table(rows, title) for title, rows in worksheets.items()]


def _cells(file: io.BytesIO, *, saved_values: bool) -> Iterator[tuple[tuple[str, int, int], Any]]:
    workbook = load_workbook(file, read_only=True, data_only=saved_values, keep_links=False)
    count = 0
    worksheet: Any
    for worksheet in workbook.worksheets:
        limits.check_extent(worksheet.max_row or 0, worksheet.max_column or 0)
        worksheet.reset_dimensions()
        filled = 0
        for line, row in enumerate(worksheet.iter_rows(), 1):
            limits.check_extent(line, len(row))
            count += len(row)
            if count > _MOST_CELLS:
                raise Refusal("import-too-many-columns", limit=limits.COLUMNS)
            cells = [cell for cell in row if hasattr(cell, "column")]
            filled += sum(cell.value is not None for cell in cells) > 1
            if filled > limits.SHEETS + limits.HEADER_WITHIN:
                limits.check_sheets(filled)
            for cell in cells:
                yield (worksheet.title, line, cell.column), cell


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, datetime.date):  # what a spreadsheet makes of "12/12"
        return value.strftime("%d/%m/%Y")
    if type(value) in (int, float):
        percent = "%" in re.sub(r'"[^"]*"|\\.', "", cell.number_format or "")
        return f"{value * 100:.12g}%" if percent else f"{value:.12g}"
    return unicodedata.normalize("NFC", str(value)).strip()
