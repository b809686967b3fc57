"""What the cogs share."""

from typing import get_args

from discord import app_commands
from discord.ext import commands

from bot.delivery.services import Services
from bot.text.words import Words

Choices = list[app_commands.Choice[str]]


class Cog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services


def choices(prefix: str, values: object) -> Choices:
    """Fixed choices for a `Literal`, each named by the catalogues' `<prefix>-<value>`."""
    english = Words("en").plain
    keys = {value: f"{prefix}-{value}" for value in get_args(values)}
    return [
        app_commands.Choice(name=app_commands.locale_str(english(key), key=key), value=value)
        for value, key in keys.items()
    ]
