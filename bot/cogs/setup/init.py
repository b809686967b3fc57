"""`/init`: opening a fight, who is in it, and closing it."""

from typing import cast

import discord
from discord import app_commands

from bot.cogs import suggest
from bot.cogs.base import choices, valid_name
from bot.cogs.gm import acts, beginning
from bot.cogs.gm.base import GmRequest
from bot.cogs.registry import Cog, slash
from bot.cogs.setup import end_presses, exports
from bot.cogs.setup.lobby_presses import join_as, join_by_default
from bot.cogs.sheets import sheet_commands, suggest_sheets
from bot.cogs.suggestion_labels import suggests
from bot.delivery.interaction_context import InteractionContext
from bot.fights.field import saved_maps
from bot.fights.history import excerpts
from bot.fights.play import operations
from bot.fights.play.secrecy import is_unseen
from bot.fights.roster import encounters, lineup
from bot.sheets.on_the_spot import Overrides
from bot.storage.errors import UnreadableFight
from bot.text import lookup
from bot.text.durations import read_optional_pace
from bot.text.refusals import refusing_invalid
from bot.text.words import HEROES
from bot.ui import tracker
from bot.ui.gm import history
from rules.gm.commands import SetMode
from rules.model.fight import Fight, Scene
from rules.model.sheet import WeaponKind
from rules.model.values import Mode, Terrain
from rules.orders.tactics import Tactic
from rules.refusal import Refusal


class Init(Cog):
    init = app_commands.Group(name="init", description="…", guild_only=True)

    @slash(init)
    @app_commands.choices(
        mode=choices("choice-mode", Mode), terrain=choices("choice-terrain", Terrain)
    )
    @suggests(map=suggest_sheets.maps)
    async def start(
        self,
        context: InteractionContext,
        mode: str | None = None,
        name: str | None = None,
        terrain: str | None = None,
        pace: str | None = None,
        map: str | None = None,
        terrain_penalty: int | None = None,
        auto_flee: bool = False,
        clear_shot: bool = True,
        hiding_places: bool = True,
    ) -> None:
        ground = terrain or ("rough" if terrain_penalty is None else "impassable")
        if terrain_penalty is not None and ground != "impassable":
            raise Refusal("penalty-needs-impassable")
        title = name and valid_name(name)
        with refusing_invalid():
            scene = Scene(
                terrain=ground,
                terrain_penalty=terrain_penalty,
                auto_flee=auto_flee,
                clear_shot=clear_shot,
                hiding_places=hiding_places,
            )
        server = context.caller.server
        fight = Fight(mode=cast("Mode", mode or server.mode), house=server.house, scene=scene)
        allowed = read_optional_pace(pace)
        battle_map = await context.from_library(saved_maps.named, map) if map else None
        fights = self.services.fights
        await context.announce_opening(
            await fights.open(context.caller, title, fight, allowed, battle_map=battle_map)
        )

    @slash(init)
    @suggests(character=suggest_sheets.heroes, side=suggest.sides)
    async def join(
        self,
        context: InteractionContext,
        character: str | None = None,
        side: str | None = None,
    ) -> None:
        seen_fight = await context.seen_fight()
        camp = valid_name(lookup.side(seen_fight.view, side or HEROES), "side")
        if not character:
            await join_by_default(context, seen_fight, camp)
            return
        found = await context.from_library(sheet_commands.find, "characters", character)
        await join_as(context, seen_fight.fight_ref.any_prompt(), found, camp)

    @slash(init, GmRequest.of)
    @suggests(name=suggest_sheets.monsters, side=suggest.sides)
    @app_commands.choices(weapon_kind=choices("kind", WeaponKind), tactic=choices("tactic", Tactic))
    async def add(
        self,
        request: GmRequest,
        name: str,
        count: int = 1,
        side: str | None = None,
        at: str | None = None,
        distance: int | None = None,
        hp: int | None = None,
        strength: int | None = None,
        dexterity: int | None = None,
        agility: int | None = None,
        constitution: int | None = None,
        intelligence: int | None = None,
        magic: int | None = None,
        armour: int | None = None,
        damage: str | None = None,
        weapon: str | None = None,
        weapon_kind: str | None = None,
        xp_value: int | None = None,
        hidden: bool = False,
        auto: bool = False,
        revealed: bool = False,
        player: discord.Member | None = None,
        tactic: str | None = None,
    ) -> None:
        numbers = {
            "hp": hp,
            "strength": strength,
            "dexterity": dexterity,
            "agility": agility,
            "constitution": constitution,
            "intelligence": intelligence,
            "magic": magic,
            "xp_value": xp_value,
        }
        await acts.add(
            request,
            name,
            count,
            Overrides(numbers, armour, damage, weapon, weapon_kind),
            side=side,
            at=at,
            distance=distance,
            hidden=hidden,
            auto=auto,
            revealed=revealed,
            player=player,
            tactic=cast("Tactic | None", tactic),
        )

    @slash(init, GmRequest.of)
    @suggests(name=suggest_sheets.encounters)
    async def encounter(self, request: GmRequest, name: str, auto: bool | None = None) -> None:
        offer = await request.context.from_library(encounters.find, name)
        await acts.add_encounter(request, offer.key, auto)

    @slash(init)
    @suggests(instigator=suggest.fighters)
    async def begin(self, context: InteractionContext, instigator: str | None = None) -> None:
        seen_fight = await context.seen_fight()
        first = lookup.fighter(seen_fight.view, instigator) if instigator else None
        fight_ref, name = seen_fight.fight_ref.any_prompt(), first.name if first else None
        await beginning.begin(context, fight_ref, name, secret=is_unseen(first))

    @slash(init)
    @app_commands.choices(mode=choices("choice-mode", Mode))
    async def mode(self, context: InteractionContext, mode: str) -> None:
        seen_fight = await context.seen_fight()
        with refusing_invalid():
            switch = SetMode(mode=mode)
        await context.change(seen_fight.fight_ref.any_prompt(), operations.play, switch)

    @slash(init)
    @suggests(fighter=suggest.fighters)
    async def status(self, context: InteractionContext, fighter: str | None = None) -> None:
        seen_fight = await context.seen_fight()
        only = lookup.fighter(seen_fight.view, fighter).name if fighter else None
        await context.show(tracker.status(seen_fight, context.words, None, only))
        if seen_fight.tracker_id is None:
            self.services.trackers.refresh(seen_fight.fight_ref.fight_id)

    @slash(init)
    @app_commands.choices(export=choices("export", exports.Export))
    async def log(
        self, context: InteractionContext, entry: int | None = None, export: str | None = None
    ) -> None:
        if export:
            await exports.send(context, export)
            return
        excerpt = await excerpts.excerpt(self.services.database, context.caller, entry)
        await context.show(history.log_page(excerpt, history.LAST_PART, context.words))

    @slash(init)
    @suggests(target=suggest.own_fighters)
    async def remove(self, context: InteractionContext, target: str) -> None:
        seen_fight = await context.seen_fight()
        leaving = lookup.fighter(seen_fight.view, target)
        fight_ref = seen_fight.fight_ref.any_prompt()
        await context.change(fight_ref, lineup.remove, leaving.name, secret=is_unseen(leaving))

    @slash(init)
    async def end(self, context: InteractionContext) -> None:
        try:
            await end_presses.review(context)
        except UnreadableFight:
            await end_presses.offer_to_abandon(context)
