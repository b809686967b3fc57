"""A database that fails while the bot runs, and stored values that are damaged."""

import pytest

from bot.storage.backends import postgres, sqlite
from bot.storage.errors import StorageFailure
from bot.storage.fights import outbox
from tests.support import databases, simulator
from tests.support.databases import contents, run
from tests.support.table import controls, labels, refusal, said

OGRE = ("Ogre", {"hp": 500, "agility": 1, "intelligence": 1})


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(sqlite, "PATIENCE", 0.2)
    monkeypatch.setattr(postgres, "LOCK_PATIENCE", 0.2)


@pytest.mark.parametrize(
    ("fault", "english", "french"),
    [
        (databases.locked, "is busy", "est occupée"),
        (databases.full, "is full", "est pleine"),
        (databases.read_only, "is read-only", "lecture seule"),
    ],
)
async def test_a_failing_database_is_named_changes_nothing_and_recovers(
    table, fault, english, french
):
    await table.set_up(foes=[OGRE])
    table.readers[table.gm.id] = "fr"
    before = await contents(table.url)
    async with fault(table.url, table.database):
        assert english in refusal(await table.press(table.one, "Attack"))
        assert french in refusal(await table.slash(table.gm, "attack", target="Ogre"))
        assert "Ogre" in said(await table.slash(table.one, "init status"))
    assert await contents(table.url) == before
    assert "Aria attacks" in said(await table.press(table.one, "Attack"))


async def test_what_was_told_but_not_recorded_is_not_told_again(table, monkeypatch):
    await table.set_up(foes=[OGRE])

    async def no_room(*_):
        raise StorageFailure("full")

    with monkeypatch.context() as patch:
        patch.setattr(outbox, "remove", no_room)
        assert "could not post" not in said(await table.press(table.one, "Attack"))
        await table.env.advance_time(15)
        patch.setattr(outbox, "oldest", no_room)
        await table.env.advance_time(25)
    await table.env.advance_time(600)
    assert sum("Aria attacks" in message.content.replace("*", "") for message in table.story()) == 1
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
        assert "damaged" in refusal(result)
    elsewhere = table.guild.create_text_channel("elsewhere")
    await table.set_up(foes=[OGRE], channel=elsewhere)
    assert "Aria attacks" in said(await table.slash(table.one, "attack", elsewhere, target="Ogre"))


async def test_bytes_that_are_not_text_spoil_only_their_fight(table):
    if not databases.is_sqlite(table.url):
        pytest.skip("PostgreSQL does not store them")
    await table.set_up(foes=[OGRE])
    await run(table.url, "UPDATE fights SET state = CAST(x'7bff' AS TEXT)")
    assert "damaged" in refusal(await table.press(table.one, "Attack"))


@pytest.mark.parametrize("who", ["gm", "manager"])
async def test_the_channel_of_an_unreadable_fight_can_be_freed(table, who):
    await table.set_up(foes=[OGRE])
    await run(table.url, "UPDATE fights SET state = '{'")
    asked = (await table.slash(getattr(table, who), "init end")).response
    (button,) = controls(asked)
    forged = await simulator.forge_press(table.one, table.channel, button["custom_id"])
    assert "damaged" in refusal(forged)
    await table.press(getattr(table, who), "Abandon", asked)
    assert "abandoned" in table.told

    await table.set_up(foes=[OGRE])
    assert (await table.fighter("Aria")).character is not None
    refusal(await simulator.forge_press(table.gm, table.channel, button["custom_id"]))
    assert await table.row() is not None


async def test_an_unreadable_entry_does_not_hold_up_the_fight(table):
    await table.set_up(foes=[OGRE])
    await run(table.url, """UPDATE entries SET events = '[["unheard-of", {}]]' WHERE number = 2""")
    await run(table.url, "INSERT INTO outbox SELECT id, 2, 2, 0 FROM fights")
    await table.slash(table.one, "pass")
    assert "Attack" in labels(table.latest)
    assert await run(table.url, "SELECT count(*) FROM outbox") == 0
    assert "damaged" in refusal(await table.slash(table.gm, "init log"))
