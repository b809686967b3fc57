"""What the subcommands of `/gm` share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVarTuple

from discord import app_commands

from bot.caller import FightRef
from bot.cogs.registry import Cog
from bot.delivery.interaction_context import InteractionContext
from bot.fights.play import interventions
from bot.fights.seen_fight import SeenFight
from bot.fights.transaction import FightTransaction
from bot.text import lookup
from bot.text.refusals import refusing_invalid
from rules.gm.commands import GmCommand
from rules.refusal import Refusal
from rules.visibility.view import FighterView

_Ts = TypeVarTuple("_Ts")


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
        cls, context: InteractionContext, fight_ref: FightRef | None = None
    ) -> "GmRequest":
        seen_fight = await context.seen_fight(fight_ref)
        seen_fight.require_gm()
        return cls(context, seen_fight)

    def one(self, typed: str) -> FighterView:
        return lookup.fighter(self.seen_fight.view, typed)

    async def order(self, *commands: GmCommand) -> None:
        await self.run(interventions.order, commands)

    async def order_each(
        self, targets: str, command: Callable[..., GmCommand], **fields: object
    ) -> None:
        """The same command for each of the fighters named between commas."""
        names = lookup.several(self.seen_fight.view, targets, ()) or (self.one(targets).name,)
        with refusing_invalid():
            commands = [command(target=name, **fields) for name in dict.fromkeys(names)]
        await self.order(*commands)

    async def run(
        self, operation: Callable[[FightTransaction, *_Ts], Awaitable[None]], *args: *_Ts
    ) -> None:
        """Always answered privately: were only secrets so, the difference would betray them."""
        fight_ref = self.seen_fight.fight_ref.any_prompt()
        await self.context.change(fight_ref, operation, *args, secret=True)


def filled_in(**options: object) -> dict[str, object]:
    """There must be one at least."""
    filled = {key: value for key, value in options.items() if value is not None}
    if not filled:
        raise Refusal("nothing-given")
    return filled
