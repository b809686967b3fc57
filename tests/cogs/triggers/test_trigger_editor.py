"""Triggers on a kept sheet: written, built by menus, changed and removed."""

import json

from bot.storage.sheets import pictures
from rules.model.triggers import Trigger
from tests.support import portraits, simulator
from tests.support.campaign import Editor, fill, form_of, kept, make, offered, press_verb
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import markup
from tests.support.messages.refusals import assert_refused
from tests.support.table import controls, labels


async def triggers_of(table, actor, name, hp=40, command="bestiary create", language="en", **boxes):
    editor = Editor(table, actor, await make(table, actor, name, hp, command, **boxes))
    await editor.pick(phrase("triggers-title", language))
    return editor


async def write(editor, text, language="en"):
    return await editor.send(phrase("triggers-write", language), text=text)


async def choose(editor, step, /, **answers):
    """A menu's answer is given by its label."""
    opened = await editor.table.choose(editor.actor, editor.message, phrase(f"trigger-menu-{step}"))
    if not answers:
        return opened
    for field in (label["component"] for label in opened.modal["components"]):
        if "options" in field and (wanted := answers.get(field["custom_id"])):
            found = (o["value"] for o in field["options"] if o["label"].startswith(wanted))
            answers[field["custom_id"]] = [next(found)]
    return await fill(editor.actor, opened, **answers)


async def stored(table, name):
    return (await kept(table, name)).sheet.triggers


async def test_a_boss_is_written_in_french_read_back_saved_and_plays_its_phase(french_table):
    table = french_table
    await make(table, table.gm, "Kobold", 7, "bestiary create")
    editor = await triggers_of(
        table, table.gm, "Wyrm", language="fr", abilities="Souffle (3d6 feu, jet de Force)"
    )
    line = "@everyone **À moi** <@1> !"
    text = f'sous 50 % PV : effet Rage, débloque Souffle, invoque 2 Kobolds, dis "{line}"'
    await write(editor, text, "fr")
    assert says(editor.message, "triggers-copy", "fr", name="Kobold", hp=7)
    assert says(editor.message, "import-trigger-not-locked", "fr", name="Souffle")
    assert await stored(table, "Wyrm") == ()

    await editor.press(phrase("triggers-save-and-lock", "fr", names="Souffle"))
    assert says(editor.message, "triggers-saved", "fr", count=1)
    assert (await kept(table, "Wyrm")).sheet.abilities[0].locked
    await table.set_up(foes=[("Wyrm", 1)])
    await table.slash(table.gm, "gm damage", target="Wyrm", amount="21")
    wyrm = await table.fighter("Wyrm")
    assert (wyrm.unlocked, len(wyrm.effects)) == (("Souffle",), 1)
    assert (await table.fighter("Kobold 2")).hp == 7
    told = next(message for message in table.story() if "À moi" in markup(message))
    assert r"\@everyone \*\*À moi\*\* \<\@1>" in markup(told)
    assert table.pinged(told) <= {table.one.id, table.gm.id}


async def test_every_consequence_is_built_with_menus_alone(table):
    table.gm = table.manager  # who may read the built-in monsters outside a fight
    editor = await triggers_of(table, table.gm, "Wyrm", abilities="Breath (3d6 fire)")
    await choose(editor, "hp_below", hp_below="30 %")
    assert phrase("triggers-save") not in labels(editor.message)
    await choose(editor, "effect", effect="Rage", turns="0")
    await choose(editor, "new-effect", name="Scales", does="AC", amount="+20", lasts="2 turns")
    await choose(editor, "new-effect", name="Scales", does="Healing", amount="1d4")
    await choose(editor, "damage", damage="1d6", on="Its attacker")
    await choose(editor, "heal", heal="5 HP")
    await choose(editor, "unlock", unlock="Breath")
    await choose(editor, "summon", sheet="Wolf", count="2", at="b2", side="Heroes")
    await choose(editor, "say", say="Enough!")
    await choose(editor, "dead")
    await editor.pick(phrase("trigger-do-dead"))
    await choose(editor, "fled")
    await editor.press(phrase("triggers-save"))

    (trigger,) = await stored(table, "Wyrm")
    does = [each.model_dump(exclude_defaults=True) for each in trigger.do]
    assert does[5].pop("summon")["name"] == "Wolf"
    assert (trigger.hp_below, does) == (
        30,
        [
            {"effect": {"name": "Rage", "modifiers": {"strength": 15, "ac": -10}}},
            {"effect": {"name": "Scales", "turns": 2, "modifiers": {"ac": 20}, "heal": "1d4"}},
            {"damage": "1d6", "on": "other"},
            {"heal": "5"},
            {"unlock": "Breath"},
            {"count": 2, "at": "B2", "side": "heroes"},
            {"say": "Enough!"},
            {"out": "fled"},
        ],
    )
    assert not (await kept(table, "Wyrm")).sheet.abilities[0].locked


async def test_a_refused_form_keeps_what_was_typed_and_the_draft(table):
    table.gm = table.manager  # who may read the built-in monsters outside a fight
    editor = await triggers_of(table, table.gm, "Wyrm")
    assert_refused(await choose(editor, "every", every="0"), "too-low", limit=1)
    await choose(editor, "every", every="2")
    refused = await choose(editor, "summon", named="Zorg", count="3")
    assert_refused(refused, "trigger-unknown-sheet", name="Zorg")
    again = await table.press(table.gm, phrase("button-retype"), refused.response)
    assert form_of(again)["count"] == "3"
    mended = await fill(table.gm, again, named="goblins")
    await table.press(table.gm, phrase("triggers-save"), mended.response)
    (trigger,) = await stored(table, "Wyrm")
    assert (trigger.when.every, trigger.do[0].count, trigger.do[0].summon.name) == (2, 3, "Goblin")


async def test_only_what_was_understood_is_saved_and_only_once(table):
    editor = await triggers_of(table, table.gm, "Wyrm")
    text = "at half HP it flees\nwhen hit: 1d4 damage to everyone nearby"
    await write(editor, text)
    assert says(editor.message, "refused-trigger-unread", text="1d4 damage to everyone nearby")
    assert form_of(await editor.press(phrase("triggers-rewrite")))["text"] == text
    label = phrase("triggers-save-understood", count=1)
    button = next(c["custom_id"] for c in controls(editor.message) if c.get("label") == label)
    await editor.press(label)
    twice = await simulator.forge_press(table.gm, table.channel, button)
    assert_refused(twice, "trigger-already-there")
    assert await stored(table, "Wyrm") == (Trigger(when={"hp_below": 50}, do=[{"out": "fled"}]),)


async def test_a_trigger_is_changed_in_place_and_removed(table):
    editor = await triggers_of(table, table.gm, "Wyrm")
    await write(editor, "on hit: Poison (1d4, 3 turns) on the target\nbelow 25%: surrenders")
    await editor.press(phrase("triggers-save"))
    await editor.pick("⚡ When it hits")
    opened = await editor.press(phrase("triggers-rewrite"))
    await fill(table.gm, opened, text=form_of(opened)["text"].replace("1d4", "2d4"))
    await editor.press(phrase("triggers-save"))
    first, second = await stored(table, "Wyrm")
    assert (first.do[0].effect.damage, first.do[0].on, second.hp_below) == ("2d4", "other", 25)

    await editor.pick("⚡ When it hits")
    await editor.press(phrase("button-editor-remove"))
    assert says(editor.message, "triggers-removed", when="When it hits")
    assert await stored(table, "Wyrm") == (second,)


async def test_twenty_long_triggers_fit_and_the_next_is_refused(table):
    editor = await triggers_of(table, table.gm, "Wyrm")

    def rounds(numbers):
        return "\n".join(f'round {n}: says "{"*" * 160}"' for n in numbers)

    await write(editor, rounds(range(1, 20)))
    await editor.press(phrase("triggers-save"))
    await write(editor, rounds([20, 21]))
    assert_refused(await editor.press(phrase("triggers-save")), "too-many-triggers", limit=20)
    await editor.send(phrase("triggers-rewrite"), text=rounds([20]))
    await editor.press(phrase("triggers-save"))
    assert len(await stored(table, "Wyrm")) == 20
    assert phrase("trigger-menu-round") not in offered(editor.message)


async def test_a_player_summons_their_own_sheets_and_nothing_that_they_may_not_read(table):
    await make(table, table.gm, "Lurker", 77, "bestiary create")
    await make(table, table.one, "Fang", 9)
    editor = await triggers_of(table, table.one, "Mira", command="sheet create")
    await table.set_up("Mira", begin=False)
    await write(
        editor, "round 1: summons Fang\nround 2: summons a Lurker\nround 3: summons a Troll"
    )
    assert says(editor.message, "triggers-copy", name="Fang", hp=9)
    assert says(editor.message, "refused-trigger-unknown-sheet", name="Lurker")
    assert says(editor.message, "refused-trigger-monster-closed", name="Troll")
    for control in controls(editor.message):
        theirs = await simulator.forge_press(table.two, table.channel, control["custom_id"])
        assert_refused(theirs, "sheet-gone")


async def test_a_sheet_that_summons_itself_stays_readable(table):
    editor = await triggers_of(table, table.gm, "Ooze")
    for number in range(1, 6):
        await write(editor, f"round {number}: summons 2 Oozes")
        await editor.press(phrase("triggers-save"))
    await write(editor, "on death: summons 2 Oozes")
    assert says(editor.message, "refused-summons-too-deep", limit=5)
    assert len(await stored(table, "Ooze")) == 5


async def test_a_summoned_portrait_is_not_its_summoners_and_no_key_crosses_a_file(table):
    await make(table, table.one, "Fang", 9)
    await table.slash(
        table.one, "sheet edit", character="Fang", portrait=portraits.upload(portraits.RED)
    )
    key = (await kept(table, "Fang")).sheet.portrait
    editor = await triggers_of(table, table.one, "Mira", command="sheet create")
    await write(editor, "round 1: summons Fang")
    await editor.press(phrase("triggers-save"))
    await table.set_up("Mira")
    async with table.database.read() as connection:
        shown = await pictures.by_fighter(
            connection, table.guild.id, (await table.fight()).fighters
        )
    assert list(shown) == ["Fang 1"]

    result = await table.slash(table.one, "sheet export", character="Mira", format="json")
    file = await result.response.attachments[0].read()
    assert key.encode() not in file
    document = json.loads(file)
    document["sheets"][0]["name"] = "Copy"
    document["sheets"][0]["triggers"][0]["do"][0]["summon"]["portrait"] = key
    for member, expected in ((table.two, None), (table.one, key)):
        upload = ("copy.json", json.dumps(document).encode())
        review = await table.slash(member, "sheet import", file=upload)
        await press_verb(member, review, "import")
        (trigger,) = (await kept(table, "Copy", member)).sheet.triggers
        assert trigger.do[0].summon.portrait == expected
