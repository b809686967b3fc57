"""`/sheet`: a player's characters."""

import discord
from discord import app_commands

from bot.cogs import import_presses, sheet_presses, shelves, suggest_sheets
from bot.cogs.base import Cog, choices
from bot.delivery.exchange import Exchange
from bot.fights import characters
from bot.fights.imports import Format
from bot.storage.sheets import Shelf

_SHELF: Shelf = "characters"


class Sheets(Cog):
    sheet = app_commands.Group(name="sheet", description="…", guild_only=True)

    @sheet.command()
    async def create(self, interaction: discord.Interaction) -> None:
        await shelves.create(Exchange.of(interaction), _SHELF, {})

    @sheet.command()
    @app_commands.autocomplete(character=suggest_sheets.heroes)
    async def show(self, interaction: discord.Interaction, character: str | None = None) -> None:
        await shelves.show(Exchange.of(interaction), _SHELF, character)

    @sheet.command(name="list")
    async def list_(self, interaction: discord.Interaction) -> None:
        await shelves.listing(Exchange.of(interaction), _SHELF)

    @sheet.command()
    @app_commands.autocomplete(character=suggest_sheets.heroes)
    async def edit(self, interaction: discord.Interaction, character: str | None = None) -> None:
        await shelves.edit(Exchange.of(interaction), _SHELF, character)

    @sheet.command()
    @app_commands.autocomplete(character=suggest_sheets.heroes)
    async def copy(
        self, interaction: discord.Interaction, character: str, new_name: str | None = None
    ) -> None:
        await shelves.copy(Exchange.of(interaction), _SHELF, character, new_name)

    @sheet.command()
    @app_commands.autocomplete(character=suggest_sheets.own_characters)
    async def delete(self, interaction: discord.Interaction, character: str) -> None:
        await shelves.delete(Exchange.of(interaction), _SHELF, character)

    @sheet.command()
    @app_commands.autocomplete(character=suggest_sheets.own_characters)
    @app_commands.choices(format=choices("choice-format", Format))
    async def export(
        self, interaction: discord.Interaction, character: str | None = None, format: str = "json"
    ) -> None:
        await shelves.export(Exchange.of(interaction), _SHELF, character, format)

    @sheet.command(name="import")
    async def import_(
        self, interaction: discord.Interaction, file: discord.Attachment | None = None
    ) -> None:
        await import_presses.start(Exchange.of(interaction), _SHELF, file)

    @sheet.command()
    @app_commands.autocomplete(character=suggest_sheets.heroes)
    async def use(self, interaction: discord.Interaction, character: str) -> None:
        exchange = Exchange.of(interaction)
        async with shelves.writing(exchange) as library:
            found = await shelves.find(library, _SHELF, character)
            record = await shelves.own(library, _SHELF, found)
            await characters.activate(library, record)
            screen = await shelves.card(exchange, library, _SHELF, record)
        await exchange.show(screen)

    @sheet.command()
    @app_commands.autocomplete(character=suggest_sheets.own_characters)
    async def rest(
        self, interaction: discord.Interaction, character: str | None = None, restock: bool = False
    ) -> None:
        exchange = Exchange.of(interaction)
        async with shelves.reading(exchange) as library:
            record = await shelves.kept(library, _SHELF, character)
        await sheet_presses.take_rest(exchange, record.id, restock=restock)

    @sheet.command()
    @app_commands.autocomplete(
        character=suggest_sheets.own_characters, master=suggest_sheets.own_characters
    )
    async def companion(
        self, interaction: discord.Interaction, character: str, master: str | None = None
    ) -> None:
        exchange = Exchange.of(interaction)
        async with shelves.writing(exchange) as library:
            follower = await shelves.kept(library, _SHELF, character)
            leader = await shelves.kept(library, _SHELF, master) if master else None
            record = await characters.tie(library, follower, leader)
            screen = await shelves.card(exchange, library, _SHELF, record, exchange.words("done"))
        await exchange.show(screen)
