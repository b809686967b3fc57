"""`/duel`, and the buttons of a duel."""

from dataclasses import replace
from typing import cast

import discord
from discord import app_commands

from bot.cogs import shelves, suggest_sheets
from bot.cogs.base import Cog, choices
from bot.cogs.join_presses import join_as, join_by_default
from bot.cogs.registry import Press, on_press
from bot.delivery.exchange import Exchange
from bot.fights import duels
from bot.fights.caller import Stamp
from bot.fights.sitting import Sitting, check_stamp
from bot.storage import fight_rows
from bot.text.durations import read_optional_pace
from bot.text.notes import Proposal
from bot.text.words import HEROES, Words
from bot.ui import duel, lobby
from rules.fight import Fight, Scene
from rules.refusal import Refusal
from rules.values import Mode


class Duels(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.choices(mode=choices("choice-mode", Mode))
    @app_commands.autocomplete(character=suggest_sheets.heroes)
    async def duel(
        self,
        interaction: discord.Interaction,
        opponent: discord.Member,
        character: str | None = None,
        mode: str | None = None,
        pace: str | None = None,
    ) -> None:
        exchange = Exchange.of(interaction)
        caller, server = exchange.caller, exchange.caller.server
        if opponent.bot or opponent.id == caller.user_id:
            raise Refusal("bad-opponent")
        async with shelves.reading(exchange) as library:
            found = await shelves.find(library, "characters", character) if character else None
        fight = Fight(
            mode=cast("Mode", mode or server.mode), house=server.house, scene=Scene(refereed=False)
        )
        # Joining is a change of its own, which takes the interaction's id.
        challenger = replace(caller, request_id=-caller.request_id)
        title, opening = Words(caller.language).plain("a-duel"), duels.challenge(opponent.id)
        write = self.services.fights.create(
            challenger, title, fight, opening, read_optional_pace(pace)
        )
        await exchange.commit(write)
        sitting = await exchange.sitting()
        if found:
            await join_as(exchange, sitting.stamp.any_prompt(), found, HEROES)
        else:
            await join_by_default(exchange, sitting, HEROES)


async def offer_to_end(exchange: Exchange, sitting: Sitting) -> None:
    """What `/init end` does in a duel."""
    caller, words = exchange.caller, exchange.words
    if caller.user_id in sitting.duellists and sitting.view.phase in ("turn", "waiting_for_gm"):
        await exchange.show(duel.ways_out(sitting, words))
        return
    async with exchange.services.database.read() as connection:
        row = check_stamp(sitting.stamp, await fight_rows.open_in(connection, caller.channel_id))
        await duels.check_may_end(connection, row, caller)
    await exchange.show(duel.end_confirmation(sitting, words))


async def _challenge_to(exchange: Exchange, stamp: Stamp) -> Sitting:
    sitting = await exchange.sitting(stamp)
    if exchange.caller.user_id not in sitting.duellists:
        raise Refusal("not-a-duellist")
    if sitting.view.phase != "gathering":
        raise Refusal("duel-begun")
    return sitting


@on_press("duel-accept")
async def accept(exchange: Exchange, press: Press) -> None:
    sitting = await _challenge_to(exchange, press.route.stamp)
    if exchange.caller.user_id == sitting.duellists[0]:
        raise Refusal("needs-the-other")
    await join_by_default(exchange, sitting, HEROES)


@on_press("duel-pick")
async def pick(exchange: Exchange, press: Press) -> None:
    sitting = await _challenge_to(exchange, press.route.stamp)
    async with shelves.reading(exchange) as library:
        own = await library.characters()
    await exchange.show(lobby.heroes(sitting, HEROES, own, exchange.words))


@on_press("duel-off")
async def call_off(exchange: Exchange, press: Press) -> None:
    await exchange.change(press.route.stamp, duels.call_off)


@on_press("duel-yield")
async def concede(exchange: Exchange, press: Press) -> None:
    await exchange.change(press.route.stamp, duels.concede)


@on_press("duel-propose")
async def propose(exchange: Exchange, press: Press) -> None:
    await exchange.change(press.route.stamp, duels.propose(_proposal(press)))


@on_press("duel-agree")
async def agree(exchange: Exchange, press: Press) -> None:
    await exchange.change(press.route.stamp, duels.agree(_proposal(press), press.route.number(1)))


@on_press("duel-end")
async def end(exchange: Exchange, press: Press) -> None:
    await exchange.change(press.route.stamp, duels.end)


def _proposal(press: Press) -> Proposal:
    return "undo" if press.route.argument(0) == "undo" else "stop"
