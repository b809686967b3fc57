"""The form that makes a sheet. Its boxes are read as a stat block's lines and a table's cells."""

from collections.abc import Mapping

from bot.sheets.importing import limits
from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.free_text import flavour
from bot.sheets.importing.free_text.draft import SheetDraft
from bot.sheets.importing.free_text.entries import entries_in_cell
from bot.sheets.importing.free_text.stat_block import read_untitled
from bot.sheets.importing.result import BadRow, Place, Problem, ReadSheet
from bot.text.words import Words
from rules.copying import replace
from rules.refusal import Refusal

_SECTIONS = {"weapons": "weapon", "abilities": "ability"}  # by box
_OTHER_SECTIONS = ("armour", "martial_art", "spell", "technique", "skill", "item", "magic_item")


def read_form(typed: Mapping[str, str], words: Words) -> ReadSheet | BadRow:
    """The name is taken as it is, and a characteristic whose number was erased is left out."""
    lines = typed["numbers"].split("\n")
    numbers = "\n".join("" if _is_bare_stat(line) else line for line in lines)
    draft = read_untitled(numbers, Place(label=words.plain("new-numbers")))
    draft.put("name", typed["name"], Place(label=words.plain("field-name")))
    for box, section in _SECTIONS.items():
        place = Place(label=words.plain(f"new-{box}"))
        for line in filter(str.strip, typed[box].split("\n")):
            with draft.reading(place):
                _read_line(draft, line, section, place)
    read = draft.finish()
    if isinstance(read, BadRow):
        return read
    mana = read.sheet.mana
    costly = tuple(each.name for each in read.sheet.abilities if each.mana > mana)
    doubt = Problem(Place(), "not-enough-mana", {"names": costly, "mana": mana})
    return replace(read, warnings=(*read.warnings, doubt)) if costly else read


def _is_bare_stat(line: str) -> bool:
    return bool(v.STAT.key(line)) and not any(map(str.isdigit, line))


def _read_line(draft: SheetDraft, line: str, section: str, place: Place) -> None:
    if len(line) > limits.PHRASE:
        raise Refusal("too-long", limit=limits.PHRASE)
    if told := flavour.alone_in(line):
        draft.flavour_last(told, place)
    elif not v.is_blank(line):
        label, colon, rest = line.partition(":")
        headed = colon and v.LABEL.key(label) in (*_SECTIONS.values(), *_OTHER_SECTIONS)
        text, section = (rest, v.LABEL.key(label)) if headed else (line, section)
        draft.entries += entries_in_cell(text, section, place)
