"""Undo gives back what a step took from the players: time, presence and queued actions."""

import pytest
from sqlalchemy import update

from bot.storage.tables import snapshots
from rules.gm.commands import Rename
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.pieces import blows_told
from tests.support.pace import DAY, OGRE, SLOW, deadlines_shown, turns

RATS = ("Rat", {**SLOW, "hp": 1, "count": 3, "auto": True})


async def as_first_released(table):
    async with table.database.write() as connection:
        await connection.execute(update(snapshots).values(taken=None))


@pytest.mark.parametrize("old", [False, True])
async def test_a_missed_deadline_is_undone_with_the_absence_that_it_caused(table, old):
    await table.set_up("Aria", "Borin", foes=[OGRE], pace="1d")
    for _ in range(2):
        await table.slash(table.two, "brace")
        await table.env.advance_time(DAY)
    assert (await table.row()).away == {table.one.id}
    if old:
        await as_first_released(table)
    await table.slash(table.gm, "gm undo")
    assert says(table.told, "told-back", who="Aria")
    await table.slash(table.gm, "gm pace resume")
    assert await turns(table, "Aria") == [("dodge", "late")]
    assert (table.pinged(), deadlines_shown(table)) == ({table.one.id}, [DAY])
    await table.env.advance_time(DAY)
    assert (await table.row()).away == {table.one.id}  # the first miss still counts


async def test_an_absence_declared_since_is_left_alone(table):
    await table.set_up("Aria", "Borin", foes=[OGRE], pace="20s")
    await table.env.advance_time(20)
    await table.slash(table.one, "orders away")
    await table.slash(table.gm, "gm undo")
    assert (await table.row()).away == {table.one.id}


async def test_a_queued_action_comes_back_as_it_was_chosen(table):
    await table.set_up("Aria", "Borin", foes=[RATS])
    await table.slash(table.two, "attack", target="Rat 1", fallback="Rat 3", rp="For the clan!")
    chosen = (await table.row()).schedule.early
    await table.slash(table.one, "attack", target="Rat 1")
    await table.restart()
    await table.slash(table.gm, "gm undo")
    assert (await table.row()).schedule.early == chosen
    await table.slash(table.one, "pass")
    assert blows_told(table.told, name="Borin", target="Rat 1")
    assert "For the clan!" in table.told


async def test_an_older_snapshot_gives_back_what_the_log_says(table):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    await table.slash(table.two, "attack", target="Ogre", rp="For the clan!")
    chosen = (await table.row()).schedule.early
    await table.slash(table.one, "pass")
    await as_first_released(table)
    await table.slash(table.gm, "gm undo")
    assert (await table.row()).schedule.early == chosen


@pytest.mark.parametrize("step", ["fall", "rename"])
async def test_one_that_the_gm_had_voided_or_renamed_comes_back_too(table, step):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    await table.slash(table.two, "attack", target="Ogre", rp="For the clan!")
    chosen = (await table.row()).schedule.early
    if step == "fall":
        await table.slash(table.gm, "gm damage", target="Borin", amount="900")
    else:
        await table.gm_plays(Rename(target="Borin", name="Bo"), Rename(target="Ogre", name="Og"))
    await table.slash(table.gm, "gm undo")
    assert (await table.row()).schedule.early == chosen
    assert not says(table.told, "told-unqueued")


async def test_a_choice_for_the_following_turn_is_withdrawn_and_its_player_told(table):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    await table.slash(table.two, "attack", target="Ogre")
    await table.slash(table.one, "pass")
    await table.slash(table.two, "brace")
    await table.slash(table.gm, "gm undo")
    assert says(table.told, "told-unqueued", name="Borin")
    assert table.two.id in table.pinged()
    assert (await table.row()).schedule.early["Borin"].command.do == "attack"


async def test_a_choice_that_the_step_did_not_touch_stays_as_it_now_is(table):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    await table.slash(table.two, "attack", target="Ogre")
    await table.slash(table.gm, "gm damage", target="Ogre", amount="1")
    await table.slash(table.two, "brace")
    await table.slash(table.gm, "gm undo")
    assert (await table.row()).schedule.early["Borin"].command.do == "brace"


async def test_a_new_choice_keeps_the_text_and_a_fallback_that_suits_it(table):
    await table.set_up("Aria", "Borin", foes=[RATS])
    await table.slash(table.two, "attack", target="Rat 1", fallback="Rat 3", rp="For the clan!")
    braced = await table.slash(table.two, "brace")
    assert says(braced, "early-fallback-unused", name="Rat 3")
    changed = await table.slash(table.two, "attack", target="Rat 2")
    assert says(changed, "early-fallback", name="Rat 3")
    assert says(changed, "early-rp", text="*For the clan!*")
    await table.slash(table.one, "attack", target="Rat 2")
    assert blows_told(table.told, name="Borin", target="Rat 3")
    assert "For the clan!" in table.told


async def test_the_text_can_be_removed(table):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    queued = await table.slash(table.two, "brace", rp="For the clan!")
    await table.press(table.two, phrase("button-drop-rp"), queued.response)
    await table.slash(table.one, "pass")
    assert await turns(table, "Borin") == [("brace", "early")]
    assert "For the clan!" not in table.told
