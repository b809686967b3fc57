"""Autocomplete for giving and using things: from the fight, or else from the kept characters."""

import re
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

import discord

from bot.cogs import suggest
from bot.cogs.base import Choices
from bot.cogs.party.base import party_characters
from bot.cogs.sheets.suggest_sheets import own_characters
from bot.cogs.suggestion_labels import Asking, Autocomplete
from bot.delivery.interaction_context import caller_of
from bot.delivery.services import Services
from bot.fights.seen_fight import SeenFight
from bot.party import giving, members, using
from bot.sheets import goods, ready_things
from bot.sheets.goods import Good
from bot.sheets.library import Library, reading
from bot.text import sheet_card
from bot.text.names import fold
from bot.text.words import Words
from rules.actions import options
from rules.model.sheet import Ability, Armour, Weapon
from rules.refusal import Refusal

_LAST = re.compile(r"(?P<before>.*,\s*)?(?P<count>[0-9]{1,9}(?:\s+|$))?(?P<name>.*)", re.DOTALL)


async def fight_here(interaction: discord.Interaction) -> SeenFight | None:
    try:
        return await suggest.seen_fight_of(interaction)
    except Refusal as refusal:
        if refusal.reason != "no-fight":
            raise
        return None


def either(in_fight: Autocomplete, outside: Autocomplete, *, gm: bool = False) -> Autocomplete:
    """A player with no fighter in the channel's fight is outside it. With `gm`, nobody is, and
    only the server's GMs are offered anything outside."""

    async def complete(asking: Asking, typed: str) -> Choices:
        with suppress(Refusal):
            seen_fight = await fight_here(asking.interaction)
            if seen_fight and (gm or seen_fight.own_fighters):
                return await in_fight(asking, typed)
            if not gm or caller_of(asking.interaction).is_server_gm:
                return await outside(asking, typed)
        return []

    return complete


def _from_library(complete: Callable[[Library, Asking, str], Awaitable[Choices]]) -> Autocomplete:
    async def opened(asking: Asking, typed: str) -> Choices:
        interaction = asking.interaction
        with suppress(Refusal):
            database = Services.of(interaction.client).database
            async with reading(database, caller_of(interaction)) as library:
                return await complete(library, asking, typed)
        return []

    return opened


def _note(good: Good, words: Words) -> str:
    count = f"×{good.count}" if good.count > 1 else ""
    match good.thing:
        case Ability():
            about: str = sheet_card.ability(good.thing, None, words)
        case Weapon():
            about = good.thing.damage
        case Armour():
            about = words("card-ac", value=good.thing.ac)
        case _:
            about = ""
    return words.join([count, about])


def _listed(held: Iterable[Good], typed: str, words: Words, *, endless: bool = False) -> Choices:
    """Completes the last entry of a list, and keeps the number that it starts with.

    Enter takes the first suggestion: that is coins after a number, and never the whole purse.
    """
    last = _LAST.fullmatch(typed)
    assert last is not None
    before, count, notes = last["before"] or "", int(last["count"] or 0), {}
    chosen = {fold(part.strip().lstrip("0123456789")) for part in before.split(",")}
    number = f"{count} " if count else ""
    for good in sorted(held, key=lambda good: good.is_coins != bool(count)):
        if good.is_coins and (count or not endless):
            purse = "" if endless else words("suggest-purse", coins=good.label(words))
            notes[f"{count or good.count} {words('typed-coins')}"] = purse
        elif not (good.is_coins or fold(good.name) in chosen) and (endless or count <= good.count):
            notes[number + good.name] = _note(good, words)
    return suggest.offered(number + last["name"], notes, before)


async def _to_give(library: Library, asking: Asking, typed: str) -> Choices:
    seen_fight = await fight_here(asking.interaction)
    giver = await giving.giver(library, seen_fight, asking.filled.get("as_"))
    return _listed(goods.totals(giver.state), typed, asking.words)


async def _to_use(library: Library, asking: Asking, typed: str) -> Choices:
    if asking.filled.get("give_to"):
        return await _to_give(library, asking, typed)
    record, words = await members.own(library, asking.filled.get("as_")), asking.words
    notes: dict[str, str] = {}
    for ability in record.sheet.abilities:
        left = ability.uses and max(0, ability.uses - record.uses_spent.get(ability.name, 0))
        usable = left != 0 and ability.mana <= record.mana_left and not ability.locked
        if usable and not options.is_meant_for_foes(ability):
            notes[ability.name] = _note(Good(ability.name, left or 1, ability), words)
    for good in goods.held(record.state):
        if using.is_plain(good) and not good.is_coins:
            notes.setdefault(good.name, _note(good, words))
    return suggest.offered(typed, notes)


async def _owned(library: Library, asking: Asking, typed: str) -> Choices:
    record = await members.find(library, asking.filled.get("fighter") or "")
    return _listed(goods.totals(record.state), typed, asking.words)


async def new_things(asking: Asking, typed: str) -> Choices:
    known = ready_things.built_in(caller_of(asking.interaction).language)
    items_first = sorted(known, key=lambda thing: isinstance(thing, Weapon))
    things = (goods.coins(1), *(Good(thing.name, 1, thing) for thing in items_first))
    return _listed(things, typed, asking.words, endless=True)


async def targets(asking: Asking, typed: str) -> Choices:
    """Completes the last of the names between commas."""
    *chosen, last = [part.strip() for part in typed.split(",")]
    names = (choice.value for choice in await party_characters(asking, last))
    left = dict.fromkeys((name for name in names if name not in chosen), "")
    return suggest.offered("", left, "".join(f"{name}, " for name in chosen))


async def _others(library: Library, asking: Asking, typed: str) -> Choices:
    """The giver's allies in the fight first, and never the giver."""
    seen_fight = await fight_here(asking.interaction)
    giver = await giving.giver(library, seen_fight, asking.filled.get("as_"))
    allies = giver.allies(seen_fight)
    known = await members.likeliest(library, typed, suggest.MOST + 1)
    others = [each for each in known if not giver.record or each.id != giver.record.id]
    folded = [fold(each.name) for each in others]
    names = [f"#{e.id} {e.name}" if folded.count(fold(e.name)) > 1 else e.name for e in others]
    return suggest.offered(typed, dict.fromkeys((*allies, *names), ""))


to_give = _from_library(_to_give)
to_use = _from_library(_to_use)
takers = _from_library(_others)
owned = _from_library(_owned)
givers = either(suggest.own_fighters, own_characters)
