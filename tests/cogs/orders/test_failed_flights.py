"""Automatic play waits for the ruling that a failed flight promises, but not for ever."""

import pytest

from tests.support.databases import run
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.refusals import assert_refused
from tests.support.pace import DAY, OGRE, SLOW, deadlines_shown, turns


async def fail_to_flee(table):
    table.dice.load(flee=[95])
    await table.slash(table.one, "flee")


@pytest.mark.parametrize("escapes", [False, True])
async def test_automatic_foes_wait_for_the_ruling(table, escapes):
    await table.set_up(foes=[OGRE])
    await fail_to_flee(table)
    assert says(table.told, "prompt-flight", names="Aria")
    assert not says(table.told, "told-stayed")
    assert (table.pinged(), await turns(table, "Ogre")) == ({table.gm.id}, [])
    assert_refused(await table.slash(table.gm, "gm pace resume"), "not-paused")
    await table.restart()
    await table.press(
        table.gm, phrase("button-escapes" if escapes else "button-stays", name="Aria")
    )
    assert (await table.fighter("Aria")).state == ("fled" if escapes else "standing")
    assert len(await turns(table, "Ogre")) == (not escapes)


async def test_play_goes_on_while_the_ruling_is_in_no_danger(table):
    await table.set_up("Borin", "Aria", foes=[("Ogre", SLOW)])
    await table.slash(table.gm, "dodge", as_="Ogre")
    await table.slash(table.two, "pass")
    await fail_to_flee(table)
    assert ((await table.fight()).turn, len(await turns(table, "Ogre"))) == ("Aria", 1)
    assert (await table.fighter("Borin")).awaits_ruling


async def test_in_combo_rounds_it_is_the_last_declaration_that_waits(table):
    await table.set_up(foes=[OGRE], mode="combo")
    await fail_to_flee(table)
    await table.slash(table.one, "orders away")
    assert says(table.told, "prompt-flight", names="Aria")
    assert (await table.fighter("Aria")).awaits_ruling


async def test_an_absent_gm_never_stalls_a_fight_with_a_pace(table):
    await table.set_up(foes=[OGRE], pace="1d")
    for _ in range(2):
        await fail_to_flee(table)
        assert deadlines_shown(table) == [DAY]
        await table.env.advance_time(DAY - 1)
        assert says(table.told, "told-reminded")
        assert table.pinged() == {table.gm.id}
        await table.env.advance_time(1)
        assert says(table.told, "told-ruling_lapsed")
        assert says(table.told, "told-stayed", name="Aria")
        assert (table.pinged(), deadlines_shown(table)) == ({table.one.id}, [DAY])
    await fail_to_flee(table)
    assert len(await turns(table, "Ogre")) == 3  # the GM is now away


async def flight_before_borins_deadline(table):
    await table.set_up("Aria", "Borin", foes=[("Ogre", {"hp": 900, "auto": True})], begin=False)
    await table.slash(table.gm, "gm pace set", pace="20s")
    await table.slash(table.gm, "init begin", instigator="Ogre")
    await fail_to_flee(table)
    await table.slash(table.gm, "gm effect", target="Ogre", name="Dazed", skip=True, turns=9)


async def test_a_late_player_is_still_late_after_the_ruling(table):
    await flight_before_borins_deadline(table)
    await table.env.advance_time(20)
    assert await turns(table, "Borin") == []
    await table.press(table.gm, phrase("button-stays", name="Aria"))
    assert await turns(table, "Borin") == [("dodge", "late")]


async def test_the_wait_can_be_extended_and_paused(table):
    await table.set_up(foes=[OGRE], pace="1d")
    await fail_to_flee(table)
    await table.slash(table.gm, "gm pace extend", by="1d")
    await table.slash(table.gm, "gm pace pause")
    await table.env.advance_time(3 * DAY)
    await table.slash(table.gm, "gm pace resume")
    assert says(table.told, "prompt-flight", names="Aria")
    assert deadlines_shown(table) == [2 * DAY]


async def test_a_ruling_is_taken_while_a_prompt_with_no_entry_is_still_untold(table):
    await flight_before_borins_deadline(table)
    asking = table.prompt
    await table.env.advance_time(19)
    table.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await table.env.advance_time(1)
    assert await run(table.url, "SELECT min(last_entry - first_entry) FROM outbox") == -1

    await table.press(table.gm, phrase("button-stays", name="Aria"), asking)

    assert await turns(table, "Borin") == [("dodge", "late")]
    assert says(table.told, "told-stayed-by-ruling", name="Aria")
    assert await run(table.url, "SELECT count(*) FROM outbox") == 0
