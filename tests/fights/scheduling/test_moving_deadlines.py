"""Quiet hours, extensions and pauses. The fights start at 1 in the morning in Paris."""

import pytest

from tests.support.messages.catalogue import says
from tests.support.pace import DAY, HOUR, OGRE, deadlines_shown, direct_messages, turns


async def set_quiet(table, member, hours):
    await table.slash(
        member, "orders settings", time_zone="Paris", quiet_hours=hours, dm_reminders=True
    )


def reminders(table):
    return [table.pinged(m) for m in table.story() if says(m, "told-reminded")]


async def test_new_quiet_hours_put_back_the_running_deadline(table):
    await table.set_up("Aria", "Borin", foes=[OGRE], pace="2h")
    await table.env.advance_time(HOUR)
    await set_quiet(table, table.one, "23-8")
    assert says(table.told, "told-quiet_hours_set")
    assert (deadlines_shown(table), table.pinged()) == ([8 * HOUR], set())
    messages = len(table.story())
    for hours in ("23-8", "23-6", "none", "23-8"):
        await set_quiet(table, table.one, hours)
    assert len(table.story()) == messages
    await table.env.advance_time(8 * HOUR - 1)
    assert await turns(table, "Aria") == []
    await table.env.advance_time(1)
    assert await turns(table, "Aria") == [("dodge", "late")]


@pytest.mark.parametrize("pace", ["2h", "20min"])
async def test_they_move_nothing_for_one_who_has_chosen_nor_in_a_live_game(table, pace):
    await table.set_up("Aria", "Borin", foes=[OGRE], pace=pace)
    await table.slash(table.two, "brace")
    before = await table.row()
    await set_quiet(table, table.two, "23-8")
    await set_quiet(table, table.one if pace == "20min" else table.gm, "23-8")
    assert await table.row() == before


async def test_a_reminder_waits_for_each_readers_morning(table):
    await set_quiet(table, table.two, "23-8")
    await table.set_up("Aria", "Borin", foes=[OGRE], pace="2h")
    await table.env.advance_time(7 * HOUR - 1)
    assert (reminders(table), direct_messages(table, table.two)) == ([{table.one.id}], [])
    await table.env.advance_time(2 * HOUR)
    assert reminders(table) == [{table.one.id}, {table.two.id}]
    assert len(direct_messages(table, table.two)) == 1


async def test_an_extension_into_the_night_is_reminded_the_evening_before(table):
    await set_quiet(table, table.one, "23-8")
    await table.set_up(foes=[OGRE], pace="2h")
    await table.slash(table.gm, "gm pace extend", by="16h")  # until 2 in the morning
    await table.env.advance_time(22 * HOUR - 1)
    assert reminders(table) == [{table.one.id}]
    await table.env.advance_time(4 * HOUR)
    assert len(reminders(table)) == 1


@pytest.mark.parametrize(("pace", "seconds"), [("1d", DAY), ("10min", 600)])
@pytest.mark.parametrize("stop", ["gm pace pause", "gm undo"])
async def test_an_extension_outlives_a_pause(table, pace, seconds, stop):
    await table.set_up(foes=[OGRE], pace=pace)
    await table.slash(table.gm, "gm pace extend", by="2d")
    await table.env.advance_time(DAY)
    for _ in range(2):
        await table.slash(table.gm, "gm damage", target="Ogre", amount="1")
        await table.slash(table.gm, stop)
        if stop == "gm undo":  # its hold ends by itself
            await table.env.advance_time(seconds)
        else:
            await table.env.advance_time(5 * DAY)
            await table.slash(table.gm, "gm pace resume")
        assert deadlines_shown(table) == [DAY + seconds]
    await table.slash(table.gm, "gm pace pause")
    await table.slash(table.one, "pass")
    await table.slash(table.gm, "gm pace resume")
    assert deadlines_shown(table) == [seconds]  # it was for that turn
