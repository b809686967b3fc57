"""Saves, waits, weaknesses, skills, shields and triggers, from a form or a file to the card."""

import json

import pytest

from rules.model.sheet import Armour, Save
from rules.model.triggers import summoned_by
from tests.support.campaign import Editor, fill, form_of, kept, make, press_verb
from tests.support.messages.catalogue import says
from tests.support.messages.refusals import assert_refused

DRAGON = """Dragon
PV 80, vulnérable à la glace
Souffle 3d6 feu, recharge 5-6, jet d'Agilité pour moitié, verrouillé
sous 50 % PV : débloque Souffle, dis "Assez, vous !"
round 9 : débloque Souffle
"""


async def imported(table, text):
    preview = await fill(table.gm, await table.slash(table.gm, "bestiary import"), text=text)
    await press_verb(table.gm, preview, "import")


async def test_a_save_and_waits_are_set_read_back_and_erased(table):
    opened = await make(table, table.one, "Mira", abilities="Blaze 2d6 fire, 1 MP")
    editor = Editor(table, table.one, opened)

    async def limits():
        (blaze,) = (await kept(table, "Mira")).sheet.abilities
        return blaze.save, blaze.cooldown, blaze.recharge

    await editor.pick("Abilities and items")
    await editor.pick("Blaze")
    assert_refused(await editor.send("Save, recharge", recharge=3), "not-a-recharge", text="3")
    assert_refused(await editor.send("Save, recharge", cooldown="-1"), "not-a-cooldown", text="-1")
    typed = {"save": ["agility-half"], "cooldown": "every 3 turns", "recharge": "5-6"}
    await editor.send("Save, recharge", **typed)
    assert await limits() == (Save(test="agility", half=True), 2, 33)
    assert says(editor.message, "card-cooldown", value=2, period=3)
    form = await editor.press("Save, recharge")
    assert form_of(form) == typed | {"cooldown": "2", "recharge": "33%"}
    await fill(table.one, form, save=["none"], cooldown="", recharge="")
    assert await limits() == (None, 0, None)


async def test_weaknesses_and_skills_have_their_lists(french_table):
    table = french_table
    editor = Editor(table, table.one, await make(table, table.one, "Mira"))
    await editor.pick("Vulnérabilités")
    for name in ("Feu", "FIRE", "Argent"):
        await editor.send("Ajouter", name=name)
    refused = await editor.send("Ajouter", name="eau et glace")
    assert_refused(refused, "one-element", language="fr")
    await editor.press("Retour")
    await editor.pick("Compétences")
    await editor.send("Ajouter", name="discretion", value=10)
    await editor.send("Ajouter", name="Discrétion", value="65 %")
    await editor.press("Retour")
    sheet = (await kept(table, "Mira")).sheet
    assert (sheet.weaknesses, sheet.skills) == (("fire", "argent"), {"Discrétion": 65})
    assert says(editor.message, "card-weaknesses", language="fr", to="feu, argent")
    assert says(editor.message, "card-skill", language="fr", name="Discrétion", value=65)


async def test_a_new_shield_counts_only_with_a_free_hand(table):
    opened = await make(table, table.one, "Mira", weapons="Sword 1d8\nGreataxe 1d12\nShield AC 10")
    editor = Editor(table, table.one, opened)
    assert says(editor.message, "card-shield")
    await editor.pick("Weapons")
    await editor.pick("Greataxe")
    await editor.press("Main hand", "Back", "Back")
    assert says(editor.message, "card-shield-unused")
    await editor.pick("Armour")
    await editor.send("Add", name="Buckler", ac=5)
    await editor.pick("Shield")
    await editor.send("Edit", flags=[])
    await editor.pick("Shield")
    await editor.send("Edit", name="Old shield", ac=9)  # as a stored one, it stays as it is
    assert (await kept(table, "Mira")).sheet.armour == (
        Armour(name="Old shield", ac=9),
        Armour(name="Buckler", ac=5, shield=True),
    )


async def test_triggers_follow_an_ability_that_is_renamed_or_removed(table):
    await imported(table, DRAGON)
    editor = Editor(table, table.gm, await table.slash(table.gm, "bestiary edit", monster="Dragon"))
    assert says(editor.message, "trigger-do-unlock", name="Souffle")
    assert says(editor.message, "card-locked")
    await editor.pick("Abilities and items")
    await editor.pick("Souffle")
    await editor.send("Edit", name="Brasier")
    assert says(editor.message, "unlock-renamed", old="Souffle", new="Brasier", count=2)
    triggers = (await kept(table, "Dragon")).sheet.triggers
    assert [trigger.do[0].unlock for trigger in triggers] == ["Brasier"] * 2
    await editor.press("Remove")
    assert says(editor.message, "unlock-removed", name="Brasier", emptied=1)
    (left,) = (await kept(table, "Dragon")).sheet.triggers
    assert [each.say for each in left.do] == ["Assez, vous !"]


async def test_a_file_and_the_form_summon_from_the_bestiary(table):
    await imported(table, "Diablotin\nPV 7")
    file = ("mage.txt", b"Mage\nPV 20\nround 2 : invoque 2 Diablotins")
    await press_verb(table.gm, await table.slash(table.gm, "bestiary import", file=file), "import")
    lines = "Weak to fire\nResolute\nSkills: Lore 50%\nWhen it dies: summon 1 Diablotin"
    await make(table, table.gm, "Lich", command="bestiary create", abilities=lines)
    imp, mage, lich = [(await kept(table, name)).sheet for name in ("Diablotin", "Mage", "Lich")]
    assert list(summoned_by([*mage.triggers, *lich.triggers])) == [imp, imp]
    assert (lich.weaknesses, lich.talents, lich.skills) == (("fire",), ("resolute",), {"Lore": 50})


async def test_elements_in_json_are_kept_under_one_spelling(table):
    torch = {"name": "Torche", "kind": "one_handed", "damage": "1", "element": "Flammes"}
    written = {"name": "Ent", "hp": 9, "weaknesses": ["Feu"], "resistances": {"feu": 5}}
    await imported(table, json.dumps(written | {"weapons": [torch]}))
    sheet = (await kept(table, "Ent")).sheet
    for element in ("fire", sheet.weapons[0].element):
        assert (sheet.is_weak_to(element), sheet.resistance(element)) == (True, 5)


@pytest.mark.parametrize("terrain", [{}, {"distance": 2}], ids=["no map", "map"])
async def test_an_imported_boss_plays_as_written_and_its_card_follows(table, terrain):
    await imported(table, DRAGON.replace("PV 80", "PV 40, AGI 1, INT 1"))
    await make(table, table.one, "Mira", weapons="Sword 10 damage, frost")
    await table.set_up("Mira", foes=[("Dragon", terrain)])

    async def card():
        return await table.slash(table.gm, "init status", fighter="Dragon")

    assert says(await card(), "card-locked")
    await table.slash(table.one, "attack", target="Dragon")
    assert (await table.fighter("Dragon")).hp < 20  # one blow, doubled
    assert not says(await card(), "card-locked")
    await table.slash(table.gm, "use", ability="Souffle", target="Mira")
    assert (await table.fighter("Mira")).hp == 19  # half of three ones
    assert says(await card(), "card-recharging")
