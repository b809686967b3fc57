"""Autocomplete for characters, the bestiary, encounters and maps: only what the caller may use."""

from collections.abc import Awaitable, Callable, Iterable

from bot.cogs.base import Choices
from bot.cogs.suggest import Notes, offered, seen_fight_of
from bot.cogs.suggestion_labels import Asking, Autocomplete
from bot.delivery.interaction_context import caller_of
from bot.delivery.services import Services
from bot.fights.field.saved_maps import offers as map_offers
from bot.fights.roster import encounters as saved
from bot.sheets import ready_made
from bot.sheets.library import Library, reading
from bot.sheets.offers import Offer
from bot.text.names import fold
from bot.text.words import Words
from bot.ui.sheets import lists
from rules.refusal import Refusal

_Lister = Callable[[Library, str, Words], Awaitable[Notes]]

_CANDIDATES = 100  # ranking a whole bestiary at each key would hold up everyone


def _from_library(list_them: _Lister, *, gm_only: bool = False) -> Autocomplete:
    async def complete(asking: Asking, typed: str) -> Choices:
        interaction = asking.interaction
        try:
            if gm_only:
                (await seen_fight_of(interaction)).require_gm()
            database = Services.of(interaction.client).database
            async with reading(database, caller_of(interaction), brief=True) as library:
                notes = await list_them(library, typed, asking.words)
        except Refusal:
            return []
        return offered(typed, notes)

    return complete


def _ready_made(which: ready_made.SheetCollection, library: Library, words: Words) -> Notes:
    """Named as the channel will see them, described in the reader's language."""
    described = ready_made.collection(which, words.language)
    collection = ready_made.collection(which, library.caller.language)
    return {entry.sheet.name: described[key].about for key, entry in collection.items()}


async def _own_characters(library: Library, typed: str, words: Words) -> Notes:
    return {
        i.label: i.description for i in lists.character_items(await library.characters(), words)
    }


async def _heroes(library: Library, typed: str, words: Words) -> Notes:
    own = await _own_characters(library, typed, words)
    return {**own, **_ready_made("heroes", library, words), **own}


async def _kept_monsters(library: Library, typed: str, words: Words) -> Notes:
    """An entry whose name alone would find another one is offered by its number."""
    caller = library.caller
    built_in = set(map(fold, _ready_made("monsters", library, words)))
    entries = await library.likeliest("bestiary", typed, _CANDIDATES)
    notes, seen = {}, set()
    for entry in sorted(entries, key=lambda entry: entry.owner_id != caller.user_id):
        name = fold(entry.name)
        at_home = entry.owner_id == caller.user_id or caller.server.gm_role_id is not None
        shadowed = name in seen or (name in built_in and not at_home)
        notes[f"#{entry.id} {entry.name}" if shadowed else entry.name] = f"{entry.hp} {words('hp')}"
        seen.add(name)
    return notes


async def _monsters(library: Library, typed: str, words: Words) -> Notes:
    kept = await _kept_monsters(library, typed, words)
    if await library.built_in_monsters_closed():
        return kept
    return {**kept, **_ready_made("monsters", library, words), **kept}


async def _bestiary(library: Library, typed: str, words: Words) -> Notes:
    library.require("bestiary")
    return await _monsters(library, typed, words)


async def _encounters(library: Library, typed: str, words: Words) -> Notes:
    return _offer_notes(await saved.offers(library, library.caller.language))


async def _maps(library: Library, typed: str, words: Words) -> Notes:
    library.caller.require_may_be_gm()
    return _offer_notes(await map_offers(library, library.caller.language))


async def _saved_maps(library: Library, typed: str, words: Words) -> Notes:
    return _offer_notes(o for o in await map_offers(library, library.caller.language) if o.saved)


def _offer_notes(offers: Iterable[Offer]) -> Notes:
    notes: dict[str, str] = {}
    for offer in offers:
        if offer.name not in notes:
            notes[offer.name] = offer.about
        elif offer.saved:
            notes[f"#{offer.key} {offer.name}"] = offer.about
    return notes


own_characters = _from_library(_own_characters)
heroes = _from_library(_heroes)
kept_monsters = _from_library(_kept_monsters)
bestiary = _from_library(_bestiary)
monsters = _from_library(_monsters, gm_only=True)
encounters = _from_library(_encounters, gm_only=True)
maps = _from_library(_maps)
saved_maps = _from_library(_saved_maps)
