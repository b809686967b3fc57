"""Ranges, areas and changes of speed, in each kind of import."""

import json

import pytest

from bot.sheets.importing.export import export_csv, export_json, export_xlsx
from bot.sheets.importing.phrases import phrase
from bot.sheets.importing.reading import read_file, read_text
from bot.sheets.importing.wording import preview
from bot.text.sheet_card import card
from bot.text.words import LANGUAGES, Words
from rules.model.sheet import Area, Sheet


def read(lines):
    (found,) = read_text(f"Nom : Aria\nPV 10\n{lines}").read
    return found.sheet, [warning.reason for warning in found.warnings]


@pytest.mark.parametrize(
    ("line", "metres", "warnings"),
    [
        ("Arc (1d6, portée 30 m)", 30, []),
        ("Arc 1d6 portée 30m", 30, []),
        ("Arc : 1d6\nPortée : 30 m", 30, []),
        ("Arc (1d6, 30 m)", 30, []),
        ("Arc 1d6 - 30 m de portée", 30, []),
        ("Arc 1d6, portée 6 cases", 12, ["in-metres"]),
        ("Bow 1d6, range 6 squares", 12, ["in-metres"]),
        ("Bow 1d6, range 30", 30, ["in-metres"]),
        ("Bow 1d6, range 60 ft", 18, ["in-metres"]),
        ("Bow 1d6, range 150/600 ft.", 45, ["in-metres"]),
        ("Bow 1d6, range 5000 m", None, ["partly-read"]),
        ("Dague 1d6, portée 6 m", None, ["partly-read"]),
    ],
)
def test_a_weapons_range(line, metres, warnings):
    sheet, told = read(line)
    assert ([(arm.damage, arm.range) for arm in sheet.weapons], told) == (
        [("1d6", metres)],
        warnings,
    )


@pytest.mark.parametrize(
    ("words", "shape", "size", "warnings"),
    [
        ("zone de 4 m", "burst", 4, []),
        ("rayon 4 m", "burst", 4, []),
        ("Rayon : 4 m", "burst", 4, []),
        ("cone 6 m", "cone", 6, []),
        ("zone d'effet : cône de 6 m", "cone", 6, []),
        ("ligne de 12 m", "line", 12, []),
        ("zone de 4,5 m de rayon", "burst", 5, ["in-metres"]),
        ("zone de 8 m de diamètre", "burst", 4, ["in-metres"]),
        ("20-foot-radius sphere", "burst", 6, ["in-metres"]),
    ],
)
def test_an_abilitys_area(words, shape, size, warnings):
    sheet, told = read(f"Brasier : 2d6 feu, 5 PM, portée 30 m, {words}, 3 cibles")
    (spell,) = sheet.abilities
    assert (spell.range, spell.area, spell.targets) == (30, Area(shape=shape, size=size), 3)
    assert (told, sheet.notes) == (warnings, ())


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_conversion_and_a_lone_target_are_said(language):
    found, words = read_text("Name: A\nHP 9\nBreath: 3d6 fire, 20-foot cone"), Words(language)
    lines = "\n".join(preview(found, words))
    assert words("import-in-metres", name="Breath", text="20-foot cone", metres=6) in lines
    assert words("import-area-one-target", name="Breath") in lines


@pytest.mark.parametrize("words", ["-3 m de vitesse", "vitesse -3 m", "speed -3"])
def test_a_change_of_speed(words):
    sheet, told = read(f"Lenteur : 3 PM, {words}, 2 tours")
    assert (sheet.abilities[0].effect.modifiers, sheet.speed, told) == ({"speed": -3}, None, [])


def test_a_name_is_no_area():
    sheet, _ = read("Rayon 1d8\nCône de froid : 4d8 glace, 8 PM\nVitesse - 8 m")
    assert (sheet.weapons[0].name, sheet.abilities[0].area, sheet.speed) == ("Rayon", None, 8)


@pytest.mark.parametrize(
    "table",
    [
        "Nom;PV;Arme;Dégâts;Portée;Sort;Dégâts sort;Zone\nA;9;Arc;1d6;24;Brasier;2d6;cône 6 m",
        "Zone;Nom;PV;Arme;Dégâts;Portée;Sort;Dégâts sort\ncône 6 m;A;9;Arc;1d6;24;Brasier;2d6",
        "Name,HP,Weapon,Damage,Range (ft),Spell,Spell damage,Cone\nA,9,Bow,1d6,80/320,Blaze,2d6,6",
    ],
)
def test_columns(table):
    (sheet,) = read_file(table.encode(), "sheets.csv").sheets
    assert (sheet.weapons[0].range, sheet.abilities[0].area) == (24, Area(shape="cone", size=6))


@pytest.mark.parametrize(
    ("keys", "metres", "area", "notes"),
    [
        ({"range": "60 ft", "area": "cone 6 m"}, 18, Area(shape="cone", size=6), 0),
        ({"portée": 30, "zone": "4"}, 30, Area(shape="burst", size=4), 0),
        ({"area": {"shape": "ligne", "size": "20 ft"}}, None, Area(shape="line", size=6), 0),
        ({"range": "touch", "area": {"shape": "cube", "size": 3}}, None, None, 2),
    ],
)
def test_json(keys, metres, area, notes):
    written = {"name": "A", "hp": 9, "abilities": [{"name": "B", "kind": "spell", **keys}]}
    (sheet,) = read_file(json.dumps(written).encode(), "sheet.json").sheets
    assert (sheet.abilities[0].range, sheet.abilities[0].area, len(sheet.notes)) == (
        metres,
        area,
        notes,
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("shape", ["burst", "cone", "line"])
def test_they_are_shown_and_exported_in_words(shape, language):
    slow = {"name": "Slow", "turns": 2, "modifiers": {"speed": -3}}
    spell = {"name": "Zap", "kind": "spell", "damage": "1d6", "range": 30, "effect": slow}
    area = {"shape": shape, "size": 7}
    sheet = Sheet(name="Aria", hp=9, abilities=[{**spell, "area": area}], modifiers={"speed": 2})
    words = Words(language).plain
    assert words(f"card-{shape}", value=7) in "\n".join(card(sheet, words))
    as_csv = export_csv([sheet], language)
    assert phrase(sheet.abilities[0], language).encode() in as_csv
    for data in (as_csv, export_xlsx([sheet], language), export_json([sheet])):
        assert read_file(data, "sheets").sheets == [sheet]


@pytest.mark.parametrize(
    ("words", "metres", "warning"),
    [
        ("rayon de 3 m autour de soi", 1, "centred"),
        ("radius 3 m, centred on self", 1, "centred"),
        ("cone 3 m, centred on self", None, "partly-read"),
        ("autour de soi", None, "partly-read"),
        ("portée 6 cases", 12, "in-metres"),
    ],
)
def test_an_ability_in_squares_or_around_its_user(words, metres, warning):
    sheet, told = read(f"Nova : 1d6 feu, 3 PM, {words}, 3 cibles")
    assert ([ability.range for ability in sheet.abilities], told) == ([metres], [warning])
