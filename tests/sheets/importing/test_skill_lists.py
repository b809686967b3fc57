"""Skills, as people list them in each format."""

import json
from io import BytesIO

import openpyxl
import pytest

from bot.sheets.importing.reading import read_file, read_text
from bot.sheets.importing.typed_form import read_form
from bot.text.words import Words

BOTH = {"Discrétion": 65, "Jonglage": 40}


def pasted(lines):
    (read,) = read_text(f"Nom : Aria\nPV : 20\n{lines}", "fr").read
    return read.sheet


@pytest.mark.parametrize(
    "lines",
    [
        "Compétences : Discrétion 65% Jonglage 40%",
        "Compétences : Discrétion 65% - Jonglage 40%",
        "Compétences : 65% Discrétion, 40 % en Jonglage",
        "Compétences : Discrétion (AGI) 65/100 et Jonglage (Dex) : 40%.",
        "Compétences hors combat\n• Discrétion ..... 65\n• Jonglage ..... 40",
        "| Compétence | Score |\n|---|---|\n| Discrétion | 65% |\n| Jonglage | 40% |",
        "Talents : Discrétion 65%, Jonglage 40%",
        "Aptitudes : Discrétion 65%, Jonglage 40%",
        "Jonglage 40%\nDiscrétion 65%",
        "Force 50, Discrétion 65%, Agilité 60\nSavoir-faire : Jonglage 40%",
    ],
)
def test_a_pasted_list_keeps_every_skill(lines):
    sheet = pasted(lines)
    assert (sheet.skills, sheet.notes, sheet.abilities) == (BOTH, (), ())


def test_under_their_heading_skills_may_be_named_like_anything_else():
    names = ["Langue (elfique)", "Histoire", "Endurance", "Library Use", "Résistance à l'alcool"]
    sheet = pasted("CON 30\nCompétences :\n" + "".join(f"- {name} : 15%\n" for name in names))
    assert sheet.skills == dict.fromkeys(names, 15)
    assert (sheet.constitution, sheet.resistances, sheet.abilities) == (30, {}, ())


def test_stats_and_abilities_under_that_heading_stay_what_they_are():
    sheet = pasted(
        "Compétences :\n- Force 55%\n- Endurance 60%\n- Résistance au feu 30%\n- Jonglage 40%\n"
        "- Souffle 2d6, recharge 30%\n- Discrétion 65% : se déplacer sans bruit\nÂge : 25"
    )
    assert (sheet.strength, sheet.constitution, sheet.resistances) == (55, 60, {"fire": 30})
    assert (sheet.skills, [each.recharge for each in sheet.abilities]) == (BOTH, [30])
    assert "Discrétion: se déplacer sans bruit" in sheet.notes
    (row,) = read_text("Nom;PV;Compétence;Dégâts\nAria;20;Ruade 60%;2d6").read
    for armed in (row.sheet, pasted("Compétences :\nRuade 60%\nDégâts 2d6")):
        assert (armed.skills, [each.damage for each in armed.abilities]) == ({}, ["2d6"])


@pytest.mark.parametrize(
    "fields",
    [
        {"skills": ["Discrétion 65%", "Jonglage 40%"]},
        {"compétences": "Discrétion 65%, Jonglage 40%"},
        {"skills": [{"name": "Discrétion", "value": 65}, {"nom": "Jonglage", "valeur": "40%"}]},
        {"Discrétion": "65%", "skills": {"Jonglage": {"score": 40}}},
    ],
)
def test_json(fields):
    (read,) = read_text(json.dumps({"name": "Aria", "hp": 20, **fields})).read
    assert (read.sheet.skills, read.sheet.notes) == (BOTH, ())


def test_tables_and_the_form():
    workbook, saved = openpyxl.Workbook(), BytesIO()
    workbook.active.append(["Nom", "PV", "Discrétion", "Jonglage"])
    workbook.active.append(["Aria", 20, 0.65, 0.4])
    workbook.active["C2"].number_format = workbook.active["D2"].number_format = "0%"
    workbook.save(saved)
    files = [
        "Nom;PV;Jonglage (%);Discrétion\nAria;20;40;65",
        "Nom;PV;Compétence : Jonglage;Compétences\nAria;20;40;65% Discrétion",
        'Nom;PV;Compétences\nAria;20;"Discrétion\xa0(AGI)\xa065\xa0%\nJonglage 40%"',
        "Nom;Aria\nPV;20\nDiscrétion;65%\nJonglage;40%",
    ]
    for data in (saved.getvalue(), *map(str.encode, files)):
        (read,) = read_file(data, "party.csv", "fr").read
        assert (read.sheet.skills, read.sheet.notes) == (BOTH, ()), data
    empty = {"name": "Aria", "numbers": "PV 20", "weapons": "", "abilities": ""}
    for box in ("numbers", "abilities"):
        typed = empty | {box: f"{empty[box]}\nDiscrétion : 65 %\nJonglage : 40 %"}
        assert read_form(typed, Words("fr")).sheet.skills == BOTH
