"""What the subcommands of `/party` share."""

from collections import Counter

from discord import app_commands

from bot.cogs import suggest
from bot.cogs.base import Choices
from bot.cogs.registry import Cog
from bot.cogs.suggestion_labels import Asking
from bot.delivery.interaction_context import caller_of
from bot.delivery.services import Services
from bot.party import members
from bot.sheets import library
from bot.text.names import fold


class PartyCog(Cog):
    party = app_commands.Group(name="party", description="…", guild_only=True)


party = PartyCog.party


async def party_characters(asking: Asking, typed: str) -> Choices:
    """For `members.find`. Namesakes are told apart by their number."""
    interaction = asking.interaction
    database = Services.of(interaction.client).database
    async with library.reading(database, caller_of(interaction)) as opened:
        listed = await members.likeliest(opened, typed, suggest.MOST)
    counts = Counter(fold(each.name) for each in listed)
    names = [f"#{e.id} {e.name}" if counts[fold(e.name)] > 1 else e.name for e in listed]
    return [app_commands.Choice(name=name, value=name) for name in names]
