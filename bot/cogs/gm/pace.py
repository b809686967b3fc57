"""`/gm pace`: the time allowed, and the clock."""

import discord
from discord import app_commands

from bot.cogs.gm.base import GmCog, GmRequest, gm
from bot.fights.scheduling import pacing
from bot.text.durations import read_optional_pace, read_pace


class PaceCommands(GmCog):
    pace = app_commands.Group(name="pace", description="…", parent=gm)

    @pace.command(name="set")
    async def set_pace(self, interaction: discord.Interaction, pace: str) -> None:
        request = await GmRequest.of(interaction)
        await request.run(pacing.set_pace, read_optional_pace(pace))

    @pace.command()
    async def pause(self, interaction: discord.Interaction) -> None:
        await (await GmRequest.of(interaction)).run(pacing.pause)

    @pace.command()
    async def resume(self, interaction: discord.Interaction) -> None:
        await (await GmRequest.of(interaction)).run(pacing.resume)

    @pace.command()
    async def extend(self, interaction: discord.Interaction, by: str) -> None:
        request = await GmRequest.of(interaction)
        await request.run(pacing.extend, read_pace(by))

    @pace.command()
    async def nudge(self, interaction: discord.Interaction) -> None:
        await (await GmRequest.of(interaction)).run(pacing.nudge)
