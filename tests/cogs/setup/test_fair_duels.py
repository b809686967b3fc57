"""Neither duellist can stall, nor spring a sheet on the other."""

import pytest

from bot.fights.play import acceptance
from rules.copying import replace
from rules.model.sheet import Sheet
from tests.support.campaign import make, set_field
from tests.support.duels import duel, end_duel
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.pace import DAY, HOUR, deadlines_shown, stored_quiet_hours, turns
from tests.support.table import labels


async def wait(table, hours):
    for _ in range(hours):
        await table.env.advance_time(HOUR)


async def test_by_default_each_has_a_day_and_is_asked_in_turn(table):
    await duel(table)
    assert (table.pinged(), deadlines_shown(table)) == ({table.one.id}, [DAY])
    await table.slash(table.one, "pass")
    assert (table.pinged(), deadlines_shown(table)) == ({table.two.id}, [DAY])


@pytest.mark.parametrize(("options", "hours"), [({}, 24), ({"pace": "2h"}, 2)])
async def test_quiet_hours_add_ten_hours_a_day_at_most(table, options, hours):
    await stored_quiet_hours(table, table.one, 0, 23)
    await duel(table, **options)
    assert deadlines_shown(table) == [(hours + 10) * HOUR]


@pytest.mark.parametrize("mode", ["classic", "combo"])
@pytest.mark.parametrize("pace", ["20min", "1h"])
async def test_two_deadlines_missed_in_a_row_forfeit_the_duel(table, mode, pace):
    await duel(table, "Aria", "Kael" if pace == "1h" else "Borin", mode=mode, pace=pace)
    for missed in range(2):
        assert not (await table.fight()).decided, missed
        await table.slash(table.one, "dodge" if missed else "pass")
        await table.env.advance_time(HOUR if pace == "1h" else 20 * 60)
    fight = await table.fight()
    assert fight.winner == "Aria"
    assert all(fighter.yielded for fighter in fight.fighters if fighter.name != "Aria")
    assert says(table.told, "told-forfeited")
    assert not says(table.told, "told-yielded")
    await end_duel(table, table.one)


async def test_nobody_wins_while_both_are_silent_and_the_first_back_does(table):
    await duel(table, pace="10min")
    await wait(table, 2)
    assert not (await table.fight()).decided
    await table.slash(table.one, "pass")
    assert (await table.fight()).winner == "Aria"


async def test_a_duellist_who_says_they_are_away_is_played_by_their_orders(table):
    await duel(table)
    await table.slash(table.two, "orders away")
    for _ in range(3):
        await table.slash(table.one, "pass")
    assert await turns(table, "Borin") == [("dodge", "absent")] * 3


async def test_with_no_deadline_the_win_can_be_claimed_after_a_week(table):
    await duel(table, pace="none")
    claim = phrase("button-claim-win")
    await table.slash(table.one, "pass")
    await table.env.advance_time(6 * DAY)
    assert claim not in labels((await table.slash(table.one, "init end")).response)
    await table.slash(table.two, "gm undo")  # asking for something is not playing
    await table.env.advance_time(DAY)
    assert claim not in labels((await table.slash(table.two, "init end")).response)
    offer, twin = [(await table.slash(table.one, "init end")).response for _ in range(2)]
    await table.press(table.one, claim, offer)
    assert (await table.fight()).winner == "Aria"
    assert_refused(await table.press(table.one, claim, twin), "stale")


async def challenge(table):
    await make(table, table.one, "Ysolde", 25)
    await make(table, table.two, "Tristan", 30)
    await table.slash(table.one, "duel", opponent=table.two)


@pytest.mark.parametrize("change", ["sheet", "character"])
async def test_a_change_after_the_opponent_has_read_the_sheet_is_not_accepted(table, change):
    await challenge(table)
    read = (await table.press(table.two, "Read the sheets")).response
    assert "25/25" in said(read)
    if change == "sheet":
        await set_field(table, table.one, "Ysolde", hp=44)
    else:
        await table.slash(table.one, "init join", character="Borin")
    again = await table.press(table.two, "Accept", read)
    assert says(again, "duel-sheets-changed")
    assert "44/44" in said(again)
    assert len((await table.fight()).fighters) == 1
    await table.press(table.two, "Accept", again.response)
    assert table.pinged() == {table.one.id}
    await table.press(table.one, "Accept")
    assert (await table.fight()).begun


@pytest.mark.parametrize("change", ["sheet", "character"])
async def test_a_change_voids_the_acceptance_that_was_given(table, change):
    await challenge(table)
    await table.press(table.two, "Accept")
    assert_refused(await table.press(table.two, "Accept"), "needs-the-other")
    if change == "sheet":
        await set_field(table, table.one, "Ysolde", hp=44)
    else:
        await table.slash(table.one, "init join", character="Borin")
    await table.press(table.one, "Accept")
    await table.restart()
    assert (table.pinged(), (await table.fight()).begun) == ({table.two.id}, False)
    await table.press(table.two, "Accept")
    fight = await table.fight()
    assert (fight.begun, sorted(f.hp for f in fight.fighters)) == (True, [30, 44])


async def test_the_challenged_cannot_change_theirs_unseen_either(table):
    await challenge(table)
    await table.press(table.two, "Accept")
    await set_field(table, table.two, "Tristan", hp=90)
    assert says(await table.press(table.one, "Accept"), "duel-sheets-changed")
    assert not (await table.fight()).begun


async def test_a_new_field_on_sheets_voids_no_acceptance(table, monkeypatch):
    await challenge(table)
    await table.press(table.two, "Accept")
    party = acceptance.party

    class LaterSheet(Sheet):
        luck: int = 0

    def later(*duellist):
        return [replace(f, sheet=LaterSheet(**dict(f.sheet))) for f in party(*duellist)]

    monkeypatch.setattr(acceptance, "party", later)
    await table.press(table.one, "Accept")
    assert (await table.fight()).begun
