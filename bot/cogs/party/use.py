"""`/use` outside a fight, and of something from the inventory within one."""

from contextlib import suppress

from bot.cogs.base import valid_text
from bot.cogs.party.give import give
from bot.cogs.party.suggest_things import fight_here
from bot.cogs.registry import Press, on_press
from bot.cogs.turn.turn import Turn
from bot.delivery.interaction_context import InteractionContext
from bot.party import fighters, giving, members, using
from bot.party.using import PlainUse
from bot.sheets.goods import Good
from bot.sheets.library import Library
from bot.storage.sheets.sheets import Record
from bot.text import lookup
from bot.text.markup import shorten
from bot.text.words import Words
from bot.ui.card import Card
from bot.ui.party import trade as cards
from rules import limits
from rules.model.commands import Improvise
from rules.model.sheet import names_of
from rules.refusal import Refusal

_MOST_NAMED = 10  # with something that no rule reads


async def between_fights(
    context: InteractionContext,
    typed: str,
    target: str | None,
    give_to: str | None,
    count: int | None,
    as_: str | None,
    rp: str | None,
    *,
    on_field: bool,
) -> bool:
    """Says whether it has answered. It leaves to the fight what would be a fighter's action."""
    seen_fight = await fight_here(context.interaction)
    if seen_fight and seen_fight.own_fighters:
        if not give_to:
            return False
        giver = await context.from_library(giving.giver, seen_fight, as_)
        acts = giver.fighter and (giver.begun or not giver.record)
        if acts and not (giver.record and giving.is_baggage(giver, typed)):
            return False
    elif seen_fight and not await context.from_library(Library.characters):
        return False
    if on_field:
        raise Refusal("options-need-a-fight")
    if give_to:
        await give(context, typed, give_to, count, as_, rp)
    else:
        await _use(context, typed, target, count, as_, rp)
    return True


async def _use(
    context: InteractionContext,
    typed: str,
    target: str | None,
    count: int | None,
    as_: str | None,
    rp: str | None,
) -> None:
    rp = valid_text(rp, "rp")
    user = await context.from_library(members.own, as_)
    thing, stated = using.meant(user, typed)
    if None not in (count, stated) and count != stated:
        raise Refusal("count-twice")
    count = stated if count is None else count
    if count is not None and count < 1:
        raise Refusal("too-low", limit=1, place="count")
    if isinstance(thing, Good):
        await _use_thing(context, user, thing, target, count, rp)
        return
    if count not in (None, 1):
        raise Refusal("used-singly", name=thing.name)
    dice = context.services.fights.dice
    async with context.write_library() as library:
        used = await using.use_ability(library, dice, user.id, thing.name, target)
        portrait = await library.portrait(user.sheet)
    await context.publish(cards.ability_used(used, rp, portrait, Words(context.caller.language)))


async def _use_thing(
    context: InteractionContext,
    user: Record,
    thing: Good,
    target: str | None,
    count: int | None,
    rp: str | None,
) -> None:
    """With no count it asks, since a torch burns down and a rope does not."""
    if thing.is_coins and (target or count is None):
        raise Refusal("coins-are-given" if target else "how-much")
    named = await context.from_library(using.targets, target, _MOST_NAMED)
    if len(named) > _MOST_NAMED:
        raise Refusal("too-many-targets", name=thing.name, limit=_MOST_NAMED)
    use = PlainUse(user.id, thing.name, names_of(named), rp)
    if count is None:
        async with context.write_library() as library:
            await using.require_free(library, user, until_begun=thing.thing is None)
            draft_id = await using.keep_question(library, use)
        await context.show(cards.use_up_or_keep(user.name, thing, draft_id, context.words))
    else:
        async with context.write_library() as library:
            card = await _use_plain(library, use, count)
        await context.publish(card)


@on_press("use_plain")
async def use_up_or_keep(context: InteractionContext, press: Press) -> None:
    async with context.write_library() as library:
        use = await using.answered(library, press.number(0))
        card = await _use_plain(library, use, min(1, press.number(1)))
    await context.publish(card)


async def _use_plain(library: Library, use: PlainUse, count: int) -> Card:
    user, gone = await using.use_plain(library, use, count)
    portrait, words = await library.portrait(user.sheet), Words(library.caller.language)
    return cards.plainly_used(user.name, use, gone, portrait, words)


async def offer_to_improvise(
    context: InteractionContext, turn: Turn, typed: str, target: str | None
) -> bool:
    """Says whether the name is of something in the inventory, and of no ability."""
    seen_fight, fighter = turn.seen_fight, turn.view.find(turn.actor.name)
    if fighter is None or lookup.one_of(typed, names_of(turn.actor.sheet.abilities)):
        return False
    record = await context.from_library(fighters.character_of, seen_fight, fighter)
    thing = None
    if record and record.owner_id == context.caller.user_id:
        with suppress(Refusal):
            thing, _ = using.meant(record, typed)
    if not isinstance(thing, Good) or thing.is_coins:
        return False
    names = lookup.several(turn.view, target or "", ())
    told = Words(seen_fight.language).plain
    text = told("use-improvised", item=thing.name, targets=told.all_of(names), count=len(names))
    command = Improvise(by=turn.actor.name, text=shorten(text, limits.FREE_TEXT), move=turn.move)
    key = await turn.keep_pending(command)
    await context.show(cards.improvise_with(seen_fight, thing.name, text, key, context.words))
    return True
