"""One fighter's moment to act, whether it comes by a slash command, a press or a sentence."""

from collections.abc import Sequence
from dataclasses import dataclass

import discord
from pydantic import TypeAdapter

from bot.cogs.registry import Press
from bot.delivery.exchange import Exchange
from bot.delivery.overheard import Overheard
from bot.fights import operations
from bot.fights.desk import sets_modifiers
from bot.fights.notebook import Notebook, once_for
from bot.fights.sitting import Sitting, is_unseen
from bot.storage.posts import Post
from bot.text import lookup
from bot.text.refusals import refusing_invalid
from bot.ui import pickers
from bot.ui.receipts import combo_receipt, is_announced_in_full, understood
from bot.ui.routes import by_ref, ref
from rules import legality, options, rounds
from rules.actions import Action, Attack, Concentrate, Use
from rules.combo import completion, plan
from rules.combo.parts import Combo, Complement
from rules.fighter import Fighter
from rules.refusal import Refusal
from rules.sheet import Ability, names_of
from rules.values import FreeText
from rules.view import FightView

_ROLEPLAY: TypeAdapter[str] = TypeAdapter(FreeText)


def roleplay(typed: str | None) -> str | None:
    with refusing_invalid("rp"):
        return _ROLEPLAY.validate_python(typed) if typed and typed.strip() else None


def fighter_for(sitting: Sitting, typed: str | None) -> Fighter:
    """The reader's fighter that is named, or else called, or else their first."""
    view, own = sitting.view, sitting.own_fighters
    named = lookup.fighter(view, typed, own) if typed else None
    if named and not named.mine:
        raise Refusal("not-yours", name=named.name, own=names_of(own))
    for fighter in (named, view.find(view.turn), *own):
        if fighter and fighter.mine and fighter.details:
            return fighter.details
    return sitting.actor()  # which says why there is nobody


@dataclass(frozen=True)
class Turn:
    """Every slash command, button, builder and sentence ends in `play`."""

    exchange: Exchange | Overheard
    sitting: Sitting
    actor: Fighter
    rp: str | None = None
    post: Post | None = None  # the channel message being played

    @classmethod
    def of(
        cls,
        exchange: Exchange | Overheard,
        sitting: Sitting,
        name: str | None,
        *,
        rp: str | None = None,
        post: Post | None = None,
    ) -> "Turn":
        """For one of the caller's fighters, whose moment may not have come."""
        return cls(exchange, sitting, fighter_for(sitting, name), rp, post)

    @classmethod
    async def typed(
        cls, interaction: discord.Interaction, as_: str | None, rp: str | None
    ) -> "Turn":
        """The prompt is read here, before the lock, so that a doubled command acts only once."""
        exchange = Exchange.of(interaction)
        turn = cls.of(exchange, await exchange.sitting(), as_, rp=roleplay(rp))
        turn.require_moment()
        return turn

    @classmethod
    async def pressed(cls, exchange: Exchange, press: Press) -> "Turn":
        """The press's first argument is the fighter that it was offered to."""
        sitting, offered_to = await exchange.sitting(press.route.stamp), press.route.argument(0)
        if press.route.stamp.prompt is None:
            return cls.of(exchange, sitting, by_ref(sitting.view.fighters, offered_to).name)
        actor = sitting.actor()
        if ref(actor.name) != offered_to:
            raise Refusal("stale")
        return cls(exchange, sitting, actor)

    @classmethod
    async def resumed(
        cls, exchange: Exchange, press: Press, key: str
    ) -> tuple["Turn", Action | Combo]:
        """With the command on a slip, which only its author can take up."""
        sitting = await exchange.sitting(press.route.stamp)
        slip = await Notebook(exchange.services.database, exchange.caller.user_id, sitting).slip(
            key
        )
        if slip.command is None or sitting.view.find(slip.command.by) is None:
            raise Refusal("stale")
        return cls.of(exchange, sitting, slip.command.by, rp=slip.rp, post=slip.post), slip.command

    @property
    def view(self) -> FightView:
        return self.sitting.view

    @property
    def notebook(self) -> Notebook:
        return Notebook(self.exchange.services.database, self.exchange.caller.user_id, self.sitting)

    def require_moment(self) -> None:
        """Refuse unless the fight is waiting for this fighter."""
        self.sitting.actor(self.actor.name)

    def checked(self, command: Action | Combo) -> Action | Combo:
        """The command as this round takes it. A refusal comes from the caller's view alone."""
        actor, house = self.actor, self.view.house
        if self.view.mode == "combo":
            if isinstance(command, Use) and self._needs_ritual(command.ability):
                command = Concentrate(
                    by=command.by, ability=command.ability, targets=command.targets
                )
            if isinstance(command, Combo):
                command = completion.with_required(actor, command, house)
        rounds.check(self.view, actor, command)
        return command

    async def play(
        self, stated: Action | Combo, *, heard: bool = False, added: Sequence[Complement] = ()
    ) -> None:
        """With `heard`, the command was read from a sentence, which left out what is `added`."""
        self.require_moment()
        command = self.checked(stated)
        operation = operations.play(command, self.rp)
        if self.post:
            operation = once_for(self.post, operation)
        exchange, secret = self.exchange, self._has_secrets(command)
        receipt = combo_receipt(
            self.view, self.actor, command, exchange.words, added or _added(stated, command)
        )
        then = receipt or (understood(command, self.actor, exchange.words) if heard else None)
        if isinstance(exchange, Exchange):
            # A public reply would show a slash command's options, and leave no room for `then`.
            typed = exchange.interaction.type is discord.InteractionType.application_command
            secret = (secret and typed) or bool(then and not exchange.replies.from_private_message)
            if is_unseen(self.view.find(command.by)):  # the whole story is told privately instead
                secret, then = True, None
        await exchange.change(self.sitting.stamp, operation, secret=secret, then=then)

    async def use(self, ability: Ability) -> None:
        """Use an ability with no target named, asking for one only if there is a real choice."""
        view, actor = self.view, self.actor
        ritual = view.mode == "combo" and self._needs_ritual(ability.name)
        (legality.check_affordable if ritual else legality.check_ready)(actor, ability, view.house)
        planned = (
            actor.concentration.targets if actor.concentration and actor.progress(ability) else ()
        )
        targets = legality.still_reachable(view, actor, ability, planned) or self._obvious(ability)
        can_wait = not planned and actor.progress(ability) + 1 < ability.concentration
        if targets or can_wait:
            await self.play(Use(by=actor.name, ability=ability.name, targets=targets))
        else:
            await self.ask_targets(ability, 0)

    async def concentrate(self, ability: Ability, targets: tuple[str, ...] = ()) -> None:
        """A ritual ends by using the ability, so it may have to ask for targets."""
        if self.view.mode == "combo" and self._needs_ritual(ability.name) and not targets:
            await self.use(ability)
        else:
            await self.play(Concentrate(by=self.actor.name, ability=ability.name, targets=targets))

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

    def _needs_ritual(self, name: str) -> bool:
        ability = legality.owned_ability(self.actor, name)
        return self.actor.progress(ability) < ability.concentration

    def _has_secrets(self, command: Action | Combo) -> bool:
        """Whether a command holds something that the channel will not be told."""
        if isinstance(command, Combo):
            named = [*plan.targets_named(command), command.with_ally]
            if self.actor.hidden or not is_announced_in_full(command):
                return True
        else:
            named = (
                [command.target]
                if isinstance(command, Attack)
                else [*getattr(command, "targets", ())]
            )
        if any(is_unseen(self.view.find(name)) for name in (command.by, *named)):
            return True
        return self.actor.secret and (isinstance(command, Concentrate) or sets_modifiers(command))


def _added(stated: Action | Combo, command: Action | Combo) -> Sequence[Complement]:
    if isinstance(stated, Combo) and isinstance(command, Combo):
        return command.complements[len(stated.complements) :]
    return ()
