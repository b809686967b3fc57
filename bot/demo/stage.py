"""A server with a GM, two players and a fight ready to play, set up through the real commands."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from simcord import ChannelHandle, MemberActor
from simcord.preview import Preview

from bot.client import Escarmouche
from bot.demo.locales import LOCALES, speaking
from bot.demo.time_skip import TimeSkip
from bot.maps.ready_made import maps
from bot.sheets import ready_made
from bot.storage.database import Database
from bot.text.words import Words
from rules.model.values import Mode


@asynccontextmanager
async def staged(
    words: Words, port: int, mode: Mode = "classic", pace: str = "none"
) -> AsyncIterator[Preview]:
    async with AsyncExitStack() as stack:
        # The simulated server starts empty each time, so its database does too.
        folder = stack.enter_context(TemporaryDirectory(prefix="escarmouche-demo-"))
        database = await Database.open(f"sqlite:///{Path(folder) / 'demo.sqlite3'}")
        stack.push_async_callback(database.close)
        stack.enter_context(speaking(words.language))
        bot = Escarmouche(database, tracker_interval=0, shard_count=1)
        time_skip = TimeSkip(bot)
        env = await stack.enter_async_context(simcord.run(bot, settle_timeout=30))
        env.backend.bot_user.name = "Escarmouche"
        # simcord listens in on the error handler, and would report every refusal as a crash.
        del bot.tree.on_error
        users = [env.create_user(words(f"demo-{who}")) for who in ("first", "second", "gm")]
        guild = env.create_guild("Escarmouche", owner=users[-1])
        channel = guild.create_text_channel(words("demo-channel"))
        table = [guild.add_member(user) for user in users]
        await env.settle()
        await _set_up_fight(channel, table, words, mode, pace)
        preview = env.preview(
            channel, viewers=table, layout="channel", locale=LOCALES[words.language], port=port
        )
        await stack.enter_async_context(preview)
        stack.callback(asyncio.create_task(time_skip.serve(env, preview)).cancel)
        yield preview


async def _set_up_fight(
    channel: ChannelHandle, table: list[MemberActor], words: Words, mode: Mode, pace: str
) -> None:
    first, second, gm = table
    monsters = ready_made.collection("monsters", words.language)
    heroes = ready_made.collection("heroes", words.language)
    scene = {"terrain": "cluttered", "map": maps(words.language)["bridge"].map.name}
    await gm.slash(channel, "init start", name=words("demo-fight"), mode=mode, pace=pace, **scene)
    await first.slash(channel, "init join", character=heroes["aria"].sheet.name)
    await second.slash(channel, "init join", character=heroes["selene"].sheet.name)
    goblins = {"name": monsters["goblin"].sheet.name, "count": 3, "auto": True}
    await gm.slash(channel, "init add", **goblins, distance=8)  # within reach of a first blow
    await gm.slash(channel, "init begin", instigator=heroes["aria"].sheet.name)
    if mode == "combo":  # the instigator declares last, and so sees the round resolve at once
        await second.slash(channel, "combo", actions=words("demo-sentence"))
