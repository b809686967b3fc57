import json

import pytest

from bot.delivery.services import Services
from bot.storage.sheets.pictures import REVERTIBLE_DAYS
from bot.text.data_addresses import bytes_at
from bot.text.durations import DAY
from tests.support import databases
from tests.support.campaign import end_fight, fill, kept, make
from tests.support.messages.catalogue import says
from tests.support.messages.refusals import assert_refused
from tests.support.portraits import (
    BLUE,
    GREEN,
    RED,
    colour_of,
    colour_shown,
    colours_kept,
    send,
    upload,
)

pytestmark = pytest.mark.usefixtures("inline_work")


async def shown(table, actor, character=None):
    named = {"character": character} if character else {}
    return await colour_shown(await table.slash(actor, "sheet show", **named))


async def imported(table, actor, content, button="Save", command="sheet import"):
    preview = await table.slash(actor, command, file=("sheets", content))
    return await table.press(actor, button, preview.response)


async def exported(table, actor, **options):
    (file,) = (await table.slash(actor, "sheet export", **options)).response.attachments
    return await file.read()


async def kept_once_too_old_to_revert(table):
    await databases.run(
        table.url, f"UPDATE sheet_changes SET created_at = created_at - {REVERTIBLE_DAYS * DAY}"
    )
    await table.env.advance_time(DAY)
    return await colours_kept(table)


async def test_a_portrait_is_given_replaced_and_removed(table):
    await make(table, table.one, "Mira")
    card = await table.slash(table.one, "sheet show")
    form = await table.press(table.one, "Portrait", card.response)
    await table.restart()
    saved = await fill(table.one, form, portrait=upload(RED))
    assert says(saved, "portrait-saved")
    assert await colour_shown(saved) == RED
    assert await colour_shown(await table.slash(table.one, "sheet edit")) == RED
    replaced = await table.slash(table.one, "sheet edit", portrait=upload(BLUE))
    assert (await colour_shown(replaced), await kept_once_too_old_to_revert(table)) == (
        BLUE,
        [BLUE],
    )
    for answers in ({}, {"portrait": upload(RED), "remove": True}):
        assert_refused(await send(table, table.one, "Mira", **answers), "portrait-or-removal")
    removed = await send(table, table.one, "Mira", remove=True)
    assert says(removed, "portrait-removed")
    await table.env.advance_time(DAY)
    assert (await colour_shown(removed), await colours_kept(table)) == (None, [BLUE])
    history = (await table.slash(table.one, "party history")).response
    await table.choose(table.one, history, "1 · Edit · Mira")
    for label in ("Revert…", "Revert it"):
        await table.press(table.one, label, history)
    assert await shown(table, table.one) == BLUE


async def test_a_refused_file_changes_nothing_and_a_large_one_is_not_fetched(table, monkeypatch):
    await make(table, table.one, "Mira", portrait=upload(RED))
    refused = await send(table, table.one, "Mira", portrait=("me.png", b"%PDF-1.4"))
    assert_refused(refused.followups, "portrait-format", format="PDF")
    assert (await table.press(table.one, "Correct it", refused.followups[0])).modal
    with monkeypatch.context() as patch:
        patch.setattr(table.env.bot.http, "get_from_cdn", None)
        large = ("me.png", bytes(10 * 1024 * 1024 + 1))
        refused = await table.slash(table.one, "sheet edit", character="Aria", portrait=large)
    assert_refused(refused, "portrait-too-large", limit=10)
    assert await kept(table, "Aria") is None
    assert await shown(table, table.one) == RED


async def test_a_copy_shares_it_until_the_last_sheet_goes(table):
    await make(table, table.one, "Mira", portrait=upload(RED))
    assert await colour_shown(await table.slash(table.one, "sheet copy", character="Mira")) == RED
    for name, left in (("Mira", [RED]), ("Mira 2", [])):
        asked = await table.slash(table.one, "sheet delete", character=name)
        await table.press(table.one, "Delete", asked.response)
        assert await kept_once_too_old_to_revert(table) == left


async def drawn(table):
    announcements = Services.of(table.env.bot).announcements
    tracked = await announcements.tracked((await table.row()).id)
    return {name: colour_of(picture) for name, picture in tracked.portraits.items()}


async def test_a_fight_under_way_follows_even_through_an_undo_and_is_not_rewritten(table):
    await table.set_up("Kael")
    await table.slash(table.gm, "pass")
    before = await table.fight(), (await databases.contents(table.url))["snapshots"]
    revision = (await table.row()).revision
    await send(table, table.one, "Fang", portrait=upload(GREEN))
    await send(table, table.one, "Fang", portrait=upload(RED))
    assert (await table.row()).revision > revision, "so that a restart would redraw the tracker"
    assert (await table.fight(), (await databases.contents(table.url))["snapshots"]) == before
    assert await drawn(table) == {"Fang": RED}
    await table.slash(table.gm, "gm undo")
    assert await drawn(table) == {"Fang": RED}
    assert await kept_once_too_old_to_revert(table) == [RED]
    await end_fight(table)
    assert await shown(table, table.one, "Fang") == RED


async def test_a_portrait_removed_during_a_fight_leaves_the_board_and_does_not_come_back(table):
    table.gm = table.manager  # who may read the built-in monsters outside a fight
    await make(table, table.one, "Mira", portrait=upload(RED))
    await table.slash(table.gm, "bestiary edit", monster="Goblin", portrait=upload(GREEN))
    await table.set_up("Mira")
    assert (await drawn(table))["Mira"] == RED
    await send(table, table.one, "Mira", remove=True)
    assert set((await drawn(table)).values()) == {GREEN}
    await end_fight(table)
    assert await kept_once_too_old_to_revert(table) == [GREEN]
    assert await shown(table, table.one, "Mira") is None


async def test_fights_and_encounters_keep_a_deleted_monsters_until_they_go(table):
    table.gm = table.manager  # who may read the built-in monsters outside a fight
    await table.slash(table.gm, "bestiary edit", monster="Goblin", portrait=upload(GREEN))
    key = (await kept(table, "Goblin")).sheet.portrait
    await table.set_up()
    asked = await table.slash(table.gm, "bestiary delete", monster="Goblin")
    await table.press(table.gm, "Delete", asked.response)
    await table.slash(table.gm, "bestiary save_encounter", name="Bridge")
    await end_fight(table)
    (file,) = (await table.slash(table.gm, "init log", export="scenario")).response.attachments
    assert b"portrait" not in await file.read()
    await table.env.advance_time(DAY)
    await table.slash(table.gm, "init start")
    await table.slash(table.gm, "init encounter", name="Bridge")
    assert (await table.fighter("Goblin 2")).sheet.portrait == key
    await databases.run(table.url, "DELETE FROM encounters")
    await table.env.advance_time(DAY)
    assert await colours_kept(table) == [GREEN]
    await end_fight(table)
    await table.env.advance_time(DAY)
    assert await colours_kept(table) == []


async def test_json_carries_it_and_a_table_leaves_it_on_the_sheet(table):
    await make(table, table.one, "Mira", portrait=upload(RED))
    document = await exported(table, table.one)
    await imported(table, table.two, document)
    assert await exported(table, table.two) == document
    assert await shown(table, table.two) == RED
    rows = await exported(table, table.one, format="csv")
    assert b"portrait" not in rows
    assert await colour_shown(await imported(table, table.one, rows)) == RED
    assert await colour_shown(await imported(table, table.one, rows, "Keep both")) is None
    await imported(table, table.gm, document, command="bestiary import")
    again = await imported(table, table.gm, b"Mira\nHP 9", command="bestiary import")
    assert await colour_shown(again) == RED


async def test_a_key_or_a_broken_picture_in_a_file_gives_no_portrait(table):
    await make(table, table.one, "Mira", portrait=upload(RED))
    key = (await kept(table, "Mira")).sheet.portrait
    for name, given in (("Key", key), ("Broken", "data:image/png;base64,AAAA")):
        content = json.dumps({"name": name, "hp": 3, "portrait": given}).encode()
        preview = await table.slash(table.two, "sheet import", file=("a.json", content))
        assert says(preview, "import-notes" if given == key else "import-bad-portrait")
        await table.press(table.two, "Save", preview.response)
        assert (await kept(table, name)).sheet.portrait is None


async def test_privacy_exports_and_erases_mine_alone(table):
    for member in (table.one, table.two):
        await make(table, member, "Mira", portrait=upload(RED))
    await table.set_up("Mira", "Mira")
    menu = (await table.slash(table.one, "privacy")).response
    (file,) = (await table.press(table.one, "Export", menu)).response.attachments
    (mine,) = json.loads(await file.read())["pictures"]
    assert colour_of(bytes_at(mine["picture"])) == RED
    await table.press(table.one, "Erase", menu)
    await table.press(table.one, "Erase everything", menu)
    assert await colours_kept(table) == [RED]
    assert "base64" not in str(await databases.contents(table.url))
    assert await shown(table, table.two) == RED
    assert says(await table.slash(table.gm, "brace"), "told-brace")


async def test_a_server_with_pictures_off_shows_none(table):
    await make(table, table.one, "Mira", portrait=upload(RED))
    await table.without_pictures()
    assert await shown(table, table.one) is None
    saved = await send(table, table.one, "Mira", portrait=upload(BLUE))
    assert says(saved, "portrait-saved-unseen")
    form = await table.slash(table.one, "sheet create")
    assert await colour_shown(await fill(table.one, form, name="Odo", portrait=upload(RED))) is None


async def test_it_goes_with_its_server(table):
    await make(table, table.one, "Mira", portrait=upload(RED))
    table.env.backend.emit("GUILD_DELETE", {"id": str(table.guild.id)})
    for _ in range(31):
        await table.env.advance_time(DAY)
    assert await colours_kept(table) == []
