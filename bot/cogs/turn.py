"""One fighter's moment to act, whether it comes by a slash command or by a press."""

from dataclasses import dataclass

import discord
from pydantic import TypeAdapter

from bot.cogs.registry import Press
from bot.delivery.exchange import Exchange
from bot.fights import operations
from bot.fights.desk import sets_modifiers
from bot.fights.sitting import Sitting, is_unseen
from bot.text.refusals import refusing_invalid
from bot.ui import pickers
from bot.ui.routes import ref
from rules import legality, options
from rules.actions import Action, Attack, Concentrate, Use
from rules.fighter import Fighter
from rules.refusal import Refusal
from rules.sheet import Ability
from rules.values import FreeText
from rules.view import FightView

_ROLEPLAY: TypeAdapter[str] = TypeAdapter(FreeText)


def roleplay(typed: str | None) -> str | None:
    with refusing_invalid("rp"):
        return _ROLEPLAY.validate_python(typed) if typed and typed.strip() else None


@dataclass(frozen=True)
class Turn:
    exchange: Exchange
    sitting: Sitting
    actor: Fighter
    rp: str | None = None

    @classmethod
    async def typed(
        cls, interaction: discord.Interaction, as_: str | None, rp: str | None
    ) -> "Turn":
        """The prompt is read here, before the lock, so that a doubled command acts only once."""
        exchange = Exchange.of(interaction)
        sitting = await exchange.sitting()
        return cls(exchange, sitting, sitting.actor(as_), roleplay(rp))

    @classmethod
    async def pressed(cls, exchange: Exchange, press: Press) -> "Turn":
        """The press's first argument is the fighter that it was offered to."""
        sitting = await exchange.sitting(press.route.stamp)
        actor = sitting.actor()
        if ref(actor.name) != press.route.argument(0):
            raise Refusal("stale")
        return cls(exchange, sitting, actor)

    @property
    def view(self) -> FightView:
        return self.sitting.view

    async def play(self, action: Action) -> None:
        operation = operations.play(action, self.rp)
        await self.exchange.change(self.sitting.stamp, operation, secret=self._is_secret(action))

    async def use(self, ability: Ability) -> None:
        """Use an ability with no target named, asking for one only if there is a real choice."""
        view, actor = self.view, self.actor
        legality.check_ready(actor, ability, view.house)
        planned = (
            actor.concentration.targets if actor.concentration and actor.progress(ability) else ()
        )
        targets = legality.still_reachable(view, actor, ability, planned) or self._obvious(ability)
        if targets:
            await self.play(Use(by=actor.name, ability=ability.name, targets=targets))
        else:
            await self.ask_targets(ability, 0)

    async def ask_targets(self, ability: Ability, page: int) -> None:
        words = self.exchange.words
        await self.exchange.show(
            pickers.ability_targets(self.sitting, self.actor, ability, page, words)
        )

    def _obvious(self, ability: Ability) -> tuple[str, ...]:
        hostile = options.is_meant_for_foes(ability)
        reachable = options.ability_targets(self.view, self.actor, ability)
        likely = [other for other in reachable if (other.side != self.actor.side) == hostile]
        if not hostile and ability.kind == "skill" and ability.targets == 1:
            return (self.actor.name,)
        return (likely[0].name,) if len(likely) == 1 else ()

    def _is_secret(self, action: Action) -> bool:
        """Whether a slash command's options hold something that the channel will not be told."""
        if self.exchange.interaction.type is not discord.InteractionType.application_command:
            return False
        named = [action.target] if isinstance(action, Attack) else getattr(action, "targets", ())
        involved = [self.view.find(name) for name in (action.by, *named)]
        if any(map(is_unseen, involved)):
            return True
        return self.actor.secret and (isinstance(action, Concentrate) or sets_modifiers(action))
