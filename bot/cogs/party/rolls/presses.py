"""The buttons of `/party test`, and of an invitation to an opposed test."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.cogs.registry import Press, on_press
from bot.delivery.interaction_context import InteractionContext
from bot.party.rolls import calls, challenges
from bot.storage.sheets.called_tests import CalledTest
from bot.text.fight import skills
from bot.ui.card import Card
from bot.ui.party.rolls import calls as call_cards
from bot.ui.party.rolls import challenges as challenge_cards
from rules.refusal import Refusal


@asynccontextmanager
async def _redrawing(context: InteractionContext, press: Press) -> AsyncIterator[int]:
    """Gives the test's id. A press on a closed one mends a message that was left as if open."""
    services, test_id = context.services, press.number(0)
    try:
        yield test_id
    except Refusal as refusal:
        if refusal.reason != "test-closed":
            raise
        await context.fail(refusal)
    except Exception as error:  # what is committed must still be told
        await context.fail(error)
    if not await services.called_tests.refresh(context.caller.guild_id, test_id):
        services.deadline_loop.wake()


@on_press("call-roll")
async def answer(context: InteractionContext, press: Press) -> None:
    async with _redrawing(context, press) as test_id:
        async with context.write_library() as library:
            test, made = await calls.answer(library, test_id, context.services.dice)
        await context.show(call_cards.receipt(test, made, context.words))


@on_press("call-close")
async def close(context: InteractionContext, press: Press) -> None:
    dice = context.services.dice if press.argument(1) else None
    async with _redrawing(context, press) as test_id:
        async with context.write_library() as library:
            test = await calls.close(library, test_id, dice)
        closed = Card(context.words("call-closed"))
        await context.show(_results(context, test) if test.question.secret else closed)


@on_press("call-results")
async def results(context: InteractionContext, press: Press) -> None:
    async with context.read_library() as library:
        test = await calls.load(library, press.number(0), opposed=False)
    calls.require_in_charge(test, context.caller)
    await context.show(_results(context, test))


def _results(context: InteractionContext, test: CalledTest) -> Card:
    return call_cards.results(test, context.words, server_gm=context.caller.is_server_gm)


@on_press("challenge-other")
async def pick_another(context: InteractionContext, press: Press) -> None:
    test, roller = await context.from_library(challenges.challenged, press.number(0))
    await context.show(challenge_cards.picker(test, roller, context.words))


@on_press("challenge-accept")
async def accept(context: InteractionContext, press: Press) -> None:
    """From the invitation, or from the menu of the player's skills."""
    words = context.words
    async with _redrawing(context, press) as test_id:
        test, roller = await context.from_library(challenges.challenged, test_id)
        if (on := skills.same_skill(press.value or test.question.on, roller.skills)) is None:
            await context.show(challenge_cards.picker(test, roller, words, lacking=True))
            return
        async with context.write_library() as library:
            test = await challenges.accept(library, test_id, on, context.services.dice)
        await context.show(challenge_cards.receipt(test, words))


@on_press("challenge-decline")
async def decline(context: InteractionContext, press: Press) -> None:
    async with _redrawing(context, press) as test_id:
        async with context.write_library() as library:
            await challenges.decline(library, test_id)
        await context.show(Card(context.words("challenge-called-off")))
