"""A run, and a combo's moves and charge. With no map, distances are only reported."""

from collections.abc import Iterator, Sequence

from rules.actions import options
from rules.actions.definition import (
    ClassicAction,
    ComboAction,
    ComboStep,
    Cost,
    Stated,
    Targets,
)
from rules.actions.on_map import strides
from rules.actions.on_map.aiming import Aim
from rules.copying import replace
from rules.field.reach import in_contact
from rules.model.combo.events import ActionLost, Moved
from rules.model.combo.parts import Combo, Counter, Move
from rules.model.combo.plan import Plan, targets_named, targets_of
from rules.model.commands import Run
from rules.model.fighter import Fighter
from rules.refusal import Refusal
from rules.resolution import movement, targeting
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Situation


class MoveAction(ClassicAction[Run], ComboAction[Move]):
    do = action = "move"

    def choices(self, situation: Situation, actor: Fighter) -> Iterator[Run]:
        if situation.map:
            yield from (Run(by=actor.name, toward=f.name) for f in options.foes(situation, actor))
            yield from (Run(by=actor.name, away=True), Run(by=actor.name, cover=True))

    def check(self, situation: Situation, actor: Fighter, command: Run) -> None:
        strides.check_free_to_move(situation, actor, command)
        if not command.goal:
            raise Refusal("move-needs-goal")

    def resolve(self, fight: MutableFight, command: Run) -> None:
        movement.walk(fight, command.by, command, running=True)

    def as_combo(self, actor: Fighter, command: Run) -> Combo:
        return Combo(by=command.by, base=Move(**command.goal))

    def cost(self, stated: Stated[Move]) -> Cost:
        return Cost("move", 1)

    def attempt(self, step: ComboStep[Move]) -> Targets | None:
        if step.actor.held:
            step.tell_lost("held_moves")
            return None
        return ()

    def carry_out(self, step: ComboStep[Move], targets: Targets) -> None:
        countered = tuple(targets_named(step.plan.combo)[:1])
        travel(step.fight, step.plan, [step.base], Aim("contact", countered))


def travel(fight: MutableFight, plan: Plan, moves: Sequence[Move], aim: Aim) -> None:
    """`aim` is what a move with no goal closes in on."""
    name = plan.by
    if fight[name].held or not fight.map:
        _report(fight, name, len(moves))
        return
    for move in moves:
        goal = strides.goal_of(fight, fight[name], move, aim)
        if goal and name in fight.plans and not fight[name].held:
            movement.walk(fight, name, goal, safely=isinstance(plan.combo.base, Counter))


def charge(fight: MutableFight, plan: Plan) -> None:
    name, (target,) = plan.by, targets_of(plan.combo.base)
    if fight[name].held or not fight.map:
        _report(fight, name, movement.RUN, charging=True)
        return
    if not targeting.allows(fight, fight[name], target, "contact"):
        return
    counts = plan.meets_a_charge and in_contact(fight, fight[name], fight[target])
    if not counts and (counts := movement.charge(fight, name, target)):
        theirs = fight.plans.get(target)
        if theirs and theirs.charges and targets_of(theirs.combo.base) == (name,):
            fight.plans[target] = replace(theirs, meets_a_charge=True)
    if name in fight.plans:
        fight.plans[name] = replace(fight.plans[name], charge_counts=counts)


def _report(fight: MutableFight, name: str, moves: int, *, charging: bool = False) -> None:
    mover = fight[name]
    if mover.held:
        fight.tell(ActionLost(fight.who(name), "held_moves"))
        return
    metres = moves * mover.speed(fight.house)
    fight.put(replace(mover, moved=mover.moved + metres))
    fight.tell(Moved(fight.who(name), metres, charging))
