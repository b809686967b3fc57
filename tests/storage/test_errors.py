"""A database that fails while the bot runs, and stored values that are damaged."""

import pytest

from bot.storage.backends import postgres, sqlite
from bot.storage.errors import StorageFailure
from bot.storage.fights import outbox
from tests.support import databases, simulator
from tests.support.databases import contents, run
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.pieces import blows_told
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.table import controls, labels

OGRE = ("Ogre", {"hp": 500, "agility": 1, "intelligence": 1})


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(sqlite, "PATIENCE", 0.2)
    monkeypatch.setattr(postgres, "LOCK_PATIENCE", 0.2)


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        (databases.locked, "database-locked"),
        (databases.full, "database-full"),
        (databases.read_only, "database-read-only"),
    ],
)
async def test_a_failing_database_is_named_changes_nothing_and_recovers(table, fault, reason):
    await table.set_up(foes=[OGRE])
    table.readers[table.gm.id] = "fr"
    before = await contents(table.url)
    async with fault(table.url, table.database):
        assert_refused(await table.press(table.one, "Attack"), reason)
        assert_refused(await table.slash(table.gm, "attack", target="Ogre"), reason, language="fr")
        assert "Ogre" in said(await table.slash(table.one, "init status"))
    assert await contents(table.url) == before
    assert blows_told(await table.press(table.one, "Attack"), name="Aria")


async def test_what_was_told_but_not_recorded_is_not_told_again(table, monkeypatch):
    await table.set_up(foes=[OGRE])

    async def no_room(*_):
        raise StorageFailure("full")

    with monkeypatch.context() as patch:
        patch.setattr(outbox, "remove", no_room)
        assert not says(await table.press(table.one, "Attack"), "not-delivered")
        await table.env.advance_time(15)
        patch.setattr(outbox, "oldest", no_room)
        await table.env.advance_time(25)
    await table.env.advance_time(600)
    assert blows_told(table.story(), name="Aria") == 1
    assert await run(table.url, "SELECT count(*) FROM outbox") == 0


@pytest.mark.parametrize("damage", ["substr(state, 1, 50)", "'[]'", "''"])
async def test_an_unreadable_fight_affects_no_other(table, damage):
    await table.set_up(foes=[OGRE])
    await run(table.url, f"UPDATE fights SET state = {damage}")
    await run(table.url, "INSERT INTO outbox SELECT id, 1, 1, 0 FROM fights")
    await table.restart()
    for result in (
        await table.press(table.one, "Attack"),
        await table.slash(table.gm, "init start"),
        await table.slash(table.one, "init end"),
    ):
        assert_refused(result, "unreadable-fight")
    elsewhere = table.guild.create_text_channel("elsewhere")
    await table.set_up(foes=[OGRE], channel=elsewhere)
    assert blows_told(
        await table.slash(table.one, "attack", elsewhere, target="Ogre"),
        name="Aria",
    )


async def test_bytes_that_are_not_text_spoil_only_their_fight(table):
    if not databases.is_sqlite(table.url):
        pytest.skip("PostgreSQL does not store them")
    await table.set_up(foes=[OGRE])
    await run(table.url, "UPDATE fights SET state = CAST(x'7bff' AS TEXT)")
    assert_refused(await table.press(table.one, "Attack"), "unreadable-fight")


@pytest.mark.parametrize("who", ["gm", "manager"])
async def test_the_channel_of_an_unreadable_fight_can_be_freed(table, who):
    await table.set_up(foes=[OGRE])
    await run(table.url, "UPDATE fights SET state = '{'")
    asked = (await table.slash(getattr(table, who), "init end")).response
    (button,) = controls(asked)
    forged = await simulator.forge_press(table.one, table.channel, button["custom_id"])
    assert_refused(forged, "unreadable-fight")
    await table.press(getattr(table, who), "Abandon", asked)
    assert says(table.told, "abandoned")

    await table.set_up(foes=[OGRE])
    assert (await table.fighter("Aria")).character is not None
    assert_refused(
        await simulator.forge_press(table.gm, table.channel, button["custom_id"]), "stale"
    )
    assert await table.row() is not None


async def test_an_unreadable_entry_does_not_hold_up_the_fight(table):
    await table.set_up(foes=[OGRE])
    await run(table.url, """UPDATE entries SET events = '[["unheard-of", {}]]' WHERE number = 2""")
    await run(table.url, "INSERT INTO outbox SELECT id, 2, 2, 0 FROM fights")
    await table.slash(table.one, "pass")
    assert phrase("button-attack") in labels(table.latest)
    assert await run(table.url, "SELECT count(*) FROM outbox") == 0
    assert_refused(await table.slash(table.gm, "init log"), "unreadable-record")
