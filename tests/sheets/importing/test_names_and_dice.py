"""What a name alone, or a name and its dice, is taken for. Model-written."""

import pytest

from bot.sheets.importing.reading import read_text
from tests.sheets.importing.test_evidence import only
from tests.sheets.importing.test_stat_blocks import entries, read


@pytest.mark.parametrize(
    ("line", "uses"),
    [
        ("Items: Healing potion x2", 2),
        ("Inventaire : Potion de soin x2", 2),
        ("2 potions de soin", 2),
        ("Potion of healing", 1),
        ("Items: Healing potion (unlimited)", None),
    ],
)
def test_a_potion_given_by_name_heals(line, uses):
    sheet, warned = read(line)
    (potion,) = sheet.abilities
    assert (potion.heal, potion.uses, warned) == ("2d6+2", uses, ["ready-made"])


@pytest.mark.parametrize(
    "form", ["Aria\nPV 30\nSorts : {}", "Nom;PV;Sorts\nAria;30;{}"], ids=["text", "table"]
)
def test_a_spell_given_by_name_works_at_its_written_cost(form):
    sheet, warned = only(form.format("Étourdissement (4 mana), Hâte (5 PM), Soin (3 PM)"))
    stun, haste, healing = sheet.abilities
    assert [each.mana for each in sheet.abilities] == [4, 5, 3]
    assert (stun.effect.name, stun.effect.skip) == ("Étourdissement", True)
    assert haste.effect.modifiers["initiative"] == 40
    assert (healing.heal, warned) == ("2d8+3", ["ready-made"] * 3)


def test_each_name_in_a_list_of_spells_is_a_spell():
    sheet, _ = read("Spells: Haste, Sleep 2 MP, Heal")
    assert [each.name for each in sheet.abilities] == ["Haste", "Sleep", "Heal"]


@pytest.mark.parametrize(
    "text",
    [
        "Aria\nHP 9\nItems: Potion (poison)",
        "Aria\nHP 9\nSpells: Wish (9 MP)",
        '{"name": "Aria", "hp": 9, "abilities": [{"name": "Potion", "kind": "item"}]}',
    ],
)
def test_what_does_nothing_says_so(text):
    sheet, warned = only(text)
    (inert,) = sheet.abilities
    assert (inert.heal, inert.damage, inert.effect, warned) == (None, None, None, ["inert"])


@pytest.mark.parametrize(
    ("line", "damage"),
    [
        ("Longbow: 1d8+1, range 30-120", "1d8+1"),
        ("Longbow: range 30-120, 1d8+1", "1d8+1"),
        ("Longbow 1d8, Range 30 to 120", "1d8"),
        ("Dagger 1d4, crit 19-20", "1d4"),
        ("Longsword 1d8 (19-20/x2)", "1d8"),
        ("Dague 1d4 (critique 1-5)", "1d4"),
        ("Kukri 1d4, crit 18-20", "1d4"),
        ("Kukri 1d4 (18-20/x2)", "1d4"),
        ("Longsword (19-20) 1d8", "1d8"),
        ("Arc 1d8 - 30-120 m", "1d8"),
        ("Stomp: 2d6 bludgeoning damage", "2d6"),
        ("Corps à corps 45 %, 1D6 + Impact", "1d6"),
    ],
)
def test_a_weapon_is_kept_and_the_rest_noted_as_typed(line, damage):
    sheet, warned = read(line)
    assert ([weapon.damage for weapon in sheet.weapons], sheet.notes) == ([damage], (line,))
    assert "partly-read" in warned


@pytest.mark.parametrize("name", ["Toucher glacial", "Charge", "Piétinement", "Stomp"])
def test_a_short_name_and_its_dice_are_an_attack(name):
    assert entries(read(f"{name} 2d6")[0]) == [f"{name} (2d6, one-handed)"]


@pytest.mark.parametrize("between", ["\n", ", "])
@pytest.mark.parametrize("first", ["Épée courte", "Jet de pierre"])
@pytest.mark.parametrize("second", ["Jet d'acide", "Jet de flammes", "Touch of frost"])
def test_a_second_attack_lends_the_first_nothing(first, between, second):
    sheet, _ = read(f"{first} 1d6{between}{second} 2d4")
    assert [(w.name, w.damage) for w in sheet.weapons] == [(first, "1d6"), (second, "2d4")]
    assert sheet.weapons[0].element is None


@pytest.mark.parametrize("more", ["2d4 feu", "Dégâts de feu 2d4"])
def test_unused_dice_keep_their_element(more):
    assert entries(read(f"Épée 1d6\n{more}")[0]) == ["Épée (1d6, one-handed)"]


@pytest.mark.parametrize(
    "lines",
    ["Broadsword 55% (1d8+1)\nShield 20%", "Shield 20%\nListen 40%", "Weapons: Shield 60%"],
)
def test_a_shield_among_skill_ratings_is_a_note_until_it_is_given_an_ac(lines):
    sheet, warned = read(lines)
    assert (sheet.armour, warned.count("skill-or-armour")) == ((), 1)
    assert read(lines.replace("Shield", "Shield: AC"))[0].armour


@pytest.mark.parametrize("title", ["Enraged form", "Dragon (phase 2)", "Dragon enragé"])
def test_what_may_be_a_later_form_is_pointed_out(title):
    first, second = read_text(f"{title}\nHP 90\n\n{title}\nHP 50").read
    assert "later-form" not in [problem.reason for problem in first.warnings]
    assert "later-form" in [problem.reason for problem in second.warnings]
