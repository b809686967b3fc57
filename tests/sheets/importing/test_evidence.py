"""Sheets from other games: what is read takes evidence, and the rest is noted. Model-written."""

import json

import pytest

from bot.sheets.importing.reading import read_text
from bot.sheets.importing.scale import multiplied
from bot.sheets.importing.wording import faults, warnings
from bot.text.words import LANGUAGES, Words
from rules.model.sheet import Sheet
from tests.sheets.importing.test_stat_blocks import entries, read


def only(text):
    imported = read_text(text)
    assert not imported.bad_rows
    assert all(all(warnings(imported, Words(language))) for language in LANGUAGES)
    (found,) = imported.read
    return found.sheet, [problem.reason for problem in found.warnings]


@pytest.mark.parametrize(
    "stats",
    [
        "STR 65 CON 55 SIZ 70 DEX 45 HP 12",
        "SIZ 70 STR 65 CON 55 APP - DEX 45 HP 12",
        "STR 65 CON 55\nSIZ 70 DEX 45 HP 12",
        "Force: 65 Piété: 70 Constitution: 55 Sang froid: 3 Dex: 45 PV: 12",
        "STR 65/32/13 CON 55 (3D6x5) SIZ 70 (2D6+6) x5 DEX 45 HP 12",
        "|| STR|CON|SIZ|DEX|HP|\n|-|-|-|-|-|-|\n|Roll|4d6|3d6|4d6|3d6||\n|Avg|65|55|70|45|12|",
        "STR CON SIZ DEX HP\n65 55 70 45 12\n4d6x5 3d6x5 (2d6+6)x5 3d6x5 2d10",
        "| STR | 4d6x5 | 65 |\n| CON | 3d6x5 | 55 |\n| SIZ | 4d6x5 | 70 |\nDEX 3d6x5 (45)\nHP 12",
    ],
)
def test_an_unknown_stat_is_noted_and_hides_no_other(stats):
    sheet, _ = only(f"Ghoul\n{stats}")
    read = (sheet.name, sheet.strength, sheet.constitution, sheet.dexterity, sheet.hp)
    assert read == ("Ghoul", 65, 55, 45, 12)
    assert "70" in "".join(sheet.notes)
    assert not entries(sheet)


@pytest.mark.parametrize(
    "line",
    [
        "Attacks per round: 2",
        "Attaques: 2",
        "SIZ 60 (2D6+6) x5",
        "Subit 1d6 dégâts au soleil",
        "Takes 1d6 fire damage in sunlight",
        "Burns for 1d6 fire damage in sunlight",
        "Explodes on death: 2d6 fire damage",
        "Capacité : Explose à sa mort (2d6 feu)",
        "Initiative 1d10",
        "Saignement 1d4",
        "Résistances : feu 20% 3 tours",
        "Number appearing: 2d4",
        "Armes : Poison de vipère (1d4 par tour, 3 tours)",
        "Bite 2-7, poison 1d4 per turn",
        "Butin : 3d6 pièces d'or",
        "Résistances : feu 20% sauf la nuit",
        "Histoire : née ici, partie loin.",
        "Weapons: Large Shield 60%",
        "Damage Bonus: +1D4",
        "Sanity Loss: 0/1D6",
        "Howl: all enemies -10 to tests",
        "Phase 2 : sous 50% PV, Force +20",
        "Enraged: below 10 HP, Strength 80",
        "Rage : Force +20",
        "Longsword +5 to hit",
        "Sneak attack: +2d6 damage",
        "Speed: 30 ft",
        "Magic resistance: standard",
        "Treasure: 2d6 gp",
        "HP: 4/4/5/6",
        "Bite 2-7",
        "Bite: 2 to 7 damage",
        "Claw, damage 1-3d6",
        "Shotgun 4d6/2d6/1d6",
        "Sort: Soin (soigne 2-7, 5 PM)",
        "Nimble Escape. It can take the Disengage or Hide action on each of its turns.",
    ],
)
def test_a_line_with_no_evidence_is_a_note_and_nothing_else(line):
    sheet, warned = read(line)
    assert sheet == Sheet(name="Aria", hp=30, notes=[line])
    assert warned


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        *(
            (f"Claw 1D4{bonus}", "Claw (1d4, unarmed)")
            for bonus in ("+db", "+½db", " + 1/2 DB", "+db/2", " + half damage bonus")
        ),
        ("Bow (20-60 m, 1d6)", "Bow (1d6, fast missile)"),
        ("Broadsword 60% (1d8+1)", "Broadsword (1d8+1, one-handed)"),
        ("Sword 1d8 (1d10 two-handed)", "Sword (1d8, one-handed)"),
        ("Bite: 1d8, on a critical the target is stunned", "Bite (1d8, bite)"),
        (
            "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) fire damage.",
            "Bite (1d6+2, bite, fire)",
        ),
        (
            "Special: Howl, all enemies -10 to tests for 2 turns",
            "Howl (skill, effect “Howl”, all tests -10, 2 turns)",
        ),
    ],
)
def test_an_entry_read_in_part_says_so(line, expected):
    sheet, warned = read(line)
    assert entries(sheet) == [expected]
    assert warned


@pytest.mark.parametrize(("written", "hp"), [("2d8+4", 13), ("10-11", 10), ("10 à 14", 12)])
@pytest.mark.parametrize(
    "form",
    ["Loup\nPV {}", "Loup : PV {}, Force 50", "Nom;PV\nLoup;{}", '{{"nom":"Loup","PV":"{}"}}'],
)
def test_dice_or_a_range_give_their_average(form, written, hp):
    sheet, warned = only(form.format(written))
    assert (sheet.name, sheet.hp, warned) == ("Loup", hp, ["average"])


@pytest.mark.parametrize("written", ["4/4/5/6", "4, 4, 5, 6", "4 (head), 6 (chest)"])
@pytest.mark.parametrize("form", ["Troll\nHP: {}", "Name;HP\nTroll;{}"])
def test_hit_points_by_location_are_refused_once(form, written):
    (row,) = read_text(form.format(written)).bad_rows
    assert [problem.reason for problem in row.problems] == ["import-several-numbers"]
    assert written in faults(row, Words("en").plain)[0]


@pytest.mark.parametrize(
    ("line", "name"), [("Orc 2 HP 12 STR 35", "Orc 2"), ("Orc 12 HP 35 STR 40 DEX", "Orc")]
)
def test_a_number_after_a_name_is_its_rank_or_its_first_value(line, name):
    sheet, warned = only(line)
    assert (sheet.name, sheet.hp, sheet.strength, warned) == (name, 12, 35, [])


def test_a_later_phase_is_no_monster_and_changes_no_number():
    text = "Liche\nPhase 1\nPV 120\n\n**Phase 2**\nPV 60\nGriffes 2d6\n\nRat\nPV 3"
    lich, rat = read_text(text).sheets
    assert lich == Sheet(name="Liche", hp=120, notes=["Phase 1", "Phase 2", "PV 60", "Griffes 2d6"])
    assert rat == Sheet(name="Rat", hp=3)


def test_only_the_sheets_on_a_low_scale_are_multiplied():
    imported = read_text("Orc\nHP 9 STR 15 CON 13\n\nRat\nHP 3 STR 10% CON 15%\n\nElf\nHP 9 STR 45")
    scores = [(s.strength, s.constitution, s.magic) for s in multiplied(imported).sheets]
    assert scores == [(75, 65, 40), (10, 15, 40), (45, 40, 40)]
    assert multiplied(read_text("Elf\nHP 9 STR 45")) is None


def test_json_keeps_what_it_does_not_know_as_notes():
    weapons = [
        {"name": "Teeth", "kind": "Bite", "damage": "1d3", "reach": 1},
        {"name": "Bow", "kind": "piercing", "damage": "1d6"},
        {"name": "Gun", "kind": "slow missile", "damage": "4d6/2d6/1d6"},
    ]
    rat = {"Name": "Rat", "hp": 3, "colour": "grey", "weapons": weapons, "wielding": ["Gun"]}
    rat |= {"talents": ["Relentless", "Sly"], "abilities": [{"name": "Squeak", "kind": "noise"}]}
    sheet, warned = only(json.dumps(rat))
    assert entries(sheet) == ["Teeth (1d3, bite)", "Bow (1d6, fast missile)"]
    assert (sheet.talents, sheet.first_wielding) == (("relentless",), ("Teeth",))
    assert {"guessed-kind", "bad-amount", "no-kind"} <= set(warned)
    for kept in ("colour: grey", "reach: 1", "piercing", "4d6/2d6/1d6", "Sly", "Squeak"):
        assert kept in "\n".join(sheet.notes)


def test_unknown_columns_and_a_json_cell_with_a_range_become_notes():
    cell = '{"name":"Maw","kind":"bite","damage":"2-7"}'
    sheet, warned = only(f"Name;HP;SIZ;Notes;Weapon\nRat;3;10;Flees fire;{cell}")
    assert sheet.notes == ("SIZ: 10", "Flees fire", "name: Maw, kind: bite, damage: 2-7")
    assert (sheet.weapons, warned) == ((), ["bad-amount"])


def test_notes_are_never_cut_silently():
    story = " ".join(["word"] * 300)
    assert " ".join(read(story)[0].notes) == story
    sheet, warned = read("Histoire\n" + "\n".join(f"Chapitre {n}." for n in range(60)))
    assert (len(sheet.notes), warned.count("notes-full")) == (50, 1)
