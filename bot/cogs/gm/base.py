"""What the subcommands of `/gm` share."""

from dataclasses import dataclass

import discord
from discord import app_commands

from bot.caller import FightRef
from bot.cogs.base import Cog
from bot.delivery.interaction_context import InteractionContext
from bot.fights.history.excerpts import History
from bot.fights.play import interventions
from bot.fights.seen_fight import SeenFight
from bot.fights.write_path import Operation
from bot.text import lookup
from bot.ui.card import Card
from rules.gm.commands import GmCommand
from rules.refusal import Refusal
from rules.visibility.view import FighterView


class GmCog(Cog):
    gm = app_commands.Group(name="gm", description="…", guild_only=True)


gm = GmCog.gm


@dataclass(frozen=True)
class GmRequest:
    """An interaction from one of the fight's GMs."""

    context: InteractionContext
    seen_fight: SeenFight

    @classmethod
    async def of(
        cls, interaction: discord.Interaction, fight_ref: FightRef | None = None
    ) -> "GmRequest":
        context = InteractionContext.of(interaction)
        seen_fight = await context.seen_fight(fight_ref)
        seen_fight.require_gm()
        return cls(context, seen_fight)

    @property
    def history(self) -> History:
        return History(self.context.services.database, self.context.caller)

    def one(self, typed: str) -> FighterView:
        return lookup.fighter(self.seen_fight.view, typed)

    def several(self, typed: str) -> list[str]:
        names = lookup.several(self.seen_fight.view, typed, ()) or (self.one(typed).name,)
        return list(dict.fromkeys(names))

    async def order(self, *commands: GmCommand) -> None:
        await self.run(interventions.order(*commands))

    async def run(self, operation: Operation, then: Card | None = None) -> None:
        """Always answered privately: were only secrets so, the difference would betray them."""
        fight_ref = self.seen_fight.fight_ref.any_prompt()
        await self.context.change(fight_ref, operation, secret=True, then=then)


def given(**options: object) -> dict[str, object]:
    """The options that were filled in, of which there must be one."""
    filled = {key: value for key, value in options.items() if value is not None}
    if not filled:
        raise Refusal("nothing-given")
    return filled
