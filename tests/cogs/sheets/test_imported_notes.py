"""Notes and the ×5 button, from a paste to the card and the editor."""

import pytest

from tests.support.campaign import Editor, fill, kept
from tests.support.messages.catalogue import phrase
from tests.support.messages.reading import said
from tests.support.table import labels

MULTIPLY = phrase("button-import-multiply", factor=5)
UNDO = phrase("button-import-as-written", factor=5)


async def paste(table, text):
    return await fill(table.one, await table.slash(table.one, "sheet import"), text=text)


async def test_a_low_scale_is_multiplied_only_when_asked(table):
    preview = (await paste(table, "Orc\nSTR 15 CON 13 SIZ 17 DEX 16 HP 12")).response
    for label in (MULTIPLY, UNDO, MULTIPLY):
        await table.press(table.one, label, preview)
        await table.restart()
    assert "STR 75" in said(preview)
    await table.press(table.one, "Save", preview)
    sheet = (await kept(table, "Orc")).sheet
    assert (sheet.strength, sheet.dexterity, sheet.agility, sheet.hp) == (75, 80, 40, 12)
    assert MULTIPLY not in labels((await paste(table, "Elf\nSTR 55 HP 12")).response)


async def test_notes_are_shown_changed_added_and_removed(table):
    preview = await paste(table, "Mira\nHP 12\nOwes @everyone a drink\nSIZ 70")
    assert "SIZ 70" in said(preview)
    await table.press(table.one, "Save", preview.response)
    assert "a drink" in said(await table.slash(table.one, "sheet show"))
    editor = Editor(table, table.one, await table.slash(table.one, "sheet edit"))
    await editor.pick("Notes")
    await editor.send("Add", name="long " * 100)
    await editor.pick("SIZ 70")
    await editor.send("Edit", name="Tall")
    await editor.pick("Owes @everyone a drink")
    await editor.press("Remove")
    assert (await kept(table, "Mira")).sheet.notes == ("Tall", ("long " * 100).strip())


async def test_long_notes_fit_the_editor_and_follow_into_a_fight(table):
    story = "\n".join(f"Chapter {n} " + "*_" * 240 for n in range(7))
    preview = await paste(table, f'Name;HP;Notes\nMira;12;"{story}"')
    await table.press(table.one, "Save", preview.response)
    editor = Editor(table, table.one, await table.slash(table.one, "sheet edit"))
    await editor.pick("Notes")
    assert "Chapter 0" in editor.text
    await table.slash(table.gm, "init start")
    await table.slash(table.one, "init join")
    assert "Chapter 6" in "".join((await table.fighter("Mira")).sheet.notes)


@pytest.mark.parametrize(
    "text",
    [
        r'{"name": "Bob\ud83d", "hp": 9, "notes": ["🐉\ud83d"], "x\ud83d": 1}',
        r'{"name": "Bob", "hp": 9, "notes": ["\ud83d\udc09"], "triggers": ["jig \ud83d"]}',
        'Name;HP;Notes\n"""Bob\\ud83d""";9;🐉',
    ],
)
async def test_half_an_emoji_in_a_file_is_dropped(table, text):
    preview = (await paste(table, text)).response
    assert b"Bob" in said(preview).encode()
    await table.press(table.one, "Save", preview)
    assert "🐉" in "".join((await kept(table, "Bob")).sheet.notes)
