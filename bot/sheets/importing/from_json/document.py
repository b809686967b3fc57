"""Our own JSON: `{"format": 1, "sheets": [...]}`, a bare list of sheets, or one sheet."""

import json
import re
from collections import Counter
from typing import Any

from pydantic import ValidationError

from bot.sheets.importing import inert, limits, scale
from bot.sheets.importing.elements import OTHER_ELEMENT
from bot.sheets.importing.from_json.sheet import mended
from bot.sheets.importing.result import BadRow, Found, Place, Problem, ReadSheet, unread
from bot.sheets.importing.vocabulary import ELEMENT
from bot.text import data_addresses
from bot.text.decoding import json_value
from bot.text.refusals import path_of, refusal_for
from rules.model.sheet import Sheet
from rules.refusal import Refusal

FORMAT = 1
_OPENING = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:\{|\]\s*$))')
_FENCED = re.compile(r"\s*```(?:json)?(.*)```\s*", re.S)


def json_in(text: str) -> str | None:
    """The text if it is meant as JSON, without the code block that it may be pasted in."""
    fenced = _FENCED.fullmatch(text.strip())
    text = fenced[1] if fenced else text
    return text if _OPENING.match(text) else None


def read_json(text: str) -> list[Found]:
    document = _parsed(text)
    found: list[Found] = []
    if isinstance(document, dict) and ("format" in document or "sheets" in document):
        _check_format(str(document.pop("format", FORMAT)).removesuffix(".0"))
        sheets, path = document.pop("sheets", None), "sheets"
        if not isinstance(sheets, list):
            raise Refusal("import-no-sheet")
        found += [unread(key, Place()) for key in document]
    elif isinstance(document, list):
        sheets, path = document, ""
    else:
        return [_sheet(document, ())]
    limits.check_sheets(len(sheets))
    return found + [_sheet(entry, (path, index)) for index, entry in enumerate(sheets)]


def _check_format(version: str) -> None:
    if not re.fullmatch(r"[1-9][0-9]{0,8}", version):
        raise Refusal("import-not-a-number", text=version, place="format")
    if int(version) > FORMAT:
        raise Refusal("import-newer-format", found=version, known=FORMAT)


def _parsed(text: str) -> Any:
    try:
        return json_value(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise Refusal("import-bad-json", line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError):  # an endless number, or endless brackets
        raise Refusal("import-no-sheet") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise Refusal("duplicate-name", name=key)
    return dict(pairs)


def _validated(entry: str) -> Sheet:
    """A number may be written "12" or 12.0, but not `true`."""
    try:
        return Sheet.model_validate_json(entry, strict=True)
    except ValidationError as error:
        if any(f["type"] == "int_type" and type(f["input"]) is bool for f in error.errors()):
            raise
    return Sheet.model_validate_json(entry)


def _sheet(entry: Any, path: tuple[str | int, ...]) -> ReadSheet | BadRow:
    warnings: list[Problem] = []
    trigger_lines: list[tuple[str, Place]] = []
    picture = _take_picture(entry) if isinstance(entry, dict) else ""
    try:
        entry = mended(entry, path, warnings, trigger_lines) if isinstance(entry, dict) else entry
        sheet = _validated(json.dumps(entry))
    except RecursionError:
        raise Refusal("import-no-sheet") from None
    except ValidationError as error:
        problems = (
            Problem.of(refusal_for(fault, ""), Place(label=path_of((*path, *fault["loc"]))))
            for fault in error.errors()[: limits.PROBLEMS]
        )
        return BadRow(
            str(entry.get("name") or "") if isinstance(entry, dict) else "", tuple(problems)
        )
    elements = [*sheet.resistances, *sheet.weaknesses, *(w.element for w in sheet.weapons)]
    elements += [ability.element for ability in sheet.abilities]
    warnings += (
        Problem(Place(label=path_of(path)), OTHER_ELEMENT, {"text": element, "key": key})
        for element in dict.fromkeys(elements)
        if element and (key := ELEMENT.key(element)) and key != element.casefold()
    )
    doubts = (*scale.doubts(sheet), *warnings, *inert.doubts(sheet))
    return ReadSheet(sheet, doubts, picture, tuple(trigger_lines))


def _take_picture(entry: dict[str, Any]) -> str:
    """Any other value, such as a link, stays to become a note."""
    given = entry.get("portrait") or ""
    if given and not (isinstance(given, str) and given.startswith(data_addresses.PREFIX)):
        return ""
    entry.pop("portrait", None)
    return given
