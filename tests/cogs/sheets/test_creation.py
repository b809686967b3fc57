"""Making a sheet in one form, and which character Join then brings in."""

import re

import pytest

from bot.sheets.importing.typed_form import read_form
from bot.text.words import LANGUAGES, Words
from bot.ui.card import Controls
from bot.ui.sheets.creation import sheet_form
from rules.model.sheet import Ability, Sheet, Weapon, names_of
from tests.support import databases
from tests.support.campaign import Editor, end_fight, fill, form_of, kept, make, offered
from tests.support.messages.catalogue import says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.portraits import RED, colour_shown, upload

TYPED = {
    "name": "Ysolde, la Rouge",
    "numbers": "PV 28\nForce 55\nDextérité 60\nAgilité 45\nMagie 65\nMana 12",
    "weapons": "Épée longue 1d8 « Elle a soif. »\nArc court 1d6",
    "abilities": "Boule de feu 2d6 feu, 5 PM, jet de Magie",
}
FIREBALL = {"test": "magic", "damage": "2d6", "element": "fire", "mana": 5}
YSOLDE = Sheet(
    name="Ysolde, la Rouge",
    **{"hp": 28, "strength": 55, "dexterity": 60, "agility": 45, "magic": 65, "mana": 12},
    weapons=[
        Weapon(name="Épée longue", kind="one_handed", damage="1d8", flavour="Elle a soif."),
        Weapon(name="Arc court", kind="fast_missile", damage="1d6"),
    ],
    abilities=[Ability(name="Boule de feu", kind="spell", **FIREBALL)],
)


@pytest.fixture
def taps(table):
    """Each command, button, menu pick and submitted form that reaches the bot."""
    sent = []

    async def count(interaction):
        sent.append(interaction)

    table.env.bot.add_listener(count, "on_interaction")
    return sent


@pytest.mark.parametrize("command", ["sheet create", "bestiary create"])
async def test_two_weapons_and_a_spell_take_three_taps(table, taps, command):
    form = await table.slash(table.one, command)
    assert list(form_of(form)) == ["name", "numbers", "weapons", "abilities"]
    preview = await fill(table.one, form, **TYPED)
    for understood in ("28/28 HP", "STR 55", "Épée longue: 1d8", "Elle a soif.", "fast missile"):
        assert understood in said(preview)
    assert await kept(table, YSOLDE.name) is None
    assert says(await table.press(table.one, "Save", preview.response), "sheet-made")
    assert (await kept(table, YSOLDE.name)).sheet == YSOLDE
    assert len(taps) == 3
    assert (await databases.contents(table.url))["drafts"] == []


@pytest.mark.parametrize(("has_one", "expected"), [(False, 4), (True, 5)])
async def test_from_join_to_the_fight_takes_five_taps_at_most(table, taps, has_one, expected):
    await table.slash(table.gm, "init start")
    if has_one:
        await make(table, table.one, "Mira")
    lobby = table.latest
    taps.clear()
    picker = await table.press(table.one, "Join", lobby)
    if has_one:
        picker = await table.press(table.one, "Play someone else", picker.followups[-1])
    form = await table.press(table.one, "New character", picker.response)
    preview = await fill(table.one, form, **TYPED)
    await table.press(table.one, "Save and join", preview.response)
    assert [fighter.sheet for fighter in (await table.fight()).fighters] == [YSOLDE]
    assert len(taps) == expected


async def test_a_mistake_keeps_what_was_typed_and_the_portrait(table):
    mistaken = TYPED | {"numbers": "PV 28\nForce : beaucoup"}
    form = await table.slash(table.one, "sheet create")
    refused = await fill(table.one, form, **mistaken, portrait=upload(RED))
    assert refused.response.ephemeral
    assert says(refused, "refused-import-not-a-number", text="beaucoup")
    await table.restart()
    form = await table.press(table.one, "Correct it", refused.response)
    assert form_of(form) == mistaken
    preview = await fill(table.one, form, numbers="PV 28")
    assert says(preview, "import-not-enough-mana", names="Boule de feu")
    form = await table.press(table.one, "Correct it", preview.response)
    preview = await fill(table.one, form, numbers=TYPED["numbers"])
    assert await colour_shown(preview) == RED
    assert await colour_shown(await table.press(table.one, "Save", preview.response)) == RED
    assert (await kept(table, YSOLDE.name)).sheet.weapons == YSOLDE.weapons


async def test_a_refused_portrait_leaves_the_rest_to_save(table):
    form = await table.slash(table.one, "sheet create")
    preview = await fill(table.one, form, **TYPED, portrait=("me.jpg", b""))
    assert_refused(preview, "portrait-empty")
    await table.press(table.one, "Save", preview.response)
    assert (await kept(table, YSOLDE.name)).sheet == YSOLDE


async def test_what_is_unclear_is_said_before_saving(table):
    form = await table.slash(table.one, "sheet create")
    preview = await fill(table.one, form, name="Odo", weapons="Dague\nZorglub 1d6")
    assert says(preview, "import-no-damage", name="Dague")
    assert says(preview, "import-guessed-weapon", name="Zorglub")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_forms_examples_are_understood_with_no_doubt(language):
    words = Words(language)
    typed = {box: words.plain(f"new-{box}-hint") for box in ("numbers", "weapons", "abilities")}
    assert max(map(len, typed.values())) <= 100
    typed["numbers"] += "\nMana 5\nMagie"
    read = read_form(typed | {"name": "Aria"}, words)
    sheet = read.sheet
    assert (read.warnings, sheet.notes, sheet.strength, sheet.armour[0].ac) == ((), (), 60, 10)
    assert [bool(weapon.flavour) for weapon in sheet.weapons] == [True, False]
    assert [(a.kind, a.test, a.uses) for a in sheet.abilities] == [
        ("spell", "magic", None),
        ("item", None, 2),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("collection", ["characters", "bestiary"])
def test_the_numbers_that_the_form_opens_with_are_all_read(collection, language):
    words = Words(language)
    form = sheet_form(Controls(), 0, collection, "", {}, words)
    assert all(len(getattr(field, "about", "")) <= 100 for field in form.fields)
    (numbers,) = form.fields[1].shown["numbers"]
    numbers = re.sub(r"\d+", "77", numbers)
    read = read_form({"name": "Aria", "numbers": numbers, "weapons": "", "abilities": ""}, words)
    assert read.warnings == ()
    assert list(read.sheet.model_dump().values()).count(77) == numbers.count("77") >= 8


async def joins_as(table):
    await table.slash(table.gm, "init start")
    await table.press(table.one, "Join")
    names = names_of((await table.fight()).fighters)
    assert offered((await table.slash(table.one, "init join")).response)[0] == names[0]
    await end_fight(table)
    return names


async def test_join_brings_the_character_last_made_played_or_chosen(table):
    for name in ("Mira", "Lou"):
        await make(table, table.one, name)
    assert await joins_as(table) == ("Lou",)
    await table.set_up("Mira")
    await end_fight(table)
    assert await joins_as(table) == ("Mira",)
    await table.slash(table.one, "sheet use", character="Lou")
    assert await joins_as(table) == ("Lou",)
    await make(table, table.one, "Owl")
    await table.slash(table.one, "sheet companion", character="Owl", master="Mira")
    assert await joins_as(table) == ("Mira", "Owl")


async def test_a_flavour_is_edited_and_erased_with_the_gms_narration(table):
    editor = Editor(table, table.one, await table.slash(table.one, "sheet edit", character="Aria"))
    await editor.pick("Weapons")
    await editor.pick("Dagger")
    await editor.send("Flavour", flavour="A *zebra*  stripe, 10 %")
    assert "A *zebra* stripe, 10 %" in editor.text
    await table.set_up("Aria", "Aria", begin=False)
    await table.slash(table.gm, "init begin", instigator="Aria")
    await table.slash(table.one, "attack", target="Goblin 1", weapon="Dagger")
    await table.slash(table.gm, "gm say", text="An okapi passes.")
    assert any(e.kind == "described" for entry in await table.entries() for e in entry.events)
    theirs = (await table.fighter("Aria 2")).sheet
    for member, word in ((table.one, "zebra"), (table.gm, "okapi")):
        assert word in str(await databases.contents(table.url))
        menu = (await table.slash(member, "privacy")).response
        await table.press(member, "Erase", menu)
        await table.press(member, "Erase everything", menu)
        assert word not in str(await databases.contents(table.url))
    assert (await table.fighter("Aria 2")).sheet == theirs
    assert theirs.weapons[0].flavour


async def test_join_says_so_to_a_player_who_is_already_in(table):
    await table.slash(table.gm, "init start")
    lobby = table.latest
    await make(table, table.one, "Mira")
    await table.press(table.one, "Join", lobby)
    again = await table.press(table.one, "Join", lobby)
    assert "You are already in" in said(again)
    assert "You play Mira." in said(again)
    picker = await table.press(table.one, "Play someone else", again.response)
    assert "already" not in said(picker)
    assert (await table.fight()).fighters == ()


async def test_a_letter_in_a_number_is_a_mistake_to_correct(table):
    form = await table.slash(table.one, "sheet create")
    refused = await fill(table.one, form, name="Odo", numbers="HP 30\nSTR 6O, DEX 40")
    assert_refused(refused, "letters-in-number", text="STR 6O")
    form = await table.press(table.one, "Correct it", refused.response)
    assert form_of(form)["numbers"] == "HP 30\nSTR 6O, DEX 40"


def test_the_form_takes_ranges_and_areas():
    lines = {"weapons": "Arc 1d6, portée 30 m", "abilities": "Souffle 2d6 feu, 3 cibles, cône 6 m"}
    sheet = read_form(TYPED | lines, Words("fr")).sheet
    assert (sheet.weapons[0].range, sheet.abilities[0].area.size, sheet.notes) == (30, 6, ())
