"""From a sentence to a command, whether it was an option, a mention or a message pointed at."""

import asyncio
from contextlib import suppress

from bot.cogs.registry import Press, on_press
from bot.cogs.turn.combo_presses import ComboRequest
from bot.cogs.turn.turn import Turn
from bot.delivery import failures
from bot.delivery.interaction_context import InteractionContext
from bot.fights.play.saved_choices import SavedChoices
from bot.parsing.proposals import Interpretation, interpret
from bot.parsing.sentences.context import Doubt
from bot.ui.card import Button, Card
from bot.ui.turn import proposals
from rules import rounds
from rules.copying import replace
from rules.model.combo.parts import Combo


async def play(turn: Turn, text: str) -> None:
    last = await turn.saved_choices.last_command(turn.actor)
    heard = await asyncio.to_thread(interpret, text, turn.view, turn.actor, last)
    combo = heard.reading.command if heard.reading else None
    takes_combos = rounds.of(turn.view).takes_combos
    if isinstance(combo, Combo) and not takes_combos and (turn.post is None or not heard.proposals):
        await _quote(turn, combo, heard)
        return
    turn.require_play()
    turn = replace(turn, fallback=heard.reading.fallback if heard.reading else None)
    seen = turn.view.find(turn.actor.name)
    if seen and turn.seen_fight.is_anothers(seen) and turn.view.turn != seen.name:
        heard = heard.doubting(Doubt("player", meant=seen.name))  # a GM's narration names heroes
    if reading := heard.plays:
        await turn.play(reading.command, heard=True, added=reading.added)
        return
    editable = await turn.keep_pending(combo) if isinstance(combo, Combo) and takes_combos else None
    card = await _card(turn, heard, editable)
    await (turn.context.refuse if heard.is_refusal else turn.context.show)(card)


async def _card(turn: Turn, heard: Interpretation, editable: str | None = None) -> Card:
    """The second target goes with the literal reading alone."""
    literal, others = heard.reading and heard.reading.command, replace(turn, fallback=None)
    offers = [
        (command, await (turn if command == literal else others).keep_pending(command))
        for command in heard.proposals
    ]
    words = turn.context.words
    return proposals.proposals(turn.seen_fight, turn.actor, heard, offers, editable, words)


async def _quote(turn: Turn, combo: Combo, heard: Interpretation) -> None:
    """In classic rounds `/combo` prices a combo, and offers what one turn can do of it."""
    builder = ComboRequest(turn).builder
    quotation = await asyncio.to_thread(builder.quotation, builder.draft(combo))
    playable = turn.view.phase not in ("gathering", "decided") and turn.actor.standing
    rows = (await _card(turn, heard)).rows if playable else ()
    await turn.context.show(replace(quotation, rows=rows))


@on_press("confirm-sentence")
@on_press("anyway")
async def confirm(context: InteractionContext, press: Press) -> None:
    turn, command = await Turn.resumed(context, press, press.argument(0))
    await turn.play(command, heard=True, sure=press.verb == "anyway")
    question = context.interaction.message
    if question and not question.flags.ephemeral:
        with suppress(*failures.CALL_FAILED):
            await question.delete()


@on_press("queue-again")
async def queue_again(context: InteractionContext, press: Press) -> None:
    turn, command = await Turn.resumed(context, press, press.argument(0))
    await turn.play(command, sure=True)


@on_press("unseal")
async def unseal(context: InteractionContext, press: Press) -> None:
    """The answer to a channel message, for its author alone."""
    seen_fight = await context.seen_fight(press.fight_ref)
    saved_choices = SavedChoices(context.services.database, context.caller.user_id, seen_fight)
    pending_choice = await saved_choices.pending_choice(press.argument(0))
    buttons = [Button(label, custom_id) for label, custom_id in pending_choice.buttons]
    await context.show(Card(pending_choice.text, [buttons]))
