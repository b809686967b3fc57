"""The board goes with every turn, and no failure to draw or send it loses one."""

import asyncio
import threading
from types import SimpleNamespace

import discord
import pytest

from bot.delivery import charts
from bot.pictures import board
from bot.pictures.canvas import Drawing
from tests.support.exports import contents
from tests.support.messages.pieces import blows_told
from tests.support.messages.reading import markup

OGRE = ("Ogre", {"hp": 90, "agility": 1, "intelligence": 1})
IN_WORDS = "Aria ▰▰▰▰▰▰▰▰ 34/34 HP"


def told_in_words(table):
    """The turn, and the board's text form on it and on the tracker."""
    pictures = [*table.latest.attachments, *table.trackers()[0].attachments]
    lists = IN_WORDS in table.told and IN_WORDS in table.tracker
    return blows_told(table.told, name="Aria") and lists and not pictures


@pytest.mark.usefixtures("pictures")
async def test_the_turn_and_the_tracker_carry_one_board_which_tells_no_secret(table):
    boards = []
    for hp, lurkers in ((90, []), (95, [("Lurker", {"hp": 9, "hidden": True, "agility": 1})])):
        channel = table.guild.create_text_channel(f"fight-{hp}")
        await table.set_up(foes=[("Ogre", OGRE[1] | {"hp": hp}), *lurkers], channel=channel)
        await table.slash(table.gm, "gm damage", channel, target="Aria", amount="2")
        await table.slash(table.one, "attack", channel, target="Ogre")
        for message in (table.story(channel)[-1], *table.trackers(channel)):
            boards.append((contents(table, message), message.attachments[0].description))
            assert message.embeds[-1].image.url.endswith(board.FILE_NAME)
    assert boards[1:] == boards[:-1]


async def test_a_server_that_turns_pictures_off_gets_the_text_form(table):
    await table.set_up(foes=[OGRE])
    await table.without_pictures()
    await table.slash(table.one, "attack", target="Ogre")
    assert told_in_words(table)
    assert "Round 1" in table.told


async def test_a_board_that_cannot_be_drawn_is_told_in_words(table, monkeypatch, logged_errors):
    await table.set_up(foes=[OGRE])
    monkeypatch.setattr(board, "draw", lambda *arguments: 1 / 0)
    await table.slash(table.one, "attack", target="Ogre")
    assert told_in_words(table)
    assert logged_errors
    logged_errors.clear()


def refuse_uploads(monkeypatch, status, code):
    refused = []

    def refusing(real):
        async def call(self, **message):
            if message.get("files") or message.get("attachments"):
                refused.append(real)
                kind = discord.Forbidden if status == 403 else discord.HTTPException
                raise kind(SimpleNamespace(status=status, reason=""), {"code": code})
            return await real(self, **message)

        return call

    for owner, name in (
        (discord.InteractionResponse, "send_message"),
        (discord.PartialMessageable, "send"),
        (discord.PartialMessage, "edit"),
    ):
        monkeypatch.setattr(owner, name, refusing(getattr(owner, name)))
    return refused


@pytest.mark.parametrize(("status", "code"), [(403, 400001), (413, 40005), (400, 20009)])
async def test_a_refused_upload_is_told_in_words_and_not_tried_again_for_an_hour(
    table, monkeypatch, status, code
):
    await table.set_up(foes=[OGRE])
    refused = refuse_uploads(monkeypatch, status, code)
    await table.slash(table.one, "attack", target="Ogre")
    assert told_in_words(table)
    refused.clear()
    await table.slash(table.gm, "pass")
    assert not refused
    await table.env.advance_time(3601)
    await table.slash(table.one, "pass")
    assert refused


async def test_an_upload_that_breaks_down_is_tried_again_without_the_picture(table, monkeypatch):
    await table.set_up(foes=[OGRE])
    refuse_uploads(monkeypatch, 500, 0)
    await table.slash(table.one, "attack", target="Ogre")
    await table.env.advance_time(15)
    assert blows_told(table.told, name="Aria")
    assert IN_WORDS in table.told


@pytest.mark.parametrize("right", ["attach_files", "embed_links"])
async def test_a_channel_that_withholds_a_right_gets_what_it_allows(table, right):
    withheld = {table.guild.default_role: discord.PermissionOverwrite(**{right: False})}
    table.channel = table.guild.create_text_channel("strict", overwrites=withheld)
    await table.set_up(foes=[OGRE, ("Rat", OGRE[1])])
    await table.press(table.one, "Ogre", await table.open_picker(table.one, "Attack"))
    assert told_in_words(table)
    assert bool(table.latest.embeds) == (right == "attach_files")
    assert table.pinged() == {table.gm.id}
    assert markup(table.latest).startswith(f"<@{table.gm.id}>")


async def test_a_board_is_drawn_once_and_gives_way_when_too_many_wait(table, monkeypatch):
    await table.set_up(foes=[OGRE])
    draw, draws = board.draw, []
    monkeypatch.setattr(board, "draw", lambda *shown: draws.append(shown) or draw(*shown))
    await table.slash(table.one, "pass")
    await table.slash(table.gm, "pass")
    assert len(draws) == 2
    monkeypatch.setattr(charts, "_MOST_WAITING", 0)
    await table.slash(table.one, "attack", target="Ogre")
    assert told_in_words(table)


async def test_trackers_that_are_catching_up_leave_a_turn_its_board(monkeypatch):
    turn_has_asked = threading.Event()

    def draw(*_shown):
        assert turn_has_asked.wait(10)
        return Drawing(b"board", "")

    def fight(number):
        seen = SimpleNamespace(fight_ref=SimpleNamespace(fight_id=number), view=None, language="en")
        return SimpleNamespace(seen_fight=seen, portraits={}, background=None, recap=None)

    monkeypatch.setattr(board, "draw", draw)
    monkeypatch.setattr(charts, "shows_board", lambda _announcement: True)
    pictures = charts.FightPictures()
    trackers = [pictures.of_tracker(fight(number)) for number in range(20)]
    boards = asyncio.gather(*trackers, pictures.of_announcement(fight(20)))
    await asyncio.sleep(0)
    turn_has_asked.set()
    assert [each and each.data for each in await boards] == [b"board"] * 21
