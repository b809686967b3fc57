"""Sheets as JSON, CSV and xlsx files that import back unchanged."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from bot.sheets.importing import limits
from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.fields import LIST_FIELDS, NUMBERS
from bot.sheets.importing.from_json.document import FORMAT
from bot.sheets.importing.inert import INERT, ONLY_CARRIED
from bot.sheets.importing.phrases import Thing, lists_of, phrase, things_of
from bot.sheets.importing.result import Place, ReadSheet
from bot.sheets.importing.tables.columns import Column
from bot.sheets.importing.tables.row import Cell, read_row
from bot.sheets.triggers import reader
from bot.sheets.triggers.context import TriggerContext
from bot.text.fight import trigger_words
from bot.text.words import LANGUAGES, Language, Words
from rules.model.sheet import Sheet
from rules.model.triggers import summoned_by
from rules.refusal import Refusal

_WORD_LISTS = ("resistances", "weaknesses", "skills", "talents", "modifiers", "wielding")
# A spreadsheet set to another separator starts a cell after any comma or semicolon.
_FORMULA = re.compile(r"""((?:^|[,;])[\s"'\\]*)([-=+@＝＋－＠])""")
_XLSX_ESCAPE = re.compile(r"(?<=x[0-9A-Fa-f]{4})_")
_LONGEST_CELL = 32_767  # characters; a workbook cuts a longer one short
_HARMLESS = (INERT, ONLY_CARRIED)
_Row = list[str | int | None]


def export_json(sheets: Sequence[Sheet]) -> bytes:
    lines = ",\n".join(_json(_stated(sheet)) for sheet in sheets)
    return f'{{"format": {FORMAT}, "sheets": [\n{lines}\n]}}\n'.encode()


def _stated(sheet: Sheet) -> dict[str, Any]:
    """A piece that is only named like a shield says so, or an import would make it one."""
    fields = sheet.model_dump(include={"name", *NUMBERS}) | sheet.model_dump(exclude_defaults=True)
    for piece in fields.get("armour", ()):
        if v.is_shield(piece["name"]):
            piece.setdefault("shield", False)
    return fields


def export_csv(sheets: Sequence[Sheet], language: Language) -> bytes:
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if language == "fr" else ",")
    for row in _rows(sheets, language):
        # With a true minus sign, not even a negative number starts as a formula does.
        writer.writerow(str(cell).replace("-", "−") if type(cell) is int else cell for cell in row)
    return file.getvalue().encode("utf-8-sig")


def export_xlsx(sheets: Sequence[Sheet], language: Language) -> bytes:
    from openpyxl import Workbook  # slow to load
    from openpyxl.styles import Font

    workbook = Workbook()
    worksheet = workbook.worksheets[0]
    worksheet.title = "Escarmouche"
    for row in _rows(sheets, language):
        if any(len(str(cell)) > _LONGEST_CELL for cell in row):
            raise Refusal("export-cell-too-long", name=str(row[0]))
        worksheet.append(row)
    for cells in worksheet.iter_cols():
        cells[0].font = Font(bold=True)
        longest = max(len(str(cell.value or "")) for cell in cells)
        worksheet.column_dimensions[cells[0].coordinate[:-1]].width = min(longest, 50) + 2
    worksheet.freeze_panes = "B2"
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def in_files(sheets: Sequence[Sheet], export: Callable[[Sequence[Sheet]], bytes]) -> list[bytes]:
    """An export in as many files as it takes for each to stay within the import limits."""
    half = len(sheets) // 2
    # JSON is the longest form, and a workbook's own size says little of what it unpacks to.
    if not half or (len(sheets) <= limits.SHEETS and len(export_json(sheets)) <= limits.FILE_BYTES):
        data = export(sheets)
        if not half or len(data) <= limits.FILE_BYTES:
            return [data]
    return in_files(sheets[:half], export) + in_files(sheets[half:], export)


def _rows(sheets: Sequence[Sheet], language: Language) -> list[_Row]:
    widths = {
        label: max((len(things_of(sheet)[label]) for sheet in sheets), default=0)
        for label in LIST_FIELDS
    }
    header: _Row = [v.LABEL.word("name", language)]
    header += [v.STAT.word(field, language) for field in NUMBERS]
    header += [v.LABEL.word(field, language) for field in _WORD_LISTS]
    header.append(Words(language).plain("list-inventory"))
    for label, width in widths.items():
        header += [f"{v.LABEL.word(label, language)} {n + 1}" for n in range(width)]
    triggers = max((len(sheet.triggers) for sheet in sheets), default=0)
    header += [f"{v.LABEL.word('triggers', language)} {n + 1}" for n in range(triggers)]
    notes = max((len(sheet.notes) for sheet in sheets), default=0)
    header += [f"{v.LABEL.word('prose', language)} {n + 1}" for n in range(notes)]
    return [header, *(_row(sheet, widths, triggers, language) for sheet in sheets)]


def _row(sheet: Sheet, widths: dict[str, int], triggers: int, language: Language) -> _Row:
    row: _Row = [_text(sheet.name)]
    row += [getattr(sheet, field) for field in NUMBERS]
    texts = lists_of(sheet, language)
    row += [_word_list(sheet, field, texts[field]) for field in _WORD_LISTS]
    row.append(_inventory(sheet))
    for label, things in things_of(sheet).items():
        row += [_thing(label, thing, language) for thing in things]
        row += [None] * (widths[label] - len(things))
    row += [*_triggers(sheet, language), *[None] * (triggers - len(sheet.triggers))]
    return row + [_text(note) for note in sheet.notes]


def _text(text: str) -> str:
    # Quotes also keep a spreadsheet from turning "007" into a number.
    ordinary = text[0].isalpha() and _is_inert(text) and not v.TITLE.key(text)
    return text if ordinary else _exact(text)


def _word_list(sheet: Sheet, field: str, text: str) -> str | None:
    value = getattr(sheet, field)
    if value is None or not (value or field == "wielding"):
        return None
    if field == "wielding":
        readable = bool(value) and all(re.fullmatch(r"[^\W\d][\w' -]*", name) for name in value)
        readable = readable and _is_inert(text) and not v.is_blank(text)
        readable = readable and set(value) <= {weapon.name for weapon in sheet.weapons}
    else:
        column = Column("entry" if field == "skills" else "words", field)
        readable = _read_back(column, text, field) == value
    return text if readable else _exact(value)


def _inventory(sheet: Sheet) -> str | None:
    if not sheet.inventory:
        return None
    text = ", ".join(name if n == 1 else f"{name} ×{n}" for name, n in sheet.inventory.items())
    readable = _read_back(Column("entry", "equipment"), text, "inventory") == sheet.inventory
    return text if readable else _exact(sheet.inventory)


def _thing(label: str, thing: Thing, language: Language) -> str:
    text = phrase(thing, language)
    if _read_back(Column("entry", label, 1), text, LIST_FIELDS[label]) == (thing,):
        return text
    return _exact(thing.model_dump(exclude_defaults=True))


def _triggers(sheet: Sheet, language: Language) -> list[str]:
    """All in words or all in JSON, which keeps their order. A name is not the sheet it summons."""
    words = Words(language).plain
    texts = [" ".join(trigger_words.sentence(each, words).split()) for each in sheet.triggers]
    plain = all(_is_inert(text) and len(text) <= limits.PHRASE for text in texts)
    if texts and plain and not any(summoned_by(sheet.triggers)):
        owner = sheet.model_copy(update={"triggers": ()})
        readings = (
            reader.read("\n".join(texts), TriggerContext(owner, each)) for each in LANGUAGES
        )
        if all(reading.triggers == sheet.triggers for reading in readings):
            return texts
    return [_exact(each.model_dump(exclude_defaults=True)) for each in sheet.triggers]


@lru_cache(maxsize=4096)
def _read_back(column: Column, text: str, field: str) -> Any:
    """What an import makes of this cell, if it is safe to write and reads with no doubt."""
    if not _is_inert(text):
        return None
    cells = (Column("name", "name"), "x"), (Column("stat", "hp"), "1"), (column, text)
    found = read_row({at: Cell(*cell, Place()) for at, cell in enumerate(cells)}, Place())
    if not isinstance(found, ReadSheet) or any(w.reason not in _HARMLESS for w in found.warnings):
        return None
    alone = found.sheet.model_fields_set == {"name", "hp", field}
    return getattr(found.sheet, field) if alone else None


def _survives(text: str) -> bool:
    """Whether reading a file gives this text back as it was written."""
    return text.isprintable() and unicodedata.is_normalized("NFC", text)


def _is_inert(text: str) -> bool:
    return _survives(text) and not _FORMULA.search(text) and not _XLSX_ESCAPE.search(text)


def _json(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text if _survives(text) else json.dumps(value, separators=(",", ":"))


def _exact(value: Any) -> str:
    text = _FORMULA.sub(lambda found: f"{found[1]}\\u{ord(found[2]):04x}", _json(value))
    return _XLSX_ESCAPE.sub(r"\\u005f", text)
