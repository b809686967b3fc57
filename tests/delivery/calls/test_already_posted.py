"""In doubt, the channel's history says whether a message went out."""

import aiohttp
import discord
import pytest

from bot.fights.history.announcements import Announcements
from bot.storage.errors import StorageFailure
from tests.support.messages.catalogue import says

OGRE = ("Ogre", {"hp": 500, "agility": 1, "intelligence": 1})
POSTS = "/channels/*/messages"


def histories(table):
    calls = table.env.http_requests
    return sum(call.method == "GET" and call.path.endswith("/messages") for call in calls)


@pytest.fixture
async def fighting(table):
    await table.without_pictures()
    await table.set_up(foes=[OGRE])
    assert histories(table) == 0
    return table


@pytest.mark.parametrize("readable", [True, False])
async def test_a_reply_that_a_crash_left_unrecorded_is_not_repeated(
    fighting, monkeypatch, readable
):
    async def crash(*_):
        raise StorageFailure("unavailable")

    table, before = fighting, len(fighting.story())
    with monkeypatch.context() as patch:
        patch.setattr(Announcements, "note_sent", crash)
        await table.slash(table.one, "attack", target="Ogre")
    if not readable:
        table.env.inject_error("GET", POSTS, status=403, code=50001)
    await table.restart()
    assert len(table.story()) - before == (1 if readable else 2)


async def test_a_reply_that_was_posted_and_reported_as_failed_is_not_repeated(
    fighting, monkeypatch
):
    send = discord.InteractionResponse.send_message

    async def lose_the_answer(*arguments, **options):
        await send(*arguments, **options)
        raise aiohttp.ServerDisconnectedError

    table, before = fighting, len(fighting.story())
    monkeypatch.setattr(discord.InteractionResponse, "send_message", lose_the_answer)
    await table.slash(table.one, "attack", target="Ogre")
    assert (len(table.story()) - before, histories(table)) == (1, 1)


async def test_an_earlier_message_that_reads_the_same_is_not_taken_for_it(fighting):
    table = fighting
    await table.slash(table.gm, "gm say", text="Thunder.")
    before = table.story()
    table.env.inject_error("POST", "/interactions/*", status=503)
    table.env.inject_error("POST", POSTS, status=503)
    assert says(await table.slash(table.gm, "gm say", text="Thunder."), "not-delivered")
    await table.restart()
    assert histories(table)
    (told,) = table.story()[len(before) :]
    assert told.embeds[0].description == before[-1].embeds[0].description
