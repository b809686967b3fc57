"""A GM who runs a monster in sight and a hidden one, at a day's pace."""

import pytest

from tests.support.gm import gm
from tests.support.messages.catalogue import phrase, says, times_said
from tests.support.messages.pieces import blows_told
from tests.support.messages.reading import said, shown
from tests.support.messages.refusals import accepted, assert_refused
from tests.support.pace import DAY, HOUR, OGRE, SLOW, deadlines_shown, stored_quiet_hours, turns
from tests.support.table import labels

HIDDEN = {"hp": 30, "hidden": True, "agility": 30, "intelligence": 1}
GHOUL, FAST_GHOUL = ("Ghoul", HIDDEN), ("Ghoul", {**HIDDEN, "agility": 200})


async def ambush(table, *foes, **options):
    foes = foes or (("Ogre", SLOW), GHOUL)
    await table.set_up("Aria", "Borin", foes=foes, pace="24h", **options)


async def queued(table):
    return {name: each.command.do for name, each in (await table.row()).schedule.early.items()}


async def both_pass(table):
    for player in (table.one, table.two):
        await table.slash(player, "pass")


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("gm pace extend", {"by": "2h"}),
        ("gm pace pause", {}),
        ("attack", {"as_": "Ghoul", "target": "Aria"}),
    ],
)
async def test_undo_asks_before_passing_over_the_gms_own_change(table, command, options):
    await ambush(table)
    await table.slash(table.one, "attack", target="Ogre")
    accepted(await table.slash(table.gm, command, **options))
    asked = await gm(table, "undo")
    assert says(asked, "undo-question")
    assert says(asked, "told-attacked", name="Aria", target="Ogre")
    assert await turns(table, "Aria") == [("attack", None)]
    done = await table.press(table.gm, phrase("button-undo-step"), asked.response)
    assert says(done, "told-undone")
    assert await turns(table, "Aria") == []


async def test_undo_says_what_it_took_back_and_a_confirmation_goes_stale(table):
    await ambush(table)
    await table.slash(table.one, "attack", target="Ogre")
    await gm(table, "pace nudge")
    asked = await gm(table, "undo")
    await gm(table, "damage", target="Aria", amount="3")
    assert_refused(await table.press(table.gm, phrase("button-undo-step"), asked.response), "stale")
    assert says(await gm(table, "undo"), "damage", amount=3)
    assert says(await gm(table, "undo"), "told-attacked", name="Aria")


@pytest.mark.parametrize("pressed", [False, True])
async def test_a_bare_action_goes_to_a_fighter_in_sight_that_has_yet_to_choose(table, pressed):
    await ambush(table, ("Ogre", SLOW), ("Troll", {**SLOW, "agility": 5}), GHOUL)
    for action in ("dodge", "brace"):
        if pressed:
            await table.press(table.gm, phrase(f"button-{action}"))
        else:
            await table.slash(table.gm, action)
    assert await queued(table) == {"Troll": "dodge", "Ogre": "brace"}


async def test_a_bare_action_goes_to_a_hidden_fighter_only_if_there_is_no_other(table):
    await ambush(table, OGRE, GHOUL)
    await table.slash(table.gm, "dodge")
    await table.slash(table.gm, "init add", name="Shade", **HIDDEN)
    assert_refused(await table.slash(table.gm, "brace"), "which-hidden")
    assert await queued(table) == {"Ghoul": "dodge"}


@pytest.mark.parametrize(("typed", "meant"), [("8-7", "20:00-7:00"), ("15-13", "13:00-15:00")])
async def test_quiet_hours_last_sixteen_hours_at_most(table, typed, meant):
    answer = await table.slash(table.one, "orders settings", time_zone="UTC", quiet_hours=typed)
    assert_refused(answer, "quiet-too-long", meant=meant)
    accepted(await table.slash(table.one, "orders settings", time_zone="UTC", quiet_hours="16-8"))


async def test_longer_ones_that_were_stored_add_no_more_than_that(table):
    await stored_quiet_hours(table, table.one, 8, 7)
    await ambush(table)
    assert deadlines_shown(table) == [DAY + 3 * 16 * HOUR]


async def test_setting_the_same_pace_starts_deadlines_afresh(table):
    await ambush(table)
    await table.env.advance_time(5 * HOUR)
    await gm(table, "pace set", pace="24h")
    assert deadlines_shown(table) == [DAY]


@pytest.mark.parametrize("mode", ["classic", "combo"])
async def test_a_hidden_flight_comes_with_a_warning(table, mode):
    await ambush(table, mode=mode)
    assert says(await table.slash(table.gm, "flee", as_="Ghoul"), "early-hidden-flight")
    assert not says(await table.slash(table.gm, "flee", as_="Ogre"), "early-hidden-flight")


async def test_the_gm_can_still_let_it_escape(table):
    await ambush(table)
    await table.slash(table.gm, "flee", as_="Ghoul")
    table.dice.load(flee=[95])
    await both_pass(table)
    await gm(table, "ruling", fighter="Ghoul", verdict="success")
    assert not (await table.fighter("Ghoul")).standing


@pytest.mark.parametrize("pressed", [False, True])
async def test_a_first_turn_that_goes_by_is_offered_to_the_gm(table, pressed):
    await ambush(table, ("Ogre", SLOW), FAST_GHOUL, begin=False)
    if pressed:
        await table.press(table.gm, phrase("button-begin"))
    else:
        await table.slash(table.gm, "init begin")
    (notice,) = [m for m in table.messages(viewer=table.gm) if says(m, "hidden-went-by")]
    assert "Ghoul" not in said(table.messages())
    await table.press(table.gm, phrase("button-play-now", name="Ghoul"), notice)
    assert (await table.fight()).turn == "Ghoul"


async def test_in_combo_rounds_the_gm_is_only_told(table):
    await ambush(table, ("Ogre", SLOW), GHOUL, mode="combo", begin=False)
    table.dice.load(pool=[10, 10, 10, 1])
    await table.slash(table.gm, "gm auto", target="Ogre")
    await table.slash(table.gm, "init begin")
    (notice,) = [m for m in table.messages(viewer=table.gm) if says(m, "hidden-went-by")]
    assert not labels(notice)


async def test_orders_given_before_the_fight_play_at_the_first_turn(table):
    await ambush(table, ("Ogre", SLOW), FAST_GHOUL, begin=False)
    await table.slash(table.gm, "orders write", fighter="Ghoul", text="brace")
    await table.slash(table.gm, "init begin")
    assert await turns(table, "Ghoul") == [("brace", "hidden")]


@pytest.mark.parametrize("held", [False, True])
async def test_what_an_absent_gm_does_in_secret_is_not_announced(table, held):
    await ambush(table)
    if held:
        await table.slash(table.one, "pass")
        await gm(table, "undo")
    await table.slash(table.gm, "orders away")
    before = len(table.story())
    answer = await table.slash(table.gm, "attack", as_="Ghoul", target="Aria")
    assert says(answer, "early-still-away")
    await gm(table, "damage", target="Ghoul", amount="1")
    await gm(table, "test", target="Aria", characteristic="agility", secret=True)
    assert len(table.story()) == before
    await both_pass(table)
    assert await turns(table, "Ghoul") == [("attack", "early")]


async def test_the_gms_catch_up_opens_with_their_own_fighters(table):
    await ambush(table)
    await table.slash(table.gm, "dodge")
    await gm(table, "pace pause")
    header = said(await table.slash(table.gm, "orders catch-up")).partition("🕰️")[0]
    assert "Aria" not in header.partition("──")[0]
    assert says(header, "early-queued", name="Ogre")
    assert says(header, "early-hidden", name="Ghoul")
    assert says(header, "missed-turn", name="Aria")
    assert says(header, "missed-paused")


@pytest.mark.parametrize("paused", [False, True])
async def test_a_hold_ends_by_itself_after_one_pace_unless_paused(table, paused):
    await ambush(table)
    await table.slash(table.one, "pass")
    await gm(table, "undo")
    assert says(table.told, "prompt-held-until")
    assert says(await table.slash(table.two, "orders catch-up"), "missed-held")
    await table.env.advance_time(HOUR)
    await table.slash(table.two, "dodge")
    if paused:
        await gm(table, "pace pause")
    await table.restart()
    await table.env.advance_time(DAY - HOUR)
    assert deadlines_shown(table) == ([] if paused else [DAY])
    assert await turns(table, "Aria") == []
    await table.env.advance_time(DAY)
    assert await turns(table, "Borin") == ([] if paused else [("dodge", "early")])


async def test_a_hidden_fighters_orders_wait_during_a_pause(table):
    await ambush(table)
    panel = await table.slash(table.gm, "orders write", fighter="Ghoul", text="attack Aria")
    assert says(panel, "standing-played-hidden")
    await gm(table, "pace pause")
    await both_pass(table)
    assert (await turns(table, "Ghoul"), (await table.fight()).turn) == ([], "Ogre")
    await gm(table, "pace resume")
    await table.slash(table.gm, "pass")
    await both_pass(table)
    assert await turns(table, "Ghoul") == [("attack", "hidden")]


async def test_a_wait_is_told_once_and_the_ambush_opens_its_own_paragraph(table):
    await ambush(table, OGRE, GHOUL)
    for _ in range(2):
        await both_pass(table)
    story = await table.slash(table.gm, "orders catch-up")
    assert times_said(story, "told-unprompted-hidden", name="Ghoul") == 1
    assert not says(story, "told-skipped")
    await table.slash(table.gm, "attack", target="Aria")
    await both_pass(table)
    cards = (shown(embed.description) for embed in table.latest.embeds)
    (paragraph,) = [card for card in cards if says(card, "told-emerged")]
    assert paragraph.startswith(phrase("told-emerged", name="Ghoul", by="Aria"))
    assert blows_told(paragraph, name="Ghoul")
