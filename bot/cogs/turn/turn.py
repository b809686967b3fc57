"""One fighter's moment to act, whether it comes by a slash command, a press or a sentence."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

from bot.cogs.base import valid_text
from bot.cogs.registry import Press
from bot.cogs.turn.actors import fighter_for, offered_to
from bot.delivery.interaction_context import InteractionContext
from bot.delivery.message_context import MessageContext
from bot.fights.play import operations
from bot.fights.play.saved_choices import SavedChoices
from bot.fights.play.secrecy import secrecy_of
from bot.fights.play.surrender import surrender
from bot.fights.scheduling import queued_actions
from bot.fights.seen_fight import SeenFight
from bot.fights.transaction import FightTransaction
from bot.party import giving
from bot.storage.fights.pending_choices import PendingChoice
from bot.storage.fights.posts import Post
from bot.text import lookup
from bot.text.fight import map_words
from bot.ui.card import Card, Controls, Picture, RefusalWithButtons
from bot.ui.orders.next_action import next_action
from bot.ui.turn import manoeuvres, moves, pickers
from bot.ui.turn.proposals import wasteful
from bot.ui.turn.receipts import added_to, combo_receipt, understood
from rules import rounds
from rules.actions import legality, options
from rules.actions.on_map.aiming import OutOfReach
from rules.actions.waste import waste_in
from rules.copying import replace
from rules.model.combo.parts import Combo, Complement
from rules.model.commands import Action, Concentrate, Stride, Surrender, TurnCommand, Use
from rules.model.fighter import Fighter
from rules.model.sheet import Ability, names_of
from rules.orders import fallbacks
from rules.refusal import Refusal
from rules.rounds import cautions, closing_in
from rules.visibility.view import FightView

_P = ParamSpec("_P")


@dataclass(frozen=True)
class Turn:
    """Every slash command, button, builder and sentence ends in `play`."""

    context: InteractionContext | MessageContext
    seen_fight: SeenFight
    actor: Fighter
    rp: str | None = None
    post: Post | None = None  # the channel message being played
    fallback: str | None = None  # the target to take instead, if its own is gone by then
    move: Stride | None = None  # typed beside the action
    presumed: bool = False  # the caller did not say which fighter
    with_receipt: bool = True  # a declaration is read back to its player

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
        context: InteractionContext,
        as_: str | None,
        rp: str | None,
        fallback: str | None = None,
        move: str | None = None,
    ) -> "Turn":
        """The prompt is read here, before the lock, so that a doubled command acts only once."""
        turn = cls.of(context, await context.seen_fight(), as_, rp=valid_text(rp, "rp"))
        turn.require_play()
        if move:
            turn = replace(turn, move=map_words.read_goal(turn.view, turn.actor, move))
        return replace(turn, fallback=fallback and lookup.opponent(turn.view, turn.actor, fallback))

    @classmethod
    async def pressed(cls, context: InteractionContext, press: Press) -> "Turn":
        fight_ref = press.fight_ref
        seen_fight = await context.seen_fight(fight_ref.any_prompt())
        turn = cls.of(context, seen_fight, offered_to(seen_fight, press, context.words))
        if not seen_fight.still_offers(turn.actor.name, fight_ref.prompt):
            raise Refusal("stale")
        if fight_ref.prompt is not None:
            turn.require_play()
        return turn

    @classmethod
    async def resumed(
        cls, context: InteractionContext, press: Press, key: str
    ) -> tuple["Turn", Action | Combo]:
        """With the command of a pending choice, which only its author can take up."""
        fight_ref = press.fight_ref
        seen_fight = await context.seen_fight(fight_ref.any_prompt())
        saved_choices = SavedChoices(context.services.database, context.caller.user_id, seen_fight)
        choice = await saved_choices.pending_choice(key)
        command = choice.command
        if command is None or not (
            seen_fight.view.find(command.by)
            and seen_fight.still_offers(command.by, fight_ref.prompt)
        ):
            raise Refusal("stale")
        turn = cls.of(context, seen_fight, command.by, rp=choice.rp, post=choice.post)
        return replace(turn, fallback=choice.fallback), command

    @property
    def view(self) -> FightView:
        return self.seen_fight.view

    @property
    def saved_choices(self) -> SavedChoices:
        return SavedChoices(
            self.context.services.database, self.context.caller.user_id, self.seen_fight
        )

    @property
    def is_called(self) -> bool:
        return self.view.turn == self.actor.name

    def require_play(self) -> None:
        """Refuse unless this fighter is called, or has a turn to come."""
        if self.view.phase in ("gathering", "decided"):
            raise self.seen_fight.why_nobody_plays()
        if not self.actor.standing:
            raise Refusal("out-of-the-fight", name=self.actor.name)

    def checked(self, stated: Action | Combo) -> Action | Combo:
        """A refusal comes from the caller's view alone, so it gives no secret away."""
        if self.move and isinstance(stated, TurnCommand):
            stated = stated.model_copy(update={"move": self.move})
        stated = closing_in.with_cover(self.view, self.actor, stated)
        try:
            command = rounds.checked(self.view, self.actor, stated, called=self.is_called)
        except OutOfReach as refusal:
            run = moves.run_button(self.seen_fight, self.actor, refusal.target, self.context.words)
            raise RefusalWithButtons(refusal, run) from None
        return closing_in.with_approach(self.view, self.actor, command)

    async def play(
        self,
        stated: Action | Combo,
        *,
        heard: bool = False,
        added: Sequence[Complement] = (),
        sure: bool = False,
        cautioned: bool = False,
    ) -> None:
        """With `heard`, the command was read from a sentence, which left out what is `added`.

        Unless the player is `sure`, a waste, a risk or a double tap is asked about first. The
        builder has `cautioned` them of the risks already.
        """
        self.require_play()
        if isinstance(stated, Surrender):
            await self._surrender(stated, sure=sure)
            return
        command = self.checked(stated)
        giving.check_namesake(self.view, self.actor, command)
        if self.fallback and (not self.is_called or rounds.of(self.view).takes_combos):
            fallbacks.check(self.view, self.actor, command, self.fallback)
        if not sure and (waste := waste_in(self.view, self.actor, command)):
            key, words = await self.keep_pending(command), self.context.words
            await self.context.show(wasteful(self.seen_fight, self.actor, waste, key, words))
        elif not (sure or cautioned) and (found := cautions.of(self.view, self.actor, command)):
            await self._warn(command, found)
        elif self.is_called and not self.seen_fight.held_for:
            command = fallbacks.declaring(self.view, self.actor, command, self.fallback)
            await self._play_now(command, added or added_to(stated, command), heard=heard)
        else:
            await self._queue(command, sure=sure)

    async def _surrender(self, command: Surrender, *, sure: bool) -> None:
        """It is never queued: once confirmed, it is done at once."""
        context, seen_fight = self.context, self.seen_fight
        if not sure:
            key = await self.keep_pending(command)
            private = isinstance(context, InteractionContext)
            await context.show(
                manoeuvres.surrender(seen_fight, self.actor, key, context.words, private=private)
            )
            return
        receipt = await context.services.fights.change(
            context.caller,
            seen_fight.fight_ref.any_prompt(),
            surrender,
            command,
            self.rp,
            self.post,
        )
        answer = manoeuvres.surrendered(seen_fight, self.actor, context.words)
        await context.announce_move(receipt, secrecy_of(self.view, command), answer)

    async def _warn(self, command: Action | Combo, found: cautions.Cautions) -> None:
        context, services = self.context, self.context.services
        key = await self.keep_pending(command)
        card = moves.warning(self.seen_fight, self.actor, command, found, key, context.words)
        if found.squares and isinstance(context, InteractionContext):
            fight_id = self.seen_fight.fight_ref.fight_id
            tracked = await services.announcements.tracked(fight_id, self.view.viewer)
            if tracked and tracked.pictures:
                language = context.words.language
                drawn = await services.pictures.whole_map(tracked, language, area=found.squares)
                card = replace(card, picture=Picture(drawn) if drawn else None)
        await context.show(card)

    async def _play_now(
        self, command: Action | Combo, added: Sequence[Complement], *, heard: bool
    ) -> None:
        context = self.context
        answer = combo_receipt(self.view, self.actor, command, context.words, added)
        if not self.with_receipt:
            answer = None
        elif heard and answer is None:
            answer = understood(command, self.actor, context.words)
        receipt = await context.services.fights.change(
            context.caller, self.seen_fight.fight_ref, operations.play, command, self.rp, self.post
        )
        await context.announce_move(receipt, secrecy_of(self.view, command), answer)

    async def _queue(self, command: Action | Combo, *, sure: bool) -> None:
        # The first of two taps may have gone to another of the caller's fighters.
        peers = names_of(self.seen_fight.run_by_reader) if self.presumed else ()
        try:
            await self.prepare(
                queued_actions.queue,
                command,
                self.rp,
                self.fallback,
                prompt=self.seen_fight.fight_ref.prompt or 0,
                sure=sure,
                peers=peers,
                post=self.post,
            )
        except queued_actions.DoubleTap as refusal:
            label = self.context.words.plain("button-queue-again")
            key = await self.keep_pending(command)
            again = Controls(self.seen_fight.fight_ref).button(label, "queue-again", key)
            raise RefusalWithButtons(refusal, [again]) from None

    async def use(self, ability: Ability) -> None:
        """With no target named. It asks for one only if there is a real choice."""
        view, actor = self.view, pickers.at_its_turn(self.view, self.actor)
        ritual = rounds.of(view).use_is_ritual(actor, ability)
        (legality.check_affordable if ritual else legality.check_ready)(actor, ability, view.house)
        planned = actor.planned_targets(ability.name)
        reachable = legality.still_reachable(view, actor, ability, planned)
        targets = reachable or options.obvious_targets(view, actor, ability)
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

    async def take_up(self, ability: Ability) -> None:
        """The next step with it: a turn of concentration, or its use."""
        waits = self.actor.progress(ability) < ability.concentration
        await (self.concentrate if waits else self.use)(ability)

    async def ask_targets(self, ability: Ability, page: int) -> None:
        if self.move:  # a picker would lose it
            raise Refusal("needs-target", name=ability.name)
        typed = PendingChoice(rp=self.rp, fallback=self.fallback)
        key = await self.saved_choices.keep(typed) if self.rp or self.fallback else ""
        seen_fight, words = self.seen_fight, self.context.words
        await self.show(pickers.ability_targets, seen_fight, self.actor, ability, page, words, key)

    async def keep_pending(self, command: Action | Combo) -> str:
        """Returns the key with which a button has it `resumed`."""
        choice = PendingChoice(command=command, rp=self.rp, fallback=self.fallback, post=self.post)
        return await self.saved_choices.keep(choice)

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
        context, name, prompt = self.context, self.actor.name, self.seen_fight.fight_ref.prompt
        seen_fight = await context.services.fights.seen_fight(context.caller)
        seen = seen_fight.view.find(name)
        if seen and seen.details and seen_fight.still_offers(name, prompt):
            return next_action(seen_fight, seen.details, context.words)
        return Card(context.words("done"))

    async def show(self, draw: Callable[_P, Card], /, *args: _P.args, **kwargs: _P.kwargs) -> None:
        """A card with odds on it, which are worked out off the event loop."""
        await self.context.show(await asyncio.to_thread(draw, *args, **kwargs))
