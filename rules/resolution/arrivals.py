"""A fighter's coming into the fight and onto its map, at the GM's word or a trigger's."""

from rules.copying import replace
from rules.field import places
from rules.field.scope import map_of
from rules.model.events import Joined
from rules.model.fighter import NO_TRAIL, Fighter
from rules.model.sheet import Sheet
from rules.model.viewer import PUBLIC
from rules.refusal import Refusal
from rules.resolution import standing_room
from rules.resolution.mutable_fight import MutableFight


def fresh(sheet: Sheet, side: str) -> Fighter:
    main_hand, off_hand, *_ = (*sheet.first_wielding, None, None)
    return Fighter(
        sheet=sheet, side=side, hp=sheet.hp, mana=sheet.mana, main_hand=main_hand, off_hand=off_hand
    )


def join(fight: MutableFight, fighter: Fighter, square: str | None) -> None:
    fight.put(fighter)
    if fight.map:
        put_down(fight, fighter.name, square)
    fight.tell(Joined(fight.who(fighter.name), fight.trigger_depth > 0))


def put_down(fight: MutableFight, name: str, square: str | None) -> None:
    """On this square or the nearest free one; with none, where its side comes in."""
    battle_map, fighter = map_of(fight), fight[name]
    taken = standing_room.taken_for(fight, name)
    if square:
        square = places.nearest_free(battle_map, square, taken)
    elif places.room(fight):
        sides = (f.side for f in fight.fighters if f.name == name or PUBLIC.sees(f))
        start = places.start_of(battle_map, fighter.side, sides)
        square = places.free_in(battle_map, start, taken)
    else:
        raise Refusal("map-full")
    fight.put(replace(fighter, at=square, trail=NO_TRAIL))
    standing_room.clear_for(fight, name)
