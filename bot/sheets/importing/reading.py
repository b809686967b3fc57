"""Finds the format of a file or a pasted text from its content, and reads it."""

import re
import unicodedata
from collections.abc import Sequence

from bot.sheets.importing import limits
from bot.sheets.importing.free_text.stat_block import read_stat_blocks
from bot.sheets.importing.from_json.document import json_in, read_json
from bot.sheets.importing.result import BadRow, Found, Imported, Place, Problem, ReadSheet
from bot.sheets.importing.tables import csv_file
from bot.sheets.importing.tables.table import Table
from bot.sheets.importing.trigger_reading import with_triggers
from bot.sheets.triggers.context import SheetCalled
from bot.text.decoding import decode
from bot.text.words import Language
from rules.copying import replace
from rules.refusal import Refusal

_OTHER_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")


def read_text(
    text: str, language: Language = "en", summonable: SheetCalled | None = None
) -> Imported:
    """Pasted stat blocks, table or JSON. Raises `Refusal` if none of it can be read.

    The ready-made effects and monsters that its triggers name come in `language`.
    """
    data = text.encode("utf-8", "replace")
    limits.check_size(len(data))
    imported = _read(unicodedata.normalize("NFC", data.decode("utf-8-sig")), "")
    return replace(imported, read=with_triggers(imported.read, language, summonable))


def read_file(
    data: bytes, filename: str, language: Language = "en", summonable: SheetCalled | None = None
) -> Imported:
    """As `read_text`, or a workbook. The name only settles what the content leaves open."""
    limits.check_size(len(data))
    if data.startswith(_OTHER_FORMATS):
        raise Refusal("import-unknown-format")
    if data.startswith(b"PK\x03\x04"):
        imported = _imported(_read_workbook(data))
    else:
        imported = _read(decode(data).rstrip("\0"), filename.lower())
    return replace(imported, read=with_triggers(imported.read, language, summonable))


def _read(text: str, filename: str) -> Imported:
    text = re.sub("\r+\n|[\r\u2028]", "\n", re.sub("\r{3,}", "\r", text))
    if document := json_in(text):
        return Imported.of(read_json(document))
    filled = len(text.rstrip("\n;,\t "))
    text = text[:filled] + text[filled:].partition("\n")[0]
    limits.check_extent(text.count("\n") + 1)
    samples = csv_file.samples(text)
    for separator, sample in samples.items():
        if sample.oriented() and (table := csv_file.table_of(text, separator).oriented()):
            return _imported(list(table.read()))
    if samples and filename.endswith((".csv", ".tsv")):
        return _imported(_read_free_form(csv_file.table_of(text, next(iter(samples)))))
    found = read_stat_blocks(text)
    if not any(isinstance(each, ReadSheet) for each in found):
        if filename.endswith(".json"):
            return Imported.of(read_json(text))
        titled = any(isinstance(each, BadRow) and each.name for each in found)
        for sample in samples.values():
            sample.refuse_missing_heading(titled=titled)
    return _imported(found)


def _read_workbook(data: bytes) -> list[Found]:
    from bot.sheets.importing.tables.xlsx_file import tables_of  # openpyxl is slow to load

    worksheets = [(table, table.oriented()) for table in tables_of(data)]
    limits.check_sheets(sum(oriented.size for _, oriented in worksheets if oriented))
    # A shared string is stored once, however many cells repeat it.
    cells = (
        text for table, _ in worksheets for row in table.rows.values() for text in row.values()
    )
    if sum(map(len, cells)) > 2 * limits.FILE_BYTES:
        raise Refusal("import-too-large", limit=limits.FILE_BYTES // limits.MEGABYTE)
    found: list[Found] = []
    for table, oriented in worksheets:
        try:
            sheets = list(oriented.read()) if oriented else _read_free_form(table)
        except Refusal as refusal:
            if len(worksheets) == 1:
                raise
            sheets = [BadRow("", (Problem.of(refusal, Place(worksheet=table.worksheet)),))]
        found += sheets or [Problem(Place(worksheet=table.worksheet), "skipped-worksheet")]
    return found


def _read_free_form(table: Table) -> Sequence[Found]:
    found = read_stat_blocks(table.as_text(), table.worksheet)
    if not any(isinstance(each, ReadSheet) for each in found):
        table.refuse_missing_heading()
    return found


def _imported(found: Sequence[Found]) -> Imported:
    imported = Imported.of(found)
    limits.check_sheets(len(imported.read))
    if not imported.read and not imported.bad_rows:
        raise Refusal("import-no-sheet")
    return imported
