"""`/combo`: a sentence, a favourite's name, or with neither the builder."""

import discord
from discord import app_commands

from bot.cogs import sentence, suggest
from bot.cogs.actions import action
from bot.cogs.actors import fighter_for
from bot.cogs.base import Choices, Cog
from bot.cogs.combo_presses import Building
from bot.cogs.turn import Turn, roleplay
from bot.delivery.exchange import Exchange, reader_words
from bot.delivery.services import Services
from bot.fights.notebook import Notebook
from bot.fights.sitting import Sitting
from bot.text import combo_words, sentences
from bot.text.markup import shorten
from bot.text.names import fold
from bot.text.refusals import explain
from bot.text.words import Words
from rules.combo import cost
from rules.combo.parts import Combo
from rules.fighter import Fighter
from rules.refusal import Refusal
from rules.sheet import names_of

_LONGEST_CHOICE = 100


async def previews(interaction: discord.Interaction, typed: str) -> Choices:
    """What the sentence is taken to mean so far, then the favourites that fit it."""
    try:
        sitting = await suggest.sitting_of(interaction)
        actor = fighter_for(
            sitting, getattr(interaction.namespace, "as") or _subject(sitting, typed)
        )
    except Refusal:
        return []
    notebook = Notebook(Services.of(interaction.client).database, interaction.user.id, sitting)
    saved = suggest.offered(
        typed, {favourite.name: "⭐" for favourite in await notebook.favourites()}
    )
    if not typed.strip() or len(typed) > _LONGEST_CHOICE:
        return saved
    label = reader_words(interaction).plain
    try:
        preview = await _preview(notebook, actor, typed, label)
    except Refusal as refusal:
        if saved:
            return saved
        preview = f"🚫 {explain(refusal, label)}"
    return [app_commands.Choice(name=shorten(preview, _LONGEST_CHOICE), value=typed), *saved[:24]]


async def _preview(notebook: Notebook, actor: Fighter, typed: str, label: Words) -> str:
    view = notebook.sitting.view
    command = sentences.read(typed, view, actor, await notebook.last_command(actor)).command
    meaning = sentences.understood(command, actor, label)
    if not isinstance(command, Combo):
        return meaning
    price = cost.price(actor, command, view.house)
    return f"{combo_words.gauge(price.total, price.cap)} · {meaning}"


def _subject(sitting: Sitting, text: str) -> str | None:
    return sentences.subject(text, sitting.view, names_of(sitting.own_fighters))


class Combos(Cog):
    @app_commands.command()
    @action
    @app_commands.autocomplete(actions=previews)
    async def combo(
        self,
        interaction: discord.Interaction,
        actions: str = "",
        as_: str | None = None,
        rp: str | None = None,
    ) -> None:
        exchange = Exchange.of(interaction)
        sitting = await exchange.sitting()
        turn = Turn.of(exchange, sitting, as_ or _subject(sitting, actions), rp=roleplay(rp))
        saved = {fold(favourite.name): favourite for favourite in await turn.notebook.favourites()}
        if not actions.strip():
            await Building(turn).start()
        elif fold(actions) in saved:
            await Building(turn).load(saved[fold(actions)])
        else:
            await sentence.play(turn, actions)
