"""Line-ups that a GM saves, and adds to a fight in one step."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Literal

from bot.fights.field import saved_maps
from bot.fights.roster import lineup
from bot.fights.roster.triggers import bring
from bot.fights.seen_fight import SeenFight
from bot.fights.transaction import FightTransaction
from bot.maps.ready_made import maps
from bot.sheets import ready_made
from bot.sheets.library import Library, gm_scope
from bot.sheets.offers import Offer, Offers, own_first
from bot.storage.sheets import encounters as rows
from bot.text import labels
from bot.text.markup import shorten
from bot.text.names import fold
from bot.text.words import Language, Words
from rules.gm.commands import Entrant, Pack, SetMap, SetScene
from rules.refusal import Refusal

LIMIT = 200  # a server

# A message: it brought its map, or the fight has another, on which its places mean nothing.
MapNews = Literal["encounter-map-brought", "encounter-map-other"]


async def offers(library: Library, language: Language) -> list[Offer]:
    """The caller's own first, then others' that they may use, then the ready-made ones."""
    saved = await rows.listed(library.connection, gm_scope(rows.encounters, library.caller))
    built_in = ready_made.encounters(language).items()
    return [
        *own_first(library, saved),
        *(Offer(key, each.name, each.about(Words(language).plain)) for key, each in built_in),
    ]


_OFFERS = Offers(offers, "unknown-encounter", "encounter-gone")
find, by_key = _OFFERS.find, _OFFERS.by_key


async def save(library: Library, name: str, seen_fight: SeenFight) -> Offer:
    """The GM's own fighters, unhurt, with the map, their places on it and the fight's triggers."""
    caller, table = library.caller, rows.encounters
    caller.require_may_be_gm()
    seen_fight.require_gm()
    packs, view = _packs(seen_fight), seen_fight.view
    battle_map = saved_maps.with_starts(view) if view.map else None
    if not packs:
        raise Refusal("empty-encounter")
    same = table.c.folded == fold(name)
    if await rows.listed(library.connection, gm_scope(table, caller, home=True), same):
        raise Refusal("encounter-name-taken", name=name)
    if len(await rows.listed(library.connection, table.c.guild_id == caller.guild_id)) >= LIMIT:
        raise Refusal("encounters-full", limit=LIMIT)
    about = shorten(ready_made.line_up(packs), 100)
    columns = {"guild_id": caller.guild_id, "owner_id": caller.user_id, "about": about}
    columns["heroes_hidden"] = view.scene.heroes_hidden
    await rows.add(library.connection, name, packs, battle_map, view.triggers, **columns)
    return await find(library, name)


async def delete(library: Library, key: str) -> None:
    if not (await by_key(library, key)).saved:
        raise Refusal("built-in-stays")
    await rows.remove(library.connection, int(key))


async def add(transaction: FightTransaction, key: str, auto: bool | None = None) -> MapNews | None:
    """With no `auto`, each fighter plays as it did when saved. A fight keeps the map it has."""
    transaction.require_gm()
    library = transaction.library
    if (await by_key(library, key)).saved:
        packs = await rows.packs_of(library.connection, int(key))
        own = await rows.map_of(library.connection, int(key))
        triggers = await rows.triggers_of(library.connection, int(key))
        _set_scene(transaction, await rows.scene_of(library.connection, int(key)))
    else:
        await library.require_built_in_monsters()
        language = transaction.caller.language
        encounter = ready_made.encounters(language)[key]
        packs, own = encounter.packs, maps(language)[encounter.map].map
        triggers = encounter.triggers
        _set_scene(transaction, encounter.scene)
    brought = own is not None and transaction.fight.map is None
    if brought:
        transaction.record(SetMap(map=own))
    here = transaction.fight.map
    on_its_map = own and here and (own.rows, own.walls) == (here.rows, here.walls)
    for pack in packs:
        played = {} if auto is None else {"auto": auto}
        squares = pack.places if on_its_map else ()
        lineup.enlist(transaction, pack.entrant.model_copy(update=played), pack.count, squares)
    bring(transaction, triggers, squares=bool(on_its_map) or own is None)
    if brought:
        return "encounter-map-brought"
    return "encounter-map-other" if not on_its_map and any(pack.places for pack in packs) else None


def _set_scene(transaction: FightTransaction, changes: Mapping[str, bool]) -> None:
    """A fight under way keeps its own."""
    fight = transaction.fight
    if not fight.begun and (scene := fight.scene.model_copy(update=changes)) != fight.scene:
        transaction.record(SetScene(scene=scene))


def _packs(seen_fight: SeenFight) -> list[Pack]:
    """Fighters that differ only by their number are one pack.

    The summoned are left out, since the triggers that are saved will bring them again.
    """
    own = (f.details for f in seen_fight.view.fighters if f.details and f.seat is None)
    fighters = [fighter for fighter in own if not fighter.summoned]
    stems = Counter(labels.stem(fighter.name) for fighter in fighters)
    alike: dict[str, list[str | None]] = defaultdict(list)
    for fighter in (each for each in fighters if each.character is None):
        stem = labels.stem(fighter.name)
        entrant = Entrant(
            side=fighter.side,
            sheet=fighter.sheet.model_copy(update={"name": stem} if stems[stem] > 1 else {}),
            hidden=fighter.hidden,
            secret=fighter.secret,
            auto=fighter.auto,
        )
        alike[entrant.model_dump_json()].append(fighter.at)
    return [
        Pack(Entrant.model_validate_json(each), len(squares), tuple(filter(None, squares)))
        for each, squares in alike.items()
    ]
