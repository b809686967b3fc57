import discord
import pytest

from bot.client import PERMISSIONS
from bot.fights.history.announcements import Announcements
from bot.storage.errors import StorageFailure
from tests.support import simulator
from tests.support.messages.catalogue import says
from tests.support.pace import SLOW

POSTS = "/channels/*/messages"


async def test_a_tracker_left_behind_by_a_crash_catches_up_at_the_next_start(table):
    await table.without_pictures()
    await table.set_up(foes=[("Ogre", {"hp": 500, "agility": 1, "intelligence": 1})])
    table.env.bot.services.trackers.refresh = lambda _: None
    await table.slash(table.gm, "gm damage", target="Aria", amount="3")
    health = f"{(await table.fighter('Aria')).hp}/"
    assert health not in table.tracker
    await table.restart()
    assert health in table.tracker
    await table.env.advance_time(10)
    assert await table.env.bot.services.announcements.trackers_behind() == []


@pytest.mark.parametrize("step", ["tracked", "note_tracker"])
async def test_a_tracker_outlasts_a_fault_of_the_database(table, monkeypatch, step):
    async def fail(*_):
        raise StorageFailure("locked")

    await table.without_pictures()
    with monkeypatch.context() as patch:
        patch.setattr(Announcements, step, fail)
        await table.slash(table.gm, "init start")
        await table.slash(table.gm, "init add", name="Wolf")
    await table.env.advance_time(10)
    assert len(table.trackers()) == 1
    assert "Wolf" in table.tracker


@pytest.mark.parametrize(("status", "code"), [(400, 30046), (429, 30046), (503, 0)])
async def test_a_tracker_whose_edit_fails_is_kept_and_edited_later(table, status, code):
    await table.without_pictures()
    await table.set_up(foes=[("Ogre", SLOW)])
    (old,) = table.trackers()
    table.env.inject_error("PATCH", f"{POSTS}/*", status=status, code=code, times=2)
    await table.slash(table.one, "pass")
    assert "▶ Aria" in table.tracker
    await table.env.advance_time(60)
    assert [tracker.id for tracker in table.trackers()] == [old.id]
    assert "▶ Ogre" in table.tracker


@pytest.mark.parametrize("command", ["init start", "duel"])
@pytest.mark.parametrize(
    ("place", "status", "warning"),
    [
        ("channel", 403, "cannot-post"),
        ("thread", 403, "not-in-thread"),
        ("thread", None, None),
        ("channel", 503, None),
    ],
)
async def test_opening_a_fight_warns_if_the_tracker_is_refused(
    table, command, place, status, warning
):
    channel = table.channel
    if place == "thread":
        private = discord.ChannelType.private_thread.value
        channel = simulator.thread_of(table.env, channel, "aside", table.one, type=private)
    if status:
        table.env.inject_error("POST", POSTS, status=status, code=50001, times=None)
    options = {"opponent": table.two, "character": "Aria"} if command == "duel" else {}
    result = await table.slash(table.one, command, channel=channel, **options)
    private = [message for message in result.followups if message.ephemeral]
    given = [key for key in ("cannot-post", "not-in-thread") if says(private, key)]
    assert given == ([warning] if warning else [])
    assert await table.row(channel)


async def test_the_invitation_asks_to_mark_refused_messages(table):
    assert PERMISSIONS.add_reactions
    assert f"permissions={PERMISSIONS.value}" in table.env.bot.invite_link
