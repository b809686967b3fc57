"""Forum stat blocks."""

import pytest

from bot.sheets.importing.phrases import phrase, things_of
from bot.sheets.importing.reading import read_text
from bot.sheets.importing.wording import faults, preview, warnings
from bot.text.words import Words

WORDS = Words("en").plain


def read(lines):
    """The sheet with these lines, and its warnings."""
    (found,) = read_text(f"Nom : Aria\nPV : 30\n{lines}").read
    return found.sheet, [problem.reason for problem in found.warnings]


def entries(sheet):
    return [phrase(thing, "en") for things in things_of(sheet).values() for thing in things]


@pytest.mark.parametrize(
    "text",
    [
        "[center][size=18]Aria[/size][/center]\n[list][*]Vie : 24 / 30[*]Force : 65 %[/list]",
        "# Heroes\n\n## Aria\n*Small human*\n\n| HP | STR |\n|--|--|\n| 30 | 65 |",
        "╔════╗\n║ ⚔️ Aria ⚔️ ║\n╚════╝\n❤️ PV ➜ 30/30\n💪 FOR ➜ 50+15",
        "NAME ....... Aria\nHEALTH ..... 30\nSTRENGTH ... 65 (+6)",
        "<b>Name:</b> Aria<br><b>HP</b> = 30<br>Stats: Str 65 / Dex 40",
        "[table][tr][td]Nom[/td][td]Aria[/td][/tr]\n[tr]\n[td]PV[/td]\n[td]30[/td]\n[/tr]\nFOR 65",
        "Aria — 30 PV — Force 65",
        "Aria (PV 30, For 65)",
        "Fiche d'Aria\nForce 65 Points de vie (PV) : 30",
        "°o.O Aria O.o°\nPV/For/Dex : 30/65/40",
        "```ansi\n\x1b[1mAria\x1b[0m\n\x1b[32mHP 30 STR 50 (+15) = 65\x1b[0m\n```",
        "> **__Aria__**, knight (lvl 6)\n> `HP: 30` `STR 65/100`\nFor 3 years she fought.",
    ],
)
def test_styles(text):
    (sheet,) = read_text(text).sheets
    assert (sheet.name, sheet.hp, sheet.strength) == ("Aria", 30, 65)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("Arc long — 1d8 + 1", ["Arc long (1d8+1, fast missile)"]),
        ("Dague de lancer 1d4", ["Dague de lancer (1d4, fast missile)"]),
        ("Épée : 1d10 - 2 mains", ["Épée (1d10, two-handed)"]),
        ("Crocs : 3d8 + bonus de Force", ["Crocs (3d8, bite)"]),
        ("Weapon: Oak staff\nDamage: 1d6 cold", ["Oak staff (1d6, two-handed, ice)"]),
        ("Canon : 2d6 (arme à distance, intégrée)", ["Canon (2d6, slow missile, built-in)"]),
        (
            "Weapons: sword (1d8) and heavy crossbow (1d10), claws 1d4",
            [
                "sword (1d8, one-handed)",
                "heavy crossbow (1d10, slow missile)",
                "claws (1d4, unarmed)",
            ],
        ),
        (
            "Morsure 1d6 + poison (1d4, 3 tours)",
            ["Morsure (1d6, bite, effect “Poison”, damage 1d4 per turn, 3 turns)"],
        ),
        ("Bouclier 10%", ["Bouclier (AC 10%)"]),
        ("Bouclier : +10%", ["Bouclier (AC 10%)"]),
        ("Écu (10%)", ["Écu (AC 10%)"]),
        (
            "Équipement : épée 1d8, bouclier 10%, casque 5%",
            ["épée (1d8, one-handed)", "bouclier (AC 10%)", "casque (AC 5%, head)"],
        ),
        ("Weapons: sword 1d8, buckler 5%", ["sword (1d8, one-handed)", "buckler (AC 5%)"]),
        ("Onde : 2d6 dégâts, 8 PM, 1-3 cibles", ["Onde (spell, damage 2d6, 8 mana, 3 targets)"]),
        (
            "Wave: 2d6 damage, 8 MP, targets: 1 to 3",
            ["Wave (spell, damage 2d6, 8 mana, 3 targets)"],
        ),
        ("Armure : cuir\nCA : 10", ["cuir (AC 10%)"]),
        (
            "CA 35\nArmure : cuirasse (30%), gants (5%)",
            ["cuirasse (AC 30%, torso)", "gants (AC 5%, hand)"],
        ),
        (
            "Sort : Drain, 1d6 dégâts et soigne 2 (8 PM)",
            ["Drain (spell, damage 1d6, heals 2, 8 mana)"],
        ),
        (
            "Special: Roar, -10 to all tests for 1 round",
            ["Roar (skill, effect “Roar”, all tests -10, 1 turn)"],
        ),
        ("Compétence gratuite : Pas de l'ombre", ["Pas de l'ombre (skill, free)"]),
        ("Active martial arts\n- Lunge: +4 damage", ["Lunge (active, damage +4)"]),
        ("Tête : Capuche (+5% CA)", ["Capuche (AC 5%, head)"]),
        (
            "Arts martiaux\n- Fente (actif) : -10% au toucher, +4 dégâts",
            ["Fente (active, attack -10, damage +4)"],
        ),
        (
            "Sorts\n- Soin : soigne 1d8 PV - 5 PM - jet de Magie",
            ["Soin (spell, heals 1d8, 5 mana, test Magic)"],
        ),
        (
            "Spells:\nMeteor\nCost: 30 MP\nDamage: 6d6 fire\nTargets: 4\nConcentration: 3 turns",
            ["Meteor (spell, damage 6d6, 30 mana, 4 targets, 3 turns of concentration, fire)"],
        ),
        (
            "Hex (Agility -10 for 3 turns, 6 mana)",
            ["Hex (spell, 6 mana, effect “Hex”, Agility -10, 3 turns)"],
        ),
        (
            "Sorts : Soin (1d8, 5 PM), Lumière",
            ["Soin (spell, heals 1d8, 5 mana)", "Lumière (spell)"],
        ),
        ("| Sort | Coût |\n|--|--|\n| Dard | 3 |", ["Dard (spell, 3 mana)"]),
        ("Rest (free, heals 1d10, once per fight)", ["Rest (skill, heals 1d10, 1 use, free)"]),
        (
            "Sac : corde, 3 potions de soin (1d10)",
            ["potions de soin (item, heals 1d10, 3 uses)"],
        ),
    ],
)
def test_entries(lines, expected):
    sheet, warned = read(lines)
    assert entries(sheet) == expected
    assert set(warned) <= {"inert"}


def test_the_other_fields():
    sheet, warned = read(
        "VDB : 8 m | Attention 4 | Vaut 25 XP\nTalents : Hyper-actif et Défense réflexe\n"
        "Résistances : feu 20%, 10 % glace, magie 15%\nImmune to poison\nInitiative +5\n"
        "Main hand: Sword 1d8\nOff hand: Dagger 1d4"
    )
    assert warned == []
    assert (sheet.speed, sheet.attention, sheet.xp_value, sheet.magic_resistance) == (8, 4, 25, 15)
    assert sheet.talents == ("hyperactive", "reflex_defence")
    assert sheet.resistances == {"fire": 20, "ice": 10, "poison": 100}
    assert (sheet.modifiers, sheet.wielding) == ({"initiative": 5}, ("Sword", "Dagger"))


@pytest.mark.parametrize("resistance", ["Résistance au Feu : 50 %", "Fire resistance 50%"])
@pytest.mark.parametrize("weapon", ["Épée (1d8, flammes)", "Sword 1d8 fire"])
def test_an_element_is_the_same_in_both_languages(resistance, weapon):
    sheet, _ = read(f"{resistance}\n{weapon}")
    assert sheet.resistance(sheet.weapons[0].element) == sheet.resistance("fire") == 50


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("Arme : Pelle 1d4", "guessed-weapon"),
        ("Pelle 1d4", "guessed-weapon"),
        ("Vieille pelle rouillée du grand fossoyeur 1d4", "no-evidence"),
        ("Armure : 2", "ac-percent"),
        ("Mana 2d6", "average"),
        ("Claw 1d4+db", "damage-bonus"),
        ("Claw 2-7", "bad-amount"),
        ("FOR 15", "low-scale"),
        ("Arme : épée", "no-damage"),
        ("Armure : cuir", "no-ac"),
        ("CA 20\nGants : 5 CA", "ac-total"),
        ("Force 50+15=70", "guessed-number"),
        ("Force 50 (+15)", "guessed-number"),
        ("Potion (1d6)", "guessed-heal"),
        ("Bombe (1d6)", "guessed-damage"),
        ("Sort : Boule de feu 2d8", "guessed-element"),
        ("Art martial : Fente (+10 attaque)", "guessed-passive"),
        ("Anneau : +5 Force", "lasting"),
        ("Masse (1d6, étourdit)", "one-turn-effect"),
        ("Dague (1d4, poison 1d2/tour)", "endless-effect"),
        ("Dague (1d4, aveugle 2 tours)", "empty-effect"),
        ("Armor Class: 20 (thick fur)", "rest-noted"),
        ("Griffes (1d8) x2", "partly-read"),
        ("Potion (soigne 2, rend 1d10 PM)", "partly-read"),
        ("Large Shield 60%", "skill-or-armour"),
        ("Armes :\nPoison de vipère (1d4 par tour, 3 tours)", "no-blow"),
        ("Hit Points 30 (4d12)", "rest-noted"),
        ("Strength 45 (50 when enraged)", "rest-noted"),
        ("Club. Melee Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2) damage.", "rest-noted"),
        ("Hurlement : tous les ennemis -10 aux tests pendant 2 tours", "one-target"),
        ("Spell: Wave 2d6 damage, everyone", "one-target"),
        ("Spell: Wave (2d6 damage, 1d4 targets)", "one-target"),
        ("Souffle (3d6 feu, tous les ennemis)", "one-target"),
        ("Items: Healing potion", "ready-made"),
        ("Items: Mana potion", "only-carried"),
        ("Items: Shield", "only-carried"),
        ("Histoire\nIl a perdu son épée 1d8.", "noted"),
    ],
)
def test_a_guess_is_never_silent(lines, reason):
    assert read(lines)[1] == [reason]
    imported = read_text(f"Aria\nPV 30\n{lines}")
    assert all(warnings(imported, Words(language)) for language in ("en", "fr"))


def test_several_sheets_and_the_bad_ones_among_them():
    imported = read_text(
        "**Loup**\nPV 18\nSorts\n- Hurlement\n\nOurs\nFOR 70\nPV 40\n\nElfe\nPV 20\nPV 25\n"
        "Rat : PV 3, morsure 1d2\nNom : Orc\nPV 9\nAgilité : vive"
    )
    read = [
        (sheet.name, sheet.hp, sheet.strength, len(entries(sheet))) for sheet in imported.sheets
    ]
    assert read == [("Loup", 18, 40, 1), ("Ours", 40, 70, 0), ("Rat", 3, 40, 1)]
    elf, orc = (faults(row, WORDS)[0] for row in imported.bad_rows)
    assert elf.startswith("Elfe, line 12 (PV): Given twice, as 20 and as 25.")
    assert orc == "Orc, line 16 (Agilité): “vive” is not a whole number."


def test_the_preview_tells_what_was_read_defaulted_and_noted():
    lines = preview(read_text("Name: @everyone\nHP 9 STR 50\nAxe 1d8\nLikes ale."), Words("en"))
    assert lines[1] == "### \\@everyone"
    for read in ("9/9 HP", "STR **50**", "**Axe**: 1d8\n*one-handed"):
        assert read in "\n".join(lines)
    assert lines[-3].startswith("*Left at the default: Dexterity, Agility")
    assert lines[-2:] == [Words("en")("import-notes"), "📝 Likes ale"]


@pytest.mark.parametrize(
    "lines",
    [
        "F : 35 | D : 65 | A : 70 | C : 45 | I : 55 | M : 60",
        "S=35, D=65, A=70, C=45, I=55, M=60",
        "F 35% D 65% A 70% C 45% I 55% M 60%",
        "F: 35\nD: 65\nA: 70\nC: 45\nI: 55\nM: 60",
        "F D A C I M\n35 65 70 45 55 60",
        "F/D/A/C/I/M : 35/65/70/45/55/60",
    ],
)
def test_initials_are_characteristics_when_several_come_together(lines):
    sheet, reasons = read(f"{lines}\nObjets : Potion A : 1d6 soins")
    assert (sheet.strength, sheet.dexterity, sheet.agility, sheet.magic) == (35, 65, 70, 60)
    assert (sheet.abilities[0].name, reasons) == ("Potion A", [])


def test_initials_head_columns_too_but_one_alone_is_not_guessed():
    (sheet,) = read_text("Nom;PV;F;D;A;C\nRat;3;10;20;30;45").sheets
    assert (sheet.strength, sheet.constitution) == (10, 45)
    sheet, reasons = read("A : 70")
    assert (sheet.agility, reasons) == (40, ["noted"])


@pytest.mark.parametrize(
    "line", ["Faiblesses : feu -20 %", "Vulnérable à l'ennui", "Weak to: gold"]
)
def test_a_weakness_to_no_element_is_noted_with_its_reason(line):
    sheet, reasons = read(line)
    assert (sheet.resistances, sheet.weaknesses, reasons) == ({}, (), ["no-element"])
