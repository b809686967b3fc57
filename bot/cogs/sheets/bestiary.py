"""`/bestiary`: a server's monsters and encounters, for its GMs."""

import discord
from discord import app_commands

from bot.cogs.base import Cog, choices, valid_name
from bot.cogs.registry import Press, on_press
from bot.cogs.sheets import import_presses, sheet_commands, suggest_sheets
from bot.delivery.interaction_context import InteractionContext
from bot.fights.roster import encounters
from bot.sheets.imports import Format
from bot.storage.sheets.sheets import SheetCollection
from bot.ui.card import Card, Controls
from bot.ui.sheets import cards
from rules.refusal import Refusal

_COLLECTION: SheetCollection = "bestiary"


class Bestiary(Cog):
    bestiary = app_commands.Group(name="bestiary", description="…", guild_only=True)

    @bestiary.command()
    async def create(self, interaction: discord.Interaction) -> None:
        await sheet_commands.create(InteractionContext.of(interaction), _COLLECTION, {})

    @bestiary.command()
    @app_commands.autocomplete(monster=suggest_sheets.bestiary)
    async def show(self, interaction: discord.Interaction, monster: str) -> None:
        await sheet_commands.show(InteractionContext.of(interaction), _COLLECTION, monster)

    @bestiary.command(name="list")
    async def list_(self, interaction: discord.Interaction) -> None:
        await sheet_commands.listing(InteractionContext.of(interaction), _COLLECTION)

    @bestiary.command()
    @app_commands.autocomplete(monster=suggest_sheets.bestiary)
    async def edit(self, interaction: discord.Interaction, monster: str) -> None:
        await sheet_commands.edit(InteractionContext.of(interaction), _COLLECTION, monster)

    @bestiary.command()
    @app_commands.autocomplete(monster=suggest_sheets.bestiary)
    async def copy(
        self, interaction: discord.Interaction, monster: str, new_name: str | None = None
    ) -> None:
        context = InteractionContext.of(interaction)
        await sheet_commands.copy(context, _COLLECTION, monster, new_name)

    @bestiary.command()
    @app_commands.autocomplete(monster=suggest_sheets.kept_monsters)
    async def delete(self, interaction: discord.Interaction, monster: str) -> None:
        await sheet_commands.delete(InteractionContext.of(interaction), _COLLECTION, monster)

    @bestiary.command()
    @app_commands.autocomplete(monster=suggest_sheets.bestiary)
    @app_commands.choices(format=choices("choice-format", Format))
    async def export(
        self, interaction: discord.Interaction, monster: str | None = None, format: str = "json"
    ) -> None:
        context = InteractionContext.of(interaction)
        await sheet_commands.export(context, _COLLECTION, monster, format)

    @bestiary.command(name="import")
    async def import_(
        self, interaction: discord.Interaction, file: discord.Attachment | None = None
    ) -> None:
        await import_presses.start(InteractionContext.of(interaction), _COLLECTION, file)

    @bestiary.command()
    async def save_encounter(self, interaction: discord.Interaction, name: str) -> None:
        context = InteractionContext.of(interaction)
        seen_fight, words = await context.seen_fight(), context.words
        title = valid_name(name)
        async with context.write_library() as library:
            saved = await encounters.save(library, title, seen_fight)
        await context.show(Card(words("encounter-saved", name=saved.name, about=saved.about)))

    @bestiary.command(name="encounters")
    async def encounters_(self, interaction: discord.Interaction) -> None:
        await _list_encounters(InteractionContext.of(interaction), 0)


async def _list_encounters(context: InteractionContext, page: int) -> None:
    context.caller.require_may_be_gm()
    async with context.read_library() as library:
        offers = await encounters.offers(library, context.words.language)
    await context.show(cards.encounters(offers, context.words, page))


async def _offer(context: InteractionContext, key: str) -> encounters.Offer:
    context.caller.require_may_be_gm()
    async with context.read_library() as library:
        return await encounters.by_key(library, key)


@on_press("encounters")
async def turn_page(context: InteractionContext, press: Press) -> None:
    await _list_encounters(context, press.route.number(0))


@on_press("encounter_pick")
async def pick(context: InteractionContext, press: Press) -> None:
    offer = await _offer(context, press.value)
    try:
        seen_fight = await context.seen_fight()
        seen_fight.require_gm()
        here = Controls(seen_fight.fight_ref.any_prompt())
    except Refusal:
        here = None
    await context.show(cards.encounter(offer, here, context.words))


@on_press("encounter_add")
async def add(context: InteractionContext, press: Press) -> None:
    await context.change(press.route.fight_ref, encounters.add, press.route.argument(0))


@on_press("encounter_delete")
async def ask_to_delete(context: InteractionContext, press: Press) -> None:
    offer = await _offer(context, press.route.argument(0))
    await context.show(cards.encounter_deletion(offer, context.words))


@on_press("encounter_deleted")
async def delete(context: InteractionContext, press: Press) -> None:
    async with context.write_library() as library:
        await encounters.delete(library, press.route.argument(0))
    await _list_encounters(context, 0)
