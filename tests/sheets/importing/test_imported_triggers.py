"""Where an import finds triggers. What they can say is for the tests of their reader."""

import json

import pytest

from bot.sheets.importing import scale
from bot.sheets.importing.export import export_csv, export_json, export_xlsx
from bot.sheets.importing.reading import read_file, read_text
from rules.model.sheet import Sheet
from rules.model.triggers import Trigger, summoned_by
from rules.refusal import Refusal

FLEES = Trigger(when={"hp_below": 50}, do=[{"out": "fled"}])
SPEAKS = Trigger(when="down", do=[{"say": "Non… pas ça, pitié !"}])
BOTH = ("sous 50 % PV : s'enfuit", "à sa mort : dit « Non… pas ça, pitié ! »")
CHIEF = Sheet(name="Chef", hp=30, triggers=[FLEES, SPEAKS])


@pytest.mark.parametrize(
    "text",
    [
        "Chef\nPV 30\n{}\n{}",
        "Chef\nPV 30\nDéclencheurs : {} ; {}",
        "**Chef**\nPV 30\n\n[b]Triggers[/b]\n\n- {}\n- {}",
        "Chef\nTriggers:\n1. {}\n2. {}\nPV 30",
        'Nom;PV;Déclencheurs\nChef;30;"{}\n{}"',
        "Name;Trigger 2;HP;Trigger 1\nChef;{1};30;{0}",
        '{{"nom": "Chef", "PV": 30, "déclencheurs": ["{}", "{}"]}}',
    ],
)
def test_triggers_are_found_in_each_format(text):
    (read,) = read_text(text.format(*BOTH)).read
    assert (read.sheet, read.warnings) == (CHIEF, ())


def test_the_numbers_in_a_trigger_are_not_the_sheets():
    (sheet,) = read_text(
        "Ogre\nHP 30\nBelow 15 HP:\n- effect Fury (Strength +10, 3 turns)\n- unlock Roar\n"
        "Club 1d8\nRoar 2d6 damage, locked"
    ).sheets
    assert (sheet.hp, sheet.modifiers, sheet.notes, len(sheet.weapons)) == (30, {}, (), 1)
    fury, roar = sheet.triggers[0].do
    assert (fury.effect.modifiers, roar.unlock) == ({"strength": 10}, "Roar")


def test_a_trigger_that_is_not_understood_is_a_note_with_its_line_and_cause():
    (read,) = read_text("Ogre\nHP 30\nTriggers\n- Stomp 2d6\n- round 2: unlock Roar").read
    assert read.sheet == Sheet(name="Ogre", hp=30, notes=["Stomp 2d6", "round 2: unlock Roar"])
    assert [(each.place.line, each.cause.reason) for each in read.warnings] == [
        (4, "trigger-needs-when"),
        (5, "unknown-ability"),
    ]


@pytest.mark.parametrize(
    "lines",
    [
        "Dagger 1d4\nOn hit: poison 1d4 per turn, 3 turns",
        "Sorts\nMort : 4d6 dégâts, 20 PM",
        "Tactique : sous 50 % PV : s'enfuit",
        "Phase 2 :\nsous 50 % PV : s'enfuit",
    ],
)
def test_other_lines_keep_their_meaning(lines):
    (read,) = read_text(f"Ogre\nHP 30\n{lines}").read
    assert not read.sheet.triggers
    assert "trigger-noted" not in [each.reason for each in read.warnings]


def test_a_summons_is_of_the_same_import_and_follows_its_scale():
    imported = read_text(
        "Chef\nPV 30\nDéclencheurs :\nround 2 : invoque 2 Rats\nRat\nPV 3, FOR 8, DEX 12\n"
        "à sa mort : invoque 1 Rat"
    )
    chief, rat = imported.sheets
    assert list(summoned_by(chief.triggers)) == [rat]
    assert [each.triggers for each in summoned_by(rat.triggers)] == [()]
    chief, rat = scale.multiplied(imported).sheets
    assert (rat.strength, list(summoned_by(chief.triggers))) == (40, [rat])


def test_summons_of_summons_stop_at_a_size():
    calls = ", ".join(["summon 1 Imp{0}"] * 20)
    sheets = [
        {"name": f"Imp{a}", "hp": 1, "triggers": [f"round 2: {calls.format(b)}"]}
        for a, b in zip("abcde", "bcdee", strict=True)
    ]
    imported = read_text(json.dumps(sheets))
    assert len(export_json(imported.sheets)) < 2_000_000
    causes = {each.cause.reason for read in imported.read for each in read.warnings if each.cause}
    assert causes == {"import-too-many-summons"}


def test_an_export_keeps_the_summoned_sheet_itself():
    summons = {"summon": Sheet(name="Rat", hp=7), "count": 2, "at": "A1"}
    chief = Sheet(name="Chef", hp=30, triggers=[FLEES, {"when": {"every": 2}, "do": [summons]}])
    sheets = [chief, Sheet(name="Rat", hp=3), CHIEF]
    for data in (export_csv(sheets, "fr"), export_xlsx(sheets, "en"), export_json(sheets)):
        assert read_file(data, "export").sheets == sheets


def test_a_workbook_refuses_what_its_cell_would_cut_short():
    long = Sheet(name="Rat", hp=7, notes=["a" * 500] * 50)
    chief = Sheet(name="Chef", hp=30, triggers=[{"when": "down", "do": [{"summon": long}] * 2}])
    with pytest.raises(Refusal, match="export-cell-too-long"):
        export_xlsx([chief], "en")
