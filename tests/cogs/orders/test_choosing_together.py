"""By post several people choose at once: whose turn a command takes, and who is pinged."""

import pytest

from tests.support.pace import DAY, OGRE, SLOW, deadlines_shown, turns
from tests.support.table import refusal, said

MODES = pytest.mark.parametrize("mode", ["classic", "combo"])
QUICK = {**SLOW, "agility": 99, "intelligence": 99}


async def test_the_gms_command_goes_to_a_monster_and_not_to_the_called_player(table):
    await table.set_up(foes=[("Ogre", SLOW)], pace="1d")
    assert "Queued for Ogre" in said(await table.slash(table.gm, "dodge"))
    assert "Queued for Ogre" in said(await table.slash(table.gm, "brace"))
    assert await turns(table, "Aria") == []
    await table.slash(table.gm, "pass", as_="Aria")
    assert await turns(table, "Ogre") == [("brace", "early")]


@pytest.mark.parametrize("pace", ["1d", "none"])
async def test_a_doubled_command_queues_nothing_for_a_companion(table, pace):
    await table.set_up("Kael", "Borin", foes=[OGRE], pace=pace)
    await table.slash(table.one, "brace")
    await table.slash(table.one, "dodge")
    assert (await table.fight()).turn == "Borin"
    assert "just played" in refusal(await table.slash(table.one, "dodge"))
    assert (await table.row()).schedule.early == {}


async def test_a_command_goes_to_the_fighter_that_has_yet_to_play(table):
    await table.set_up(foes=[("Wolf", QUICK), ("Ogre", SLOW)], pace="1d")
    await table.slash(table.gm, "dodge")
    assert "just played" in refusal(await table.slash(table.gm, "dodge"))
    assert "Queued for Ogre" in said(await table.slash(table.gm, "brace"))


async def test_a_fight_that_pauses_itself_calls_on_the_players_who_are_there(table):
    await table.set_up("Aria", "Borin", foes=[OGRE], pace="1d")
    await table.slash(table.gm, "gm damage", target="Borin", amount="900")
    await table.slash(table.one, "orders away")
    assert "paused" in table.told
    assert table.two.id in table.pinged()
    assert "One fight" in said(await table.slash(table.two, "orders waiting"))


async def test_the_gm_is_not_pinged_for_each_turn_of_their_own_pause(table):
    await table.set_up("Aria", "Borin", foes=[OGRE], pace="1d")
    await table.slash(table.gm, "gm pace pause")
    await table.slash(table.one, "pass")
    assert table.pinged() == {table.two.id}
    await table.slash(table.two, "pass")
    assert table.pinged() == {table.gm.id}


async def test_a_deadline_that_everyone_shares_is_shown_once(table):
    await table.set_up(foes=[OGRE, ("Ghost", {**QUICK, "hidden": True})], pace="1d")
    assert deadlines_shown(table) == [DAY]


@MODES
async def test_a_story_told_afterwards_has_no_reminders(table, mode):
    await table.set_up("Aria", "Borin", foes=[OGRE], pace="1d", mode=mode)
    await table.env.advance_time(DAY - 60)
    assert "nearly up" in table.told
    missed = said(await table.slash(table.one, "orders catch-up"))
    assert "Can attack: Ogre\n" in missed
    (file,) = (await table.slash(table.one, "init log", export="markdown")).response.attachments
    assert "nearly up" not in missed + (await file.read()).decode()


@MODES
async def test_combo_rounds_have_their_own_words(table, mode):
    await table.set_up("Aria", "Borin", foes=[OGRE, ("Rat", SLOW)], pace="1d", mode=mode)
    later = table.two if mode == "classic" else table.one
    queued = await table.slash(later, "attack", target="Ogre", fallback="Rat")
    assert ("during the resolution" in said(queued)) == (mode == "combo")
    assert ("Counter" in said(await table.slash(table.one, "odds"))) == (mode == "combo")
