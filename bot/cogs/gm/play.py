"""`/gm` on the course of play: its pace, the scene, rulings, turns, mistakes, and who the GM is."""

from typing import cast

import discord
from discord import app_commands

from bot.cogs.base import choices, valid_text
from bot.cogs.gm import acts, suggest
from bot.cogs.gm.base import GmCog, GmRequest, filled_in, gm
from bot.cogs.gm.presses import new_ruling, offer_correction, take_back
from bot.cogs.registry import slash
from bot.cogs.suggestion_labels import suggests
from bot.delivery.interaction_context import InteractionContext
from bot.events import Verdict
from bot.fights.history import undo
from bot.fights.play import duels, interventions
from bot.fights.roster import gm_seats
from bot.fights.scheduling import pacing
from bot.text.durations import read_optional_pace, read_pace
from bot.ui.gm import corrections
from rules.gm.commands import GiveTurn
from rules.model.values import Terrain
from rules.refusal import Refusal


class PlayCommands(GmCog):
    pace = app_commands.Group(name="pace", description="…", parent=gm)

    @slash(pace, GmRequest.of, name="set")
    async def set_pace(
        self, request: GmRequest, pace: str | None = None, wait_for_rulings: bool | None = None
    ) -> None:
        if pace is not None:
            await request.run(pacing.set_pace, read_optional_pace(pace), wait_for_rulings)
        elif wait_for_rulings is not None:
            await request.run(pacing.wait_for_rulings, wait_for_rulings)
        else:
            raise Refusal("nothing-given")

    @slash(pace, GmRequest.of)
    async def pause(self, request: GmRequest) -> None:
        await request.run(pacing.pause)

    @slash(pace, GmRequest.of)
    async def resume(self, request: GmRequest) -> None:
        await request.run(pacing.resume)

    @slash(pace, GmRequest.of)
    async def extend(self, request: GmRequest, by: str) -> None:
        await request.run(pacing.extend, read_pace(by))

    @slash(pace, GmRequest.of)
    async def nudge(self, request: GmRequest) -> None:
        await request.run(pacing.nudge)

    @slash(gm, GmRequest.of)
    @app_commands.choices(terrain=choices("choice-terrain", Terrain))
    async def scene(
        self,
        request: GmRequest,
        terrain: str | None = None,
        terrain_penalty: int | None = None,
        auto_flee: bool | None = None,
        clear_shot: bool | None = None,
        hiding_places: bool | None = None,
        heroes_hidden: bool | None = None,
    ) -> None:
        if heroes_hidden is not None and request.seen_fight.view.round:
            raise Refusal("too-late-to-begin-hidden")
        changes = filled_in(
            terrain=terrain,
            terrain_penalty=terrain_penalty,
            auto_flee=auto_flee,
            clear_shot=clear_shot,
            hiding_places=hiding_places,
            heroes_hidden=heroes_hidden,
        )
        await acts.set_scene(request, changes)

    @slash(gm, GmRequest.of)
    @app_commands.rename(as_="as")
    @suggests(as_=suggest.fighter)
    async def say(self, request: GmRequest, text: str, as_: str | None = None) -> None:
        await acts.say(request, text, request.one(as_) if as_ else None)

    @slash(gm, GmRequest.of)
    @suggests(fighter=suggest.fighter)
    @app_commands.choices(verdict=choices("choice-verdict", Verdict))
    async def ruling(
        self,
        request: GmRequest,
        fighter: str,
        verdict: str | None = None,
        text: str | None = None,
    ) -> None:
        subject, said = request.one(fighter), valid_text(text, "text")
        outcome = cast("Verdict | None", verdict)
        if outcome and subject.awaits_ruling:
            await acts.rule_on_flight(request, subject, said, escapes=outcome == "success")
        elif outcome or said:
            await request.run(interventions.rule, subject.name, outcome, said)
        elif subject.awaits_ruling:
            raise Refusal("flight-needs-verdict", name=subject.name)
        else:
            await request.context.show((await new_ruling(request, subject)).attempt())

    @slash(gm, GmRequest.of)
    async def skip(self, request: GmRequest) -> None:
        await acts.skip(request, request.seen_fight.fight_ref.prompt)

    @slash(gm, GmRequest.of)
    @suggests(fighter=suggest.fighter)
    async def turn(self, request: GmRequest, fighter: str) -> None:
        await request.order(GiveTurn(target=request.one(fighter).name))

    @slash(gm)
    async def undo(self, context: InteractionContext) -> None:
        seen_fight = await context.seen_fight()
        # Tied to the prompt, so that it cannot take back a turn that the GM has not seen.
        if seen_fight.duellists:
            await context.change(seen_fight.fight_ref, duels.propose, "undo")
            return
        fight_ref = seen_fight.fight_ref
        preview = await context.services.fights.read(context.caller, fight_ref, undo.preview)
        if preview.passes_over:
            await context.show(corrections.undo_question(fight_ref, preview, context.words))
        else:
            await take_back(context, fight_ref, preview.step)

    @slash(gm, GmRequest.of)
    @app_commands.autocomplete(entry=suggest.entries)
    async def correct(self, request: GmRequest, entry: int) -> None:
        await offer_correction(request, entry)

    @slash(gm, GmRequest.of, name="co-gm")
    async def co_gm(self, request: GmRequest, member: discord.Member, remove: bool = False) -> None:
        if remove:
            await request.run(gm_seats.remove_co_gm, member.id)
        else:
            await request.run(gm_seats.add_co_gm, acts.fit_to_be_gm(member, request.context.caller))

    @slash(gm, GmRequest.of, name="hand-over")
    async def hand_over(self, request: GmRequest, member: discord.Member) -> None:
        await request.run(gm_seats.hand_over, acts.fit_to_be_gm(member, request.context.caller))

    @slash(gm, name="take-over")
    async def take_over(self, context: InteractionContext) -> None:
        seen_fight = await context.seen_fight()
        await context.change(seen_fight.fight_ref.any_prompt(), gm_seats.take_over)
