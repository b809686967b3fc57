"""`/odds` for anyone in a fight, and `/forecast` for its GM."""

import asyncio
import time

import discord
from discord import app_commands

from bot.cogs import shelves, suggest, suggest_sheets
from bot.cogs.base import Cog
from bot.cogs.combo import previews
from bot.cogs.turn import Turn
from bot.delivery.charts import drawn
from bot.delivery.exchange import Exchange
from bot.delivery.workers import PROCESSES
from bot.fights.forecasting import Forecaster, Progress, trial_for
from bot.fights.sitting import Sitting
from bot.text import forecast_words, lookup, sentences
from bot.text.charts.forecast import forecast_chart
from bot.text.markup import shorten
from bot.text.names import fold
from bot.text.refusals import refusing_invalid
from bot.text.words import FOES, HEROES
from bot.ui import chances
from bot.ui.combo_builder import Builder
from bot.ui.screen import MESSAGE_LENGTH, Screen
from rules.actions import Action
from rules.combo.parts import Combo
from rules.forecast.even import EvenFight
from rules.gm_commands import Entrant
from rules.refusal import Refusal
from rules.sheet import names_of

RUNS, RUNS_A_NUMBER = 2_000, 400
SECONDS = 20
PROGRESS_EVERY = 2.0  # seconds


class Chances(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.rename(as_="as")
    @app_commands.autocomplete(action=previews, as_=suggest.own_fighters)
    async def odds(
        self, interaction: discord.Interaction, action: str = "", as_: str | None = None
    ) -> None:
        exchange = Exchange.of(interaction)
        sitting, words = await exchange.sitting(), exchange.words
        subject = as_ or sentences.subject(action, sitting.view, names_of(sitting.own_fighters))
        turn = Turn.of(exchange, sitting, subject)
        if action.strip():
            command = await _meant(turn, action)
            meaning = sentences.understood(command, turn.actor, words)
            screen = await asyncio.to_thread(chances.in_full, turn.view, command, meaning, words)
        else:
            screen = await asyncio.to_thread(chances.at_a_glance, turn.view, turn.actor, words)
        await exchange.show(screen)

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.autocomplete(monster=suggest_sheets.monsters, side=suggest.sides)
    async def forecast(
        self, interaction: discord.Interaction, monster: str | None = None, side: str | None = None
    ) -> None:
        exchange = Exchange.of(interaction)
        sitting, words = await exchange.sitting(), exchange.words
        sitting.require_gm()
        entrant = await _monster(exchange, sitting, monster, side)
        trial = await trial_for(self.services.database, exchange.caller, as_it_is=not entrant)
        search = EvenFight(trial, entrant) if entrant else None
        heroes = [f.name for f in sitting.view.fighters if f.seat or f.side == HEROES] or None
        forecaster = Forecaster(self.services.forecasters.run, PROCESSES)
        with self.services.forecasts.held_by(exchange.caller):
            await exchange.replies.progress(f"⏳ {words('forecast-working')}…")
            if search:
                progress = _reporter(exchange, None)
                search = await forecaster.even_fight(search, RUNS_A_NUMBER, SECONDS, progress)
                tally = search.tried[search.best or 0]
                lines = forecast_words.even_fight(search, words)
                lines += forecast_words.summary(tally, words, fighters=heroes, most=5)
            else:
                tally = await forecaster.forecast(trial, RUNS, SECONDS, _reporter(exchange, RUNS))
                lines = forecast_words.summary(tally, words, asked=RUNS, fighters=heroes)
            text = shorten("\n".join([*lines, words("forecast-method")]), MESSAGE_LENGTH)
            chart = await drawn(
                self.services.workers, forecast_chart, tally, words.language, heroes
            )
        if chart:
            try:
                await exchange.show(
                    Screen(text, files=[("forecast.png", chart.png)], alt=chart.alt)
                )
            except discord.Forbidden:
                chart = None
        if not chart:
            await exchange.show(Screen(text))


async def _meant(turn: Turn, text: str) -> Action | Combo:
    """A favourite's name, or a sentence."""
    for favourite in await turn.notebook.favourites():
        if fold(favourite.name) == fold(text):
            draft = Builder(turn.sitting, turn.actor, turn.exchange.words).reused(favourite.combo)
            if draft.blanks:
                raise Refusal("odds-need-a-target", name=favourite.name)
            return draft.whole
    last = await turn.notebook.last_command(turn.actor)
    return sentences.read(text, turn.view, turn.actor, last).command


async def _monster(
    exchange: Exchange, sitting: Sitting, name: str | None, side: str | None
) -> Entrant | None:
    if not name:
        if side:
            raise Refusal("forecast-side-alone")
        return None
    async with shelves.reading(exchange) as library:
        entry = await shelves.find(library, "bestiary", name)
    with refusing_invalid():
        return Entrant(side=lookup.side(sitting.view, side or FOES), sheet=entry.sheet)


def _reporter(exchange: Exchange, asked: int | None) -> Progress:
    told_at, words = time.monotonic(), exchange.words

    async def report(done: int) -> None:
        nonlocal told_at
        if time.monotonic() - told_at >= PROGRESS_EVERY:
            told_at = time.monotonic()
            text = (
                forecast_words.progress(done, asked, words)
                if asked
                else words("forecast-searching", done=done)
            )
            await exchange.replies.progress(f"⏳ {text}")

    return report
