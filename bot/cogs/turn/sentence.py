"""From a sentence to a command, whether it was an option, a mention or a message pointed at."""

from contextlib import suppress

from bot.cogs.registry import Press, on_press
from bot.cogs.turn.combo_presses import ComboRequest
from bot.cogs.turn.turn import Turn
from bot.delivery import failures
from bot.delivery.interaction_context import InteractionContext
from bot.fights.play.saved_choices import SavedChoices
from bot.parsing import sentences
from bot.parsing.tagging.post import action_part
from bot.text.markup import shorten
from bot.text.refusals import explain
from bot.ui.card import Button, Card, Control, Controls
from bot.ui.routes import ref
from rules import limits, rounds
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Improvise
from rules.refusal import Refusal

_FOR_THE_GM = ("not-understood", "sentence-leftover")
_LONGEST_LINE = 990


async def play(turn: Turn, text: str) -> None:
    last = await turn.saved_choices.last_command(turn.actor)
    try:
        reading = sentences.read(text, turn.view, turn.actor, last)
    except Refusal as refusal:
        turn.require_play()
        await _offer_to_improvise(turn, text, refusal)
        return
    command, words = reading.command, turn.context.words
    if isinstance(command, Combo) and not rounds.of(turn.view).takes_combos:
        builder = ComboRequest(turn).builder
        await turn.show(builder.quotation, builder.draft(command))
        return
    turn.require_play()
    understood = words("understood", what=sentences.understood(command, turn.actor, words))
    try:
        turn.checked(command)
    except Refusal as refusal:
        mend = await _buttons(turn, command) if isinstance(command, Combo) else []
        await _refuse(turn, refusal, understood, mend)
        return
    if reading.doubts:
        doubts = words("unsure", doubts=sentences.doubts_in_words(reading.doubts, words))
        asked = words.join([understood, sentences.added_in_words(reading.added, words)], "\n")
        buttons = await _buttons(turn, command, "button-confirm")
        await turn.context.show(_card([doubts, asked], buttons))
    else:
        await turn.play(command, heard=True, added=reading.added)


async def _offer_to_improvise(turn: Turn, text: str, refusal: Refusal) -> None:
    deed = action_part(text).strip("*_ \n")
    if refusal.reason not in _FOR_THE_GM or not 0 < len(deed.strip()) <= limits.FREE_TEXT:
        raise refusal
    action = Improvise(by=turn.actor.name, text=deed)
    try:
        turn.checked(action)
    except Refusal:
        raise refusal from None
    offer, button = "offer-to-improvise", "button-send-to-gm"
    if turn.seen_fight.duellists:
        offer, button = "offer-to-improvise-duel", "button-improvise-duel"
    offered = turn.context.words(offer, text=action.text)
    await _refuse(turn, refusal, offered, await _buttons(turn, action, button))


async def _buttons(turn: Turn, command: Action | Combo, confirm: str = "") -> list[Control]:
    """One that plays the command, if it has a label, and one that opens a combo in the builder."""
    key = await turn.keep_pending(command)
    controls, label = Controls(turn.seen_fight.fight_ref), turn.context.words.plain
    buttons: list[Control] = []
    if confirm:
        buttons.append(controls.button(label(confirm), "confirm-sentence", key, style="success"))
    if isinstance(command, Combo):
        buttons.append(controls.button(label("button-edit"), "combo-show", ref(command.by), key))
    return buttons


async def _refuse(turn: Turn, refusal: Refusal, more: str, buttons: list[Control]) -> None:
    await turn.context.refuse(_card([f"🚫 {explain(refusal, turn.context.words)}", more], buttons))


def _card(lines: list[str], buttons: list[Control]) -> Card:
    return Card("\n".join(shorten(line, _LONGEST_LINE) for line in lines), [buttons])


@on_press("confirm-sentence")
async def confirm(context: InteractionContext, press: Press) -> None:
    turn, command = await Turn.resumed(context, press, press.argument(0))
    await turn.play(command, heard=True)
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
