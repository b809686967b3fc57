"""`/orders settings`."""

import discord
from discord import app_commands

from bot.cogs.base import Choices
from bot.cogs.orders.base import OrdersCog, orders
from bot.delivery.interaction_context import InteractionContext
from bot.fights.scheduling import preferences
from bot.text.time_zones import zone_suggestions
from bot.ui.orders.preferences import settings

_Short = app_commands.Range[str, 1, 100]


async def _zones(_: discord.Interaction, typed: str) -> Choices:
    return [app_commands.Choice(name=name, value=name) for name in zone_suggestions(typed)]


class PreferenceCommands(OrdersCog):
    @orders.command(name="settings")
    @app_commands.autocomplete(time_zone=_zones)
    async def own_settings(
        self,
        interaction: discord.Interaction,
        time_zone: _Short | None = None,
        quiet_hours: _Short | None = None,
        dm_reminders: bool | None = None,
        wait_and_see: bool | None = None,
    ) -> None:
        context = InteractionContext.of(interaction)
        chosen = await preferences.change(
            self.services.database,
            context.caller.user_id,
            time_zone=time_zone,
            quiet_hours=quiet_hours,
            dm_reminders=dm_reminders,
            wait_and_see=wait_and_see,
        )
        await context.show(settings(chosen, context.caller.now, context.words))
