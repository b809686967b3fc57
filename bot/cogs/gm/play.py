"""`/gm` on the course of play: the scene, rulings, turns, mistakes, and who the GM is."""

from dataclasses import replace
from typing import cast

import discord
from discord import app_commands

from bot.cogs.base import choices
from bot.cogs.gm import suggest
from bot.cogs.gm.base import Chair, GmCog, given, gm
from bot.cogs.gm.presses import ruling_text
from bot.delivery.exchange import Exchange, role_ids
from bot.fights import duels, gm_seats, interventions, undo
from bot.fights.caller import Caller
from bot.text.notes import Verdict
from bot.text.refusals import refusing_invalid
from bot.ui import history
from bot.ui.rulings import Panel
from rules.fight import Scene
from rules.gm_commands import GiveTurn, Skip
from rules.refusal import Refusal
from rules.values import Terrain


class PlayCommands(GmCog):
    @gm.command()
    @app_commands.choices(terrain=choices("choice-terrain", Terrain))
    async def scene(
        self,
        interaction: discord.Interaction,
        terrain: str | None = None,
        terrain_penalty: int | None = None,
        auto_flee: bool | None = None,
        clear_shot: bool | None = None,
    ) -> None:
        chair = await Chair.of(interaction)
        if terrain_penalty is not None and (terrain := terrain or "impassable") != "impassable":
            raise Refusal("penalty-needs-impassable")
        changes = given(
            terrain=terrain,
            terrain_penalty=terrain_penalty,
            auto_flee=auto_flee,
            clear_shot=clear_shot,
        )
        with refusing_invalid():
            Scene.model_validate(changes)
        await chair.run(interventions.set_scene(changes))

    @gm.command()
    @app_commands.autocomplete(fighter=suggest.fighter)
    @app_commands.choices(verdict=choices("choice-verdict", Verdict))
    async def ruling(
        self,
        interaction: discord.Interaction,
        fighter: str,
        verdict: str | None = None,
        text: str | None = None,
    ) -> None:
        chair = await Chair.of(interaction)
        subject, said = chair.one(fighter), ruling_text(text)
        outcome = cast("Verdict | None", verdict)
        if outcome and subject.awaits_ruling:
            await chair.run(interventions.rule_on_flight(subject.name, outcome, said))
        elif outcome or said:
            await chair.run(interventions.rule(subject.name, outcome, said))
        elif subject.awaits_ruling:
            raise Refusal("flight-needs-verdict", name=subject.name)
        else:
            moves = await chair.history.moves(chair.sitting.stamp)
            panel = Panel(chair.sitting, subject, moves, chair.exchange.words)
            await chair.exchange.show(panel.attempt())

    @gm.command()
    async def skip(self, interaction: discord.Interaction) -> None:
        chair = await Chair.of(interaction)
        # Tied to the prompt, so that it cannot fall on the next player's turn.
        await chair.exchange.change(chair.sitting.stamp, interventions.order(Skip()), secret=True)

    @gm.command()
    @app_commands.autocomplete(fighter=suggest.fighter)
    async def turn(self, interaction: discord.Interaction, fighter: str) -> None:
        chair = await Chair.of(interaction)
        await chair.order(GiveTurn(target=chair.one(fighter).name))

    @gm.command()
    async def undo(self, interaction: discord.Interaction) -> None:
        exchange = Exchange.of(interaction)
        sitting = await exchange.sitting()
        # Tied to the prompt, so that it cannot take back a turn that the GM has not seen.
        operation = duels.propose("undo") if sitting.duellists else undo.undo
        await exchange.change(sitting.stamp, operation, secret=not sitting.duellists)

    @gm.command()
    @app_commands.autocomplete(entry=suggest.entries)
    async def correct(self, interaction: discord.Interaction, entry: int) -> None:
        chair = await Chair.of(interaction)
        preview = await chair.history.preview(chair.sitting.stamp.any_prompt(), entry)
        await chair.exchange.show(history.correction(chair.sitting, preview, chair.exchange.words))

    @gm.command(name="co-gm")
    async def co_gm(
        self, interaction: discord.Interaction, member: discord.Member, remove: bool = False
    ) -> None:
        chair = await Chair.of(interaction)
        if remove:
            await chair.run(gm_seats.remove_co_gm(member.id))
        else:
            await chair.run(gm_seats.add_co_gm(_fit_to_be_gm(member, chair.exchange.caller)))

    @gm.command(name="hand-over")
    async def hand_over(self, interaction: discord.Interaction, member: discord.Member) -> None:
        chair = await Chair.of(interaction)
        await chair.run(gm_seats.hand_over(_fit_to_be_gm(member, chair.exchange.caller)))

    @gm.command(name="take-over")
    async def take_over(self, interaction: discord.Interaction) -> None:
        exchange = Exchange.of(interaction)
        sitting = await exchange.sitting()
        await exchange.change(sitting.stamp.any_prompt(), gm_seats.take_over)


def _fit_to_be_gm(member: discord.Member, caller: Caller) -> int:
    rights = member.resolved_permissions or member.guild_permissions
    manager = rights.manage_guild or rights.administrator
    if member.bot or not replace(caller, manager=manager, role_ids=role_ids(member)).may_be_gm:
        raise Refusal("cannot-be-gm")
    return member.id
