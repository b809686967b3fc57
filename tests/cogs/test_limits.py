"""Stated limits, at the limit and one past it.

Dice are in `tests/rules/test_expression.py`, a file's rows in `tests/text/sheets/test_limits.py`.
"""

import json

import pytest

from bot.sheets.importing.reading import read_file
from bot.text.refusals import explain
from bot.text.words import LANGUAGES, Words
from bot.ui.rendering import MESSAGE_LENGTH
from rules.refusal import Refusal
from tests.support.campaign import kept, make
from tests.support.messages.refusals import accepted, assert_refused

OGRE = ("Ogre", {"hp": 500, "agility": 1, "intelligence": 1})
MEGABYTE = 1024 * 1024


async def test_a_hundred_fighters(table):
    await table.set_up(foes=[("Wolf", 98)], begin=False)
    assert_refused(
        await table.slash(table.gm, "init add", name="Wolf", count=2),
        "too-many-fighters",
        limit=100,
    )
    await table.slash(table.gm, "init add", name="Wolf")
    assert_refused(
        await table.slash(table.gm, "init add", name="Wolf"), "too-many-fighters", limit=100
    )
    assert_refused(
        await table.slash(table.two, "init join", character="Borin"), "too-many-fighters", limit=100
    )
    await table.slash(table.gm, "init begin")
    fight = await table.fight()
    assert (len(fight.fighters), fight.begun) == (100, True)


async def test_names_of_forty_characters_and_texts_of_five_hundred(table):
    await table.set_up(foes=[OGRE])
    for command, option, limit, others in [
        ("attack", "rp", 500, {"target": "Ogre"}),
        ("improvise", "text", 500, {}),
        ("roll", "rp", 500, {}),
        ("init add", "name", 40, {"hp": 1}),
        ("init add", "side", 40, {"name": "Wolf"}),
        ("gm effect", "name", 40, {"target": "Ogre"}),
        ("gm give", "item", 40, {"fighter": "Ogre"}),
    ]:
        past = await table.slash(table.gm, command, **others, **{option: "é" * (limit + 1)})
        reason = "gift-name-too-long" if command == "gm give" else "too-long"
        assert_refused(past, reason, limit=limit)
        within = await table.slash(table.gm, command, **others, **{option: "é" * limit})
        accepted(within)


@pytest.mark.parametrize(
    ("command", "option", "others", "held", "reason"),
    [
        ("gm effect", "name", {"target": "Ogre"}, lambda ogre: ogre.effects, "too-many-effects"),
        (
            "gm give",
            "item",
            {"fighter": "Ogre"},
            lambda ogre: ogre.sheet.abilities,
            "too-many-items",
        ),
        (
            "gm give",
            "item",
            {"fighter": "Ogre", "weapon_kind": "one_handed", "damage": "1"},
            lambda ogre: ogre.sheet.weapons,
            "too-many-items",
        ),
    ],
    ids=["effects", "abilities", "weapons"],
)
async def test_fifty_things_on_a_fighter(table, command, option, others, held, reason):
    await table.set_up(foes=[OGRE])
    await table.slash(table.gm, command, **others, **{option: "Thing00"})
    given, room = (await table.entries())[-1].command, 49 - len(held(await table.fighter("Ogre")))
    stated = given.model_dump_json()
    await table.gm_plays(
        *(given.model_validate_json(stated.replace("Thing00", f"No{n}")) for n in range(room))
    )
    await table.slash(table.gm, command, **others, **{option: "Last"})
    assert_refused(
        await table.slash(table.gm, command, **others, **{option: "More"}),
        reason,
        name="Ogre",
        limit=50,
    )
    assert len(held(await table.fighter("Ogre"))) == 50


@pytest.mark.parametrize(
    ("key", "thing"),
    [
        ("weapons", {"kind": "one_handed", "damage": "1"}),
        ("abilities", {"kind": "spell", "damage": "1"}),
    ],
)
def test_fifty_things_on_an_imported_sheet(key, thing):
    def imported(count):
        things = [{"name": f"Thing {number}", **thing} for number in range(count)]
        return read_file(json.dumps({"name": "Rat", "hp": 1, key: things}).encode(), "rat.json")

    assert len(getattr(imported(50).sheets[0], key)) == 50
    assert not imported(51).sheets
    assert "50" in repr(imported(51).bad_rows)


async def test_a_file_of_one_megabyte(table):

    async def upload(size):
        data = b'{"name": "Rat", "hp": 3}'.ljust(size)
        return await table.slash(table.one, "sheet import", file=("rat.json", data))

    assert_refused(await upload(MEGABYTE + 1), "import-too-large", limit=1)
    await table.press(table.one, "Save", (await upload(MEGABYTE)).response)
    assert await kept(table, "Rat")


@pytest.mark.parametrize(("collection", "limit"), [("sheet", 50), ("bestiary", 2000)])
async def test_a_full_shelf(table, collection, limit):
    rows = "name,hp\n" + "".join(f"Rat {number},3\n" for number in range(limit - 1))
    preview = await table.slash(
        table.manager, f"{collection} import", file=("a.csv", rows.encode())
    )
    await table.press(table.manager, "Save", preview.response)
    await make(table, table.manager, "Last", command=f"{collection} create")
    assert await kept(table, "Last")
    past = await make(table, table.manager, "One more", command=f"{collection} create")
    assert_refused(
        past, "characters-full" if collection == "sheet" else "bestiary-full", limit=limit
    )
    assert not await kept(table, "One more")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_refusal_can_quote_any_number_of_words_of_any_length(language):
    quoting = Refusal("orders-unknown-words", words=("_" * 4000,) * 30)
    assert len(explain(quoting, Words(language))) < MESSAGE_LENGTH
