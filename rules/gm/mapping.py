"""The GM's commands on the map, and on who stands where."""

from rules import limits
from rules.actions.on_map.door import check_door, move_door
from rules.copying import replace
from rules.field import places
from rules.field.scope import map_of
from rules.gm.commands import AddDoor, Paint, SetDoor, SetMap
from rules.model.battle_map import SYMBOLS, Door
from rules.model.fighter import NO_TRAIL
from rules.model.map_events import DoorAdded, MapSet, Painted, Placed
from rules.model.squares import squares_in, xy
from rules.model.viewer import PUBLIC
from rules.refusal import Refusal
from rules.resolution import arrivals, standing_room, targeting
from rules.resolution.mutable_fight import MutableFight


def set_map(fight: MutableFight, command: SetMap) -> None:
    battle_map = command.map
    if battle_map is None:
        map_of(fight)
    for name in command.places:
        targeting.existing(fight, name)
    fight.map = battle_map
    for fighter in list(fight.fighters):
        fight.put(replace(fighter, at=None, left_from=None, trail=NO_TRAIL))
    size = (battle_map.width, battle_map.height) if battle_map else None
    fight.tell(MapSet(battle_map.name if battle_map else None, size))
    present = (fighter for fighter in fight.fighters if battle_map and not fighter.gone)
    for fighter in sorted(
        present, key=lambda f: (f.name not in command.places, not PUBLIC.sees(f))
    ):
        put_down(fight, fighter.name, command.places.get(fighter.name))


def put_down(fight: MutableFight, name: str, square: str | None) -> None:
    if square:
        places.check_footing(map_of(fight), square)
    arrivals.put_down(fight, name, square)


def place(fight: MutableFight, name: str, square: str) -> None:
    put_down(fight, name, square)
    fight.tell(Placed(fight.who(name), fight[name].at or square))


def paint(fight: MutableFight, command: Paint) -> None:
    battle_map = map_of(fight)
    for corner in command.squares.split(":"):
        battle_map.check_square(corner)
    rows = list(map(list, battle_map.rows))
    for x, y in map(xy, squares_in(command.squares)):
        rows[y][x] = SYMBOLS[command.ground]
    painted = tuple(map("".join, rows))
    if painted == battle_map.rows:
        raise Refusal("no-change", name=command.squares)
    footing = sum(
        symbol not in (SYMBOLS["drop"], SYMBOLS["solid"]) for row in rows for symbol in row
    )
    if footing < max(1, sum(fighter.standing for fighter in fight.fighters)):
        raise Refusal("map-full")
    fight.map = battle_map.model_copy(update={"rows": painted})
    fight.tell(Painted(command.squares, command.ground))
    for fighter in sorted(fight.fighters, key=lambda fighter: not PUBLIC.sees(fighter)):
        standing_room.make(fight, fighter.name)


def set_door(fight: MutableFight, command: SetDoor) -> None:
    check_door(fight, command.door, opened=command.open)
    move_door(fight, command.door, opened=command.open)


def add_door(fight: MutableFight, command: AddDoor) -> None:
    battle_map = map_of(fight)
    if len(battle_map.doors) >= limits.DOORS:
        raise Refusal("too-many-doors", limit=limits.DOORS)
    doors = (*battle_map.doors, Door(line=command.line, open=command.open))
    fight.map = battle_map.model_copy(update={"doors": doors})
    fight.tell(DoorAdded(places.door_square(fight, len(doors) - 1), command.open))
