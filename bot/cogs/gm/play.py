"""`/gm` on the course of play: the scene, rulings, turns, mistakes, and who the GM is."""

from typing import cast

import discord
from discord import app_commands

from bot.caller import Caller
from bot.cogs.base import choices, valid_text
from bot.cogs.gm import suggest
from bot.cogs.gm.base import GmCog, GmRequest, filled_in, gm
from bot.cogs.gm.presses import new_panel
from bot.delivery.interaction_context import InteractionContext, role_ids
from bot.events import Verdict
from bot.fights.history import undo
from bot.fights.play import duels, interventions, operations
from bot.fights.roster import gm_seats
from bot.text.refusals import refusing_invalid
from bot.ui.gm import history
from rules.copying import replace
from rules.gm.commands import GiveTurn, Ruling, Skip
from rules.model.fight import Scene
from rules.model.values import Terrain
from rules.refusal import Refusal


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
        request = await GmRequest.of(interaction)
        if terrain_penalty is not None and (terrain := terrain or "impassable") != "impassable":
            raise Refusal("penalty-needs-impassable")
        changes = filled_in(
            terrain=terrain,
            terrain_penalty=terrain_penalty,
            auto_flee=auto_flee,
            clear_shot=clear_shot,
        )
        with refusing_invalid():
            Scene.model_validate(changes)
        await request.run(interventions.set_scene, changes)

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
        request = await GmRequest.of(interaction)
        subject, said = request.one(fighter), valid_text(text, "text")
        outcome = cast("Verdict | None", verdict)
        if outcome and subject.awaits_ruling:
            flight = Ruling(target=subject.name, escapes=outcome == "success")
            await request.run(interventions.rule, subject.name, None, said, [flight])
        elif outcome or said:
            await request.run(interventions.rule, subject.name, outcome, said)
        elif subject.awaits_ruling:
            raise Refusal("flight-needs-verdict", name=subject.name)
        else:
            await request.context.show((await new_panel(request, subject)).attempt())

    @gm.command()
    async def skip(self, interaction: discord.Interaction) -> None:
        request = await GmRequest.of(interaction)
        # Tied to the prompt, so that it cannot fall on the next player's turn.
        await request.context.change(
            request.seen_fight.fight_ref, operations.play, Skip(), secret=True
        )

    @gm.command()
    @app_commands.autocomplete(fighter=suggest.fighter)
    async def turn(self, interaction: discord.Interaction, fighter: str) -> None:
        request = await GmRequest.of(interaction)
        await request.order(GiveTurn(target=request.one(fighter).name))

    @gm.command()
    async def undo(self, interaction: discord.Interaction) -> None:
        context = InteractionContext.of(interaction)
        seen_fight = await context.seen_fight()
        # Tied to the prompt, so that it cannot take back a turn that the GM has not seen.
        if seen_fight.duellists:
            await context.change(seen_fight.fight_ref, duels.propose, "undo")
        else:
            await context.change(seen_fight.fight_ref, undo.undo, secret=True)

    @gm.command()
    @app_commands.autocomplete(entry=suggest.entries)
    async def correct(self, interaction: discord.Interaction, entry: int) -> None:
        request = await GmRequest.of(interaction)
        context = request.context
        preview = await self.services.fights.read(context.caller, None, undo.preview, entry)
        await context.show(history.correction(request.seen_fight, preview, context.words))

    @gm.command(name="co-gm")
    async def co_gm(
        self, interaction: discord.Interaction, member: discord.Member, remove: bool = False
    ) -> None:
        request = await GmRequest.of(interaction)
        if remove:
            await request.run(gm_seats.remove_co_gm, member.id)
        else:
            await request.run(gm_seats.add_co_gm, _fit_to_be_gm(member, request.context.caller))

    @gm.command(name="hand-over")
    async def hand_over(self, interaction: discord.Interaction, member: discord.Member) -> None:
        request = await GmRequest.of(interaction)
        await request.run(gm_seats.hand_over, _fit_to_be_gm(member, request.context.caller))

    @gm.command(name="take-over")
    async def take_over(self, interaction: discord.Interaction) -> None:
        context = InteractionContext.of(interaction)
        seen_fight = await context.seen_fight()
        await context.change(seen_fight.fight_ref.any_prompt(), gm_seats.take_over)


def _fit_to_be_gm(member: discord.Member, caller: Caller) -> int:
    rights = member.resolved_permissions or member.guild_permissions
    manager = rights.manage_guild or rights.administrator
    if member.bot or not replace(caller, manager=manager, role_ids=role_ids(member)).may_be_gm:
        raise Refusal("cannot-be-gm")
    return member.id
