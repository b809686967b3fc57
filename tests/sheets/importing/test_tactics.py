"""Saves, waits, weaknesses, skills, taunts and shields, as people write them."""

import json

import pytest

from bot.sheets.importing.export import export_csv, export_json, export_xlsx
from bot.sheets.importing.reading import read_file, read_text
from bot.text.words import LANGUAGES
from rules.model.sheet import Ability, Armour, Effect, Save, Sheet

HALF = Save(test="agility", half=True)


def read(lines):
    (found,) = read_text(f"Name: Aria\nHP 30\n{lines}").read
    return found.sheet, [warning.reason for warning in found.warnings]


def from_json(**fields):
    (found,) = read_text(json.dumps({"name": "Aria", "hp": 30, **fields})).read
    return found.sheet, [warning.reason for warning in found.warnings]


def breath(**fields):
    return Ability(name="Breath", kind="technique", damage="3d6", element="fire", **fields)


@pytest.mark.parametrize(
    ("written", "fields"),
    [
        ("recharge 5-6", {"recharge": 33}),
        ("Recharge 5–6 on a d6", {"recharge": 33}),
        ("Recharge 6", {"recharge": 17}),
        ("recharge : 4 à 6", {"recharge": 50}),
        ("recharge 5 ou 6", {"recharge": 33}),
        ("recharge 3+", {"recharge": 67}),
        ("recharge 25 %", {"recharge": 25}),
        ("40% recharge", {"recharge": 40}),
        ("cooldown 2", {"cooldown": 2}),
        ("2-turn cooldown", {"cooldown": 2}),
        ("temps de recharge : 3 tours", {"cooldown": 3}),
        ("tous les 3 tours", {"cooldown": 2}),
        ("once every three rounds", {"cooldown": 2}),
        ("un tour sur deux", {"cooldown": 1}),
        ("every other turn", {"cooldown": 1}),
        ("verrouillé", {"locked": True}),
        ("jet d'Agilité pour moitié", {"save": HALF}),
        ("jet d’Agilité, moitié des dégâts en cas de réussite", {"save": HALF}),
        ("Agility save for half", {"save": HALF}),
        ("AGI half", {"save": HALF}),
        ("Con save negates", {"save": Save(test="constitution")}),
        ("JdS FOR annule", {"save": Save(test="strength")}),
        ("jet de Magie, jet d'Agilité pour moitié", {"test": "magic", "save": HALF}),
    ],
)
@pytest.mark.parametrize("layout", ["Breath 3d6 fire, {}", "Breath ({}): 3d6 fire"])
def test_an_ability_waits_or_allows_a_save(layout, written, fields):
    sheet, warned = read(layout.format(written))
    assert (sheet, warned) == (Sheet(name="Aria", hp=30, abilities=[breath(**fields)]), [])


@pytest.mark.parametrize(
    "written",
    [
        *("recharge 3", "recharge 1-2", "recharge 2-3 tours", "recharge 1d4 tours"),
        *("recharge 5-6 sur 1d8", "recharge 150%", "cooldown 1 minute", "cooldown 1d4"),
        *("save for half", "Wisdom save for half", "jet d'Agilité pour moitié moins"),
    ],
)
def test_what_is_unclear_is_said_and_kept_as_a_note(written):
    line = f"Breath (3d6 fire, {written})"
    sheet, warned = read(f"Techniques\n{line}")
    assert sheet.abilities == (breath(),)
    assert sheet.notes == (line,)
    assert warned == ["unclear-wait" if written.startswith(("rech", "cool")) else "partly-read"]


def test_a_save_that_does_not_say_what_it_leaves_is_flagged():
    sheet, warned = read("Breath 3d6 fire\nRecharge : 5-6\nSave: Agility\nSaves: Con, Dex")
    assert sheet.abilities == (breath(recharge=33, save=Save(test="agility")),)
    assert (sheet.notes, warned[0]) == (("Saves: Con, Dex",), "guessed-save")


def test_a_test_or_a_status_is_the_targets():
    (gaze,) = read("Regard : jet de Constitution ou paralysé 2 tours")[0].abilities
    assert (gaze.test, gaze.save, gaze.effect.skip) == (None, Save(test="constitution"), True)


def test_a_weapon_has_no_save_and_no_wait():
    sheet, warned = read("Arbalète 1d10, recharge 1 tour\nMorsure 1d6, jet de Force annule")
    assert ([each.kind for each in sheet.weapons], sheet.abilities) == (
        ["slow_missile", "bite"],
        (),
    )
    assert warned == ["partly-read"] * 2


def test_a_poison_that_ticks_every_other_turn_is_no_cooldown():
    sheet, warned = read("Sorts : Nuage (poison 1d4 tous les 2 tours, 6 tours)")
    assert (sheet.abilities[0].cooldown, warned) == (0, ["partly-read"])


@pytest.mark.parametrize(
    "paragraph",
    [
        "Breath (Recharge 5–6). It exhales fire in a 20-foot cone. Each creature there must make a "
        "DC 11 Agility saving throw, taking 10 (3d6) fire damage, or half as much damage.",
        "Breath (Recharge 5-6). Il crache dans un cône de 6 mètres. Chacun y fait un jet de "
        "sauvegarde d'Agilité DD 11, et subit 10 (3d6) dégâts de feu, ou la moitié s'il réussit.",
    ],
)
def test_a_breath_told_in_a_paragraph(paragraph):
    sheet, warned = read(paragraph)
    assert sheet.abilities == (breath(recharge=33, save=HALF, area={"shape": "cone", "size": 6}),)
    assert "rest-noted" in warned


@pytest.mark.parametrize(
    ("lines", "fields"),
    [
        ("vulnérable au feu", {"weaknesses": ["fire"]}),
        ("Weak to FIRE and frost", {"weaknesses": ["fire", "ice"]}),
        ("Faiblesses\n- Feu\n- Lumière\n- flammes", {"weaknesses": ["fire", "light"]}),
        ("Vulnérable aux dégâts de feu (x2)", {"weaknesses": ["fire"]}),
        ("Vulnérable à l'élément Argent", {"weaknesses": ["argent"]}),
        ("Weak to fire, immune to acid", {"weaknesses": ["fire"], "resistances": {"acid": 100}}),
        (
            "Résiste à l'eau 20%, sensible au feu",
            {"weaknesses": ["fire"], "resistances": {"water": 20}},
        ),
        ("Faiblesses : feu, orgueil", {"weaknesses": ["fire"], "notes": ["Faiblesses : orgueil"]}),
        (
            "FOR 70, résolue, vulnérable au feu",
            {"strength": 70, "talents": ["resolute"], "weaknesses": ["fire"]},
        ),
        ("Discrétion 65%", {"skills": {"Discrétion": 65}}),
        ("Stealth: 65 %, Juggling 30%", {"skills": {"Stealth": 65, "Juggling": 30}}),
        (
            "Skills: Hide 40%, Sword 55, Lore +4",
            {"skills": {"Hide": 40, "Sword": 55}, "notes": ["Lore +4"]},
        ),
        ("Stealth 65%\nstealth 20%", {"skills": {"Stealth": 65}, "notes": ["stealth 20%"]}),
        ("+10 aux contres", {"modifiers": {"counter": 10}}),
        ("Modifiers: counter -5", {"modifiers": {"counter": -5}}),
    ],
)
def test_weaknesses_skills_and_traits(lines, fields):
    assert read(lines)[0] == Sheet(name="Aria", hp=30, **fields)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Faiblesses : il a peur du feu, de l'eau", "no-element"),
        ("Weak to fire when asleep", "no-element"),
        ("Weak to fire (x3)", "no-element"),
        ("Lifesteal 10%", "maybe-skill"),
        ("Fire 20%", "noted"),
        ("Stealth 900%", "noted"),
    ],
)
def test_what_only_looks_like_one_is_a_note(line, reason):
    assert read(line) == (Sheet(name="Aria", hp=30, notes=[line]), [reason])


@pytest.mark.parametrize(
    ("line", "taunts"),
    [
        ("Provocation (2 tours)", True),
        ("Abilities: War cry (taunt, 2 turns)", True),
        ("Sorts : Entaille (provoque un saignement 1d4 par tour, 2 tours)", False),
    ],
)
def test_a_taunt(line, taunts):
    (ability,) = read(line)[0].abilities
    assert (ability.effect.taunt, ability.effect.turns) == (taunts, 2)


def test_shields_are_known_by_their_name_unless_told_otherwise():
    sheet, warned = read(
        "Armure : Grand bouclier (CA 9), Écu (CA 5), Buckler (AC 5), Porte (CA 5, bouclier), "
        "Casque (CA 5), Shield ring (AC 5), Bouclier volant (CA 5, mains libres)"
    )
    assert ([piece.shield for piece in sheet.armour], warned) == ([True] * 4 + [False] * 3, [])
    pieces = [{"name": "Écu", "ac": 5}, {"name": "Shield", "ac": 5, "shield": False}]
    assert [piece.shield for piece in from_json(armour=pieces)[0].armour] == [True, False]


def test_a_table_has_columns_for_them():
    (found,) = read_text(
        "Nom;PV;Faiblesses;Discrétion;Compétences;Technique;Dégâts;Recharge;Attente;Sauvegarde;Verrouillé\n"
        "Aria;30;Feu, glace;65;Jonglage 30%;Breath;3d6 feu;5-6;tous les 3 tours;Agilité, moitié;oui"
    ).read
    assert found.warnings == ()
    assert found.sheet == Sheet(
        name="Aria",
        hp=30,
        weaknesses=["fire", "ice"],
        skills={"Discrétion": 65, "Jonglage": 30},
        abilities=[breath(recharge=33, cooldown=2, save=HALF, locked=True)],
    )


@pytest.mark.parametrize("cell", ["05/06/2026", "3"])  # a spreadsheet makes a date of "5-6"
def test_a_recharge_that_could_be_anything_spoils_its_row(cell):
    (row,) = read_text(f"Name;HP;Spell;Damage;Recharge\nAria;30;Breath;3d6;{cell}").bad_rows
    assert [(each.reason, each.place.column) for each in row.problems] == [("not-a-recharge", "E")]


def test_json_takes_them_in_words_too():
    written = {"name": "Breath", "kind": "technique", "damage": "3d6", "element": "fire"}
    written |= {"recharge": "5-6", "attente": "every 3 turns", "save": "Agility save for half"}
    sheet, warned = from_json(abilities=[written], faiblesses="feu", compétences={"Nage": "40 %"})
    assert sheet.abilities == (breath(recharge=33, cooldown=2, save=HALF),)
    assert (sheet.weaknesses, sheet.skills, warned) == (("fire",), {"Nage": 40}, [])


def test_another_games_json_stays_in_notes():
    written = {"name": "Breath", "kind": "technique", "damage": "3d6", "element": "fire"}
    written |= {"save": {"dc": 13}, "recharge": "short rest"}
    sheet, _ = from_json(abilities=[written], skills={"Stealth": "+4"}, triggers=[{"on": "hit"}])
    assert sheet.model_copy(update={"notes": ()}) == Sheet(name="Aria", hp=30, abilities=[breath()])
    assert len(sheet.notes) == 4


@pytest.mark.parametrize("language", LANGUAGES)
def test_they_are_exported_in_words_and_come_back(language):
    cry = Effect(name="Défi", turns=2, taunt=True, modifiers={"counter": -10})
    sheet = Sheet(
        name="Aria",
        hp=30,
        weaknesses=["fire", "argent"],
        skills={"Discrétion": 65, "Vol à la tire": 5},
        talents=["resolute"],
        modifiers={"counter": 5},
        armour=[Armour(name="Bouclier", ac=10), Armour(name="Porte", ac=5, shield=True)],
        abilities=[
            breath(recharge=33, cooldown=2, save=HALF, locked=True),
            Ability(name="Cri", kind="skill", effect=cry, save=Save(test="strength")),
        ],
        triggers=[
            {"when": {"hp_below": 50}, "do": [{"unlock": "Breath"}, {"say": "Assez, vous !"}]},
            {"when": "is_hit", "do": [{"effect": cry, "on": "other"}]},
        ],
    )
    as_csv = export_csv([sheet], language)
    assert not {"{", "["} & set(as_csv.decode())
    for data in (as_csv, export_xlsx([sheet], language), export_json([sheet])):
        assert read_file(data, "export").sheets == [sheet]
