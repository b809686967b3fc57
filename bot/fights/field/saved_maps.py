"""The maps that a GM can choose by name: saved ones, shared as encounters are, and ready-made."""

from bot.fights.seen_fight import SeenFight
from bot.maps import ready_made
from bot.sheets.library import Library, gm_scope
from bot.sheets.offers import Offer, Offers, own_first
from bot.storage.sheets import maps as rows
from bot.text.names import fold
from bot.text.words import FOES, HEROES, Language
from rules.field.scope import map_of
from rules.model.battle_map import BattleMap
from rules.model.squares import square_at, xy
from rules.model.viewer import PUBLIC
from rules.refusal import Refusal
from rules.visibility.view import FightView

LIMIT = 100  # a server


async def offers(library: Library, language: Language) -> list[Offer]:
    """The caller's own first, then others' that they may use, then the ready-made ones."""
    saved = await rows.listed(library.connection, gm_scope(rows.maps, library.caller))
    built_in = ready_made.maps(language).items()
    return [
        *own_first(library, saved),
        *(Offer(key, each.map.name or key, each.about) for key, each in built_in),
    ]


_OFFERS = Offers(offers, "unknown-map", "map-gone")
find, by_key = _OFFERS.find, _OFFERS.by_key


async def load(library: Library, key: str) -> BattleMap:
    if (await by_key(library, key)).saved:
        return await rows.load(library.connection, int(key))
    return ready_made.maps(library.caller.language)[key].map


async def named(library: Library, typed: str) -> BattleMap:
    return await load(library, (await find(library, typed)).key)


async def save(library: Library, name: str, seen_fight: SeenFight) -> Offer:
    caller, table = library.caller, rows.maps
    caller.require_may_be_gm()
    seen_fight.require_gm()
    battle_map = with_starts(seen_fight.view).model_copy(update={"name": name})
    same = table.c.folded == fold(name)
    if await rows.listed(library.connection, gm_scope(table, caller, home=True), same):
        raise Refusal("map-name-taken", name=name)
    if len(await rows.listed(library.connection, table.c.guild_id == caller.guild_id)) >= LIMIT:
        raise Refusal("maps-full", limit=LIMIT)
    about = _size(battle_map)
    owner = {"guild_id": caller.guild_id, "owner_id": caller.user_id}
    key = await rows.add(library.connection, name, battle_map, about=about, **owner)
    return Offer(str(key), name, about)


async def delete(library: Library, key: str) -> Offer:
    offer = await by_key(library, key)
    if not offer.saved:
        raise Refusal("built-in-stays")
    await rows.remove(library.connection, int(key))
    return offer


def with_starts(view: FightView) -> BattleMap:
    """On a map that names no start, each side will come in where it is now seen to stand."""
    battle_map, starts = map_of(view), []
    for side in (HEROES, FOES):
        seen = (f for f in view.fighters if f.side == side and f.details and PUBLIC.sees(f.details))
        if not (points := [xy(fighter.at) for fighter in seen if fighter.at]):
            break
        xs, ys = zip(*points, strict=True)
        starts.append(f"{square_at(min(xs), min(ys))}:{square_at(max(xs), max(ys))}")
    return battle_map.model_copy(update={"starts": battle_map.starts or tuple(starts)})


def _size(battle_map: BattleMap) -> str:
    return f"{battle_map.width} × {battle_map.height}"
