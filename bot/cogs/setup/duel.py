"""`/duel`, and the buttons of a duel."""

from dataclasses import replace
from typing import cast

import discord
from discord import app_commands

from bot.caller import FightRef
from bot.cogs.base import Cog, choices
from bot.cogs.registry import Press, on_press
from bot.cogs.setup.join_presses import join_as, join_by_default
from bot.cogs.sheets import sheet_commands, suggest_sheets
from bot.delivery.interaction_context import InteractionContext
from bot.events import Proposal
from bot.fights.play import duels
from bot.fights.seen_fight import SeenFight, check_ref
from bot.storage.fights import fight_rows
from bot.text.durations import read_optional_pace
from bot.text.words import HEROES, Words
from bot.ui.setup import duel, lobby
from rules.model.fight import Fight, Scene
from rules.model.values import Mode
from rules.refusal import Refusal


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
        context = InteractionContext.of(interaction)
        caller, server = context.caller, context.caller.server
        if opponent.bot or opponent.id == caller.user_id:
            raise Refusal("bad-opponent")
        async with sheet_commands.reading(context) as library:
            found = (
                await sheet_commands.find(library, "characters", character) if character else None
            )
        fight = Fight(
            mode=cast("Mode", mode or server.mode), house=server.house, scene=Scene(refereed=False)
        )
        # Joining is a change of its own, which takes the interaction's id.
        challenger = replace(caller, request_id=-caller.request_id)
        title, opening = Words(caller.language).plain("a-duel"), duels.challenge(opponent.id)
        write = self.services.fights.create(
            challenger, title, fight, opening, read_optional_pace(pace)
        )
        await context.commit(write)
        seen_fight = await context.seen_fight()
        if found:
            await join_as(context, seen_fight.fight_ref.any_prompt(), found, HEROES)
        else:
            await join_by_default(context, seen_fight, HEROES)


async def offer_to_end(context: InteractionContext, seen_fight: SeenFight) -> None:
    """What `/init end` does in a duel."""
    caller, words = context.caller, context.words
    if caller.user_id in seen_fight.duellists and seen_fight.view.phase in (
        "turn",
        "waiting_for_gm",
    ):
        await context.show(duel.ways_out(seen_fight, words))
        return
    async with context.services.database.read() as connection:
        row = check_ref(
            seen_fight.fight_ref, await fight_rows.open_in(connection, caller.channel_id)
        )
        await duels.check_may_end(connection, row, caller)
    await context.show(duel.end_confirmation(seen_fight, words))


async def _challenge_to(context: InteractionContext, fight_ref: FightRef) -> SeenFight:
    seen_fight = await context.seen_fight(fight_ref)
    if context.caller.user_id not in seen_fight.duellists:
        raise Refusal("not-a-duellist")
    if seen_fight.view.phase != "gathering":
        raise Refusal("duel-begun")
    return seen_fight


@on_press("duel-accept")
async def accept(context: InteractionContext, press: Press) -> None:
    seen_fight = await _challenge_to(context, press.route.fight_ref)
    if context.caller.user_id == seen_fight.duellists[0]:
        raise Refusal("needs-the-other")
    await join_by_default(context, seen_fight, HEROES)


@on_press("duel-pick")
async def pick(context: InteractionContext, press: Press) -> None:
    seen_fight = await _challenge_to(context, press.route.fight_ref)
    async with sheet_commands.reading(context) as library:
        own = await library.characters()
    await context.show(lobby.heroes(seen_fight, HEROES, own, context.words))


@on_press("duel-off")
async def call_off(context: InteractionContext, press: Press) -> None:
    await context.change(press.route.fight_ref, duels.call_off)


@on_press("duel-yield")
async def concede(context: InteractionContext, press: Press) -> None:
    await context.change(press.route.fight_ref, duels.concede)


@on_press("duel-propose")
async def propose(context: InteractionContext, press: Press) -> None:
    await context.change(press.route.fight_ref, duels.propose(_proposal(press)))


@on_press("duel-agree")
async def agree(context: InteractionContext, press: Press) -> None:
    await context.change(
        press.route.fight_ref, duels.agree(_proposal(press), press.route.number(1))
    )


@on_press("duel-end")
async def end(context: InteractionContext, press: Press) -> None:
    await context.change(press.route.fight_ref, duels.end)


def _proposal(press: Press) -> Proposal:
    return "undo" if press.route.argument(0) == "undo" else "stop"
