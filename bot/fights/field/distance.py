"""Bringing fighters in at a distance from the other side."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from bot.fights.field.laying import replace_map
from bot.fights.transaction import FightTransaction
from bot.maps import plain_field
from rules import limits
from rules.field import places
from rules.field.scope import map_of
from rules.gm.commands import Entrant, SetMap
from rules.model.fight import FOES, HEROES, Fight
from rules.model.fighter import Fighter
from rules.model.squares import xy
from rules.model.viewer import PUBLIC
from rules.refusal import Refusal

_USUAL = 20  # metres between the sides, on a field that is opened for someone unseen


@dataclass(frozen=True)
class Arrival:
    squares: tuple[str, ...]
    metres: tuple[int, ...]  # from each of them to the other side


def arrival(fight: Fight, added: Sequence[Fighter]) -> Arrival | None:
    """None with no map."""
    if fight.map is None:
        return None
    squares = tuple(fighter.at for fighter in added if fighter.at)
    others = _facing(fight, added[0].side)
    return Arrival(squares, tuple(fight.map.metres(plain_field.gap(s, others)) for s in squares))


async def squares_for(
    transaction: FightTransaction, entrant: Entrant, count: int, metres: int
) -> list[str]:
    """Opens a plain field, or widens it, if need be. Its size never depends on anyone unseen."""
    if metres < 1:
        raise Refusal("too-low", limit=1, place="distance")
    if metres > limits.METRES:
        raise Refusal("too-high", limit=limits.METRES, place="distance")
    unseen = entrant.hidden and entrant.seat is None
    if transaction.fight.map is None:
        in_sight = sum(map(PUBLIC.sees, transaction.fight.fighters))
        if unseen:
            field = plain_field.plain_field(_USUAL, in_sight)
            field = plain_field.grown(field, limits.MAP_SIDE)
        else:
            field = plain_field.plain_field(metres, in_sight + count)
        transaction.play(SetMap(map=field))
    battle_map, others = map_of(transaction.fight), _facing(transaction.fight, entrant.side)
    start, squares = _start(transaction.fight, entrant.side), battle_map.squares(metres)
    columns = [xy(other)[0] for other in others]
    fits_on_the_left = xy(start)[0] < min(columns) and min(columns) >= squares
    wider = plain_field.grown(battle_map, max(columns) + squares)
    if wider != battle_map and not (unseen or fits_on_the_left):
        replace_map(transaction, wider)
    battle_map, standing = map_of(transaction.fight), transaction.fight.fighters
    ranked = await asyncio.to_thread(plain_field.squares_apart, battle_map, metres, others, start)
    taken = {f.at for f in standing if f.standing and (unseen or PUBLIC.sees(f))}
    chosen = [square for square in ranked if square not in taken][:count]
    if len(chosen) < count:
        raise Refusal("map-full")
    return chosen


def _facing(fight: Fight, side: str) -> list[str]:
    """Where the other sides are seen to stand, or else where they will come in."""
    others = (f for f in fight.fighters if f.side != side and f.standing and PUBLIC.sees(f))
    return [f.at for f in others if f.at] or [
        _start(fight, FOES if side == HEROES else HEROES, side)
    ]


def _start(fight: Fight, side: str, *present: str) -> str:
    battle_map, sides = map_of(fight), (f.side for f in fight.fighters if PUBLIC.sees(f))
    return places.free_in(battle_map, places.start_of(battle_map, side, (*sides, *present)), ())
