"""What the subcommands of `/gm` share."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar, TypeVarTuple

from discord import app_commands

from bot.caller import FightRef
from bot.cogs.gm import targets
from bot.cogs.gm.targets import GmTargets
from bot.cogs.registry import Cog
from bot.delivery.interaction_context import InteractionContext
from bot.fights.play import interventions
from bot.fights.play.interventions import Order
from bot.fights.seen_fight import SeenFight
from bot.fights.transaction import FightTransaction
from bot.fights.write_path import Receipt
from bot.text.refusals import refusing_invalid
from bot.ui.card import Row
from rules.copying import replace
from rules.gm.commands import GmCommand
from rules.model.events import Seen
from rules.model.sheet import names_of
from rules.refusal import Refusal
from rules.visibility.view import FighterView

_Ts = TypeVarTuple("_Ts")
_R = TypeVar("_R")

_MOST_NAMES = 25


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
        return targets.read_one(self.seen_fight.view, typed)

    async def order(self, *commands: GmCommand) -> None:
        await self.run(interventions.order, commands)

    def several(self, typed: str) -> GmTargets:
        return targets.read(self.seen_fight.view, typed)

    async def order_each(
        self,
        whom: str | GmTargets,
        command: Callable[..., Order],
        *notes: str,
        **fields: object,
    ) -> None:
        """The same command for each of the fighters named."""
        chosen = self.several(whom) if isinstance(whom, str) else whom
        with refusing_invalid():
            commands = {f.name: command(target=f.name, **fields) for f in chosen.fighters}
        await self.order_for(chosen, commands, *notes)

    async def order_for(
        self,
        chosen: GmTargets,
        commands: Mapping[str, Order | Sequence[Order]],
        *notes: str,
        offer: Row = (),
        remark: Callable[[Seen], str] | None = None,
    ) -> None:
        """One step to undo. The answer gives the `notes`, a `remark` on what happened, whom a
        group came to, and the story."""
        words, everyone = self.context.words, names_of(chosen.fighters)
        if not commands:
            raise Refusal("group-unaffected", names=everyone)
        # Whoever has the turn goes last, or another's turn could start halfway through a group.
        turn = self.seen_fight.view.turn if chosen.grouped else None
        ordered: list[Order] = []
        for name in sorted(commands, key=lambda name: name == turn):
            own = commands[name]
            ordered += own if isinstance(own, Sequence) else [own]
        receipt = await self.change(interventions.order_where_it_applies, ordered, chosen.grouped)
        lines = list(notes)
        if receipt and remark and (remarked := remark(receipt.events)):
            lines.append(remarked)
        if receipt and chosen.grouped:
            affected = [name for name in everyone if name in receipt.result]
            names = words.some_of(affected, _MOST_NAMES)
            lines.append(words("group-affected", count=len(affected), names=names))
            if others := [name for name in everyone if name not in affected]:
                lines.append(words("group-left-out", names=words.some_of(others)))
        await self.tell(receipt, *lines, retell=True, offer=offer)

    async def run(
        self, operation: Callable[[FightTransaction, *_Ts], Awaitable[None]], *args: *_Ts
    ) -> None:
        await self.tell(await self.change(operation, *args))

    async def change(
        self, operation: Callable[[FightTransaction, *_Ts], Awaitable[_R]], *args: *_Ts
    ) -> Receipt[_R] | None:
        context, fight_ref = self.context, self.seen_fight.fight_ref.any_prompt()
        return await context.services.fights.change(context.caller, fight_ref, operation, *args)

    async def tell(
        self, receipt: Receipt[object] | None, *notes: str, retell: bool = False, offer: Row = ()
    ) -> None:
        """Always privately: were only secrets so, the difference would betray them.

        `offer` is for an answer that does not become the panel, which has those buttons.
        """
        answer = self.context.answers.outcome(receipt, *notes, retell=retell)
        if offer and not self.context.replies.from_private_message:
            answer = replace(answer, rows=[offer])
        await self.context.announce(receipt, secret=True, answer=answer)


def filled_in(**options: object) -> dict[str, object]:
    """There must be one at least."""
    filled = {key: value for key, value in options.items() if value is not None}
    if not filled:
        raise Refusal("nothing-given")
    return filled
