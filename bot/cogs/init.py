"""`/init`: opening a fight, who is in it, and closing it."""

from typing import cast

import discord
from discord import app_commands
from pydantic import TypeAdapter

from bot.cogs import abandon_presses, end_presses, exports, shelves, suggest, suggest_sheets
from bot.cogs.base import Cog, choices
from bot.cogs.join_presses import join_as, join_by_default
from bot.delivery.exchange import Exchange
from bot.fights import encounters, lineup, operations
from bot.fights.history import History
from bot.fights.sitting import is_unseen
from bot.storage.trouble import UnreadableFight
from bot.text import lookup
from bot.text.durations import read_optional_pace
from bot.text.on_the_spot import Overrides, monster
from bot.text.refusals import refusing_invalid
from bot.text.words import FOES, HEROES
from bot.ui import history, tracker
from bot.ui.screen import Screen
from rules.fight import Fight, Scene
from rules.gm_commands import Entrant, SetMode
from rules.refusal import Refusal
from rules.sheet import WeaponKind
from rules.tactics import Tactic
from rules.values import Mode, Name, Terrain

_NAME: TypeAdapter[str] = TypeAdapter(Name)


class Init(Cog):
    init = app_commands.Group(name="init", description="…", guild_only=True)

    @init.command()
    @app_commands.choices(
        mode=choices("choice-mode", Mode), terrain=choices("choice-terrain", Terrain)
    )
    async def start(
        self,
        interaction: discord.Interaction,
        mode: str | None = None,
        name: str | None = None,
        terrain: str | None = None,
        pace: str | None = None,
        terrain_penalty: int | None = None,
        auto_flee: bool = False,
        clear_shot: bool = True,
    ) -> None:
        exchange = Exchange.of(interaction)
        ground = terrain or ("rough" if terrain_penalty is None else "impassable")
        if terrain_penalty is not None and ground != "impassable":
            raise Refusal("penalty-needs-impassable")
        with refusing_invalid("name"):
            title = name and _NAME.validate_python(name)
            scene = Scene(
                terrain=ground,
                terrain_penalty=terrain_penalty,
                auto_flee=auto_flee,
                clear_shot=clear_shot,
            )
        server = exchange.caller.server
        fight = Fight(mode=cast("Mode", mode or server.mode), house=server.house, scene=scene)
        allowed = read_optional_pace(pace)
        await exchange.commit(self.services.fights.open(exchange.caller, title, fight, allowed))
        if not _can_post(interaction):
            await exchange.show(Screen(exchange.words("cannot-post")))

    @init.command()
    @app_commands.autocomplete(character=suggest_sheets.heroes, side=suggest.sides)
    async def join(
        self,
        interaction: discord.Interaction,
        character: str | None = None,
        side: str | None = None,
    ) -> None:
        exchange = Exchange.of(interaction)
        sitting = await exchange.sitting()
        with refusing_invalid("side"):
            camp = _NAME.validate_python(lookup.side(sitting.view, side or HEROES))
        if not character:
            await join_by_default(exchange, sitting, camp)
            return
        async with shelves.reading(exchange) as library:
            found = await shelves.find(library, "characters", character)
        await join_as(exchange, sitting.stamp.any_prompt(), found, camp)

    @init.command()
    @app_commands.autocomplete(name=suggest_sheets.monsters, side=suggest.sides)
    @app_commands.choices(weapon_kind=choices("kind", WeaponKind), tactic=choices("tactic", Tactic))
    async def add(
        self,
        interaction: discord.Interaction,
        name: str,
        count: int = 1,
        side: str | None = None,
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
        exchange = Exchange.of(interaction)
        sitting = await exchange.sitting()
        sitting.require_gm()
        if player and player.bot:
            raise Refusal("bots-do-not-play")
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
        overrides = Overrides(numbers, armour, damage, weapon, weapon_kind)
        async with shelves.reading(exchange) as library:
            # With hit points given, a name that only resembles an entry's is a new fighter.
            entry = await library.find("bestiary", name, exact=hp is not None)
        known = entry.sheet if entry else None
        with refusing_invalid():
            entrant = Entrant(
                side=lookup.side(sitting.view, side or (HEROES if player else FOES)),
                sheet=monster(name, known, overrides, exchange.caller.language),
                hidden=hidden,
                secret=not (revealed or player),
                auto=auto or tactic is not None,
            )
        operation = lineup.add(
            entrant, count, player.id if player else None, cast("Tactic | None", tactic)
        )
        # Its options are the GM's business, whatever they are.
        await exchange.change(sitting.stamp.any_prompt(), operation, secret=True)

    @init.command()
    @app_commands.autocomplete(name=suggest_sheets.encounters)
    async def encounter(
        self, interaction: discord.Interaction, name: str, auto: bool | None = None
    ) -> None:
        exchange = Exchange.of(interaction)
        sitting = await exchange.sitting()
        sitting.require_gm()
        async with shelves.reading(exchange) as library:
            offer = await encounters.find(library, name)
        operation = encounters.add(offer.key, auto=auto)
        await exchange.change(sitting.stamp.any_prompt(), operation, secret=True)

    @init.command()
    @app_commands.autocomplete(instigator=suggest.fighters)
    async def begin(self, interaction: discord.Interaction, instigator: str | None = None) -> None:
        exchange = Exchange.of(interaction)
        sitting = await exchange.sitting()
        first = lookup.fighter(sitting.view, instigator) if instigator else None
        operation = operations.begin(first.name if first else None)
        await exchange.change(sitting.stamp.any_prompt(), operation, secret=is_unseen(first))

    @init.command()
    @app_commands.choices(mode=choices("choice-mode", Mode))
    async def mode(self, interaction: discord.Interaction, mode: str) -> None:
        exchange = Exchange.of(interaction)
        sitting = await exchange.sitting()
        with refusing_invalid():
            switch = SetMode(mode=mode)
        await exchange.change(sitting.stamp.any_prompt(), operations.play(switch))

    @init.command()
    @app_commands.autocomplete(fighter=suggest.fighters)
    async def status(self, interaction: discord.Interaction, fighter: str | None = None) -> None:
        exchange = Exchange.of(interaction)
        sitting = await exchange.sitting()
        only = lookup.fighter(sitting.view, fighter).name if fighter else None
        await exchange.show(tracker.status(sitting, exchange.words, None, only))
        if sitting.tracker_id is None:
            self.services.trackers.refresh(sitting.stamp.fight_id)

    @init.command()
    @app_commands.choices(export=choices("export", exports.Export))
    async def log(
        self, interaction: discord.Interaction, entry: int | None = None, export: str | None = None
    ) -> None:
        exchange = Exchange.of(interaction)
        if export:
            await exports.send(exchange, export)
            return
        excerpt = await History(self.services.database, exchange.caller).excerpt(entry)
        await exchange.show(history.log_page(excerpt, history.LAST_PART, exchange.words))

    @init.command()
    @app_commands.autocomplete(target=suggest.own_fighters)
    async def remove(self, interaction: discord.Interaction, target: str) -> None:
        exchange = Exchange.of(interaction)
        sitting = await exchange.sitting()
        leaving = lookup.fighter(sitting.view, target)
        operation = lineup.remove(leaving.name)
        await exchange.change(sitting.stamp.any_prompt(), operation, secret=is_unseen(leaving))

    @init.command()
    async def end(self, interaction: discord.Interaction) -> None:
        exchange = Exchange.of(interaction)
        try:
            await end_presses.review(exchange)
        except UnreadableFight:
            await abandon_presses.offer(exchange)


def _can_post(interaction: discord.Interaction) -> bool:
    allowed = interaction.app_permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    return allowed.view_channel and (
        allowed.send_messages_in_threads if in_thread else allowed.send_messages
    )
