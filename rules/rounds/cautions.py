"""What a player is told before a command is played on a map."""

from dataclasses import dataclass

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
    no_run_up: bool = False
    stays_put: bool = False  # in a turn that does nothing else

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
    return Cautions(
        parting=seen.parting,
        friends=tuple(friends) if seen.area and seen.area.harms else (),
        caught=caught,
        squares=seen.area.squares if seen.area else (),
        empty_area=bool(seen.area and not caught),
        out_of_reach=None if seen.reaches or waits else next(iter(targets_named(command)), None),
        no_run_up=charging and not seen.charges and not meets_a_charge(situation, command),
        stays_put=only_moves and seen.ends_at == actor.at,
    )


def meets_a_charge(situation: Situation, command: Action | Combo) -> bool:
    """Whether its target is known to have declared a charge on it."""
    target = situation.find(next(iter(targets_named(command)), None))
    heard = getattr(target, "declaration", None)
    return bool(heard and Charge() in heard.complements and command.by in heard.targets)
