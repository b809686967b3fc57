"""CSV and xlsx, as people save them."""

import datetime
import io
import zipfile

import pytest
from openpyxl import Workbook

from bot.sheets.importing.reading import read_file, read_text
from bot.sheets.importing.wording import faults, warnings
from bot.text.words import Words
from rules.model.sheet import Armour, Sheet, Weapon
from rules.refusal import Refusal

WORDS = Words("en").plain
CLEAN = "Nom;PV;Dextérité;CA;Arme;Dégâts\nChef éclaireur;28;60;20;Arc;1d8+1\n"
SCOUT = Sheet(
    name="Chef éclaireur",
    hp=28,
    dexterity=60,
    armour=[Armour(name="Armure", ac=20)],
    weapons=[Weapon(name="Arc", kind="fast_missile", damage="1d8+1")],
)


def saved(workbook):
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def workbook_of(**worksheets):
    workbook = Workbook()
    workbook.remove(workbook.active)
    for title, rows in worksheets.items():
        worksheet = workbook.create_sheet(title)
        for row in rows:
            worksheet.append(row)
    return workbook


@pytest.mark.parametrize(
    "encoding",
    [
        "utf-8",
        "utf-8-sig",
        "utf-16",
        "utf-16-le",
        "utf-16-be",
        "utf-32",
        "cp1252",
        "mac-roman",
        "cp850",
    ],
)
def test_any_encoding(encoding):
    assert read_file(CLEAN.encode(encoding), "a.csv").sheets == [SCOUT]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("name", ["“Red” Tom – the…", "Épée", "Ève", "Œil-de-Faucon", "ÎLE ~~~~~~"])
def test_a_short_file_is_not_taken_for_another_encoding(name, encoding):
    assert read_file(f"Name,HP\n{name},3".encode(encoding), "a.txt").sheets[0].name == name


def test_windows_punctuation_is_not_taken_for_another_encoding():
    name = "“Red” Tom – the…"
    assert read_file(f"Name,HP\n{name},3".encode("cp1252"), "a.csv").sheets[0].name == name


def test_an_accent_far_into_a_file_decides_its_encoding():
    rows = "Name,HP,Notes\n" + f"Rat,3,{'x' * 900}\n" * 300 + "Zoé,3,"
    assert read_file(rows.encode("cp1252"), "a.csv").sheets[-1].name == "Zoé"


@pytest.mark.parametrize("data", [bytes(range(256)), CLEAN.encode("utf-16")[:-1]])
def test_bytes_that_are_no_known_text_are_refused(data):
    with pytest.raises(Refusal) as refused:
        read_file(data, "a.csv")
    assert refused.value.reason == "not-text"


@pytest.mark.parametrize(
    "text",
    [
        *(CLEAN.replace(";", separator) for separator in (",", "\t", "|", " ; ")),
        "sep=~\n" + CLEAN.replace(";", "~"),
        CLEAN.replace("\n", "\r"),
        "Bestiaire, tome 2;;\n\n" + CLEAN.replace("\n", "\n;;\n"),
        ";NOM;;pv max;DEXTERITE (%);ca;ARME;degats\n;Chef éclaireur;;28,0;60 %;20%;Arc;1D8 + 1",
        "Dégâts;CA;Arme;Dex;PV;Nom\n1d8+1;20;Arc;60;28;Chef éclaireur",
        "Name,Hit points,Dex,CA,Weapon 1,Weapon 1 damage\nChef éclaireur,28,60,20,Arc,1d8+1",
        "Nom;PV;Dex;Armure;Armes;Magie\nChef éclaireur;12/28;60;20;Arc (1d8+1);-",
    ],
)
def test_any_layout(text):
    assert read_file(text.encode(), "a").sheets == [SCOUT]


@pytest.mark.parametrize(
    "headings",
    [
        "Arme 1;Dégâts 1;Arme 2;Dégâts 2",
        "Arme;Dégâts;Arme;Dégâts",
        "weapon1;dmg1;weapon_2;Dégâts arme 2",
    ],
)
def test_several_weapons(headings):
    (sheet,) = read_text(f"Nom;PV;{headings}\nOrc;9;Hache;1d8;Fronde;3").sheets
    assert [(w.name, w.damage) for w in sheet.weapons] == [("Hache", "1d8"), ("Fronde", "3")]


def test_numbered_weapons_keep_their_order_and_a_row_of_units_is_skipped():
    imported = read_text("Arme 2;Dégâts 1;PV;Arme 1;Dégâts 2;Nom\n;dés;pts\nArc;1d8;9;Hache;3;Orc")
    (sheet,) = imported.sheets
    assert [(w.name, w.damage) for w in sheet.weapons] == [("Hache", "1d8"), ("Arc", "3")]
    assert (imported.bad_rows, len(imported.warnings)) == ((), 1)


def test_one_sheet_a_column():
    sheets = read_text("Nom;Orc;Rat\nPV;9;3\nForce;60;10").sheets
    assert [(s.name, s.hp, s.strength) for s in sheets] == [("Orc", 9, 60), ("Rat", 3, 10)]


def test_one_sheet_as_labels_and_values():
    (sheet,) = read_file(b"Name,Orc\nHP,9\nWeapon,Axe 1d8", "orc.csv").sheets
    assert (sheet.name, sheet.hp, sheet.weapons[0].damage) == ("Orc", 9, "1d8")


@pytest.mark.parametrize(
    ("row", "told"),
    [
        ("Orc;many;40;Axe;1d8", "Orc, line 3, column B (HP): “many” is not a whole number."),
        ("Orc;;40;Axe;1d8", "column B (HP): The hit points are missing"),
        (";9;40;Axe;1d8", "column A (Name): The name is missing"),
        ("Orc;15-10;40;Axe;1d8", "“15-10” is not a whole number"),
        ("Orc;9;45,5;Axe;1d8", "column C (Str): “45,5”"),
        ("Orc;9;45/60;Axe;1d8", "either number"),
        ("Orc;9;900;Axe;1d8", "column C (Str): At most 200."),
        ("Orc;9;40;Axe;1-6", "column E (Damage): “1-6” looks like a range"),
        ("Orc;9;40;Axe;1d0", "column E (Damage): A die has"),
        ("Orc;9;40;Axe, Bow;1d8", "each of the 2 entries"),
        ("Orc;9;40;5;Axe;1d8", "column F: “1d8” is under no heading"),
    ],
)
def test_a_bad_row_is_named_and_the_others_are_read(row, told):
    imported = read_text(f"Name;HP;Str;Weapon;Damage\nRat;3\n{row}")
    assert [sheet.name for sheet in imported.sheets] == ["Rat"]
    assert told in faults(imported.bad_rows[0], WORDS)[0]


def test_what_is_skipped_or_guessed_is_named():
    imported = read_text("Name;HP;Str;Colour\nOgre;1,200;0.45;green\nTotal;1200")
    assert [(sheet.hp, sheet.strength) for sheet in imported.sheets] == [(1200, 45)]
    told = "\n".join(warnings(imported, WORDS))
    for quoted in ("“Colour”", "“1,200”", "“0.45”", "“Total | 1200”"):
        assert quoted in told


def test_a_workbook_of_several_worksheets():
    workbook = workbook_of(
        Notes=[["Read me"]],
        Forest=[
            ["Bestiary"],
            [],
            [None, "Name", "HP", "Str", "AC"],
            [None, "Wolf", 18.0, "45", 0.07],
        ],
        Hero=[["Name", "Aria"], ["HP", 30, None, "Strength", 60]],
        Caves=[["Nom", "PV"], ["Rat", datetime.date(2026, 12, 12)], ["Orc", "=3*3"]],
    )
    workbook["Forest"]["E4"].number_format = "0%"
    imported = read_file(saved(workbook), "wrongly-named.csv")
    wolf, aria = imported.sheets
    assert (wolf.hp, wolf.strength, wolf.armour[0].ac, aria.hp, aria.strength) == (
        18,
        45,
        7,
        30,
        60,
    )
    date, formula = (faults(row, WORDS)[0] for row in imported.bad_rows)
    assert date.startswith("Rat, worksheet “Caves”, line 2, column B")
    assert "“=3*3” is a formula" in formula
    assert warnings(imported, WORDS)[0] == "worksheet “Notes”: No sheet was found here."


def test_a_formula_gives_its_saved_value():
    source = zipfile.ZipFile(io.BytesIO(saved(workbook_of(A=[["Name", "HP"], ["Orc", "=3*3"]]))))
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as target:
        for name in source.namelist():
            xml = source.read(name).replace(b"<v />", b"<v></v>")
            target.writestr(name, xml.replace(b"<v></v>", b"<v>9</v>"))
    assert read_file(file.getvalue(), "a.xlsx").sheets[0].hp == 9
