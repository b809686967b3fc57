"""One fighter's moment to act, whether it comes by a slash command, a press or a sentence."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import ParamSpec

import discord
from pydantic import TypeAdapter

from bot.cogs.actors import fighter_for, not_theirs, readers_fighter
from bot.cogs.registry import Press
from bot.delivery.exchange import Exchange
from bot.delivery.overheard import Overheard
from bot.fights import early, operations
from bot.fights.desk import Operation, sets_modifiers
from bot.fights.notebook import Notebook, once_for
from bot.fights.sitting import Sitting, is_unseen
from bot.storage.posts import Post
from bot.storage.slips import Slip
from bot.text import lookup
from bot.text.refusals import refusing_invalid
from bot.ui import pickers
from bot.ui.early import next_action
from bot.ui.receipts import combo_receipt, is_announced_in_full, understood
from bot.ui.routes import by_ref
from bot.ui.screen import Controls, RefusalWithButtons, Screen
from rules import legality, options, rounds
from rules.actions import Action, Attack, Concentrate, Use
from rules.combo import completion, plan
from rules.combo.parts import Combo, Complement
from rules.fighter import Fighter
from rules.refusal import Refusal
from rules.sheet import Ability, names_of
from rules.values import FreeText
from rules.view import FightView

_P = ParamSpec("_P")
_ROLEPLAY: TypeAdapter[str] = TypeAdapter(FreeText)


def roleplay(typed: str | None) -> str | None:
    with refusing_invalid("rp"):
        return _ROLEPLAY.validate_python(typed) if typed and typed.strip() else None


@dataclass(frozen=True)
class Turn:
    """Every slash command, button, builder and sentence ends in `play`."""

    exchange: Exchange | Overheard
    sitting: Sitting
    actor: Fighter
    rp: str | None = None
    post: Post | None = None  # the channel message being played
    fallback: str | None = None  # the target to take instead, if the command has to wait
    presumed: bool = False  # the caller did not say which fighter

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
        actor = fighter_for(sitting, name)
        if actor.name != sitting.view.turn:
            actor = replace(actor, free_used=())
        return cls(exchange, sitting, actor, rp, post, presumed=name is None)

    @classmethod
    async def typed(
        cls,
        interaction: discord.Interaction,
        as_: str | None,
        rp: str | None,
        fallback: str | None = None,
    ) -> "Turn":
        """The prompt is read here, before the lock, so that a doubled command acts only once."""
        exchange = Exchange.of(interaction)
        turn = cls.of(exchange, await exchange.sitting(), as_, rp=roleplay(rp))
        turn.require_play()
        return replace(turn, fallback=fallback and lookup.opponent(turn.view, turn.actor, fallback))

    @classmethod
    async def pressed(cls, exchange: Exchange, press: Press) -> "Turn":
        """The press's first argument is the fighter it was offered to, or else the reader's."""
        stamp, who = press.route.stamp, press.route.argument(0)
        sitting = await exchange.sitting(stamp.any_prompt())
        offered = by_ref(sitting.view.fighters, who) if who else None
        if offered and not sitting.still_offers(offered.name, stamp.prompt):
            raise Refusal("stale")
        if offered and not offered.mine:
            raise not_theirs(sitting, offered.name, exchange.words)
        name = offered.name if offered else readers_fighter(sitting, stamp.prompt or 0)
        turn = cls.of(exchange, sitting, name)
        if not sitting.still_offers(turn.actor.name, stamp.prompt):
            raise Refusal("stale")
        if stamp.prompt is not None:
            turn.require_play()
        return turn

    @classmethod
    async def resumed(
        cls, exchange: Exchange, press: Press, key: str
    ) -> tuple["Turn", Action | Combo]:
        """With the command on a slip, which only its author can take up."""
        sitting = await exchange.sitting(press.route.stamp.any_prompt())
        slip = await Notebook(exchange.services.database, exchange.caller.user_id, sitting).slip(
            key
        )
        if slip.command is None or not (
            sitting.view.find(slip.command.by)
            and sitting.still_offers(slip.command.by, press.route.stamp.prompt)
        ):
            raise Refusal("stale")
        return cls.of(exchange, sitting, slip.command.by, rp=slip.rp, post=slip.post), slip.command

    @property
    def view(self) -> FightView:
        return self.sitting.view

    @property
    def notebook(self) -> Notebook:
        return Notebook(self.exchange.services.database, self.exchange.caller.user_id, self.sitting)

    @property
    def is_due(self) -> bool:
        return self.view.turn == self.actor.name

    def require_play(self) -> None:
        """Refuse unless this fighter is called, or has a turn to come."""
        if self.view.phase in ("gathering", "decided"):
            self.sitting.actor()  # which says why nobody can play
        if not self.actor.standing:
            raise Refusal("out-of-the-fight", name=self.actor.name)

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
        if not self.is_due:
            actor = early.as_next_called(self.view, actor)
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

    async def prepare(self, operation: Operation) -> None:
        """Change what the fighter will do, and show its player the outcome."""
        stamp = self.sitting.stamp.any_prompt()
        await self.exchange.change(stamp, operation, secret=True, then=self.next_action)

    async def next_action(self) -> Screen:
        """From the fight as it stands now."""
        exchange, name = self.exchange, self.actor.name
        sitting = await exchange.services.fights.sitting(exchange.caller)
        seen = sitting.view.find(name)
        if not (seen and seen.details and sitting.still_offers(name, self.sitting.stamp.prompt)):
            return Screen(exchange.words("done"))
        screen = next_action(sitting, seen.details, exchange.words)
        if isinstance(exchange, Exchange):
            return screen
        # A sealed answer holds one row of buttons, and no menu.
        return replace(screen, rows=screen.rows[-1:])

    async def _queue(self, command: Action | Combo, *, sure: bool) -> None:
        prompt = self.sitting.stamp.prompt or 0
        # The first of two taps may have gone to another of the caller's fighters.
        peers = names_of(self.sitting.run_by_reader) if self.presumed else ()
        operation = early.queue(
            command, self.rp, self.fallback, prompt=prompt, sure=sure, peers=peers
        )
        try:
            await self.prepare(once_for(self.post, operation) if self.post else operation)
        except early.Echo as echo:
            key = await self.notebook.keep(Slip(command=command, rp=self.rp, post=self.post))
            label = self.exchange.words.plain("button-queue-again")
            again = Controls(self.sitting.stamp).button(label, "queue-again", key)
            raise RefusalWithButtons(echo, [again]) from None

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
        await self.show(pickers.ability_targets, self.sitting, self.actor, ability, page, words)

    async def show(
        self, draw: Callable[_P, Screen], /, *args: _P.args, **kwargs: _P.kwargs
    ) -> None:
        """A screen with odds on it, which are worked out off the event loop."""
        await self.exchange.show(await asyncio.to_thread(draw, *args, **kwargs))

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
