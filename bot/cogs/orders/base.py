"""What the subcommands of `/orders` share."""

from discord import app_commands

from bot.cogs.base import Cog


class OrdersCog(Cog):
    orders = app_commands.Group(name="orders", description="…", guild_only=True)


orders = OrdersCog.orders
