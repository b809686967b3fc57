"""The buttons around a fight: adding foes, beginning, looking."""

from bot.cogs.registry import Press, on_press
from bot.cogs.sheets import sheet_commands
from bot.delivery.interaction_context import InteractionContext
from bot.fights.play import operations
from bot.fights.roster import encounters, lineup
from bot.text.words import FOES
from bot.ui import tracker
from bot.ui.card import Card
from bot.ui.routes import by_ref
from bot.ui.setup import lobby
from rules.gm.commands import Entrant


def _pack(press: Press) -> tuple[int, bool]:
    """How many, and whether they play themselves."""
    return press.number(0) or 1, press.argument(1) != "0"


async def _foes_picker(context: InteractionContext, press: Press) -> Card:
    seen_fight, words = await context.seen_fight(press.fight_ref), context.words
    seen_fight.require_gm()
    async with context.read_library() as library:
        kept = await library.listed("bestiary")
        offers = await encounters.offers(library, words.language)
    count, auto = _pack(press)
    return lobby.foes(seen_fight, kept, offers, words, count=count, auto=auto, page=press.number(2))


@on_press("foes")
async def foes(context: InteractionContext, press: Press) -> None:
    await context.show(await _foes_picker(context, press))


@on_press("foe")
async def foe(context: InteractionContext, press: Press) -> None:
    again, (count, auto) = await _foes_picker(context, press), _pack(press)
    async with context.read_library() as library:
        sheet = (await sheet_commands.picked(library, "bestiary", press.value)).sheet
    entrant = Entrant(side=FOES, sheet=sheet, secret=True, auto=auto)
    await context.change(press.fight_ref, lineup.add, entrant, count, answer=again)


@on_press("foes_encounter")
async def encounter(context: InteractionContext, press: Press) -> None:
    again, (_, auto) = await _foes_picker(context, press), _pack(press)
    await context.change(press.fight_ref, encounters.add, press.value, auto, answer=again)


@on_press("begin")
async def begin(context: InteractionContext, press: Press) -> None:
    await context.change(press.fight_ref, operations.begin, None)


@on_press("status")
async def status(context: InteractionContext, press: Press) -> None:
    seen_fight = await context.seen_fight(press.fight_ref)
    only = by_ref(seen_fight.view.fighters, press.argument(0)).name if press.argument(0) else None
    page = press.number(1) if press.arguments else None
    await context.show(tracker.status(seen_fight, context.words, page, only))


@on_press("cancel")
async def cancel(context: InteractionContext, press: Press) -> None:
    await context.show(Card(context.words("cancelled")))
