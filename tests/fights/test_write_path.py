import pytest
from sqlalchemy import text, update

from bot.fights.write_path import Fights
from bot.storage.fights import fight_rows, outbox
from bot.storage.tables import fights
from rules.model.commands import Attack
from tests.support.messages.catalogue import says
from tests.support.messages.pieces import blows_told
from tests.support.messages.refusals import assert_refused
from tests.support.table import labels

OGRE = ("Ogre", {"hp": 500, "agility": 1, "intelligence": 1})


async def test_each_command_is_logged_with_its_dice_events_and_author(table):
    await table.set_up(foes=[(OGRE[0], {**OGRE[1], "auto": True})])
    table.dice.load(attack=[33, 99], damage=[6])
    await table.slash(table.one, "attack", target="Ogre")
    *earlier, human, automatic = await table.entries()
    assert [entry.number for entry in (*earlier, human, automatic)] == list(range(1, 7))
    assert human.command == Attack(by="Aria", target="Ogre")
    assert (human.author_id, human.dice) == (table.one.id, {"attack": [33], "damage": [6]})
    assert [event.kind for event in human.events] == ["attacked", "described", "rolled", "damaged"]
    assert (automatic.automatic, automatic.author_id) == (True, None)


async def test_no_discord_id_is_in_a_stored_value(table):
    await table.set_up(foes=[OGRE])
    await table.slash(table.one, "attack", target="Ogre")
    async with table.database.read() as connection:
        query = "SELECT state FROM fights UNION ALL SELECT command || events FROM entries"
        stored = str((await connection.execute(text(query))).all())
    assert "Ogre" in stored
    assert not any(str(each.id) in stored for each in (table.one, table.gm, table.channel))


async def test_an_interaction_that_discord_repeats_acts_once(table):
    await table.set_up(foes=[], begin=False)
    await table.slash(table.gm, "init add", name="Wolf")
    repeated = [p for _, name, p in table.env.backend.transcript if name == "INTERACTION_CREATE"][
        -1
    ]
    table.env.backend.emit("INTERACTION_CREATE", repeated)
    await table.env.settle()
    assert [fighter.name for fighter in (await table.fight()).fighters] == ["Aria", "Wolf"]


async def test_an_unexpected_error_is_logged_apologised_for_and_loses_nothing(
    table, monkeypatch, logged_errors
):
    await table.set_up(foes=[OGRE])
    before = await table.row()

    async def broken(*arguments):
        raise RuntimeError("disk on fire")

    with monkeypatch.context() as patch:
        patch.setattr(outbox, "add", broken)  # the transaction's last write
        for result in (
            await table.slash(table.one, "attack", target="Ogre"),
            await table.press(table.one, "Attack"),
        ):
            assert result.response.ephemeral
            assert says(result, "unexpected-error")
    assert [str(record.exc_info[1]) for record in logged_errors] == ["disk on fire"] * 2
    logged_errors.clear()
    assert await table.row() == before
    assert blows_told(await table.press(table.one, "Attack"), name="Aria")


async def test_a_fight_saved_by_a_newer_release_is_refused(table):
    await table.set_up(foes=[OGRE])
    async with table.database.write() as connection:
        await connection.execute(update(fights).values(version=99))
    assert_refused(await table.slash(table.one, "pass"), "newer-version")


@pytest.mark.parametrize("mode", ["classic", "combo"])
async def test_monsters_left_to_themselves_pause_after_three_rounds(table, mode):
    await table.slash(table.gm, "init start", mode=mode)
    for side in ("red", "blue"):
        await table.slash(table.gm, "init add", name=side, side=side, hp=500, auto=True)
    await table.slash(table.gm, "init begin")
    assert (await table.fight()).clock.round == 4
    assert labels(table.latest) == ["Carry on", "Details", "GM"]
    assert_refused(await table.press(table.stranger, "Carry on"), "not-in-fight")
    await table.press(table.gm, "Carry on")
    assert (await table.fight()).clock.round == 7


async def test_an_action_reads_its_fight_once_if_no_other_process_may_write(table, monkeypatch):
    await table.set_up(foes=[OGRE])
    reads, to_change = [], fight_rows.to_change
    monkeypatch.setattr(fight_rows, "to_change", lambda *args: reads.append(1) or to_change(*args))
    assert blows_told(await table.slash(table.one, "attack", target="Ogre"), name="Aria")
    assert len(reads) == (2 if table.database.generation is None else 1)


async def test_a_write_between_an_actions_read_and_its_change_is_kept(table, monkeypatch):
    await table.set_up(foes=[OGRE])
    seen_fight = Fights.seen_fight

    async def then_write(self, *args):
        seen = await seen_fight(self, *args)
        async with table.database.write() as connection:
            await connection.execute(update(fights).values(run_by_player=False))
        return seen

    monkeypatch.setattr(Fights, "seen_fight", then_write)
    assert (await table.row()).run_by_player
    assert blows_told(await table.slash(table.one, "attack", target="Ogre"), name="Aria")
    assert not (await table.row()).run_by_player
