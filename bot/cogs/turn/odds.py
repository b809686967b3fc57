"""`/odds` for anyone in a fight, and `/forecast` for its GM."""

import asyncio
import time

from discord import app_commands

from bot.cogs import suggest
from bot.cogs.registry import Cog, slash
from bot.cogs.sheets import sheet_commands, suggest_sheets
from bot.cogs.suggestion_labels import suggests
from bot.cogs.turn.actors import subject_of
from bot.cogs.turn.combo import previews
from bot.cogs.turn.turn import Turn
from bot.delivery import charts
from bot.delivery.interaction_context import InteractionContext
from bot.delivery.workers import PROCESSES
from bot.fights.play.forecasting import Forecaster, Progress, trial_for
from bot.fights.seen_fight import SeenFight
from bot.parsing import sentences
from bot.text import lookup
from bot.text.fight import forecast_words
from bot.text.fight.sides import NEUTRAL
from bot.text.names import fold
from bot.text.refusals import refusing_invalid
from bot.text.synonyms import alike
from bot.text.words import FOES, HEROES
from bot.ui.card import Card, Picture
from bot.ui.gm.buttons import to_panel
from bot.ui.turn import chances
from bot.ui.turn.combo_builder import ComboBuilder
from rules.copying import replace
from rules.forecast.even import EvenFight
from rules.gm.commands import Entrant
from rules.model.combo.parts import Combo
from rules.model.commands import Action
from rules.refusal import Refusal

RUNS, RUNS_A_NUMBER = 2_000, 400
SECONDS = 20
PROGRESS_EVERY = 2.0  # seconds


class Chances(Cog):
    @slash()
    @app_commands.guild_only()
    @app_commands.rename(as_="as")
    @suggests(action=previews, as_=suggest.own_fighters)
    async def odds(
        self, context: InteractionContext, action: str = "", as_: str | None = None
    ) -> None:
        seen_fight, words = await context.seen_fight(), context.words
        turn = Turn.of(context, seen_fight, as_ or subject_of(seen_fight, action))
        if action.strip():
            command = await _meant(turn, action)
            meaning = sentences.understood(command, turn.actor, words)
            card = await asyncio.to_thread(chances.in_full, turn.view, command, meaning, words)
        else:
            card = await asyncio.to_thread(chances.at_a_glance, turn.view, turn.actor, words)
        await context.show(card)

    @slash()
    @app_commands.guild_only()
    @suggests(monster=suggest_sheets.monsters, side=suggest.sides)
    async def forecast(
        self, context: InteractionContext, monster: str | None = None, side: str | None = None
    ) -> None:
        await show_forecast(context, monster, side)


async def show_forecast(context: InteractionContext, monster: str | None, side: str | None) -> None:
    seen_fight, words = await context.seen_fight(), context.words
    seen_fight.require_gm()
    entrant = await _monster(context, seen_fight, monster, side)
    trial = await context.services.fights.read(
        context.caller, None, trial_for, as_it_is=not entrant
    )
    search = EvenFight(trial, entrant) if entrant else None
    heroes = [f.name for f in seen_fight.view.fighters if f.seat or f.side == HEROES] or None
    forecaster = Forecaster(context.services.forecasters.run, PROCESSES)
    with context.services.forecasts.held_by(context.caller):
        await context.replies.progress(f"⏳ {words('forecast-working')}…")
        if search:
            progress = _reporter(context, None)
            search = await forecaster.even_fight(search, RUNS_A_NUMBER, SECONDS, progress)
            tally = search.tried[search.best or 0]
            lines = forecast_words.even_fight(search, words)
            lines += forecast_words.summary(tally, words, fighters=heroes, most=5)
        else:
            tally = await forecaster.forecast(trial, RUNS, SECONDS, _reporter(context, RUNS))
            lines = forecast_words.summary(tally, words, asked=RUNS, fighters=heroes)
    rows = [[to_panel(seen_fight.fight_ref, words)]]
    card = Card(lines, rows, small_print=words("forecast-method"), colour=NEUTRAL)
    if context.caller.server.pictures:
        chart = await asyncio.to_thread(charts.of_forecast, tally, words.language, heroes)
        card = replace(card, picture=Picture(chart))
    await context.show(card)


async def _meant(turn: Turn, text: str) -> Action | Combo:
    """The name of a favourite or of an ability, or a sentence."""
    for favourite in await turn.saved_choices.favourites():
        if fold(favourite.name) == fold(text):
            draft = ComboBuilder(turn.seen_fight, turn.actor, turn.context.words).reused(
                favourite.combo
            )
            if draft.blanks:
                raise Refusal("odds-need-a-target", name=favourite.name)
            return draft.whole
    for ability in turn.actor.sheet.abilities:
        if alike(ability.name, text):
            return chances.likely_use(turn.view, turn.actor, ability)
    last = await turn.saved_choices.last_command(turn.actor)
    return sentences.read(text, turn.view, turn.actor, last).command


async def _monster(
    context: InteractionContext, seen_fight: SeenFight, name: str | None, side: str | None
) -> Entrant | None:
    if not name:
        if side:
            raise Refusal("forecast-side-alone")
        return None
    entry = await context.from_library(sheet_commands.find, "bestiary", name)
    sheet = await context.from_library(sheet_commands.sheet_of, "bestiary", entry)
    with refusing_invalid():
        return Entrant(side=lookup.side(seen_fight.view, side or FOES), sheet=sheet)


def _reporter(context: InteractionContext, asked: int | None) -> Progress:
    told_at, words = time.monotonic(), context.words

    async def report(done: int) -> None:
        nonlocal told_at
        if time.monotonic() - told_at >= PROGRESS_EVERY:
            told_at = time.monotonic()
            text = (
                words("forecast-progress", done=done, asked=asked)
                if asked
                else words("forecast-searching", done=done)
            )
            await context.replies.progress(f"⏳ {text}")

    return report
