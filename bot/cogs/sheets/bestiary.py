"""`/bestiary`: a server's monsters and encounters, for its GMs."""

import discord
from discord import app_commands

from bot.cogs.base import choices, valid_name
from bot.cogs.gm import acts
from bot.cogs.gm.base import GmRequest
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
from bot.fights.roster import encounters
from bot.sheets.imports import Format
from bot.sheets.offers import Offer
from bot.storage.sheets.sheets import SheetCollection
from bot.ui.card import Card, Controls
from bot.ui.sheets import lists
from rules.refusal import Refusal

_COLLECTION: SheetCollection = "bestiary"


class Bestiary(Cog):
    bestiary = app_commands.Group(name="bestiary", description="…", guild_only=True)

    @slash(bestiary)
    async def create(self, context: InteractionContext) -> None:
        await creation_presses.start(context, _COLLECTION)

    @slash(bestiary)
    @suggests(monster=suggest_sheets.bestiary)
    async def show(self, context: InteractionContext, monster: str) -> None:
        await sheet_commands.show(context, _COLLECTION, monster)

    @slash(bestiary, name="list")
    async def list_(self, context: InteractionContext) -> None:
        await sheet_commands.listing(context, _COLLECTION)

    @slash(bestiary)
    @suggests(monster=suggest_sheets.bestiary)
    async def edit(
        self, context: InteractionContext, monster: str, portrait: discord.Attachment | None = None
    ) -> None:
        if portrait:
            await portrait_presses.upload(context, _COLLECTION, monster, portrait)
        else:
            await sheet_commands.edit(context, _COLLECTION, monster)

    @slash(bestiary)
    @suggests(monster=suggest_sheets.bestiary)
    async def copy(
        self, context: InteractionContext, monster: str, new_name: str | None = None
    ) -> None:
        await sheet_commands.copy(context, _COLLECTION, monster, new_name)

    @slash(bestiary)
    @suggests(monster=suggest_sheets.kept_monsters)
    async def delete(self, context: InteractionContext, monster: str) -> None:
        await sheet_commands.delete(context, _COLLECTION, monster)

    @slash(bestiary)
    @suggests(monster=suggest_sheets.bestiary)
    @app_commands.choices(format=choices("choice-format", Format))
    async def export(
        self, context: InteractionContext, monster: str | None = None, format: str = "json"
    ) -> None:
        await sheet_commands.export(context, _COLLECTION, monster, format)

    @slash(bestiary, name="import")
    async def import_(
        self, context: InteractionContext, file: discord.Attachment | None = None
    ) -> None:
        await import_presses.start(context, _COLLECTION, file)

    @slash(bestiary)
    async def save_encounter(self, context: InteractionContext, name: str) -> None:
        seen_fight, words = await context.seen_fight(), context.words
        title = valid_name(name)
        async with context.write_library() as library:
            saved = await encounters.save(library, title, seen_fight)
        await context.show(Card(words("encounter-saved", name=saved.name, about=saved.about)))

    @slash(bestiary, name="encounters")
    async def encounters_(self, context: InteractionContext) -> None:
        await _list_encounters(context, 0)


async def _list_encounters(context: InteractionContext, page: int) -> None:
    context.caller.require_may_be_gm()
    offers = await context.from_library(encounters.offers, context.words.language)
    await context.show(lists.encounters(offers, context.words, page))


async def _offer(context: InteractionContext, key: str) -> Offer:
    context.caller.require_may_be_gm()
    return await context.from_library(encounters.by_key, key)


@on_press("encounters")
async def turn_page(context: InteractionContext, press: Press) -> None:
    await _list_encounters(context, press.number(0))


@on_press("encounter_pick")
async def pick(context: InteractionContext, press: Press) -> None:
    offer = await _offer(context, press.value)
    try:
        seen_fight = await context.seen_fight()
        seen_fight.require_gm()
        here = Controls(seen_fight.fight_ref.any_prompt())
    except Refusal:
        here = None
    await context.show(lists.encounter(offer, here, context.words))


@on_press("encounter_add")
async def add(context: InteractionContext, press: Press) -> None:
    await acts.add_encounter(await GmRequest.of(context, press.fight_ref), press.argument(0))


@on_press("encounter_delete")
async def ask_to_delete(context: InteractionContext, press: Press) -> None:
    offer = await _offer(context, press.argument(0))
    await context.show(lists.encounter_deletion(offer, context.words))


@on_press("encounter_deleted")
async def delete(context: InteractionContext, press: Press) -> None:
    async with context.write_library() as library:
        await encounters.delete(library, press.argument(0))
    await _list_encounters(context, 0)
