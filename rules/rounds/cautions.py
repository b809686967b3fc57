"""What a player is told before a command is played on a map."""

from dataclasses import dataclass

from rules.actions.manoeuvres import hide
from rules.actions.on_map.aiming import point_of
from rules.field import places, reach, routes
from rules.field.grid import grid_of
from rules.model.combo.parts import Charge, Combo, Counter, Move
from rules.model.combo.plan import moves_in, targets_named
from rules.model.commands import Action, Pass, Run
from rules.model.fighter import Fighter
from rules.resolution.targeting import Situation
from rules.rounds import foresight


@dataclass(frozen=True)
class Cautions:
    parting: tuple[str, ...] = ()  # the foes who may strike
    friends: tuple[str, ...] = ()  # caught in a harmful area
    caught: tuple[str, ...] = ()  # everyone in that area
    squares: tuple[str, ...] = ()  # of that area
    empty_area: bool = False
    out_of_reach: str | None = None  # as things stand
    no_line: bool = False  # to that target
    no_way: str | None = None  # the square or fighter that no walk leads to
    door: str | None = None  # the square of a closed door in that way
    no_run_up: bool = False
    stays_put: bool = False  # in a turn that does nothing else
    in_sight: tuple[str, ...] = ()  # the foes in whose plain view a hide would be lost

    def __bool__(self) -> bool:
        return any(value for key, value in vars(self).items() if key not in ("caught", "squares"))


def of(situation: Situation, actor: Fighter, command: Action | Combo) -> Cautions:
    if situation.map is None:
        return Cautions()
    seen = foresight.of(situation, actor, command)
    base = command.base if isinstance(command, Combo) else command
    caught = seen.area.caught if seen.area else ()
    friends = (f.name for f in map(situation.find, caught) if f and f.side == actor.side)
    charging = isinstance(command, Combo) and Charge() in command.complements
    only_moves = isinstance(base, Run | Move | Pass) and bool(moves_in(command))
    waits = isinstance(base, Counter)  # for its foe to come
    missed = None if seen.reaches or waits else next(iter(targets_named(command)), None)
    origin = seen.acts_from
    goal = next((move.to or move.toward for move in moves_in(command)), None)
    no_way, door = barred(situation, actor, goal)
    return Cautions(
        parting=seen.parting,
        friends=tuple(friends) if seen.area and seen.area.harms else (),
        caught=caught,
        squares=seen.area.squares if seen.area else (),
        empty_area=bool(seen.area and not caught),
        out_of_reach=missed,
        no_line=bool(
            missed and origin and not reach.is_clear(situation, origin, point_of(situation, missed))
        ),
        no_way=goal if no_way else None,
        door=door,
        no_run_up=charging and not seen.charges and not meets_a_charge(situation, command),
        stays_put=only_moves and seen.ends_at == actor.at,
        in_sight=hide.watchers(situation, actor, origin) if hide.is_hiding(command) else (),
    )


def barred(situation: Situation, actor: Fighter, name: str | None) -> tuple[bool, str | None]:
    """Whether no walk leads to this square or fighter, and the door to open if one would."""
    if not (name and actor.at and situation.map):
        return False, None
    grid = grid_of(situation.map)
    start, point = grid.index(actor.at), grid.index(point_of(situation, name))
    if not grid.has_footing(point) or routes.region(grid, start) >> point & 1:
        return False, None
    journey = routes.nearest(situation.map, start, [point], 0, through_doors=True)
    door = journey.door if journey else None
    return True, None if door is None else places.door_square(situation, door)


def meets_a_charge(situation: Situation, command: Action | Combo) -> bool:
    """Whether its target is known to have declared a charge on it."""
    target = situation.find(next(iter(targets_named(command)), None))
    heard = getattr(target, "declaration", None)
    return bool(heard and Charge() in heard.complements and command.by in heard.targets)
