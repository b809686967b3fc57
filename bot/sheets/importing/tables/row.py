"""One row of a table as a sheet."""

import re
from typing import Any, NamedTuple

from bot.sheets.importing import limits
from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.fields import COUNTS, LIST_FIELDS
from bot.sheets.importing.free_text.details import Detail, detail_of, details_of, save_details
from bot.sheets.importing.free_text.draft import Exact, SheetDraft
from bot.sheets.importing.free_text.entries import ListedItem, entries_in_cell, entry_of
from bot.sheets.importing.free_text.lengths import SHAPES, length_in
from bot.sheets.importing.free_text.tactics import skills
from bot.sheets.importing.free_text.tactics.waits import wait_in
from bot.sheets.importing.result import BadRow, Place, ReadSheet
from bot.sheets.importing.tables.columns import Column
from bot.text.decoding import json_value
from rules.dice.amounts import check_amount
from rules.refusal import Refusal

_EXACT_TYPES: dict[str, type] = {
    "name": str,
    "notes": str,
    **dict.fromkeys(("talents", "weaknesses", "wielding"), list),
    **dict.fromkeys(
        ("resistances", "skills", "modifiers", "triggers", "equipment", *LIST_FIELDS), dict
    ),
}


class Cell(NamedTuple):
    column: Column
    text: str
    place: Place


def read_row(cells: dict[int, Cell], place: Place) -> ReadSheet | BadRow:
    draft = SheetDraft(place)
    entries: dict[int | None, list[ListedItem]] = {}
    names = []
    for at, cell in sorted(cells.items(), key=lambda pair: _turn(pair[1].column)):
        column = cell.column
        if column.key in ("name", "hp"):
            draft.places[column.key,] = cell.place
        if (exact := _exact(cell)) is not None:
            _put_exact(draft, cell, exact)
        elif column.role == "name":
            names += [cell] if cell.text else []
        elif column.role == "note":
            _note(draft, cell)
        elif _lists_skills(at, cells) and draft.rate_all(cell.text, cell.place):
            pass
        elif not v.is_blank(cell.text):
            with draft.reading(cell.place):
                _read_cell(draft, entries, at, cell)
    first_name = "".join(f"{cell.text} " for cell in names if cell.column.key == "first_name")
    for cell in [cell for cell in names if cell.column.key == "name"]:
        draft.put("name", " ".join((first_name + cell.text).split()), cell.place)
    return draft.finish()


def _lists_skills(at: int, cells: dict[int, Cell]) -> bool:
    """With damage or a cost in another column, it is an ability."""
    column, text, _ = cells[at]
    if column.role != "entry" or column.key not in skills.SECTIONS or len(text) > limits.PHRASE:
        return False
    return not any(cell.text and cell.column.owner == at for cell in cells.values())


def _note(draft: SheetDraft, cell: Cell) -> None:
    """It keeps its heading, unless that only says that it is a note."""
    heading = cell.place.label
    plain = v.plain(heading).startswith(v.LABEL.word("prose", "en").lower()) or not heading
    if cell.text.strip(" -–—/"):
        draft.notes.add(cell.text if plain else f"{heading}: {cell.text}", cell.place)


def _turn(column: Column) -> tuple[bool, int]:
    """Weapon 1 comes before weapon 2 wherever their columns are, and details come last."""
    return column.role == "detail", column.number or 1


def _exact(cell: Cell) -> Any:
    """A cell in JSON, as exports write whatever words cannot say exactly."""
    if not cell.text.startswith(('"', "{", "[")) or cell.column.key not in _EXACT_TYPES:
        return None
    try:
        value = json_value(cell.text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, _EXACT_TYPES[cell.column.key]) else None


def _put_exact(draft: SheetDraft, cell: Cell, value: Any) -> None:
    field, place = cell.column.key, cell.place
    field = "inventory" if field == "equipment" else field
    if field in LIST_FIELDS:
        draft.entries.append(Exact(LIST_FIELDS[field], value, place))
    elif field == "triggers":
        draft.append(field, value, place)
    elif field == "notes":
        draft.notes.add(value, place)
    elif field in ("talents", "weaknesses"):
        for word in value:
            draft.append(field, word, place)
    elif isinstance(value, dict):
        for key, number in value.items():
            with draft.reading(place):
                if not key or type(number) is not int:
                    raise Refusal("import-not-a-number", text=str(number))
                draft.put(field, number, place, key)
    else:
        draft.put(field, value, place)


def _read_cell(
    draft: SheetDraft, entries: dict[int | None, list[ListedItem]], at: int, cell: Cell
) -> None:
    column, text, place = cell
    if len(text) > limits.PHRASE:
        raise Refusal("too-long", limit=limits.PHRASE)
    if text.startswith(("=", "#")) and text[1:2].strip():
        raise Refusal("import-formula", text=text)
    if column.role == "stat":
        draft.stat(column.key, text, place, column.element)
    elif column.role == "triggers":
        draft.trigger(text, place)
    elif column.role == "rating":
        _rate(draft, cell)
    elif column.role == "words":
        draft.words(column.key, text, place)
    elif column.role == "detail":
        _describe(draft, entries.get(column.owner, []), cell)
    elif column.key == "armour" and not column.number and not re.search(r"[^\W\d]", text):
        draft.stat("ac", text, place)
    else:
        entries[at] = entries_in_cell(text, column.key, place)
        draft.entries += entries[at]


def _rate(draft: SheetDraft, cell: Cell) -> None:
    """Under a skill's name. What is no rating, such as another game's "+4", is a note."""
    name = re.sub(r"\(.*|[%:*]", "", cell.place.label).strip()
    rating = re.sub(r"[.,]0+(?!\d)", "", cell.text).lstrip("'")
    rating += "%" * ("%" in cell.place.label and rating.isdigit())
    draft.entries.append(entry_of(f"{name}: {rating}", "skills", cell.place))


def _describe(draft: SheetDraft, entries: list[ListedItem], cell: Cell) -> None:
    column, text, place = cell
    if not entries and column.key in ("damage", "ac"):
        entries = [ListedItem("", "weapon" if column.key == "damage" else "armour", place, "")]
        draft.entries += entries
    if not entries:
        draft.skip(f"{place.label}: {text}", place)
        return
    texts = re.split(r"[,;/\n]", text) if len(entries) > 1 else [text]
    if len(texts) != len(entries):
        raise Refusal("import-uneven-lists", text=text, count=len(entries))
    for entry, own in zip(entries, texts, strict=True):
        entry.details += _details(draft, cell._replace(text=own.strip()))
        entry.text = f"{entry.text}, {place.label}: {own.strip()}".lstrip(", ")


def _details(draft: SheetDraft, cell: Cell) -> list[Detail]:
    key, text = cell.column.key, cell.text
    if key in ("save", "locked", "cooldown", "recharge") and (
        v.is_blank(text) or v.YES.key(text) == "no"
    ):
        return []
    if key in ("damage", "heal"):
        return _amount(draft, cell)
    if key == "element":
        return [Detail(key, v.element_key(text), text)]
    if key == "ac":
        return [Detail("modifier", str(draft.number(text, key, cell.place)), text, about=key)]
    if key in ("range", *SHAPES):
        return _length(cell)
    if key in ("cooldown", "recharge"):
        if not (wait := wait_in(text, key)):
            raise Refusal(f"not-a-{key}", text=text)
        return [Detail(wait.key, wait.value, text)]
    if key == "save":
        return save_details(text)
    if key == "locked":
        if not (v.YES.key(text) or v.MARK.key(text) == key):
            raise Refusal("import-yes-or-no", text=text)
        return [Detail(key, "", text)]
    if key in COUNTS:
        return [Detail(key, str(draft.number(text, key, cell.place)), text)]
    if key == "effect":
        return details_of(f"{v.MARK.word(key, 'en')} {text}")
    return details_of(text)


def _length(cell: Cell) -> list[Detail]:
    """A bare number is in the heading's unit, or else in metres."""
    key, text = cell.column.key, cell.text
    if re.fullmatch(r"[\d.,/ ]+", text):
        unit = v.LENGTH_UNIT.regex.search(v.plain(cell.place.label))
        text = f"{re.sub(r'[.,]0+$', '', text)} {unit[0] if unit else 'm'}"
    if length := length_in(text, key):
        return [detail_of(length, text)]
    return [Detail("melee" if v.MARK.key(text) == "melee" else "unread", "", cell.text)]


def _amount(draft: SheetDraft, cell: Cell) -> list[Detail]:
    key, text = cell.column.key, cell.text
    details = details_of(text)
    if not details.has("amount", key):
        if not re.fullmatch(r"[\d., ]+", text):
            raise Refusal("import-not-dice", text=text)
        return [Detail(key, str(draft.number(text, key, cell.place)), text)]
    first = next(detail for detail in details if detail.key in ("amount", key))
    dice = check_amount(first.value).text
    return [Detail(key, dice, first.text) if each is first else each for each in details]
