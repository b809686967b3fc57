"""By post several people choose at once: whose turn a command takes, and who is pinged."""

import pytest

from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.pace import DAY, OGRE, SLOW, deadlines_shown, turns

MODES = pytest.mark.parametrize("mode", ["classic", "combo"])
QUICK = {**SLOW, "agility": 99, "intelligence": 99}


async def test_the_gms_command_goes_to_a_monster_and_not_to_the_called_player(table):
    await table.set_up(foes=[("Ogre", SLOW)], pace="1d")
    assert says(await table.slash(table.gm, "dodge"), "early-queued", name="Ogre")
    assert says(await table.slash(table.gm, "brace"), "early-queued", name="Ogre")
    assert await turns(table, "Aria") == []
    await table.slash(table.gm, "pass", as_="Aria")
    assert await turns(table, "Ogre") == [("brace", "early")]


@pytest.mark.parametrize("pace", ["1d", "none"])
async def test_a_doubled_command_queues_nothing_for_a_companion(table, pace):
    await table.set_up("Kael", "Borin", foes=[OGRE], pace=pace)
    await table.slash(table.one, "brace")
    await table.slash(table.one, "dodge")
    assert (await table.fight()).turn == "Borin"
    assert_refused(await table.slash(table.one, "dodge"), "just-played")
    assert (await table.row()).schedule.early == {}


async def test_a_command_goes_to_the_fighter_that_has_yet_to_play(table):
    await table.set_up(foes=[("Wolf", QUICK), ("Ogre", SLOW)], pace="1d")
    await table.slash(table.gm, "dodge")
    assert_refused(await table.slash(table.gm, "dodge"), "just-played")
    assert says(await table.slash(table.gm, "brace"), "early-queued", name="Ogre")


async def test_a_fight_that_pauses_itself_calls_on_the_players_who_are_there(table):
    await table.set_up("Aria", "Borin", foes=[OGRE], pace="1d")
    await table.slash(table.gm, "gm damage", target="Borin", amount="900")
    await table.slash(table.one, "orders away")
    assert says(table.told, "prompt-paused")
    assert table.two.id in table.pinged()
    assert says(await table.slash(table.two, "orders waiting"), "awaiting", count=1)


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
    assert says(table.told, "told-reminded")
    missed = said(await table.slash(table.one, "orders catch-up"))
    assert phrase("missed-can-attack", names="Ogre") in missed.splitlines()
    (file,) = (await table.slash(table.one, "init log", export="markdown")).response.attachments
    assert not says(missed + (await file.read()).decode(), "told-reminded")


@MODES
async def test_combo_rounds_have_their_own_words(table, mode):
    await table.set_up("Aria", "Borin", foes=[OGRE, ("Rat", SLOW)], pace="1d", mode=mode)
    assert (phrase("roll-counter") in said(await table.slash(table.one, "odds"))) == (
        mode == "combo"
    )
