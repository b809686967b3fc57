"""What is committed is told: once if Discord behaves, late if it does not, and always in order."""

import asyncio
import threading

import pytest

from bot.delivery import outbox_sender, replies
from bot.storage.fights import outbox
from bot.ui.turn import menu_odds
from rules.gm.commands import GiveEffect, Skip
from rules.odds import branching
from tests.support.messages.catalogue import phrase, says, times_said
from tests.support.messages.pieces import blows_told
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.table import labels

OGRE = ("Ogre", {"hp": 500, "agility": 1, "intelligence": 1})
POSTS = "/channels/*/messages"


def posts(table):
    return [
        r for r in table.env.http_requests if r.method == "POST" and r.path.endswith("/messages")
    ]


def arrivals(table):
    names = ("Aria", "Ogre", "Wolf", "Troll")
    return [name for m in table.story() for name in names if says(m, "told-joined", names=name)]


async def test_an_ordinary_action_costs_one_call_against_the_global_limit(table):
    await table.set_up(foes=[OGRE])
    before = len(table.env.http_requests)
    await table.slash(table.one, "attack", target="Ogre")
    calls = [r for r in table.env.http_requests[before:] if r.path.startswith("/channels")]
    assert [call.method for call in calls] == ["PATCH"]


async def test_a_slow_commit_is_deferred_and_then_posted(table, monkeypatch):
    await table.set_up(foes=[OGRE])
    add = outbox.add

    async def slow(*arguments):
        await asyncio.sleep(0.05)
        await add(*arguments)

    monkeypatch.setattr(replies, "PATIENCE", 0.01)
    monkeypatch.setattr(outbox, "add", slow)
    result = await table.slash(table.one, "attack", target="Ogre")
    assert result.response.ephemeral
    assert says(result, "done")
    assert blows_told(table.told, name="Aria", target="Ogre")
    assert table.pinged() == {table.gm.id}


async def test_an_expired_interaction_does_not_lose_the_turn(table):
    await table.set_up(foes=[OGRE])
    table.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=None)
    await table.one.slash(table.channel, "attack", target="Ogre")
    assert blows_told(table.told, name="Aria", target="Ogre")


async def test_an_outage_is_retried_and_only_the_last_message_has_the_prompt(table):
    await table.set_up(foes=[OGRE])
    table.env.inject_error("POST", POSTS, status=503, times=2)
    for name in ("Wolf", "Troll"):
        assert says(await table.slash(table.gm, "init add", name=name), "not-delivered")
    assert arrivals(table) == ["Aria", "Ogre"]
    await table.env.advance_time(60)
    assert arrivals(table) == ["Aria", "Ogre", "Wolf", "Troll"]
    assert [bool(labels(message)) for message in table.story()[-2:]] == [False, True]


async def test_what_was_unsent_goes_out_after_a_restart(table):
    await table.without_pictures()
    await table.set_up(foes=[OGRE])
    table.env.inject_error("POST", POSTS, status=503)
    await table.slash(table.gm, "init add", name="Wolf")
    await table.restart()
    await table.env.settle()
    assert arrivals(table) == ["Aria", "Ogre", "Wolf"]
    assert "Wolf" in table.tracker


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (403, 160005), (404, 10003)])
async def test_a_closed_door_is_not_knocked_on_until_the_next_interaction(table, status, code):
    await table.set_up(foes=[OGRE])
    table.env.inject_error("POST", POSTS, status=status, code=code)
    await table.slash(table.gm, "init add", name="Wolf")
    tried = len(posts(table))
    await table.env.advance_time(3600)
    await table.restart()
    assert len(posts(table)) == tried
    assert_refused(await table.slash(table.stranger, "pass"), "not-in-fight")
    assert arrivals(table) == ["Aria", "Ogre", "Wolf"]


async def test_a_story_that_discord_rejects_does_not_block_the_fight(table):
    await table.set_up(foes=[OGRE])
    table.env.inject_error("POST", POSTS, status=400, code=200000, times=2)  # and without its board
    await table.slash(table.gm, "init add", name="Wolf")
    assert says(table.told, "story-lost")
    assert says(await table.press(table.one, "Brace"), "told-brace", name="Aria")


async def test_a_story_that_cannot_be_worded_does_not_block_the_fight(
    table, monkeypatch, logged_errors
):
    await table.set_up(foes=[OGRE])
    monkeypatch.setattr(outbox_sender, "announcement_cards", lambda announcement: 1 / 0)
    await table.slash(table.one, "pass")
    assert len(logged_errors) == 1
    logged_errors.clear()
    assert phrase("button-attack") in labels(table.latest)


async def test_a_crowds_blows_are_one_line_and_all_are_in_details(table):
    rats = {"count": 60, "auto": True, "damage": "0", "strength": 1}
    await table.set_up(foes=[("Giant rat", rats)])
    before = len(table.story())
    table.dice.load(attack=[50] * 60)
    await table.slash(table.one, "pass")
    (told,) = table.story()[before:]
    assert says(told, "verdict-group", target="Aria", hits=0)
    details, blows = (await table.press(table.two, "Details")).response, 0
    for page in range(2, 99):
        blows += times_said(details, "told-attacked")
        if not any(label.endswith("▶") for label in labels(details)):
            break
        await table.press(table.two, f"{page}/", details)
    assert blows == 60


async def test_a_long_story_is_three_messages_and_only_the_last_pings(table):
    await table.set_up(foes=[OGRE])
    before = len(table.story())
    effects = ({"name": f"A curse with a very long name {number}"} for number in range(50))
    curses = [GiveEffect(target=name, effect=e) for e in effects for name in ("Aria", "Ogre")]
    await table.gm_plays(*curses, *curses, Skip())
    first, second, last = pages = table.story()[before:]
    assert "long name 0" in said(first)
    assert says(second, "verdict-omitted")
    assert [table.pinged(page) for page in pages] == [set(), set(), {table.gm.id}]
    assert phrase("button-details") in labels(last)


async def test_a_turn_from_a_private_picker_is_told_in_a_channel_message(table):
    await table.set_up(foes=[OGRE, ("Wolf", 1)])
    while (await table.fight()).turn != "Aria":
        await table.slash(table.gm, "pass")
    picker = await table.open_picker(table.one, "Attack")
    assert picker.ephemeral
    before = len(posts(table))
    result = await table.press(table.one, "Ogre", picker)
    assert blows_told(table.told, name="Aria", target="Ogre")
    assert (result.followups, len(posts(table))) == ([], before + 1)


@pytest.fixture
def read_back(monkeypatch):
    """The fights whose outbox was read."""
    fights, oldest = [], outbox.oldest

    async def noted(connection, fight_id, count):
        fights.append(fight_id)
        return await oldest(connection, fight_id, count)

    monkeypatch.setattr(outbox, "oldest", noted)
    return fights


async def test_an_action_is_told_as_it_would_be_read_back(table, read_back, monkeypatch):
    await table.set_up(foes=[OGRE])
    announcements, both = table.env.bot.services.announcements, []
    oldest = announcements.oldest

    async def both_ways(fight_id, committed):
        both.append(await oldest(fight_id, committed))
        assert not read_back
        both.append(await oldest(fight_id))
        return both[0]

    read_back.clear()
    monkeypatch.setattr(announcements, "oldest", both_ways)
    assert blows_told(await table.slash(table.one, "attack", target="Ogre"), name="Aria")
    assert both == [both[1]] * 2


async def test_what_another_sender_has_told_meanwhile_is_not_told_again(table, monkeypatch):
    await table.set_up(foes=[OGRE])
    sender = table.env.bot.services.outbox_sender
    deliver = sender.deliver

    async def overtaken(fight_id, *rest):
        await deliver(fight_id)
        return await deliver(fight_id, *rest)

    monkeypatch.setattr(sender, "deliver", overtaken)
    await table.slash(table.one, "attack", target="Ogre")
    assert blows_told(table.story(), name="Aria") == 1


async def test_only_dear_odds_are_worded_off_the_loop(table, monkeypatch):
    await table.set_up(foes=[OGRE])
    loop, cards, worded = threading.current_thread(), outbox_sender.announcement_cards, []

    def noted(*arguments):
        pages = cards(*arguments)
        worded.append((threading.current_thread() is loop, pages[-1].rows[0][0].options))
        return pages

    monkeypatch.setattr(outbox_sender, "announcement_cards", noted)
    for work in (branching.BRIEF_WORK, 1):
        monkeypatch.setattr(branching, "BRIEF_WORK", work)
        menu_odds._kept.cache_clear()
        await table.slash(table.one, "pass")
        await table.slash(table.gm, "pass")
    _, (on_the_loop, menu), _, in_a_thread = worded
    assert on_the_loop
    assert "%" in menu[0].description
    assert in_a_thread == (False, menu)
