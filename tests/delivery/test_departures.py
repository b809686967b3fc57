"""Members who leave the server, of which Discord sends the bot no word."""

import pytest

from tests.support.duels import duel, end_duel
from tests.support.messages.catalogue import says, times_said
from tests.support.messages.reading import said
from tests.support.messages.refusals import accepted, assert_refused
from tests.support.pace import DAY, HOUR, OGRE, SLOW, turns
from tests.support.parties import recorded, seed
from tests.support.table import labels

MEMBERS = "/guilds/*/members/*"


async def leave(table, member):
    table.guild.remove_member(member)
    await table.env.settle()


def fetches(table):
    return sum("/members/" in call.path for call in table.env.http_requests)


def story(table):
    return "\n".join(map(said, table.story()))


@pytest.mark.parametrize(("mode", "pace"), [("classic", "none"), ("combo", "24h")])
async def test_a_ping_that_reaches_nobody_lets_the_fight_go_on(table, mode, pace):
    await table.set_up("Aria", "Borin", foes=[OGRE], mode=mode, pace=pace)
    before = fetches(table)
    for _ in range(2):
        await table.slash(table.one if await is_arias_turn(table) else table.two, "pass")
    assert fetches(table) == before  # an ordinary turn asks nothing
    await leave(table, table.two)
    if pace != "none":  # the round's ping has gone out,
        await table.slash(table.gm, "gm pace nudge")
    for _ in range(3):
        await table.env.advance_time(60)
        accepted(await table.slash(table.one, "pass"))
    assert times_said(story(table), "told-left-player", who="Borin") == 1
    assert [why for _, why in await turns(table, "Borin")][-1] == "absent"
    assert await is_arias_turn(table)
    assert fetches(table) == before + 1

    await table.restart()
    await table.slash(table.gm, "gm undo")
    assert (await table.row()).away == {table.two.id}
    back = table.guild.add_member(table.two.user)
    assert "Borin" in said(await table.slash(back, "sheet show"))
    assert says(story(table), "told-back", who="Borin")
    assert not (await table.row()).away


async def is_arias_turn(table):
    return (await table.fight()).turn == "Aria"


async def test_leaving_in_ones_own_turn_is_noticed_by_a_look_and_never_by_an_error(french_table):
    table = french_table
    await table.set_up("Aria", "Borin", foes=[OGRE])
    assert await is_arias_turn(table)
    await leave(table, table.one)
    for status, code in ((503, 0), (403, 50001), (404, 10004)):
        await table.env.advance_time(60)
        table.env.inject_error("GET", MEMBERS, status=status, code=code, times=None)
        before = fetches(table)
        await table.slash(table.two, "init status")
        assert fetches(table) > before
        assert not (await table.row()).away
        table.env.backend.faults.clear()
    before = fetches(table)
    await table.slash(table.two, "init status")
    assert fetches(table) == before  # not twice in a minute
    await table.env.advance_time(60)
    await table.slash(table.stranger, "pass")
    assert says(table.told, "told-left-player", "fr", who="Aria")
    assert table.pinged() == {table.two.id}
    accepted(await table.slash(table.gm, "gm player", fighter="Aria", player=table.stranger))
    await table.slash(table.two, "pass")
    assert table.pinged() == {table.stranger.id}


async def test_a_silent_lobby_is_checked_and_another_gm_takes_it_over(table):
    role = table.guild.create_role("GM")
    heir = table.guild.add_member(table.env.create_user("heir"), roles=[role])
    await table.set_up("Aria", "Borin", foes=[("Ogre", SLOW)], begin=False)
    await table.slash(table.manager, "config gm_role", role=role)
    assert_refused(await table.slash(heir, "gm take-over"), "managers-only")
    await leave(table, table.gm)
    await leave(table, table.two)
    await table.env.advance_time(7 * HOUR)
    assert says(story(table), "told-left-gm")
    assert says(story(table), "told-left-player", who="Borin")
    assert_refused(await table.press(table.one, "Take over"), "needs-gm-role")
    offer = table.prompt
    assert says(await table.press(heir, "Take over", offer), "told-gm-succeeded")
    assert_refused(await table.press(heir, "Take over", offer), "managers-only")
    accepted(await table.slash(heir, "init remove", target="Borin"))
    accepted(await table.slash(heir, "init begin"))
    assert times_said(story(table), "told-left-gm") == 1


async def test_a_co_gm_succeeds_the_gm_and_the_last_one_holds_nothing_up(table):
    await table.set_up(foes=[("Ogre", SLOW)])
    await table.slash(table.gm, "gm co-gm", member=table.stranger)
    await leave(table, table.gm)
    await table.slash(table.one, "pass")
    assert says(table.told, "told-gm-departed")
    assert (await table.row()).gm_ids == (table.stranger.id,)
    await table.slash(table.stranger, "gm pace pause")
    await leave(table, table.stranger)
    await table.slash(table.one, "init status")
    assert await is_arias_turn(table)
    assert "Take over as GM" in labels(table.latest)
    await table.slash(table.one, "pass")
    assert [why for _, why in await turns(table, "Ogre")] == ["absent", "absent"]


async def test_a_duel_is_forfeited_and_a_challenge_lapses(table):
    await duel(table, pace="none")
    assert await is_arias_turn(table)
    await leave(table, table.two)
    await table.slash(table.one, "pass")
    assert says(table.told, "told-forfeited", name="Borin")
    assert (await table.fight()).winner == "Aria"
    await end_duel(table, table.one)

    await table.slash(table.one, "duel", opponent=table.stranger, character="Aria")
    await leave(table, table.stranger)
    await table.slash(table.one, "init status")
    assert says(table.told, "told-left-duellist")
    assert await table.row() is None


async def test_a_duel_that_both_have_left_frees_its_channel(table):
    await duel(table, pace="none")
    await leave(table, table.one)
    await leave(table, table.two)
    await table.env.advance_time(DAY)
    assert await table.row() is None


async def test_between_fights_their_characters_are_kept_marked_and_left_out(table):
    await seed(table, (table.one.id, {"name": "Ana"}, {}), (table.two.id, {"name": "Bo"}, {}))

    async def rewarded(who):
        accepted(await table.slash(table.manager, "party reward", who=who, xp=1))
        return {part.name for part in (await recorded(table, "reward"))[-1].parts}

    await leave(table, table.two)
    assert times_said(await table.slash(table.manager, "party show"), "overview-departed") == 1
    assert (await rewarded("all"), await rewarded("Bo")) == ({"Ana"}, {"Bo"})
    assert fetches(table) == 2
    await table.restart()
    await table.slash(table.guild.add_member(table.two.user), "roll")
    assert await rewarded("all") == {"Ana", "Bo"}
