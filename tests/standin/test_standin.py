"""What the process tests take on trust, checked with discord.py's own HTTP client."""

import io
from contextlib import suppress
from types import SimpleNamespace

import discord
import pytest

from tests.standin import rate_limits
from tests.standin.faults import Fail
from tests.standin.launcher import refuse_outside
from tests.standin.server import TOKEN, Call, StandIn
from tests.standin.world import BOT_ID, EPHEMERAL, Interaction
from tests.support.messages.reading import markup


@pytest.fixture
async def standin():
    async with StandIn() as server:
        yield server


@pytest.fixture
async def client(standin, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{standin.port}/api/v10")
    async with discord.Client(intents=discord.Intents(guilds=True)) as logged_in:
        await logged_in.login(TOKEN)
        yield logged_in


async def test_a_channel_keeps_nonces_files_edits_and_pins(standin, client):
    channel = await standin.add_channel()
    target = client.get_partial_messageable(channel.id)
    standin.faults.append(Fail("send", 429))
    sent = await target.send("one", nonce="n", file=discord.File(io.BytesIO(b"bytes"), "a.txt"))
    await target.send("one again", nonce="n")
    await sent.edit(content="edited")
    await sent.pin()
    (kept,) = channel.public
    assert (markup(kept), kept.files, kept.pinned) == ("edited", {"a.txt": b"bytes"}, True)
    assert [call.status for call in standin.calls_to("send")] == [429, 200, 200]
    await sent.delete()
    with pytest.raises(discord.NotFound):
        await sent.edit(content="gone")


def test_the_rate_limits_refuse_what_is_too_many_and_spare_replies(monkeypatch):
    monkeypatch.setattr(rate_limits, "time", SimpleNamespace(monotonic=lambda: 0, time=lambda: 0))
    limits, headers = rate_limits.RateLimits(), {}

    def count(name, times, **place):
        for _ in range(times):
            with suppress(rate_limits.TooManyCalls):
                limits.count(Call(name, place, {}), headers)

    count("send", 6, channel="1")
    assert (headers["X-RateLimit-Remaining"], headers["Retry-After"]) == ("0", "5")
    count("send", 5, channel="2")
    count("answer", 100, token="t")
    count("member", 41)
    assert (limits.refused, limits.busiest_second) == ({"channel": 1, "global": 2}, 52)


async def test_the_history_is_newest_first_and_has_nothing_private(standin, client):
    channel = await standin.add_channel()
    first, *_ = (channel.post({"content": text}) for text in "abc")
    channel.post({"content": "private", "flags": EPHEMERAL})
    history = client.get_partial_messageable(channel.id).history
    assert [m.content async for m in history(limit=2)] == ["c", "b"]
    assert [m.content async for m in history(limit=1, after=discord.Object(first.id))] == ["b"]


async def test_only_a_former_member_is_unknown(standin, client):
    guild = (await standin.add_channel()).guild
    guild.departed.add(2)
    assert (await client.http.get_member(guild.id, 1))["user"]["id"] == "1"
    with pytest.raises(discord.NotFound, match="10007"):
        await client.http.get_member(guild.id, 2)


async def test_an_interaction_is_answered_once_and_a_private_defer_stays_private(standin, client):
    interaction = standin.interactions["t"] = Interaction(await standin.add_channel(), user_id=1)

    def post(path, **body):
        return client.http.request(discord.http.Route("POST", path), json=body)

    await post("/interactions/1/t/callback", type=5, data={"flags": EPHEMERAL})
    with pytest.raises(discord.HTTPException, match="40060"):
        await post("/interactions/1/t/callback", type=4, data={"content": "again"})
    await post(f"/webhooks/{BOT_ID}/t", content="first")
    await post(f"/webhooks/{BOT_ID}/t", content="second")
    assert (markup(interaction.reply), interaction.reply.ephemeral) == ("first", True)
    assert [markup(message) for message in interaction.channel.public] == ["second"]
    assert {call.name for call in standin.calls if call.counts_globally} == {"login", "application"}


def test_the_launchers_hook_lets_only_loopback_through():
    """Called as a plain function: no socket is involved."""
    refuse_outside("socket.connect", (None, ("127.0.0.1", 1)))
    with pytest.raises(RuntimeError, match="loopback"):
        refuse_outside("socket.connect", (None, ("elsewhere.invalid", 1)))
    with pytest.raises(RuntimeError, match="loopback"):
        refuse_outside("socket.getaddrinfo", ("elsewhere.invalid", 1))
