"""`/combo`: a sentence, a favourite's name, or with neither the builder."""

from discord import app_commands

from bot.cogs import suggest
from bot.cogs.base import Choices, valid_text
from bot.cogs.registry import Cog, slash
from bot.cogs.suggestion_labels import LONGEST, SEPARATOR, Asking, suggests
from bot.cogs.turn import sentence
from bot.cogs.turn.actions import action
from bot.cogs.turn.actors import fighter_for, subject_of
from bot.cogs.turn.combo_presses import ComboRequest
from bot.cogs.turn.turn import Turn
from bot.delivery.interaction_context import InteractionContext
from bot.delivery.services import Services
from bot.fights.play.saved_choices import SavedChoices
from bot.parsing import sentences
from bot.parsing.proposals import interpret
from bot.text.fight import combo_words
from bot.text.markup import shorten
from bot.text.names import fold
from bot.text.refusals import explain
from bot.text.words import Words
from rules.model.combo.parts import Combo
from rules.model.fighter import Fighter
from rules.refusal import Refusal
from rules.rounds.combo import cost

_SHORTEST_PREVIEW = 10


async def previews(asking: Asking, typed: str) -> Choices:
    """What the sentence is taken to mean so far, then the favourites that fit it."""
    interaction, label = asking.interaction, asking.words
    try:
        seen_fight = await suggest.seen_fight_of(interaction)
        actor = fighter_for(seen_fight, asking.filled["as_"] or subject_of(seen_fight, typed))
    except Refusal:
        return []
    saved_choices = SavedChoices(
        Services.of(interaction.client).database, interaction.user.id, seen_fight
    )
    saved = suggest.offered(
        typed, {favourite.name: "⭐" for favourite in await saved_choices.favourites()}
    )
    if not typed.strip() or len(typed) > LONGEST:
        return saved
    try:
        preview = await _preview(saved_choices, actor, typed, label)
    except Refusal as refusal:
        if saved:
            return saved
        preview = f"🚫 {explain(refusal, label)}"
    return [app_commands.Choice(name=_label(typed, preview), value=typed), *saved[:24]]


def _label(typed: str, preview: str) -> str:
    """Discord may submit it: one that would not read back as the sentence starts with that."""
    if preview.startswith("🚫") or (not preview.startswith("❔") and len(preview) <= LONGEST):
        return shorten(preview, LONGEST)
    room = LONGEST - len(typed + SEPARATOR)
    return typed + SEPARATOR + shorten(preview, room) if room > _SHORTEST_PREVIEW else typed


async def _preview(saved_choices: SavedChoices, actor: Fighter, typed: str, label: Words) -> str:
    if typed.startswith("🚫"):  # an objection, submitted in place of its sentence
        raise Refusal("old-preview")
    view = saved_choices.seen_fight.view
    heard = interpret(typed, view, actor, await saved_choices.last_command(actor))
    if heard.reading and not heard.doubts:
        mark, command = "", heard.reading.command
    elif heard.refusal and (heard.is_refusal or not heard.proposals):
        raise heard.refusal
    else:
        mark, command = "❔ ", heard.proposals[0]
    meaning = sentences.understood(command, actor, label)
    if not isinstance(command, Combo):
        return f"{mark or '▸ '}{meaning}"  # marked, so that it is never taken for a typed sentence
    price = cost.price(actor, command, view.house)
    return f"{mark}{combo_words.gauge(price.total, price.cap)} · {meaning}"


class Combos(Cog):
    @slash()
    @action
    @suggests(actions=previews)
    async def combo(
        self,
        context: InteractionContext,
        actions: str = "",
        as_: str | None = None,
        rp: str | None = None,
    ) -> None:
        seen_fight = await context.seen_fight()
        name = as_ or subject_of(seen_fight, actions)
        turn = Turn.of(context, seen_fight, name, rp=valid_text(rp, "rp"))
        saved = {
            fold(favourite.name): favourite for favourite in await turn.saved_choices.favourites()
        }
        if not actions.strip():
            await ComboRequest(turn).start()
        elif fold(actions) in saved:
            await ComboRequest(turn).load(saved[fold(actions)])
        else:
            await sentence.play(turn, actions)
