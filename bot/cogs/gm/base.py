"""What the subcommands of `/gm` share."""

from dataclasses import dataclass

import discord
from discord import app_commands

from bot.cogs.base import Cog
from bot.delivery.exchange import Exchange
from bot.fights import interventions
from bot.fights.caller import Stamp
from bot.fights.history import History
from bot.fights.service import Operation
from bot.fights.sitting import Sitting
from bot.text import lookup
from bot.ui.screen import Screen
from rules.gm_commands import GmCommand
from rules.refusal import Refusal
from rules.view import FighterView


class GmCog(Cog):
    gm = app_commands.Group(name="gm", description="…", guild_only=True)


gm = GmCog.gm


@dataclass(frozen=True)
class Chair:
    """An interaction from one of the fight's GMs."""

    exchange: Exchange
    sitting: Sitting

    @classmethod
    async def of(cls, interaction: discord.Interaction, stamp: Stamp | None = None) -> "Chair":
        exchange = Exchange.of(interaction)
        sitting = await exchange.sitting(stamp)
        sitting.require_gm()
        return cls(exchange, sitting)

    @property
    def history(self) -> History:
        return History(self.exchange.services.database, self.exchange.caller)

    def one(self, typed: str) -> FighterView:
        return lookup.fighter(self.sitting.view, typed)

    def several(self, typed: str) -> list[str]:
        names = lookup.several(self.sitting.view, typed, ()) or (self.one(typed).name,)
        return list(dict.fromkeys(names))

    async def order(self, *commands: GmCommand) -> None:
        await self.run(interventions.order(*commands))

    async def run(self, operation: Operation, then: Screen | None = None) -> None:
        """Always answered privately: were only secrets so, the difference would betray them."""
        stamp = self.sitting.stamp.any_prompt()
        await self.exchange.change(stamp, operation, secret=True, then=then)


def given(**options: object) -> dict[str, object]:
    """The options that were filled in, of which there must be one."""
    filled = {key: value for key, value in options.items() if value is not None}
    if not filled:
        raise Refusal("nothing-given")
    return filled
