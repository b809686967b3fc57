"""A fight's lobby: joining with a character, adding foes, beginning, looking."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.caller import FightRef
from bot.cogs.gm import beginning
from bot.cogs.orders.standing import offer_again
from bot.cogs.registry import Press, on_press
from bot.cogs.sheets import sheet_commands
from bot.cogs.sheets.sheet_commands import Found
from bot.delivery.interaction_context import InteractionContext
from bot.fights.loaded_fight import LoadedFight
from bot.fights.play import interventions
from bot.fights.roster import encounters, joining, lineup
from bot.fights.seen_fight import SeenFight
from bot.fights.transaction import FightTransaction
from bot.sheets import characters
from bot.sheets.library import Library
from bot.sheets.ready_made import ReadyMade
from bot.storage.sheets.sheets import Record
from bot.text.words import FOES, HEROES
from bot.ui import tracker
from bot.ui.card import Card
from bot.ui.party import requests
from bot.ui.routes import by_ref
from bot.ui.setup import lobby
from bot.ui.setup.lobby import FoesState
from rules.copying import replace
from rules.gm.commands import Entrant
from rules.refusal import Refusal


async def join_by_default(context: InteractionContext, seen_fight: SeenFight, side: str) -> None:
    """With the character last made or played. Whoever has none, or already plays, chooses."""
    if seen_fight.duellists and context.caller.user_id not in seen_fight.duellists:
        raise Refusal("not-a-duellist")
    own = await context.from_library(Library.characters)
    active, seats = characters.active_among(own), seen_fight.view.viewer.seats
    playing = [fighter.name for fighter in seen_fight.view.fighters if fighter.seat in seats]
    if active is None or playing:
        await context.show(lobby.heroes(seen_fight, side, own, context.words, playing))
    elif await join_as(context, seen_fight.fight_ref.any_prompt(), active, side):
        portrait = await context.from_library(Library.portrait, active.sheet)
        card = lobby.joined(seen_fight, active, portrait, side, context.words)
        await context.show(card, replace=False)


async def join_as(
    context: InteractionContext, fight_ref: FightRef, found: Found, side: str
) -> bool:
    """A character who is down does not join before its player has been asked about resting."""
    async with context.read_library() as library:
        if not isinstance(found, Record):
            key = found.key
            found = next((r for r in await library.characters() if r.hero == key), found)
        down = isinstance(found, Record) and not (found.hp_left or await library.fighting_in(found))
    if down and isinstance(found, Record):
        await context.show(lobby.downed(fight_ref, found, side, context.words))
        return False
    await enter(context, fight_ref, found.id if isinstance(found, Record) else found, side)
    return True


async def enter(
    context: InteractionContext,
    fight_ref: FightRef,
    who: int | ReadyMade,
    side: str,
    *,
    rest: bool = False,
    answer: Card | None = None,
) -> None:
    if context.caller.server.approval and (rest or isinstance(who, ReadyMade)):
        await _ask_first(context, fight_ref, who, side, rest=rest)
    if copies := await context.change(fight_ref, joining.join, who, side, rest, answer=answer):
        told = context.words("joined-as-copy", names=context.words.some_of(copies))
        await context.show(Card(told), replace=False)
    await offer_again(context)


async def _ask_first(
    context: InteractionContext, fight_ref: FightRef, who: int | ReadyMade, side: str, *, rest: bool
) -> None:
    """Raises `AwaitsApproval` for a new hero or a rest, which the fight could not wait for."""
    duellists = (await context.seen_fight(fight_ref)).duellists
    if duellists and context.caller.user_id not in duellists:
        raise Refusal("not-a-duellist")
    async with context.write_library() as library:
        if library.needs_approval:
            hero = await joining.made_ready(library, who, rest_first=rest)
            library.recorder.joining = requests.way_to_join(fight_ref, hero.id, side)


@on_press("join")
async def join(context: InteractionContext, press: Press) -> None:
    await join_by_default(context, await context.seen_fight(press.fight_ref), HEROES)


@on_press("hero")
async def hero(context: InteractionContext, press: Press) -> None:
    """A button names a ready-made hero, and a menu one of the caller's characters."""
    found = await context.from_library(
        sheet_commands.picked, "characters", press.value or press.argument(0)
    )
    await join_as(context, press.fight_ref, found, press.tail(1))


@on_press("join_down")
async def join_down(context: InteractionContext, press: Press) -> None:
    await enter(context, press.fight_ref, press.number(0), press.tail(2), rest=press.number(1) > 0)


@on_press("swap")
async def swap(context: InteractionContext, press: Press) -> None:
    seen_fight = await context.seen_fight(press.fight_ref)
    own = await context.from_library(Library.characters)
    picker = lobby.heroes(seen_fight, press.tail(0), own, context.words)
    await context.change(press.fight_ref, joining.withdraw, answer=picker)


async def _foes_picker(
    context: InteractionContext, fight_ref: FightRef, state: FoesState, *, ahead: int = 0
) -> Card:
    """It will serve once the GM has made so many more changes, `ahead`."""
    seen_fight, words = await context.seen_fight(fight_ref.any_prompt()), context.words
    seen_fight.require_gm()
    moves = await context.services.fights.read(context.caller, None, LoadedFight.count_moves)
    async with context.read_library() as library:
        kept = await library.listed("bestiary")
        offers = await encounters.offers(library, words.language)
        closed = await library.built_in_monsters_closed()
    return lobby.foes(seen_fight, kept, offers, words, state, moves + ahead, closed)


async def show_foes(context: InteractionContext, fight_ref: FightRef) -> None:
    await context.show(await _foes_picker(context, fight_ref, FoesState()))


async def _add_once(
    context: InteractionContext, press: Press, add: Callable[[FightTransaction], Awaitable[object]]
) -> None:
    """A second tap on the same menu adds nothing. The menu that is drawn again does."""
    state = FoesState.of(press)
    again = await _foes_picker(context, press.fight_ref, state, ahead=1)

    async def operation(transaction: FightTransaction) -> object:
        if press.argument(4):  # the menus of release 0.1.0 have none
            await interventions.require_moves(transaction, press.number(4))
        return await add(transaction)

    try:
        receipt = await context.services.fights.change(context.caller, press.fight_ref, operation)
        if receipt and isinstance(receipt.result, str):  # news of an encounter's map
            again = replace(again, heading=context.words(receipt.result))
        await context.announce(receipt, answer=again)
    except Refusal as refusal:
        if refusal.reason != "panel-used":
            raise
        picker = await _foes_picker(context, press.fight_ref, state)
        await context.show(replace(picker, heading=context.words("foes-not-added-again")))


@on_press("foes")
async def foes(context: InteractionContext, press: Press) -> None:
    await context.show(await _foes_picker(context, press.fight_ref, FoesState.of(press)))


@on_press("foe")
async def foe(context: InteractionContext, press: Press) -> None:
    (await context.seen_fight(press.fight_ref)).require_gm()
    count, auto, _ = FoesState.of(press)
    async with context.read_library() as library:
        found = await sheet_commands.picked(library, "bestiary", press.value)
        if not isinstance(found, Record):
            await library.require_built_in_monsters()
    entrant = Entrant(side=FOES, sheet=found.sheet, secret=True, auto=auto)
    await _add_once(context, press, partial(lineup.add, entrant=entrant, count=count))


@on_press("foes_encounter")
async def encounter(context: InteractionContext, press: Press) -> None:
    auto = FoesState.of(press).auto
    await _add_once(context, press, partial(encounters.add, key=press.value, auto=auto))


@on_press("begin")
async def begin(context: InteractionContext, press: Press) -> None:
    await beginning.begin(context, press.fight_ref, None, secret=False)


@on_press("status")
async def status(context: InteractionContext, press: Press) -> None:
    seen_fight = await context.seen_fight(press.fight_ref)
    only = by_ref(seen_fight.view.fighters, press.argument(0)).name if press.argument(0) else None
    page = press.number(1) if press.arguments else None
    await context.show(tracker.status(seen_fight, context.words, page, only))


@on_press("cancel")
async def cancel(context: InteractionContext, press: Press) -> None:
    await context.show(Card(context.words("cancelled")))
