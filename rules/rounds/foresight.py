"""What a command would do on the map, if nobody else moved first. Menus and warnings read it."""

from contextlib import suppress
from dataclasses import dataclass

from rules import actions, rounds
from rules.actions.on_map import strides
from rules.actions.on_map.aiming import Aim, OutOfReach, area_of, covered
from rules.actions.options import is_meant_for_foes
from rules.copying import replace
from rules.field import areas
from rules.field.goals import Approach, Mover
from rules.field.scope import is_known
from rules.model.combo.parts import Charge, Combo, Counter, Move
from rules.model.commands import Action, Dodge, Goal, Run, TurnCommand
from rules.model.fighter import Fighter
from rules.model.sheet import Ability
from rules.resolution import movement
from rules.resolution.targeting import Situation
from rules.visibility.view import FightView, Presence, details_of


@dataclass(frozen=True)
class Coverage:
    squares: tuple[str, ...]
    caught: tuple[str, ...]  # as far as the situation knows
    harms: bool


@dataclass(frozen=True)
class Foresight:
    acts_from: str | None
    ends_at: str | None
    reaches: bool  # all that it is aimed at
    charges: bool = False  # with a true run-up
    parting: tuple[str, ...] = ()  # the foes who may strike on the way
    area: Coverage | None = None


def of(situation: Situation, actor: Fighter, command: Action | Combo) -> Foresight:
    """The command must be legal, but for its reach."""
    if situation.map is None or actor.at is None:
        return Foresight(None, None, reaches=True)
    command = rounds.of(situation).as_played(actor, command, situation.house)
    walk = _Walk(situation, actor)
    if isinstance(command, Combo):
        aim, safely = (
            actions.approach_aim(situation, actor, command),
            isinstance(command.base, Counter),
        )
        moves = [part for part in command.complements if isinstance(part, Move)]
        for move in (move for move in moves if not move.after):
            walk.to(strides.goal_of(situation, walk.mover, move, aim))
        if Charge() in command.complements:
            walk.charge(aim)
        if isinstance(command.base, Move):
            walk.to(strides.goal_of(situation, walk.mover, command.base, aim))
        later: list[Goal] = [move for move in moves if move.after]
    else:
        aim = actions.of_command(command).aim(situation, actor, command)
        safely = isinstance(command, Dodge)
        with suppress(OutOfReach):  # it may be queued, and have its target nearer by then
            walk.to(actions.check(situation, actor, command))
        if isinstance(command, Run):
            walk.to(command, movement.RUN)
        stride = command.move if isinstance(command, TurnCommand) else None
        later = [stride] if stride and stride.after else []
    acting = walk.mover
    reaches = not aim.missed(situation, acting, acting.at)
    for goal in later:
        walk.to(goal if goal.goal else strides.AWAY)
    return Foresight(
        acts_from=acting.at,
        ends_at=walk.mover.at,
        reaches=reaches,
        charges=walk.charged,
        parting=() if safely else tuple(walk.parting),
        area=_coverage(situation, acting, aim) if reaches else None,
    )


class _Walk:
    def __init__(self, situation: Situation, actor: Fighter) -> None:
        self._situation = situation
        self.mover = actor
        self.charged = False
        self.parting: dict[str, None] = {}

    def to(self, goal: Goal | Approach | None, speeds: int = 1) -> None:
        if goal and not self.mover.held:
            self._arrive(self._planner(speeds).destination(goal))

    def charge(self, aim: Aim) -> None:
        target = self._situation.find(aim.names[0])
        end = target and not self.mover.held and self._planner(movement.RUN).charge(target)
        self.charged = bool(end)
        if end:
            self._arrive(end)
        else:
            self.to(aim.approach(self._situation, self.mover), movement.RUN)

    def _planner(self, speeds: int) -> Mover:
        return Mover(self._situation, self.mover, speeds * self.mover.speed(self._situation.house))

    def _arrive(self, end: str) -> None:
        foes = movement.left_behind(self._situation, self.mover, end)
        self.parting |= dict.fromkeys(foe.name for foe in foes if self._may_strike(foe))
        self.mover = replace(self.mover, at=end)

    def _may_strike(self, foe: Presence) -> bool:
        """Of a secret sheet, the reader must fear the worst."""
        situation = self._situation
        known = details_of(foe)
        number = situation.round if isinstance(situation, FightView) else situation.clock.round
        if known is None:
            return not foe.concentration
        return movement.strikes_on_parting(known, situation, number)


def _coverage(situation: Situation, actor: Fighter, aim: Aim) -> Coverage | None:
    if not (isinstance(aim.means, Ability) and area_of(situation, aim.means) and aim.names):
        return None
    point = actor.at if aim.names[0] == actor.name and actor.at else aim.names[0]
    squares = covered(situation, actor, aim.means, point)
    others = (situation.find(name) for name in areas.caught(situation, squares))
    caught = [f.name for f in others if f and f.name != actor.name and is_known(f, actor)]
    caught += [actor.name] * (actor.at in squares)
    return Coverage(squares, tuple(caught), is_meant_for_foes(aim.means))
