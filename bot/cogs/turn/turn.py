"""One fighter's moment to act, whether it comes by a slash command, a press or a sentence."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import Concatenate, ParamSpec

import discord
from pydantic import TypeAdapter

from bot.cogs.registry import Press
from bot.cogs.turn.actors import fighter_for, not_theirs, readers_fighter
from bot.delivery.interaction_context import InteractionContext
from bot.delivery.message_context import MessageContext
from bot.fights.play import operations
from bot.fights.play.saved_choices import SavedChoices
from bot.fights.scheduling import queued_actions
from bot.fights.seen_fight import SeenFight, is_unseen
from bot.fights.transaction import FightTransaction, sets_modifiers
from bot.storage.fights.pending_choices import PendingChoice
from bot.storage.fights.posts import Post
from bot.text import lookup
from bot.text.refusals import refusing_invalid
from bot.ui.card import Card, Controls, RefusalWithButtons
from bot.ui.orders.next_action import next_action
from bot.ui.routes import by_ref
from bot.ui.turn import pickers
from bot.ui.turn.receipts import combo_receipt, is_announced_in_full, understood
from rules import rounds
from rules.actions import legality, options
from rules.model.combo import plan
from rules.model.combo.parts import Combo, Complement
from rules.model.commands import Action, Attack, Concentrate, Use
from rules.model.fighter import Fighter
from rules.model.sheet import Ability, names_of
from rules.model.values import FreeText
from rules.refusal import Refusal
from rules.visibility.view import FightView

_P = ParamSpec("_P")
_ROLEPLAY: TypeAdapter[str] = TypeAdapter(FreeText)


def roleplay(typed: str | None) -> str | None:
    with refusing_invalid("rp"):
        return _ROLEPLAY.validate_python(typed) if typed and typed.strip() else None


@dataclass(frozen=True)
class Turn:
    """Every slash command, button, builder and sentence ends in `play`."""

    context: InteractionContext | MessageContext
    seen_fight: SeenFight
    actor: Fighter
    rp: str | None = None
    post: Post | None = None  # the channel message being played
    fallback: str | None = None  # the target to take instead, if the command has to wait
    presumed: bool = False  # the caller did not say which fighter

    @classmethod
    def of(
        cls,
        context: InteractionContext | MessageContext,
        seen_fight: SeenFight,
        name: str | None,
        *,
        rp: str | None = None,
        post: Post | None = None,
    ) -> "Turn":
        """For one of the caller's fighters, whose moment may not have come."""
        actor = fighter_for(seen_fight, name)
        if actor.name != seen_fight.view.turn:
            actor = replace(actor, free_used=())
        return cls(context, seen_fight, actor, rp, post, presumed=name is None)

    @classmethod
    async def typed(
        cls,
        interaction: discord.Interaction,
        as_: str | None,
        rp: str | None,
        fallback: str | None = None,
    ) -> "Turn":
        """The prompt is read here, before the lock, so that a doubled command acts only once."""
        context = InteractionContext.of(interaction)
        turn = cls.of(context, await context.seen_fight(), as_, rp=roleplay(rp))
        turn.require_play()
        return replace(turn, fallback=fallback and lookup.opponent(turn.view, turn.actor, fallback))

    @classmethod
    async def pressed(cls, context: InteractionContext, press: Press) -> "Turn":
        """The press's first argument is the fighter it was offered to, or else the reader's."""
        fight_ref, who = press.route.fight_ref, press.route.argument(0)
        seen_fight = await context.seen_fight(fight_ref.any_prompt())
        offered = by_ref(seen_fight.view.fighters, who) if who else None
        if offered and not seen_fight.still_offers(offered.name, fight_ref.prompt):
            raise Refusal("stale")
        if offered and not offered.mine:
            raise not_theirs(seen_fight, offered.name, context.words)
        name = offered.name if offered else readers_fighter(seen_fight, fight_ref.prompt or 0)
        turn = cls.of(context, seen_fight, name)
        if not seen_fight.still_offers(turn.actor.name, fight_ref.prompt):
            raise Refusal("stale")
        if fight_ref.prompt is not None:
            turn.require_play()
        return turn

    @classmethod
    async def resumed(
        cls, context: InteractionContext, press: Press, key: str
    ) -> tuple["Turn", Action | Combo]:
        """With the command on a slip, which only its author can take up."""
        seen_fight = await context.seen_fight(press.route.fight_ref.any_prompt())
        pending_choice = await SavedChoices(
            context.services.database, context.caller.user_id, seen_fight
        ).pending_choice(key)
        if pending_choice.command is None or not (
            seen_fight.view.find(pending_choice.command.by)
            and seen_fight.still_offers(pending_choice.command.by, press.route.fight_ref.prompt)
        ):
            raise Refusal("stale")
        return cls.of(
            context,
            seen_fight,
            pending_choice.command.by,
            rp=pending_choice.rp,
            post=pending_choice.post,
        ), pending_choice.command

    @property
    def view(self) -> FightView:
        return self.seen_fight.view

    @property
    def saved_choices(self) -> SavedChoices:
        return SavedChoices(
            self.context.services.database, self.context.caller.user_id, self.seen_fight
        )

    @property
    def is_due(self) -> bool:
        return self.view.turn == self.actor.name

    def require_play(self) -> None:
        """Refuse unless this fighter is called, or has a turn to come."""
        if self.view.phase in ("gathering", "decided"):
            self.seen_fight.actor()  # which says why nobody can play
        if not self.actor.standing:
            raise Refusal("out-of-the-fight", name=self.actor.name)

    def checked(self, command: Action | Combo) -> Action | Combo:
        """The command as this round takes it. A refusal comes from the caller's view alone."""
        structure, actor, house = rounds.of(self.view), self.actor, self.view.house
        command = structure.as_meant(actor, command, house)
        if not self.is_due:
            actor = structure.at_next_call(actor, house)
        rounds.check(self.view, actor, command)
        return command

    async def play(
        self,
        stated: Action | Combo,
        *,
        heard: bool = False,
        added: Sequence[Complement] = (),
        sure: bool = False,
    ) -> None:
        """With `heard`, the command was read from a sentence, which left out what is `added`."""
        self.require_play()
        command = self.checked(stated)
        if not self.is_due:
            await self._queue(command, sure=sure)
            return
        context, secret = self.context, self._has_secrets(command)
        receipt = combo_receipt(
            self.view, self.actor, command, context.words, added or _added(stated, command)
        )
        then = receipt or (understood(command, self.actor, context.words) if heard else None)
        if isinstance(context, InteractionContext):
            # A public reply would show a slash command's options, and leave no room for `then`.
            typed = context.interaction.type is discord.InteractionType.application_command
            secret = (secret and typed) or bool(then and not context.replies.from_private_message)
            if is_unseen(self.view.find(command.by)):  # the whole story is told privately instead
                secret, then = True, None
        played = await context.services.fights.change(
            context.caller, self.seen_fight.fight_ref, operations.play, command, self.rp, self.post
        )
        await context.announce(played, secret=secret, answer=then)

    async def prepare(
        self,
        operation: Callable[Concatenate[FightTransaction, _P], Awaitable[None]],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> None:
        """Change what the fighter will do, and show its player the outcome."""
        context, fight_ref = self.context, self.seen_fight.fight_ref.any_prompt()
        fights = context.services.fights
        receipt = await fights.change(context.caller, fight_ref, operation, *args, **kwargs)
        answer = await self.next_action() if receipt else None
        await context.announce(receipt, secret=True, answer=answer)

    async def next_action(self) -> Card:
        """From the fight as it stands now."""
        context, name = self.context, self.actor.name
        seen_fight = await context.services.fights.seen_fight(context.caller)
        seen = seen_fight.view.find(name)
        if not (
            seen
            and seen.details
            and seen_fight.still_offers(name, self.seen_fight.fight_ref.prompt)
        ):
            return Card(context.words("done"))
        card = next_action(seen_fight, seen.details, context.words)
        if isinstance(context, InteractionContext):
            return card
        # A sealed answer holds one row of buttons, and no menu.
        return replace(card, rows=card.rows[-1:])

    async def _queue(self, command: Action | Combo, *, sure: bool) -> None:
        prompt = self.seen_fight.fight_ref.prompt or 0
        # The first of two taps may have gone to another of the caller's fighters.
        peers = names_of(self.seen_fight.run_by_reader) if self.presumed else ()
        try:
            await self.prepare(
                queued_actions.queue,
                command,
                self.rp,
                self.fallback,
                prompt=prompt,
                sure=sure,
                peers=peers,
                post=self.post,
            )
        except queued_actions.DoubleTap as echo:
            key = await self.saved_choices.keep(
                PendingChoice(command=command, rp=self.rp, post=self.post)
            )
            label = self.context.words.plain("button-queue-again")
            again = Controls(self.seen_fight.fight_ref).button(label, "queue-again", key)
            raise RefusalWithButtons(echo, [again]) from None

    async def use(self, ability: Ability) -> None:
        """Use an ability with no target named, asking for one only if there is a real choice."""
        view, actor = self.view, self.actor
        ritual = rounds.of(view).use_is_ritual(actor, ability)
        (legality.check_affordable if ritual else legality.check_ready)(actor, ability, view.house)
        planned = actor.planned_targets(ability.name)
        targets = legality.still_reachable(view, actor, ability, planned) or self._obvious(ability)
        can_wait = not planned and actor.progress(ability) + 1 < ability.concentration
        if targets or can_wait:
            await self.play(Use(by=actor.name, ability=ability.name, targets=targets))
        else:
            await self.ask_targets(ability, 0)

    async def concentrate(self, ability: Ability, targets: tuple[str, ...] = ()) -> None:
        """A ritual ends by using the ability, so it may have to ask for targets."""
        if rounds.of(self.view).use_is_ritual(self.actor, ability) and not targets:
            await self.use(ability)
        else:
            await self.play(Concentrate(by=self.actor.name, ability=ability.name, targets=targets))

    async def ask_targets(self, ability: Ability, page: int) -> None:
        words = self.context.words
        await self.show(pickers.ability_targets, self.seen_fight, self.actor, ability, page, words)

    async def show(self, draw: Callable[_P, Card], /, *args: _P.args, **kwargs: _P.kwargs) -> None:
        """A screen with odds on it, which are worked out off the event loop."""
        await self.context.show(await asyncio.to_thread(draw, *args, **kwargs))

    def _obvious(self, ability: Ability) -> tuple[str, ...]:
        hostile = options.is_meant_for_foes(ability)
        reachable = options.ability_targets(self.view, self.actor, ability)
        likely = [other for other in reachable if (other.side != self.actor.side) == hostile]
        if not hostile and ability.kind == "skill" and ability.targets == 1:
            return (self.actor.name,)
        return (likely[0].name,) if len(likely) == 1 else ()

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
