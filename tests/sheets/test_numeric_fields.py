"""A new numeric field fails here until the catalogues and the vocabulary have its words."""

import pytest

from bot.sheets.importing.export import export_csv, export_json, export_xlsx
from bot.sheets.importing.phrases import phrase
from bot.sheets.importing.reading import read_file, read_text
from bot.sheets.importing.vocabulary import STAT
from bot.sheets.importing.wording import preview
from bot.text.sheet_card import card
from bot.text.words import LANGUAGES, Words
from bot.ui.sheets.editor import forms
from rules.model.sheet import Sheet, fields_of_type

FIELDS = [
    (part, field)
    for part in ("sheet", "weapons", "abilities", "effect")
    for field in fields_of_type(forms.MODELS[part], int)
]
ABOVE_THE_CARD = [("sheet", "hp"), ("sheet", "mana")]


def sheet_with(part, field):
    """The field holds the sheet's only 7."""
    effect = {"name": "Burn", "damage": "1d4"}
    parts = {
        "effect": effect,
        "weapons": {"name": "Bow", "kind": "fast_missile", "damage": "1d6"},
        "abilities": {"name": "Spark", "kind": "spell", "damage": "1d6", "effect": effect},
        "sheet": {"name": "Aria", "hp": 30},
    }
    parts[part][field] = 7
    return Sheet(**parts["sheet"], weapons=[parts["weapons"]], abilities=[parts["abilities"]])


def test_numbers_are_found_whether_required_bounded_or_optional():
    assert {"hp", "strength", "speed"} <= set(fields_of_type(Sheet, int))
    assert not {"name", "resistances", "wielding"} & set(fields_of_type(Sheet, int))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("part", "field"), FIELDS)
def test_a_number_is_edited_shown_imported_and_exported(part, field, language):
    sheet, words = sheet_with(part, field), Words(language).plain

    (form,) = (name for name, fields in forms.FORMS[part].items() if field in fields)
    assert form == forms.MAIN or words.has(f"form-{form}")
    labels = (f"edit-{part}-{field}", f"edit-{field}", f"field-{field}")
    assert any(map(words.has, labels)), f"the catalogues need edit-{field}"
    assert (part, field) in ABOVE_THE_CARD or "7" in "".join(card(sheet, words))

    stats = {"hp": sheet.hp} | ({field: 7} if part == "sheet" else {})
    lines = [f"{STAT.word(key, language)} {value}" for key, value in stats.items()]
    things = [phrase(thing, language) for thing in (*sheet.weapons, *sheet.abilities)]
    pasted = read_text("\n".join(["Name: Aria", *lines, *things]))
    assert pasted.sheets == [sheet]
    assert "7" in "".join(preview(pasted, words))

    as_csv = export_csv([sheet], language)
    assert b"{" not in as_csv, "a cell that words cannot say is written in JSON"
    for data in (as_csv, export_xlsx([sheet], language), export_json([sheet])):
        assert read_file(data, "export").sheets == [sheet]
