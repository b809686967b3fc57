from typing import get_args

import pytest

from bot.sheets.importing.reading import read_text
from bot.text.words import LANGUAGES, Words
from bot.ui.sheets.editor import forms
from bot.ui.sheets.editor.outline import LISTS
from rules.model.sheet import Area, Armour, Effect, MartialArt, ModifierKey, Sheet, Weapon
from tests.support.campaign import Editor, fill, form_of, kept, make, offered
from tests.support.messages.catalogue import phrase
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.table import labels


def test_every_field_of_a_sheet_is_in_a_form_or_has_a_screen():
    for part, model in forms.MODELS.items():
        asked = {key for form in forms.FORMS[part].values() for key in form}
        pages = {*LISTS.values(), "effect", "wielding", "portrait", "triggers"}
        asked |= {"area"} if {"shape", "size"} <= asked else set()
        assert set(model.model_fields) <= asked | set(forms.FLAGS.get(part, ())) | pages


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_form_has_whole_labels(language):
    for part, by_name in forms.FORMS.items():
        for form in by_name:
            for question in forms.questions(part, form, {}, Words(language)):
                assert 0 < len(question.label) <= 45


@pytest.mark.parametrize("command", ["sheet create", "bestiary create"])
async def test_a_whole_sheet_is_built_with_forms_and_pickers(table, command):
    editor = Editor(table, table.one, await make(table, table.one, "Mira", 31, command))
    await editor.send("General", speed=8, attention=0, xp_value=12)
    await editor.send("Characteristics", strength="61 %", dexterity=52, intelligence="")
    await editor.send("Magic", magic=70, mana=15, magic_resistance="+10")
    await editor.send("Talents", talents=["hyperactive", "relentless"])
    await editor.pick("Weapons")
    await editor.send("Add", name="Sword", kind=["one_handed"], damage="1d8", element="Feu")
    await editor.send("Add an effect", name="Burn", turns=2, damage="1d4", flags=["skip"])
    await editor.press("Modifiers")
    await editor.send("Add", name=["tests"], value="−10")
    await table.restart()
    await editor.press("Back", "Back", "Back")
    await editor.send("Add", name="Dirk", kind=["one_handed"], damage="1d4", flags=["built_in"])
    await editor.press("Off hand")
    await editor.send("Edit", name="Dagger")
    await editor.press("Back", "Back")
    await editor.pick("Abilities and items")
    await editor.send("Add", name="Ray", kind=["spell"], test=["magic"], damage="2d6", heal="1")
    await editor.send("Cost", mana=3, uses=2, concentration=1)
    await editor.send("Targets", targets=3, element="ice", flags=list(forms.FLAGS["abilities"]))
    await editor.press("Back", "Back")
    for collection, answers in [
        ("Martial arts", {"name": "Lunge", "attack": "+10", "damage": -1, "flags": ["active"]}),
        ("Armour", {"name": "Glove", "ac": 5, "zone": ["hand"]}),
        ("Armour", {"name": "Glove", "ac": 4}),
        ("Resistances", {"name": "glace", "value": 20}),
        ("Resistances", {"name": "Ice", "value": "30%"}),
        ("Modifiers", {"name": ["combo_cost"], "value": -1}),
    ]:
        await editor.pick(collection)
        await editor.send("Add", **answers)
        await editor.press("Back")
    burn = {"name": "Burn", "turns": 2, "damage": "1d4", "skip": True, "modifiers": {"tests": -10}}
    ray = {"name": "Ray", "kind": "spell", "test": "magic", "damage": "2d6", "heal": "1"}
    ray |= {"mana": 3, "uses": 2, "concentration": 1, "targets": 3, "element": "ice"}
    assert (await kept(table, "Mira")).sheet == Sheet(
        name="Mira",
        hp=31,
        speed=8,
        attention=0,
        xp_value=12,
        strength=61,
        dexterity=52,
        magic=70,
        mana=15,
        magic_resistance=10,
        talents=["hyperactive", "relentless"],
        weapons=[
            Weapon(name="Sword", kind="one_handed", damage="1d8", element="fire", effect=burn),
            Weapon(name="Dagger", kind="one_handed", damage="1d4", built_in=True),
        ],
        wielding=["Sword", "Dagger"],
        abilities=[ray | dict.fromkeys(forms.FLAGS["abilities"], True)],
        martial_arts=[MartialArt(name="Lunge", active=True, attack=10, damage=-1)],
        armour=[Armour(name="Glove", ac=5, zone="hand"), Armour(name="Glove", ac=4)],
        resistances={"ice": 30},
        modifiers={"combo_cost": -1},
    )


async def test_a_refused_form_comes_back_as_it_was_typed_even_after_a_restart(french_table):
    table = french_table
    editor = Editor(table, table.one, await make(table, table.one, "Mira"))
    await editor.pick("Armes")
    typed = {"name": "Épée", "kind": ["two_handed"], "damage": "1d0", "element": "feu"}
    refused = await editor.send("Ajouter", **typed)
    assert_refused(refused, "dice-sides", language="fr", place="damage")
    await table.restart()
    again = await table.press(table.one, "Corriger", refused.response)
    assert form_of(again) == typed | {"flags": []}
    assert f"1d10 {phrase('element-fire', language='fr')}" in said(
        await fill(table.one, again, damage="1d10")
    )

    refused = await make(table, table.one, "MIRA", 77)
    assert_refused(refused, "sheet-name-taken", language="fr", name="MIRA")
    assert form_of(await table.press(table.one, "Corriger", refused.response))["numbers"] == "HP 77"
    await editor.press("Retour")
    refused = await editor.send("Général", hp="beaucoup")
    assert_refused(refused, "not-a-whole-number", language="fr", place="hp")


async def test_removing_and_holding_weapons(table):
    editor = Editor(table, table.one, await table.slash(table.one, "sheet edit", character="Aria"))
    await editor.pick("Weapons")
    await editor.pick("Dagger")
    await editor.press("Main hand")
    assert (await kept(table, "Aria")).sheet.first_wielding == ("Dagger", "Longsword")
    await editor.press("Remove")
    assert (await kept(table, "Aria")).sheet.first_wielding == ("Longsword",)
    await editor.pick("Longsword")
    await editor.press("Stow")
    assert (await kept(table, "Aria")).sheet.first_wielding == ()


async def test_the_largest_sheet_fits_and_all_of_it_can_be_reached(table):
    names = [f"{'_' * 37}{n:03}" for n in range(50)]
    effect = Effect(name="_" * 40, modifiers=dict.fromkeys(get_args(ModifierKey), -1000))
    dice = "+".join(["1d6"] * 25)
    weapons = [Weapon(name=n, kind="one_handed", damage=dice, effect=effect) for n in names]
    sheet = Sheet(name="|" * 40, hp=1, weapons=weapons)
    asked = await table.slash(
        table.one, "sheet import", file=("a.json", sheet.model_dump_json().encode())
    )
    editor = Editor(table, table.one, asked)
    await editor.press("Save", "2/", "◀", "Edit")
    await editor.pick("Weapons")
    assert offered(editor.message) == names
    await editor.pick(names[-1])
    await editor.press("Effect", "Modifiers")
    await editor.pick("initiative")
    await editor.send("Edit", value=7)
    assert (await kept(table, sheet.name)).sheet.weapons[-1].effect.modifiers["initiative"] == 7
    assert phrase("button-editor-add") in labels(editor.message)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_example_in_the_paste_form_is_understood(language):
    (read,) = read_text(Words(language).plain("paste-hint")).read
    assert (read.sheet.name, read.sheet.hp, read.sheet.dexterity) == ("Aria", 30, 50)
    assert [weapon.damage for weapon in read.sheet.weapons] == ["1d8"]
    assert read.warnings == ()


async def test_a_range_and_an_area_are_set_changed_and_erased(table):
    editor = Editor(table, table.one, await make(table, table.one, "Mira", 31, "sheet create"))

    async def spell():
        return (await kept(table, "Mira")).sheet.abilities[0]

    await editor.pick("Abilities and items")
    await editor.send("Add", name="Blaze", kind=["spell"], damage="2d6")
    assert_refused(await editor.send("Range, area", size=4), "missing")
    await editor.send("Range, area", range="60 ft", shape=["cone"], size="6 m")
    assert ((await spell()).range, (await spell()).area) == (18, Area(shape="cone", size=6))
    await editor.send("Range, area", size=8)
    assert (await spell()).area == Area(shape="cone", size=8)
    await editor.send("Range, area", range="", size="")
    assert ((await spell()).range, (await spell()).area) == (None, None)
