"""Moves and charges. There is no map: distances are only reported."""

from rules.actions.definition import ComboAction, ComboStep, Cost, Stated, Targets
from rules.copying import replace
from rules.model.combo.events import ActionLost, Moved
from rules.model.combo.parts import Move
from rules.resolution.mutable_fight import MutableFight

CHARGE_MOVES = 2


class MoveAction(ComboAction[Move]):
    action = "move"

    def cost(self, stated: Stated[Move]) -> Cost:
        return Cost("move", 1)

    def attempt(self, step: ComboStep[Move]) -> Targets | None:
        if step.actor.held:
            step.tell_lost("held_moves")
            return None
        return ()

    def carry_out(self, step: ComboStep[Move], targets: Targets) -> None:
        travel(step.fight, step.plan.by, 1)


def travel(fight: MutableFight, name: str, moves: int, *, charging: bool = False) -> None:
    mover = fight[name]
    if mover.held:
        fight.tell(ActionLost(fight.who(name), "held_moves"))
        return
    metres = moves * mover.speed(fight.house)
    fight.put(replace(mover, moved=mover.moved + metres))
    fight.tell(Moved(fight.who(name), metres, charging))
