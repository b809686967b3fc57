"""`/duel`, and the buttons of a duel."""

from typing import cast

import discord
from discord import app_commands

from bot.caller import FightRef
from bot.cogs.base import choices
from bot.cogs.registry import Cog, Press, on_press, on_press_change, slash
from bot.cogs.setup.lobby_presses import join_as, join_by_default
from bot.cogs.sheets import sheet_commands, suggest_sheets
from bot.cogs.suggestion_labels import suggests
from bot.delivery.interaction_context import InteractionContext
from bot.events import Proposal
from bot.fights.play import duels, forfeits
from bot.fights.seen_fight import SeenFight
from bot.sheets import characters
from bot.sheets.library import Library
from bot.text.durations import read_optional_pace
from bot.text.words import HEROES, Words
from bot.ui.setup import duel, lobby
from rules.copying import replace
from rules.model.fight import Fight, Scene
from rules.model.values import Mode
from rules.refusal import Refusal


class Duels(Cog):
    @slash()
    @app_commands.guild_only()
    @app_commands.choices(mode=choices("choice-mode", Mode))
    @suggests(character=suggest_sheets.heroes)
    async def duel(
        self,
        context: InteractionContext,
        opponent: discord.Member,
        character: str | None = None,
        mode: str | None = None,
        pace: str | None = None,
    ) -> None:
        caller, server = context.caller, context.caller.server
        if opponent.bot or opponent.id == caller.user_id:
            raise Refusal("bad-opponent")
        async with context.read_library() as library:
            found = character and await sheet_commands.find(library, "characters", character)
            active = characters.active_among(await library.characters())
        scene = Scene(refereed=False, hiding_places=True)  # no GM could allow them later
        fight = Fight(mode=cast("Mode", mode or server.mode), house=server.house, scene=scene)
        # Joining is a change of its own, which takes the interaction's id.
        challenger = replace(caller, request_id=-caller.request_id)
        title, allowed = Words(caller.language).plain("a-duel"), read_optional_pace(pace)
        # The default is long enough to play by post, and asks turn by turn as live play needs.
        allowed = forfeits.DEFAULT_PACE if pace is None else allowed
        receipt = await self.services.fights.open(
            challenger, title, fight, allowed, opponent.id, by_turns=pace is None
        )
        seen_fight = await context.seen_fight()
        if not (found or active):
            await context.announce_opening(receipt)
            await join_by_default(context, seen_fight, HEROES)
            return
        # Joining first tells the challenge too, and only the last message asks for an answer.
        try:
            if found:
                await join_as(context, seen_fight.fight_ref.any_prompt(), found, HEROES)
            else:
                await join_by_default(context, seen_fight, HEROES)
        finally:
            await context.announce_opening(receipt)


async def offer_to_end(context: InteractionContext, seen_fight: SeenFight) -> None:
    """What `/init end` does in a duel."""
    caller, words = context.caller, context.words
    under_way = seen_fight.view.phase in ("turn", "waiting_for_gm")
    if under_way and caller.user_id in seen_fight.duellists:
        stalled = await context.services.fights.read(caller, seen_fight.fight_ref, duels.staller)
        await context.show(duel.ways_out(seen_fight, words, stalled=stalled is not None))
        return
    await context.services.fights.read(caller, seen_fight.fight_ref, duels.check_may_end)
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
    """Whoever has no character yet goes on to join."""
    fights, caller = context.services.fights, context.caller
    receipt = await fights.change(caller, press.fight_ref, duels.accept, press.arguments)
    seen_fight = await context.seen_fight(press.fight_ref)
    if receipt and not receipt.result:
        again = duel.sheets(seen_fight, context.words, 0, changed=True)
        await context.announce(receipt, secret=True, answer=again)
    elif seen_fight.own_fighters or receipt is None or receipt.announced:
        await context.announce(receipt)
    else:
        await join_by_default(context, seen_fight, HEROES)


@on_press("duel-sheets")
async def sheets(context: InteractionContext, press: Press) -> None:
    seen_fight = await _challenge_to(context, press.fight_ref)
    await context.show(duel.sheets(seen_fight, context.words, press.number(0)))


@on_press("duel-pick")
async def pick(context: InteractionContext, press: Press) -> None:
    seen_fight = await _challenge_to(context, press.fight_ref)
    own = await context.from_library(Library.characters)
    await context.show(lobby.heroes(seen_fight, HEROES, own, context.words))


@on_press("duel-propose")
async def propose(context: InteractionContext, press: Press) -> None:
    await context.change(press.fight_ref, duels.propose, _proposal(press))


@on_press("duel-agree")
async def agree(context: InteractionContext, press: Press) -> None:
    await context.change(press.fight_ref, duels.agree, _proposal(press), press.number(1))


def _proposal(press: Press) -> Proposal:
    return "undo" if press.argument(0) == "undo" else "stop"


on_press_change("duel-off", duels.call_off)
on_press_change("duel-yield", duels.concede)
on_press_change("duel-claim", duels.claim_win)
on_press_change("duel-end", duels.end)
