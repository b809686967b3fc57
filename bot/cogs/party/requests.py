"""The buttons of a request: a GM reviews it, and its player follows or withdraws it."""

from bot.cogs.base import valid_text
from bot.cogs.registry import Press, on_press
from bot.cogs.setup.lobby_presses import join_as
from bot.delivery.interaction_context import InteractionContext
from bot.party import approvals
from bot.party.approvals import SeenRequest
from bot.sheets import characters
from bot.text.words import Words
from bot.ui.party import requests
from bot.ui.routes import Route
from rules.refusal import Refusal


@on_press("request")
async def show(context: InteractionContext, press: Press) -> None:
    """With no id, the oldest. A page also names what its reader has seen of the other pages."""
    request = await context.from_library(approvals.seen, press.number(0))
    if press.argument(1) in ("", request.digest):
        await context.show(requests.card(request, context.words, page=press.number(2)))
    else:
        await _show_again(context, request)


@on_press("request-approve")
async def approve(context: InteractionContext, press: Press) -> None:
    async with context.write_library() as library:
        before, decided = await approvals.approve(library, press.number(0), press.argument(1))
    await (_conclude(context, before) if decided else _show_again(context, before))


@on_press("request-refuse")
async def ask_why(context: InteractionContext, press: Press) -> None:
    context.caller.require_server_gm()
    request = await context.from_library(approvals.seen, press.number(0))
    if request.is_as_shown(press.argument(1)):
        await context.ask(requests.refusal_form(request, context.words))
    else:
        await _show_again(context, request)


@on_press("request-refused")
async def refuse(context: InteractionContext, press: Press) -> None:
    reason = valid_text(press.text("reason"), "reason") or ""
    async with context.write_library() as library:
        before, decided = await approvals.refuse(library, press.number(0), press.argument(1))
    await (_conclude(context, before, reason) if decided else _show_again(context, before))


@on_press("request-withdraw")
async def withdraw(context: InteractionContext, press: Press) -> None:
    async with context.write_library() as library:
        request = await approvals.withdraw(library, press.number(0))
    await context.show(requests.card(request, context.words))
    await context.services.notices.close(request.change, context.caller.language)


@on_press("request-join")
async def join(context: InteractionContext, press: Press) -> None:
    """Under the public answer to a request."""
    try:
        record = await context.from_library(characters.own_character, press.number(0))
    except Refusal:
        raise Refusal("not-your-request") from None
    await join_as(context, press.fight_ref, record, press.tail(1))


async def _show_again(context: InteractionContext, request: SeenRequest) -> None:
    key = "request-changed" if request.change.status == "waiting" else "request-settled"
    await context.show(requests.card(request, context.words, note=context.words(key)))


async def _conclude(context: InteractionContext, before: SeenRequest, reason: str = "") -> None:
    notices, language, joining = context.services.notices, context.caller.language, None
    request = await context.from_library(approvals.seen, before.change.id)
    change = request.change
    if change.status == "applied" and before.change.joining:
        fight_id = Route.parse(before.change.joining).fight_ref.fight_id
        if await context.from_library(approvals.is_open, fight_id):
            joining = before.change.joining
    answer = requests.answer(change, reason, joining, Words(language))
    told = await notices.post(change.channel_id, answer)
    note = "" if told else context.words("request-player-not-told")
    await context.show(requests.card(request, context.words, note=note))
    await notices.close(change, language)
