"""Passing, or in combo rounds waiting."""

from rules.actions.definition import ClassicAction, ComboAction, Cost, Stated
from rules.model.combo.parts import Combo, Wait
from rules.model.commands import Pass
from rules.model.events import Acted
from rules.model.fighter import Fighter
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Situation


class WaitAction(ClassicAction[Pass], ComboAction[Wait]):
    do, action = "pass", "wait"

    def choices(self, situation: Situation, actor: Fighter) -> list[Pass]:
        return [Pass(by=actor.name)]

    def resolve(self, fight: MutableFight, command: Pass) -> None:
        fight.tell(Acted(fight.who(command.by), "pass"))

    def as_combo(self, actor: Fighter, command: Pass) -> Combo:
        return Combo(by=command.by, base=Wait())

    def cost(self, stated: Stated[Wait]) -> Cost:
        return Cost("wait", 1)
