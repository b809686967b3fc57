"""`/bestiary`: a server's monsters and encounters, for its GMs."""

import discord
from discord import app_commands
from pydantic import TypeAdapter

from bot.cogs import import_presses, shelves, suggest_sheets
from bot.cogs.base import Cog, choices
from bot.cogs.registry import Press, on_press
from bot.delivery.exchange import Exchange
from bot.fights import encounters
from bot.fights.imports import Format
from bot.storage.sheets import Shelf
from bot.text.refusals import refusing_invalid
from bot.ui import cards
from bot.ui.screen import Controls, Screen
from rules.refusal import Refusal
from rules.values import Name

_SHELF: Shelf = "bestiary"
_NAME: TypeAdapter[str] = TypeAdapter(Name)


class Bestiary(Cog):
    bestiary = app_commands.Group(name="bestiary", description="…", guild_only=True)

    @bestiary.command()
    async def create(self, interaction: discord.Interaction) -> None:
        await shelves.create(Exchange.of(interaction), _SHELF, {})

    @bestiary.command()
    @app_commands.autocomplete(monster=suggest_sheets.bestiary)
    async def show(self, interaction: discord.Interaction, monster: str) -> None:
        await shelves.show(Exchange.of(interaction), _SHELF, monster)

    @bestiary.command(name="list")
    async def list_(self, interaction: discord.Interaction) -> None:
        await shelves.listing(Exchange.of(interaction), _SHELF)

    @bestiary.command()
    @app_commands.autocomplete(monster=suggest_sheets.bestiary)
    async def edit(self, interaction: discord.Interaction, monster: str) -> None:
        await shelves.edit(Exchange.of(interaction), _SHELF, monster)

    @bestiary.command()
    @app_commands.autocomplete(monster=suggest_sheets.bestiary)
    async def copy(
        self, interaction: discord.Interaction, monster: str, new_name: str | None = None
    ) -> None:
        await shelves.copy(Exchange.of(interaction), _SHELF, monster, new_name)

    @bestiary.command()
    @app_commands.autocomplete(monster=suggest_sheets.kept_monsters)
    async def delete(self, interaction: discord.Interaction, monster: str) -> None:
        await shelves.delete(Exchange.of(interaction), _SHELF, monster)

    @bestiary.command()
    @app_commands.autocomplete(monster=suggest_sheets.bestiary)
    @app_commands.choices(format=choices("choice-format", Format))
    async def export(
        self, interaction: discord.Interaction, monster: str | None = None, format: str = "json"
    ) -> None:
        await shelves.export(Exchange.of(interaction), _SHELF, monster, format)

    @bestiary.command(name="import")
    async def import_(
        self, interaction: discord.Interaction, file: discord.Attachment | None = None
    ) -> None:
        await import_presses.start(Exchange.of(interaction), _SHELF, file)

    @bestiary.command()
    async def save_encounter(self, interaction: discord.Interaction, name: str) -> None:
        exchange = Exchange.of(interaction)
        sitting, words = await exchange.sitting(), exchange.words
        with refusing_invalid("name"):
            title = _NAME.validate_python(name)
        async with shelves.writing(exchange) as library:
            saved = await encounters.save(library, title, sitting)
        await exchange.show(Screen(words("encounter-saved", name=saved.name, about=saved.about)))

    @bestiary.command(name="encounters")
    async def encounters_(self, interaction: discord.Interaction) -> None:
        await _list_encounters(Exchange.of(interaction), 0)


async def _list_encounters(exchange: Exchange, page: int) -> None:
    exchange.caller.require_may_be_gm()
    async with shelves.reading(exchange) as library:
        offers = await encounters.offers(library, exchange.words.language)
    await exchange.show(cards.encounters(offers, exchange.words, page))


async def _offer(exchange: Exchange, key: str) -> encounters.Offer:
    exchange.caller.require_may_be_gm()
    async with shelves.reading(exchange) as library:
        return await encounters.by_key(library, key)


@on_press("encounters")
async def turn_page(exchange: Exchange, press: Press) -> None:
    await _list_encounters(exchange, press.route.number(0))


@on_press("encounter_pick")
async def pick(exchange: Exchange, press: Press) -> None:
    offer = await _offer(exchange, press.value)
    try:
        sitting = await exchange.sitting()
        sitting.require_gm()
        here = Controls(sitting.stamp.any_prompt())
    except Refusal:
        here = None
    await exchange.show(cards.encounter(offer, here, exchange.words))


@on_press("encounter_add")
async def add(exchange: Exchange, press: Press) -> None:
    await exchange.change(press.route.stamp, encounters.add(press.route.argument(0)))


@on_press("encounter_delete")
async def ask_to_delete(exchange: Exchange, press: Press) -> None:
    offer = await _offer(exchange, press.route.argument(0))
    await exchange.show(cards.encounter_deletion(offer, exchange.words))


@on_press("encounter_deleted")
async def delete(exchange: Exchange, press: Press) -> None:
    async with shelves.writing(exchange) as library:
        await encounters.delete(library, press.route.argument(0))
    await _list_encounters(exchange, 0)
