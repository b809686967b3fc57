"""Deadlines on simulated time: they fire once, and never against someone who could not play."""

import pytest

from bot.fights.write_path import Fights
from bot.storage.backends import sqlite
from bot.storage.fights import deadlines
from tests.support import databases
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.pace import DAY, HOUR, OGRE, SLOW, deadlines_shown, direct_messages, now, turns
from tests.support.table import labels

POSTS = "/channels/*/messages"
LATE = ("dodge", "late")


async def test_one_reminder_comes_and_then_a_dodge(table):
    await table.set_up("Aria", "Borin", foes=[OGRE], pace="20s")
    assert (table.pinged(), deadlines_shown(table)) == ({table.one.id}, [20])
    before = len(table.story())
    await table.env.advance_time(19)
    assert (len(table.story()), table.pinged()) == (before + 1, {table.one.id})
    assert says(table.told, "told-reminded")
    await table.env.advance_time(1)
    assert says(table.told, "told-unprompted-late", name="Aria")
    assert (await turns(table, "Aria"), await turns(table, "Borin")) == ([LATE], [])
    assert (table.pinged(), deadlines_shown(table)) == ({table.two.id}, [20])


@pytest.mark.parametrize(("seconds", "told"), [(15, "told-reminded"), (20, "told-outage")])
async def test_the_clock_resumes_with_the_database_and_nobody_loses_a_turn_to_it(
    table, monkeypatch, seconds, told
):
    monkeypatch.setattr(sqlite, "PATIENCE", 0)
    await table.set_up("Aria", foes=[OGRE], pace="20s")
    await table.env.advance_time(seconds - 1)
    async with databases.locked(table.url, table.database):
        await table.env.advance_time(1)
    assert table.database.failures["locked"]
    await table.env.advance_time(4)
    assert says(table.told, told)
    assert await turns(table, "Aria") == []


async def test_standing_orders_play_for_all_who_miss_the_rounds_deadline(french_table):
    table = french_table
    await table.set_up("Aria", "Kaël", foes=[OGRE], pace="2j")
    await table.slash(table.one, "orders write", text="attaque l'ogre")
    await table.env.advance_time(2 * DAY)
    assert says(table.told, "told-unprompted-late", language="fr", name="Aria")
    assert await turns(table, "Aria") == [("attack", "late")]
    assert await turns(table, "Kaël") == await turns(table, "Croc") == [LATE]
    assert not (await table.row()).away


async def test_a_deadline_for_an_older_prompt_changes_nothing(table):
    await table.set_up("Aria", "Borin", foes=[OGRE], pace="1d")
    async with table.database.read() as connection:
        (due,) = await deadlines.earliest(connection, 5)
    await table.slash(table.one, "pass")
    before = await table.row()
    assert await Fights(table.database, table.dice).serve_deadline(due, now(table) + DAY, 0) is None
    assert await table.row() == before


async def test_quiet_hours_put_back_the_shared_deadline_but_not_a_live_one(table):
    await table.slash(table.two, "orders settings", time_zone="Paris", quiet_hours="23-8")
    await table.set_up("Aria", "Borin", foes=[OGRE], pace="2h")  # at 1 in the morning there
    assert deadlines_shown(table) == [9 * HOUR]
    await table.slash(table.gm, "gm pace set", pace="90s")
    await table.slash(table.one, "pass")
    assert deadlines_shown(table) == [90]
    await table.slash(table.gm, "gm pace set", pace="none")
    await table.env.advance_time(DAY)
    assert (deadlines_shown(table), await turns(table, "Borin")) == ([], [])


@pytest.mark.parametrize("closed", [False, True])
async def test_a_direct_reminder_is_opt_in_and_may_fail(table, closed):
    await table.slash(table.two, "orders settings", dm_reminders=True)
    await table.set_up("Aria", "Borin", foes=[OGRE], pace="1d")
    if closed:
        table.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    await table.env.advance_time(DAY)
    assert sum(r.path == "/users/@me/channels" for r in table.env.http_requests) == 1
    assert direct_messages(table, table.one) == []
    assert len(direct_messages(table, table.two)) == (not closed)
    assert await turns(table, "Borin") == [LATE]


async def test_a_player_who_left_unnoticed_is_away_after_two_deadlines(table):
    await table.set_up("Aria", "Borin", foes=[OGRE], pace="1d")
    table.guild.remove_member(table.two)
    table.env.inject_error("GET", "/guilds/*/members/*", status=403, times=None)
    for _ in range(2):
        await table.slash(table.one, "pass")
        await table.env.advance_time(DAY)
    assert says(table.told, "told-away", who="Borin")
    assert table.pinged() == {table.one.id}
    await table.slash(table.one, "pass")
    assert await turns(table, "Borin") == [LATE, LATE, ("dodge", "absent")]


async def test_misses_count_only_in_a_row(table):
    await table.set_up(foes=[OGRE], pace="1d")
    for _ in range(2):
        await table.env.advance_time(DAY)
        await table.slash(table.one, "pass")
    await table.env.advance_time(DAY)
    assert not (await table.row()).away


async def test_an_absence_plays_at_once_until_the_return(table):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    assert_refused(await table.slash(table.stranger, "orders away"), "not-in-fight")
    await table.slash(table.one, "orders away")
    await table.slash(table.two, "pass")
    assert says(await table.slash(table.one, "orders back"), "told-back", who="Aria")
    await table.slash(table.two, "pass")
    assert await turns(table, "Aria") == [("dodge", "absent")] * 2
    assert table.pinged() == {table.one.id}


async def test_a_fight_that_nobody_attends_pauses_itself(table):
    await table.set_up(foes=[OGRE], pace="1h")
    await table.env.advance_time(5 * DAY)
    assert len(await turns(table, "Aria")) == 3
    assert says(table.told, "prompt-paused")
    await table.press(table.one, "Carry on")
    assert (table.pinged(), deadlines_shown(table)) == ({table.one.id}, [HOUR])


async def test_the_gm_pauses_resumes_extends_and_nudges(table):
    await table.set_up("Aria", "Borin", foes=[OGRE], pace="1d")
    for command in ("pause", "resume", "nudge"):
        assert_refused(await table.slash(table.one, f"gm pace {command}"), "gm-only")
    await table.slash(table.gm, "gm pace pause")
    assert_refused(await table.press(table.one, "Carry on"), "gm-only")
    assert_refused(await table.slash(table.gm, "gm pace extend", by="1h"), "no-deadline")
    await table.env.advance_time(9 * DAY)
    await table.slash(table.gm, "gm pace resume")
    assert (table.pinged(), deadlines_shown(table)) == ({table.one.id, table.two.id}, [DAY])
    await table.slash(table.gm, "gm pace extend", by="12h")
    await table.slash(table.two, "brace")
    await table.slash(table.gm, "gm pace nudge")
    assert (table.pinged(), deadlines_shown(table)) == ({table.one.id}, [36 * HOUR])
    await table.env.advance_time(36 * HOUR - 1)
    assert await turns(table, "Aria") == []
    await table.env.advance_time(1)
    assert await turns(table, "Aria") == [LATE]


async def test_a_hidden_fighter_has_a_deadline_and_leaves_no_trace(table):
    await table.set_up(foes=[OGRE, ("Wraith", {**SLOW, "agility": 9, "hidden": True})], pace="1d")
    assert table.pinged() == {table.one.id}
    await table.slash(table.gm, "gm turn", fighter="Wraith")
    assert (table.pinged(), deadlines_shown(table)) == ({table.gm.id}, [DAY])
    await table.env.advance_time(DAY)
    assert await turns(table, "Wraith") == [LATE]
    heard = said(table.messages()) + "\n" + said(await table.slash(table.one, "init log"))
    assert "Wraith" not in heard
    for why in ("late", "absent", "concentrating"):
        assert not says(heard, f"told-unprompted-{why}")


async def test_a_restart_keeps_a_deadline_and_an_outage_extends_it(table):
    await table.set_up(foes=[OGRE], pace="1d")
    await table.env.advance_time(DAY - 5)
    await table.restart()
    await table.env.advance_time(5)
    assert await turns(table, "Aria") == [LATE]
    await table.env.bot.services.deadline_loop.close()
    await table.env.advance_time(DAY + 1)
    await table.restart()
    assert says(table.told, "told-outage")
    assert (await turns(table, "Aria"), deadlines_shown(table)) == ([LATE], [DAY])
    await table.env.advance_time(DAY)
    assert await turns(table, "Aria") == [LATE, LATE, ("dodge", "absent")]


async def test_no_turn_is_lost_while_discord_is_down(table):
    await table.set_up(foes=[OGRE], pace="1min")
    table.env.inject_error("POST", POSTS, status=503, times=None)
    await table.env.advance_time(600)
    assert await turns(table, "Aria") == []


@pytest.mark.parametrize(
    ("status", "code"), [(403, 50013), (403, 160005), (400, 50083), (404, 10003)]
)
async def test_a_channel_that_shuts_the_bot_out_stops_the_clock(table, status, code):
    await table.set_up(foes=[OGRE], pace="1d")
    before = len(table.env.http_requests)
    table.env.inject_error("POST", POSTS, status=status, code=code)
    await table.env.advance_time(10 * DAY)
    calls = [call for call in table.env.http_requests[before:] if "/members/" not in call.path]
    assert (len(calls), await turns(table, "Aria")) == (1, [])
    await table.slash(table.one, "init status")
    assert deadlines_shown(table) == [DAY]
    await table.env.advance_time(DAY)
    assert await turns(table, "Aria") == [LATE]


async def test_a_duel_has_a_pace(table):
    bad = await table.slash(table.one, "duel", opponent=table.two, pace="5s")
    assert_refused(bad, "pace-too-short", limit=10)
    await table.slash(table.one, "duel", opponent=table.two, character="Aria", pace="1h")
    await table.slash(table.two, "init join", character="Borin")
    for player in (table.one, table.two):
        await table.press(player, "Accept")
    assert table.pinged() == {table.one.id, table.two.id}
    await table.env.advance_time(DAY)
    assert len(await turns(table, "Borin")) == 3
    assert phrase("button-carry-on") in labels(table.latest)
