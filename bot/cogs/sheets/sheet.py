"""`/sheet`: a player's characters."""

import discord
from discord import app_commands

from bot.cogs.base import choices
from bot.cogs.registry import Cog, Press, on_press, slash
from bot.cogs.sheets import (
    creation_presses,
    import_presses,
    portrait_presses,
    sheet_commands,
    suggest_sheets,
)
from bot.cogs.suggestion_labels import suggests
from bot.delivery.interaction_context import InteractionContext
from bot.sheets import characters
from bot.sheets.imports import Format
from bot.storage.sheets.sheets import SheetCollection

_COLLECTION: SheetCollection = "characters"


class Sheets(Cog):
    sheet = app_commands.Group(name="sheet", description="…", guild_only=True)

    @slash(sheet)
    async def create(self, context: InteractionContext) -> None:
        await creation_presses.start(context, _COLLECTION)

    @slash(sheet)
    @suggests(character=suggest_sheets.heroes)
    async def show(self, context: InteractionContext, character: str | None = None) -> None:
        await sheet_commands.show(context, _COLLECTION, character)

    @slash(sheet, name="list")
    async def list_(self, context: InteractionContext) -> None:
        await sheet_commands.listing(context, _COLLECTION)

    @slash(sheet)
    @suggests(character=suggest_sheets.heroes)
    async def edit(
        self,
        context: InteractionContext,
        character: str | None = None,
        portrait: discord.Attachment | None = None,
    ) -> None:
        if portrait:
            await portrait_presses.upload(context, _COLLECTION, character, portrait)
        else:
            await sheet_commands.edit(context, _COLLECTION, character)

    @slash(sheet)
    @suggests(character=suggest_sheets.heroes)
    async def copy(
        self, context: InteractionContext, character: str, new_name: str | None = None
    ) -> None:
        await sheet_commands.copy(context, _COLLECTION, character, new_name)

    @slash(sheet)
    @suggests(character=suggest_sheets.own_characters)
    async def delete(self, context: InteractionContext, character: str) -> None:
        await sheet_commands.delete(context, _COLLECTION, character)

    @slash(sheet)
    @suggests(character=suggest_sheets.own_characters)
    @app_commands.choices(format=choices("choice-format", Format))
    async def export(
        self, context: InteractionContext, character: str | None = None, format: str = "json"
    ) -> None:
        await sheet_commands.export(context, _COLLECTION, character, format)

    @slash(sheet, name="import")
    async def import_(
        self, context: InteractionContext, file: discord.Attachment | None = None
    ) -> None:
        await import_presses.start(context, _COLLECTION, file)

    @slash(sheet)
    @suggests(character=suggest_sheets.heroes)
    async def use(self, context: InteractionContext, character: str) -> None:
        async with context.write_library() as library:
            found = await sheet_commands.find(library, _COLLECTION, character)
            record = await sheet_commands.own(library, _COLLECTION, found)
            await library.activate(record.id)
            card = await sheet_commands.sheet_card(library, record, context.words)
        await context.show(card)

    @slash(sheet)
    @suggests(character=suggest_sheets.own_characters)
    async def rest(
        self, context: InteractionContext, character: str | None = None, restock: bool = False
    ) -> None:
        record = await context.from_library(sheet_commands.kept, _COLLECTION, character)
        await _take_rest(context, record.id, restock=restock)

    @slash(sheet)
    @suggests(character=suggest_sheets.own_characters, master=suggest_sheets.own_characters)
    async def companion(
        self, context: InteractionContext, character: str, master: str | None = None
    ) -> None:
        async with context.write_library() as library:
            follower = await sheet_commands.kept(library, _COLLECTION, character)
            leader = await sheet_commands.kept(library, _COLLECTION, master) if master else None
            record = await characters.tie(library, follower, leader)
            card = await sheet_commands.sheet_card(
                library, record, context.words, context.words("done")
            )
        await context.show(card)


@on_press("activate")
async def activate(context: InteractionContext, press: Press) -> None:
    async with context.write_library() as library:
        record = await characters.own_character(library, press.number(0))
        await library.activate(record.id)
        card = await sheet_commands.sheet_card(library, record, context.words)
    await context.show(card)


async def _take_rest(context: InteractionContext, sheet_id: int, *, restock: bool) -> None:
    async with context.write_library() as library:
        tired = await characters.character(library, sheet_id)
        record = await characters.rest(library, tired, restock=restock)
        note = context.words("sheet-rested-but-items" if record.uses_spent else "sheet-rested")
        card = await sheet_commands.sheet_card(library, record, context.words, note)
    await context.show(card)


@on_press("rest")
async def rest(context: InteractionContext, press: Press) -> None:
    await _take_rest(context, press.number(0), restock=bool(press.number(1)))
