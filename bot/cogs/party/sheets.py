"""`/party show`, `edit` and `history`, and the buttons of their cards."""

from bot.cogs import suggest
from bot.cogs.base import Choices
from bot.cogs.party.base import PartyCog, party, party_characters
from bot.cogs.party.who import notice_departures
from bot.cogs.registry import Press, on_press, slash
from bot.cogs.sheets import sheet_commands
from bot.cogs.sheets.gm_edits import tell_players
from bot.cogs.suggestion_labels import Asking, suggests
from bot.delivery.interaction_context import InteractionContext, caller_of
from bot.delivery.services import Services
from bot.party import history, members, overview
from bot.sheets import library
from bot.ui.party import history as history_cards
from bot.ui.party import overview as overview_card
from rules.copying import replace


async def _for_gms(asking: Asking, typed: str) -> Choices:
    is_gm = caller_of(asking.interaction).is_server_gm
    return await party_characters(asking, typed) if is_gm else []


async def _with_a_history(asking: Asking, typed: str) -> Choices:
    caller = caller_of(asking.interaction)
    async with library.reading(Services.of(asking.interaction.client).database, caller) as opened:
        own = [] if caller.is_server_gm else await opened.listed("characters")
        deleted = await history.deleted(opened)
    notes = {each.name: "" for each in own}
    notes |= {f"#{key} {name}": asking.words("history-deleted") for key, name in deleted.items()}
    return [*await _for_gms(asking, typed), *suggest.offered(typed, notes)][: suggest.MOST]


class PartySheets(PartyCog):
    @slash(party)
    @suggests(character=_for_gms)
    async def show(self, context: InteractionContext, character: str | None = None) -> None:
        context.caller.require_server_gm()
        if not character:
            await notice_departures(context)
            await _show_overview(context, 0)
            return
        async with context.read_library() as opened:
            record = await members.find(opened, character)
            card = await sheet_commands.sheet_card(opened, record, context.words)
        await context.show(card)

    @slash(party)
    @suggests(character=_for_gms)
    async def edit(self, context: InteractionContext, character: str) -> None:
        context.caller.require_server_gm()
        record = await context.from_library(members.find, character)
        await sheet_commands.show_editor(context, record)

    @slash(party, name="history")
    @suggests(character=_with_a_history)
    async def history_(self, context: InteractionContext, character: str | None = None) -> None:
        sheet_id = await context.from_library(history.find, character) if character else 0
        await _show_history(context, sheet_id, 0)


async def _show_overview(context: InteractionContext, wanted: int) -> None:
    page = await context.from_library(overview.page, wanted)
    await context.show(overview_card.card(page, context.words))


async def _show_history(context: InteractionContext, sheet_id: int, wanted: int) -> None:
    page = await context.from_library(history.page, sheet_id, wanted)
    await context.show(history_cards.listing(page, context.words))


def _origin(press: Press) -> tuple[int, int]:
    return press.number(0), press.number(1)


@on_press("party")
async def overview_page(context: InteractionContext, press: Press) -> None:
    await _show_overview(context, press.number(0))


@on_press("sheet-history")
async def history_page(context: InteractionContext, press: Press) -> None:
    await _show_history(context, *_origin(press))


@on_press("sheet-change")
async def one_change(context: InteractionContext, press: Press) -> None:
    """The menu's value names the change, and so does a button's third argument."""
    if press.value:
        press = replace(press, arguments=(*press.arguments[:2], press.value))
    seen = await context.from_library(history.one, press.number(2))
    card = history_cards.change_card(seen, _origin(press), press.number(3), context.words)
    await context.show(card)


@on_press("sheet-revert")
async def ask_to_revert(context: InteractionContext, press: Press) -> None:
    seen = await context.from_library(history.revert_preview, press.number(2))
    card = history_cards.revert_question(seen, _origin(press), press.number(3), context.words)
    await context.show(card)


@on_press("sheet-reverted")
async def revert(context: InteractionContext, press: Press) -> None:
    async with context.write_library() as opened:
        done = await history.revert(opened, press.number(2))
    await context.show(history_cards.reverted(done, press.number(0), context.words))
    await tell_players(context)
