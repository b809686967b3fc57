"""Every export imports back unchanged, and none of its cells can run as a formula."""

import csv
import io
import json
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from bot.sheets.importing.export import export_csv, export_json, export_xlsx, in_files
from bot.sheets.importing.reading import read_file, read_text
from rules.model.sheet import (
    Ability,
    AbilityKind,
    Armour,
    Effect,
    MartialArt,
    ModifierKey,
    Save,
    Sheet,
    Talent,
    Weapon,
    WeaponKind,
)
from rules.model.values import Characteristic, Zone

AWKWARD = [
    *("=1+1", "'x", "-5", "007", "+1", "@SUM(A1)", "a;=1+1", 'a,"=1', '"x"', "＝1", "#N/A", "-"),
    *("Total", "Nom", "PV", "none", "TRUE", "e\u0301", "_x000D_", "x005F_", "\x00", "{}", "[]"),
    *("sep=;", "a, b", "Épée (1d8)", "Potion x3", "feu", "fire", "Fire", "magic", "Fists", "a\\"),
    *("Arc", "Dague", "Soin", "Poison", "Bouclier", "Boule de feu", "a|b", "\ufeffa", "Ã©"),
]
names = st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=40).filter(str.split)
prose = st.sampled_from(["Pour le roi !", "It sings, 2d6 times… (twice)", "a » b", "=1 +1"]) | names
dice = st.sampled_from(
    ["1d6", "2d8+1", "4", "0", "-1+1d6", "d%", "(1d6+1)*2", "1d6-1", "+1d4", "1d6/2"]
)
points = st.integers(-1000, 1000)
amounts = st.integers(0, 1_000_000)


def one_of(literal):
    return st.sampled_from(get_args(literal))


def some(model, required, **optional):
    return st.fixed_dictionaries(required, optional=optional).map(lambda fields: model(**fields))


def listed(things):
    return st.lists(things, max_size=3, unique_by=lambda thing: thing.name)


def flags(*keys):
    return dict.fromkeys(keys, st.booleans())


modifiers = st.dictionaries(one_of(ModifierKey), points, max_size=3)
effects = some(
    Effect,
    {"name": names},
    turns=st.integers(1, 1000),
    modifiers=modifiers,
    damage=dice,
    heal=dice,
    **flags("skip", "hidden", "uncounterable", "taunt"),
)
weapons = some(
    Weapon,
    {"name": names, "kind": one_of(WeaponKind), "damage": dice},
    built_in=st.booleans(),
    element=names,
    effect=effects,
    flavour=prose,
)
abilities = some(
    Ability,
    {"name": names, "kind": one_of(AbilityKind)},
    test=one_of(Characteristic),
    damage=dice,
    heal=dice,
    effect=effects,
    element=names,
    flavour=prose,
    targets=st.integers(1, 100),
    mana=amounts,
    uses=amounts,
    concentration=st.integers(0, 1000),
    save=some(Save, {"test": one_of(Characteristic)}, half=st.booleans()),
    cooldown=st.integers(0, 1000),
    recharge=st.integers(1, 100),
    **flags("free", "melee", "components", "targeting", "locked"),
)


@st.composite
def sheets(draw):
    arsenal = draw(listed(weapons))
    hands = [None, (), ("Fists",), *((weapon.name,) for weapon in arsenal)]
    if len(pair := [weapon.name for weapon in arsenal if weapon.kind == "one_handed"]) > 1:
        hands.append(pair[:2])
    required = {"name": names, "hp": st.integers(1, 1_000_000), "weapons": st.just(arsenal)}
    arts = some(MartialArt, {"name": names}, active=st.booleans(), attack=points, damage=points)
    return draw(
        some(
            Sheet,
            required,
            **dict.fromkeys(get_args(Characteristic), st.integers(0, 200)),
            mana=amounts,
            xp_value=amounts,
            armour=st.lists(
                some(Armour, {"name": names, "ac": points}, zone=one_of(Zone), **flags("shield"))
            ),
            weaknesses=st.lists(names, max_size=3),
            skills=st.dictionaries(names, st.integers(0, 200), max_size=3),
            magic_resistance=points,
            resistances=st.dictionaries(names, points, max_size=3),
            wielding=st.sampled_from(hands),
            martial_arts=listed(arts),
            abilities=listed(abilities),
            talents=st.lists(one_of(Talent), max_size=3),
            modifiers=modifiers,
            notes=st.lists(names | st.text(min_size=1, max_size=500).filter(str.split), max_size=3),
            speed=st.integers(0, 1000),
            attention=st.integers(0, 100),
        )
    )


def check_exports(originals, language):
    as_csv, as_xlsx = export_csv(originals, language), export_xlsx(originals, language)
    for data in (export_json(originals), as_csv, as_xlsx):
        imported = read_file(data, "export")
        assert imported.bad_rows == ()
        assert imported.sheets == originals
    for separator in ",;\t":
        for row in csv.reader(io.StringIO(as_csv.decode("utf-8-sig")), delimiter=separator):
            assert not [cell for cell in row if cell.lstrip().startswith(tuple("=+-@"))]
    for row in load_workbook(io.BytesIO(as_xlsx)).active.iter_rows():
        assert {cell.data_type for cell in row} <= {"s", "n"}


@settings(derandomize=True, max_examples=80, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(sheets(), min_size=1, max_size=3), st.sampled_from(["en", "fr"]))
def test_any_sheet_comes_back_unchanged(originals, language):
    check_exports(originals, language)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_awkward_names_come_back_unchanged(language):
    originals = [
        Sheet(
            name=name,
            hp=1,
            magic_resistance=-5,
            resistances={name: -5},
            weapons=[Weapon(name=name, kind="bite", damage="-1+1d6", element=name)],
            wielding=[name],
            weaknesses=[name],
            skills={name: 5},
            notes=[name, name],
        )
        for name in AWKWARD
    ]
    check_exports(originals, language)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_an_ordinary_sheet_is_exported_in_words(language):
    poison = Effect(name="Poison", turns=3, damage="1d4")
    rage = Effect(name="Rage", turns=1, modifiers={"strength": 10, "tests": -5, "ac": 5})
    sheet = Sheet(
        name="Aria",
        hp=30,
        resistances={"fire": 50},
        talents=["hyperactive", "weapon_in_hand"],
        modifiers={"initiative": 5},
        armour=[Armour(name="Gants de cuir", zone="hand", ac=5)],
        weapons=[Weapon(name="Dague", kind="one_handed", damage="1d4+1", effect=poison)],
        wielding=["Dague"],
        martial_arts=[MartialArt(name="Fente", active=True, attack=-10, damage=3)],
        abilities=[
            Ability(name="Brasier", kind="spell", damage="2d8", element="fire", mana=9, targets=2),
            Ability(name="Rage", kind="skill", test="constitution", effect=rage, free=True),
            Ability(name="Soin", kind="spell", heal="1d8", concentration=1),
            Ability(name="Potion", kind="item", heal="10", uses=1),
        ],
    )
    assert not {"{", "["} & set(export_csv([sheet], language).decode())
    check_exports([sheet], language)


def test_json_is_versioned_and_a_list_or_one_sheet_imports_too():
    sheet = Sheet(name="Aria", hp=30)
    document = json.loads(export_json([sheet]))
    assert document["format"] == 1
    for part in (document["sheets"], document["sheets"][0]):
        assert read_text(json.dumps(part)).sheets == [sheet]


def test_an_export_past_the_import_limits_is_split():
    originals = [Sheet(name=f"Rat {n}", hp=1) for n in range(2001)]
    files = in_files(originals, export_json)
    assert len(files) == 2
    assert [sheet for data in files for sheet in read_file(data, "").sheets] == originals
