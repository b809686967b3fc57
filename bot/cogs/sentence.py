"""From a sentence to a command, whether it was an option, a mention or a message pointed at."""

from contextlib import suppress

import discord
from discord import ButtonStyle

from bot.cogs.combo_presses import Building
from bot.cogs.registry import Press, on_press
from bot.cogs.turn import Turn
from bot.delivery import failures
from bot.delivery.exchange import Exchange
from bot.delivery.overheard import Overheard
from bot.fights.notebook import Notebook
from bot.storage.slips import Slip
from bot.text import sentences
from bot.text.markup import shorten
from bot.text.refusals import explain
from bot.ui.routes import ref
from bot.ui.screen import MESSAGE_LENGTH, Control, Controls, Screen
from rules import limits
from rules.actions import Action, Improvise
from rules.combo.parts import Combo
from rules.refusal import Refusal

_FOR_THE_GM = ("not-understood", "sentence-leftover")
_LONGEST_LINE = MESSAGE_LENGTH // 2 - 10


async def play(turn: Turn, text: str) -> None:
    last = await turn.notebook.last_command(turn.actor)
    try:
        reading = sentences.read(text, turn.view, turn.actor, last)
    except Refusal as refusal:
        turn.require_play()
        await _offer_to_improvise(turn, text, refusal)
        return
    command, words = reading.command, turn.exchange.words
    if isinstance(command, Combo) and turn.view.mode == "classic":
        builder = Building(turn).builder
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
        await turn.exchange.show(_screen([doubts, asked], buttons))
    else:
        await turn.play(command, heard=True, added=reading.added)


async def _offer_to_improvise(turn: Turn, text: str, refusal: Refusal) -> None:
    deed = sentences.action_part(text).strip("*_ \n")
    if refusal.reason not in _FOR_THE_GM or not 0 < len(deed.strip()) <= limits.FREE_TEXT:
        raise refusal
    action = Improvise(by=turn.actor.name, text=deed)
    try:
        turn.checked(action)
    except Refusal:
        raise refusal from None
    offer, button = "offer-to-improvise", "button-send-to-gm"
    if turn.sitting.duellists:
        offer, button = "offer-to-improvise-duel", "button-improvise-duel"
    offered = turn.exchange.words(offer, text=action.text)
    await _refuse(turn, refusal, offered, await _buttons(turn, action, button))


async def _buttons(turn: Turn, command: Action | Combo, confirm: str = "") -> list[Control]:
    """One that plays the command, if it has a label, and one that opens a combo in the builder."""
    key = await turn.notebook.keep(Slip(command=command, rp=turn.rp, post=turn.post))
    controls, label = Controls(turn.sitting.stamp), turn.exchange.words.plain
    buttons: list[Control] = []
    if confirm:
        buttons.append(
            controls.button(label(confirm), "confirm-sentence", key, style=ButtonStyle.success)
        )
    if isinstance(command, Combo):
        buttons.append(controls.button(label("button-edit"), "combo-show", ref(command.by), key))
    return buttons


async def _refuse(turn: Turn, refusal: Refusal, more: str, buttons: list[Control]) -> None:
    exchange = turn.exchange
    screen = _screen([f"🚫 {explain(refusal, exchange.words)}", more], buttons)
    await (exchange.refuse(screen) if isinstance(exchange, Overheard) else exchange.show(screen))


def _screen(lines: list[str], buttons: list[Control]) -> Screen:
    return Screen("\n".join(shorten(line, _LONGEST_LINE) for line in lines), [buttons])


@on_press("confirm-sentence")
async def confirm(exchange: Exchange, press: Press) -> None:
    turn, command = await Turn.resumed(exchange, press, press.route.argument(0))
    await turn.play(command, heard=True)
    question = exchange.interaction.message
    if question and not question.flags.ephemeral:
        with suppress(*failures.CALL_FAILED):
            await question.delete()


@on_press("queue-again")
async def queue_again(exchange: Exchange, press: Press) -> None:
    turn, command = await Turn.resumed(exchange, press, press.route.argument(0))
    await turn.play(command, sure=True)


@on_press("unseal")
async def unseal(exchange: Exchange, press: Press) -> None:
    """The answer to a channel message, for its author alone."""
    sitting = await exchange.sitting(press.route.stamp)
    notebook = Notebook(exchange.services.database, exchange.caller.user_id, sitting)
    slip = await notebook.slip(press.route.argument(0))
    buttons: list[Control] = [
        discord.ui.Button(label=label, custom_id=custom_id) for label, custom_id in slip.buttons
    ]
    await exchange.show(Screen(slip.text, [buttons]))
