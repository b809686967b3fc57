"""A quotation after a weapon or an ability is its flavour, and any other stays what it was."""

import pytest

from bot.sheets import ready_made, ready_things
from bot.sheets.importing.export import export_csv
from bot.sheets.importing.reading import read_file, read_text
from bot.text.words import LANGUAGES

LINE = "Force 10, PV 3 : *elle* chante… (2d6 !)"


def sheet_of(text):
    (sheet,) = read_text(f"Nom : Aria\nPV 30\n{text}").sheets
    return sheet


@pytest.mark.parametrize(
    "written",
    [
        "Épée longue 1d8 « {} »",
        "Arme : Épée longue (1d8) “{}”",
        'Épée longue : 1d8, "{}".',
        "Armes\n- Épée longue 1d8 — [i]«\N{NO-BREAK SPACE}{}\N{NO-BREAK SPACE}»[/i]",
        "Épée longue 1d8\n*« {} »*",
        "Épée longue 1d8\n> “{}”",
    ],
)
def test_nothing_in_a_flavour_is_read_as_a_figure(written):
    sheet = sheet_of(written.format(LINE))
    assert [(w.name, w.damage, w.flavour) for w in sheet.weapons] == [("Épée longue", "1d8", LINE)]
    assert (sheet.hp, sheet.strength, sheet.notes) == (30, 40, ())


def test_each_entry_of_a_list_has_its_own():
    listed = "Givre 1d6 « Il gèle. », Dard 1d4, Foudre 2d6 « Ça tonne ! »"
    expected = [("spell", "Il gèle."), ("spell", None), ("spell", "Ça tonne !")]
    table = read_text(f"Nom;PV;Sorts\nAria;30;{listed}").sheets[0]
    for sheet in (sheet_of(f"Sorts : {listed}"), table):
        assert [(each.kind, each.flavour) for each in sheet.abilities] == expected


@pytest.mark.parametrize(
    "written",
    [
        "Épée « Dard noir » 1d8",
        "Dague 1d4, 2 tours, effet « Venin noir »",
        "Dague (1d4, effet “Venin noir”, 2 tours)",
    ],
)
def test_a_name_in_quotation_marks_is_no_flavour(written):
    (weapon,) = sheet_of(written).weapons
    assert weapon.flavour is None
    assert "noir" in (weapon.effect or weapon).name


@pytest.mark.parametrize(
    "written",
    [
        "Casque CA 5 « Il a vécu. »",
        "Force 50 « Il a vécu. »",
        "Dague 1d4\nInitiative +5 « Il a vécu. »",
        "Phase 2\nDague 1d4 « Il a vécu. »",
        "Dague 1d4\n\n« Il a vécu. »",
    ],
)
def test_a_quotation_that_follows_no_weapon_or_ability_is_a_note(written):
    sheet = sheet_of(written)
    assert "Il a vécu" in sheet.notes[-1]
    assert not any(weapon.flavour for weapon in sheet.weapons)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_heroes_lines_are_exported_in_words(language):
    heroes = [hero.sheet for hero in ready_made.collection("heroes", language).values()]
    assert all(any(t.flavour for t in (*hero.weapons, *hero.abilities)) for hero in heroes)
    exported = export_csv(heroes, language)
    assert b"flavour" not in exported
    assert read_file(exported, "heroes.csv").sheets == heroes


def test_a_thing_that_is_only_named_does_not_take_a_heros_line():
    assert ready_things.called("Longsword").flavour is None
    (spell,) = sheet_of("Sorts : Boule de feu").abilities
    assert (spell.damage, spell.flavour) == ("3d6", None)
