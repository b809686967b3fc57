"""One spelling for each element, so that a weakness to "feu" meets a blow of "Fire"."""

from typing import Any

from bot.sheets.importing.result import ReadSheet
from bot.sheets.importing.vocabulary import element_key
from rules import limits
from rules.copying import replace
from rules.model.sheet import Sheet

OTHER_ELEMENT = "other-element"  # the warning of one that keeps another spelling


def respelt(read: ReadSheet) -> ReadSheet:
    """Words are read that way from the start. JSON is read exactly, and respelt to be kept."""
    written = read.sheet.model_dump(exclude_unset=True)
    fields = _respelt(written)
    if fields == written:
        return read
    warnings = tuple(each for each in read.warnings if each.reason != OTHER_ELEMENT)
    return replace(read, sheet=Sheet.model_validate(fields), warnings=warnings)


def _respelt(value: Any, key: str = "") -> Any:
    if key == "element" and isinstance(value, str):
        return _key(value)
    if key == "weaknesses" and isinstance(value, tuple):
        return tuple(dict.fromkeys(map(_key, value)))
    if key == "resistances" and isinstance(value, dict):
        # Of two spellings of one element, the higher counts.
        keys = dict.fromkeys(map(_key, value))
        return {k: max(n for name, n in value.items() if _key(name) == k) for k in keys}
    if isinstance(value, dict):
        return {name: _respelt(each, name) for name, each in value.items()}
    return tuple(map(_respelt, value)) if isinstance(value, tuple) else value


def _key(element: str) -> str:
    key = element_key(element)
    return key if 0 < len(key.strip()) <= limits.NAME else element
