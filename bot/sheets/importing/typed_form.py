"""The form that makes a sheet. Its boxes are read as a stat block's lines and a table's cells."""

from collections.abc import Mapping

from bot.sheets.importing import inert, limits
from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.free_text import flavour
from bot.sheets.importing.free_text.details import details_of
from bot.sheets.importing.free_text.draft import WORD_LISTS, SheetDraft
from bot.sheets.importing.free_text.entries import ListedItem, entries_in_cell
from bot.sheets.importing.free_text.stat_block import LETTERS_IN_NUMBER, leading_list, read_untitled
from bot.sheets.importing.free_text.tactics import trigger_lines
from bot.sheets.importing.result import BadRow, Place, Problem, ReadSheet
from bot.sheets.importing.trigger_reading import with_triggers
from bot.sheets.triggers.context import SheetCalled
from bot.text.words import Words
from rules.copying import replace
from rules.refusal import Refusal

_SECTIONS = {"weapons": "weapon", "abilities": "ability"}  # by box
_OTHER_SECTIONS = (
    "armour",
    "martial_art",
    "spell",
    "technique",
    "skill",
    "item",
    "magic_item",
    "equipment",
)


def read_form(
    typed: Mapping[str, str], words: Words, summonable: SheetCalled | None = None
) -> ReadSheet | BadRow:
    """The name is taken as it is, and a characteristic whose number was erased is left out."""
    numbers, numbers_box = (
        _without_bare_stats(typed["numbers"]),
        Place(label=words.plain("new-numbers")),
    )
    draft = read_untitled(numbers, numbers_box)
    draft.put("name", typed["name"], Place(label=words.plain("field-name")))
    for box, section in _SECTIONS.items():
        place = Place(label=words.plain(f"new-{box}"))
        for line in filter(str.strip, typed[box].split("\n")):
            with draft.reading(place):
                _read_line(draft, line, section, place)
    read = draft.finish()
    if mistakes := _left_over(numbers, numbers_box):
        others = read.problems if isinstance(read, BadRow) else ()
        return BadRow(typed["name"], (*mistakes, *others)[: limits.PROBLEMS])
    if isinstance(read, BadRow):
        return read
    listed = (entry for entry in draft.entries if isinstance(entry, ListedItem))
    read = _with_magic_tests(read, {entry.name for entry in listed if entry.details.has("no_test")})
    (read,) = with_triggers([read], words.language, summonable)
    mana = read.sheet.mana
    costly = tuple(each.name for each in read.sheet.abilities if each.mana > mana)
    doubt = Problem(Place(), "not-enough-mana", {"names": costly, "mana": mana})
    return replace(read, warnings=(*read.warnings, doubt)) if costly else read


def _without_bare_stats(numbers: str) -> str:
    def is_kept(piece: str) -> bool:
        return not v.STAT.key(piece) or any(map(str.isdigit, piece))

    return "\n".join(",".join(filter(is_kept, line.split(","))) for line in numbers.split("\n"))


def _left_over(numbers: str, place: Place) -> list[Problem]:
    """What an import would keep as a note is a mistake in this box."""
    alone = read_untitled(numbers, place)
    alone.finish()
    if slips := [each for each in alone.warnings if each.reason == LETTERS_IN_NUMBER]:
        return [replace(each, place=place) for each in slips]
    notes = alone.fields.get("notes", ())
    return [Problem(place, "form-left-over", {"text": text}) for text in notes]


def _with_magic_tests(read: ReadSheet, exempt: set[str]) -> ReadSheet:
    """A hostile spell can miss, unless its line says otherwise."""
    sheet = read.sheet
    spells = (each.name for each in inert.never_missing(sheet) if each.kind == "spell")
    if not (names := tuple(name for name in spells if name not in exempt)):
        return read
    abilities = tuple(
        each.model_copy(update={"test": "magic"}) if each.name in names else each
        for each in sheet.abilities
    )
    told = Problem(Place(), "given-magic-test", {"names": names})
    tested = sheet.model_copy(update={"abilities": abilities})
    return replace(read, sheet=tested, warnings=(*read.warnings, told))


def _word_list(line: str) -> tuple[str, str] | None:
    """A line such as "Weak to fire" or "Talents: Resolute", as its label and its text."""
    label, colon, rest = line.partition(":")
    if colon and v.LABEL.key(label) in WORD_LISTS and not details_of(rest).has("mana", "turns"):
        return v.LABEL.key(label), rest.strip()
    return ("weaknesses", line) if leading_list(line) == "weaknesses" else None


def _read_line(draft: SheetDraft, line: str, section: str, place: Place) -> None:
    if len(line) > limits.PHRASE:
        raise Refusal("too-long", limit=limits.PHRASE)
    if told := flavour.alone_in(line):
        draft.flavour_last(told, place)
    elif (rest := trigger_lines.after_label(line)) is not None or trigger_lines.opens_one(line):
        draft.trigger(line if rest is None else rest, place)
    elif v.TALENT.key(line):
        draft.words("talents", line, place)
    elif listed := _word_list(line):
        draft.words(*listed, place)
    elif not v.is_blank(line):
        label, colon, rest = line.partition(":")
        headed = colon and v.LABEL.key(label) in (*_SECTIONS.values(), *_OTHER_SECTIONS)
        text, section = (rest, v.LABEL.key(label)) if headed else (line, section)
        if not (section == "skill" and draft.rate_all(text, place)):
            draft.entries += entries_in_cell(text, section, place)
