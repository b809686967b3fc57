import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from bot.storage.fights import standing_orders
from bot.storage.sheets import sheets
from bot.text.words import Words
from bot.ui.server import privacy
from rules.copying import replace
from rules.gm.commands import Remove
from rules.refusal import Refusal
from tests.support import databases
from tests.support.campaign import make
from tests.support.duels import duel
from tests.support.gm import gm, ogre_fight, whole_log
from tests.support.messages.catalogue import says
from tests.support.messages.refusals import assert_refused
from tests.support.pace import SLOW
from tests.support.simulator import forge_press
from tests.support.table import controls


async def export(table, member):
    shown = await table.slash(member, "privacy")
    result = await table.press(member, "Export", shown.response)
    assert result.response.ephemeral
    (file,) = result.response.attachments
    return json.loads(await file.read())


async def erase(table, member):
    asked = await table.press(member, "Erase", (await table.slash(member, "privacy")).response)
    assert says(await table.press(member, "Erase everything", asked.response), "privacy-erased")


async def everything(table):
    return str(await databases.contents(table.url))


async def leave_traces(table, mode="classic"):
    """Everything that `one` writes has the word "zebra" in it."""
    await ogre_fight(table, mode=mode, pace="24h")
    await table.slash(table.one, "orders settings", time_zone="Tokyo")
    await table.slash(table.one, "orders write", text="flee")
    await table.slash(table.one, "orders write", text="zebra draft")
    await until_arias_turn(table)
    await table.slash(table.one, "improvise", text="zebra undone", rp="zebra taken back")
    await gm(table, "undo")
    await table.slash(table.one, "improvise", text="zebra deed", rp='zebra "é" line')
    await table.slash(table.one, "improvise", text="zebra early", rp="zebra early line")
    await until_arias_turn(table)
    await table.slash(table.one, "improvise", text="zebra last")


async def until_arias_turn(table):
    while (turn := (await table.fight()).turn) != "Aria":
        await table.slash(table.two if turn == "Borin" else table.gm, "pass", rp="another's line")


async def test_an_export_has_my_data_and_nobodys_secrets(table):
    await leave_traces(table)
    await table.slash(table.gm, "init add", name="Lurker", hp=5, hidden=True)
    await table.slash(table.one, "attack", target="Brute", rp="zebra queued")
    data = await export(table, table.one)
    assert data["user_id"] == str(table.one.id)
    assert [sheet["sheet"]["name"] for sheet in data["sheets"]] == ["Aria"]
    assert data["habits"][0]["time_zone"] == "Asia/Tokyo"
    assert data["standing_orders"][0]["orders"]["orders"][0]["then"] == {"do": "flee"}
    (fight,) = data["fights"]
    assert {"zebra deed", 'zebra "é" line', "zebra early line"} <= set(fight["free_text"])
    assert fight["queued"]["Aria"]["rp"] == "zebra queued"
    text = json.dumps(data)
    for secret in (": 137", "Lurker", "another's", str(table.two.id), str(table.gm.id)):
        assert secret not in text


@pytest.mark.parametrize("mode", ["classic", "combo"])
async def test_erasing_leaves_no_id_and_no_text_and_the_fight_goes_on(table, mode):
    await leave_traces(table, mode)
    await table.slash(table.one, "dodge", rp="zebra queued")
    assert "zebra early line" in await everything(table)
    others = await export(table, table.two)
    await erase(table, table.one)
    stored = await everything(table)
    assert "zebra" not in stored
    assert str(table.one.id) not in stored
    assert {**await export(table, table.two), "exported_at": 0} == {**others, "exported_at": 0}
    assert says(table.told, "told-erased")
    assert "another's line" in await whole_log(table, table.gm)
    await table.restart()
    await gm(table, "undo")
    await gm(table, "undo")
    round_before = (await table.fight()).clock.round
    for _ in range(6):
        # By post the GM must name another player's fighter, but Aria is now their own.
        named = {"as_": "Borin"} if (await table.fight()).turn == "Borin" else {}
        await table.slash(table.gm, "pass", **named)
    assert (await table.fight()).clock.round > round_before
    assert_refused(await table.slash(table.one, "dodge"), "not-in-fight")
    assert "zebra" not in await everything(table)


async def test_the_gm_is_called_for_the_fighter_that_falls_to_them(table):
    await ogre_fight(table)
    await erase(table, table.one)
    assert table.pinged() == {table.gm.id}
    await table.press(table.gm, "Brace")
    assert (await table.fighter("Aria")).stance == "brace"


async def test_a_fight_that_loses_its_gm_can_be_taken_over(table):
    await ogre_fight(table)
    await gm(table, "ruling", fighter="Aria", text="zebra ruling")
    await erase(table, table.gm)
    assert says(table.told, "told-erased-gm")
    assert "zebra" not in await everything(table)
    await table.slash(table.one, "pass")
    await table.slash(table.two, "pass")
    await table.slash(table.manager, "gm take-over")
    await table.slash(table.manager, "pass")
    assert (await table.fight()).clock.round == 2


async def test_erasing_concedes_a_duel_and_frees_its_channel(table):
    await duel(table)
    await erase(table, table.one)
    assert await table.row() is None
    assert "Borin" in table.told
    assert str(table.one.id) not in await everything(table)
    assert (await export(table, table.two))["sheets"][0]["fight_id"] is None


async def test_erasing_withdraws_a_challenge(table):
    await table.slash(table.one, "duel", opponent=table.two)
    await erase(table, table.two)
    assert await table.row() is None
    assert str(table.two.id) not in await everything(table)


async def test_it_works_in_direct_messages_and_on_every_server(table):
    await ogre_fight(table)
    elsewhere = table.env.create_guild("Elsewhere")
    visitor, hall = elsewhere.add_member(table.one.user), elsewhere.create_text_channel("hall")
    await table.slash(visitor, "init start", channel=hall, name="Far")
    user = table.one.user
    shown = (await user.slash("privacy")).response
    (file,) = (await user.click(shown, label="Export my data")).response.attachments
    assert len(json.loads(await file.read())["fights"]) == 2
    asked = await user.click(shown, label="Erase my data…")
    await user.click(asked.response, label="Erase everything")
    assert str(user.id) not in await everything(table)


async def test_nothing_is_erased_before_its_owner_confirms(table):
    await ogre_fight(table)
    before = await everything(table)
    asked = await table.press(
        table.one, "Erase", (await table.slash(table.one, "privacy")).response
    )
    assert_refused(
        await forge_press(table.two, table.channel, controls(asked.response)[0]["custom_id"]),
        "unknown-button",
    )
    await table.press(table.one, "Cancel", asked.response)
    assert await everything(table) == before


async def test_an_unreadable_fight_does_not_stop_an_erasure(table):
    await leave_traces(table)
    await databases.run(table.url, "UPDATE fights SET state = '{'")
    await erase(table, table.one)
    stored = await everything(table)
    assert "zebra" not in stored
    assert str(table.one.id) not in stored


def test_a_large_export_is_zipped_and_a_huge_one_refused(monkeypatch):
    monkeypatch.setattr(privacy, "LARGEST_FILE", 1000)
    data = {"text": "a" * 5000}
    ((name, content, _),) = privacy.exported(data, Words("en")).files
    assert name.endswith(".zip")
    assert json.loads(ZipFile(BytesIO(content)).read("escarmouche-data.json")) == data
    with pytest.raises(Refusal, match="export-too-large"):
        privacy.exported({"numbers": list(range(5000))}, Words("en"))


@pytest.mark.parametrize("afterwards", [None, "remove"])
async def test_an_export_does_not_tell_the_new_name_of_a_hidden_fighter(table, afterwards):
    await table.set_up("Aria", "Borin", foes=[("Ghoul", SLOW), ("Rat", SLOW)], pace="24h")
    await table.slash(table.one, "orders write", text="attack Ghoul; attack Rat")
    await until_arias_turn(table)
    await table.slash(table.one, "pass")
    await table.slash(table.one, "attack", target="Ghoul", fallback="Rat")
    await gm(table, "hide", target="Ghoul")
    await table.slash(table.gm, "init add", name="Ghoul", hp=5, hidden=True)
    if afterwards:
        await table.gm_plays(Remove(target="Ghoul A"))
    data = await export(table, table.one)
    assert "Ghoul A" not in json.dumps(data)
    first, second = data["standing_orders"][0]["orders"]["orders"]
    assert [o["then"]["target"]["names"] for o in (first, second)] == [["…"], ["Rat"]]
    row = await table.row()
    async with table.env.bot.services.database.read() as connection:
        elsewhere, aria = replace(row, id=row.id + 1), row.fight.find("Aria")
        offered = await standing_orders.last_given(connection, elsewhere, table.one.id, aria)
    assert [order.then.target.names for order in offered.orders] == [("…",), ("Rat",)]


async def test_an_export_has_the_queued_actions_that_an_undo_would_bring_back(table):
    await table.set_up("Aria", "Borin", foes=[("Ghoul", SLOW), ("Rat", SLOW)], pace="24h")
    await until_arias_turn(table)
    await table.slash(table.one, "pass")
    await table.slash(table.one, "dodge", rp="zebra void")
    await table.gm_plays(Remove(target="Aria"))
    (fight,) = (await export(table, table.one))["fights"]
    assert [queued["Aria"]["rp"] for queued in fight["queued_earlier"]] == ["zebra void"]
    assert "zebra" not in json.dumps(await export(table, table.two))
    await erase(table, table.one)
    assert "zebra" not in await everything(table)


async def write_note(table, name, text):
    async with table.env.bot.services.database.write() as connection:
        (record,) = await sheets.records(connection, sheets.sheets.c.name == name)
        sheet = record.sheet.model_copy(update={"notes": (text,)})
        await sheets.save(connection, replace(record, sheet=sheet))


async def test_erasing_removes_the_notes_of_my_sheets_and_nobody_elses(table):
    for member, name, note in ((table.one, "Mira", "zebra joined"), (table.two, "Odo", "okapi")):
        await make(table, member, name)
        await write_note(table, name, note)
    await make(table, table.gm, "Wolf", command="bestiary create")
    await write_note(table, "Wolf", "lemur")
    await table.slash(table.gm, "init start")
    await table.slash(table.one, "init join", character="Mira")
    await table.slash(table.two, "init join", character="Odo")
    await table.slash(table.gm, "init add", name="Wolf")
    await write_note(table, "Mira", "zebra edited")
    await write_note(table, "Odo", "okapi edited")
    await table.slash(table.gm, "init begin")
    await table.slash(table.gm, "pass")
    assert (await table.fighter("Mira")).sheet.notes == ("zebra edited",)
    await erase(table, table.one)
    assert "zebra" not in await everything(table)
    assert (await table.fighter("Wolf")).sheet.notes == ("lemur",)
    await erase(table, table.gm)
    assert "lemur" not in await everything(table)
    assert (await table.fighter("Odo")).sheet.notes == ("okapi edited",)
