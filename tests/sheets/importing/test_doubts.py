"""What would otherwise be misread in silence: slips in numbers, bare dice, missing tests."""

import pytest

from bot.sheets.importing.reading import read_text
from bot.sheets.importing.typed_form import read_form
from bot.sheets.importing.wording import faults, preview, sheet_lines
from bot.text.words import LANGUAGES, Words

EN = Words("en")
SLIPS = ["STR 6O", "STR 6o", "Force : 6O", "DEX l5", "Mana 1O", "AGI 4t", "CON 1O0", "3O mana"]


def typed(numbers="HP 30, Mana 20", abilities=""):
    boxes = {"name": "Odo", "numbers": numbers, "weapons": "", "abilities": abilities}
    return read_form(boxes, EN)


def reasons(problems):
    return [each.reason for each in problems]


@pytest.mark.parametrize("slip", SLIPS)
def test_a_letter_in_a_number_stops_the_form_and_warns_in_an_import(slip):
    (mistake,) = typed(f"HP 30\nINT 50, {slip}").problems
    assert (mistake.reason, mistake.details) == ("letters-in-number", {"text": slip})
    assert f"“{slip}” has a letter" in "".join(preview(read_text(f"Odo\nHP 30\n{slip}"), EN))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("extra", ["STRR 60", "Luck 12", "STR 6 0", "STR sixty", "STR 60 or so"])
def test_anything_left_over_among_the_characteristics_is_named(extra, language):
    read = typed(f"HP 30\n{extra}")
    assert reasons(read.problems) == ["form-left-over"]
    assert extra.split()[-1] in faults(read, Words(language))[0]


@pytest.mark.parametrize(
    "numbers", ["HP 30, STR , DEX 50", "HP 30 DEX 50%\nSpeed 6m", "30HP, 50DEX"]
)
def test_an_erased_number_or_a_unit_is_no_mistake(numbers):
    read = typed(numbers)
    assert (read.sheet.hp, read.sheet.dexterity, read.sheet.notes) == (30, 50, ())


@pytest.mark.parametrize(
    "name", ["mend", "Repair", "First aid", "Second wind", "Panser", "Guérir", "Premiers secours"]
)
def test_a_healing_name_heals(name):
    read = typed(abilities=f"{name} 1d8 2 mana")
    (ability,) = read.sheet.abilities
    assert (ability.heal, ability.damage, ability.test, read.warnings) == ("1d8", None, None, ())


def test_bare_dice_are_shown_as_damage_with_the_way_to_heal():
    shown = "\n".join(sheet_lines(typed(abilities="Knit 1d8 2 mana"), EN))
    assert "1d8 damage, 2" in shown
    assert "write “heals 1d8”" in shown
    for clear in ("Knit heals 1d8 2 mana", "Knit 1d8 damage", "Knit 1d8 fire", "Fireball 1d8"):
        assert "guessed-damage" not in reasons(typed(abilities=clear).warnings)


@pytest.mark.parametrize(
    ("line", "test", "told"),
    [
        ("fireball 2d6 fire, 5 mana", "magic", "were given a Magic test"),
        ("sleep 4 mana stuns 2 turns", "magic", "were given a Magic test"),
        ("fireball 2d6 fire, 5 mana, no test", None, "These never miss"),
        ("Boule de feu 5 PM, sans jet", None, ""),  # the ready-made one allows a save
        ("Nova 2d6 fire, 5 mana, Agility save for half", None, ""),
        ("Bomb x2 (2d6 fire)", None, "These never miss"),
        ("fireball 2d6 fire, 5 mana, Dexterity test", "dexterity", ""),
        ("Might 4 mana, +10 Strength, 2 turns", None, ""),
    ],
)
def test_the_form_gives_a_hostile_spell_a_test_unless_it_says_none(line, test, told):
    read = typed(abilities=line)
    (ability,) = read.sheet.abilities
    assert (ability.test, read.sheet.notes) == (test, ())
    lines = [each for each in sheet_lines(read, EN) if "never miss" in each]
    assert [told in each for each in lines] == [True] * bool(told)


@pytest.mark.parametrize(
    "text",
    [
        "Odo\nHP 9\nSpells: Zap (1d6 fire, 2 MP)",
        "Name;HP;Spells\nOdo;9;Zap (1d6 fire, 2 MP)",
        '{"name": "Odo", "hp": 9, "abilities": [{"name": "Zap", "kind": "spell", "damage": "1"}]}',
    ],
)
def test_an_import_adds_no_test_and_flags_what_cannot_fail(text):
    imported = read_text(text)
    assert imported.sheets[0].abilities[0].test is None
    assert "as they have no test: Zap." in "".join(preview(imported, EN))
