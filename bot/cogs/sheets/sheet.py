"""`/sheet`: a player's characters."""

import discord
from discord import app_commands

from bot.cogs.base import Cog, choices
from bot.cogs.sheets import import_presses, sheet_commands, sheet_presses, suggest_sheets
from bot.delivery.interaction_context import InteractionContext
from bot.sheets import characters
from bot.sheets.imports import Format
from bot.storage.sheets.sheets import SheetCollection

_COLLECTION: SheetCollection = "characters"


class Sheets(Cog):
    sheet = app_commands.Group(name="sheet", description="…", guild_only=True)

    @sheet.command()
    async def create(self, interaction: discord.Interaction) -> None:
        await sheet_commands.create(InteractionContext.of(interaction), _COLLECTION, {})

    @sheet.command()
    @app_commands.autocomplete(character=suggest_sheets.heroes)
    async def show(self, interaction: discord.Interaction, character: str | None = None) -> None:
        await sheet_commands.show(InteractionContext.of(interaction), _COLLECTION, character)

    @sheet.command(name="list")
    async def list_(self, interaction: discord.Interaction) -> None:
        await sheet_commands.listing(InteractionContext.of(interaction), _COLLECTION)

    @sheet.command()
    @app_commands.autocomplete(character=suggest_sheets.heroes)
    async def edit(self, interaction: discord.Interaction, character: str | None = None) -> None:
        await sheet_commands.edit(InteractionContext.of(interaction), _COLLECTION, character)

    @sheet.command()
    @app_commands.autocomplete(character=suggest_sheets.heroes)
    async def copy(
        self, interaction: discord.Interaction, character: str, new_name: str | None = None
    ) -> None:
        context = InteractionContext.of(interaction)
        await sheet_commands.copy(context, _COLLECTION, character, new_name)

    @sheet.command()
    @app_commands.autocomplete(character=suggest_sheets.own_characters)
    async def delete(self, interaction: discord.Interaction, character: str) -> None:
        await sheet_commands.delete(InteractionContext.of(interaction), _COLLECTION, character)

    @sheet.command()
    @app_commands.autocomplete(character=suggest_sheets.own_characters)
    @app_commands.choices(format=choices("choice-format", Format))
    async def export(
        self, interaction: discord.Interaction, character: str | None = None, format: str = "json"
    ) -> None:
        context = InteractionContext.of(interaction)
        await sheet_commands.export(context, _COLLECTION, character, format)

    @sheet.command(name="import")
    async def import_(
        self, interaction: discord.Interaction, file: discord.Attachment | None = None
    ) -> None:
        await import_presses.start(InteractionContext.of(interaction), _COLLECTION, file)

    @sheet.command()
    @app_commands.autocomplete(character=suggest_sheets.heroes)
    async def use(self, interaction: discord.Interaction, character: str) -> None:
        context = InteractionContext.of(interaction)
        async with context.write_library() as library:
            found = await sheet_commands.find(library, _COLLECTION, character)
            record = await sheet_commands.own(library, _COLLECTION, found)
            await characters.activate(library, record)
            card = await sheet_commands.sheet_card(library, record, context.words)
        await context.show(card)

    @sheet.command()
    @app_commands.autocomplete(character=suggest_sheets.own_characters)
    async def rest(
        self, interaction: discord.Interaction, character: str | None = None, restock: bool = False
    ) -> None:
        context = InteractionContext.of(interaction)
        async with context.read_library() as library:
            record = await sheet_commands.kept(library, _COLLECTION, character)
        await sheet_presses.take_rest(context, record.id, restock=restock)

    @sheet.command()
    @app_commands.autocomplete(
        character=suggest_sheets.own_characters, master=suggest_sheets.own_characters
    )
    async def companion(
        self, interaction: discord.Interaction, character: str, master: str | None = None
    ) -> None:
        context = InteractionContext.of(interaction)
        async with context.write_library() as library:
            follower = await sheet_commands.kept(library, _COLLECTION, character)
            leader = await sheet_commands.kept(library, _COLLECTION, master) if master else None
            record = await characters.tie(library, follower, leader)
            card = await sheet_commands.sheet_card(
                library, record, context.words, context.words("done")
            )
        await context.show(card)
