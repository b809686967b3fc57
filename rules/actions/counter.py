"""Waiting to counter. The round fires it, on a foe's action."""

from rules.actions.definition import ComboAction, Cost
from rules.model.combo.parts import (
    Combo,
    Counter,
)
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.resolution import (
    targeting,
)
from rules.visibility.situation import Situation


class CounterAction(ComboAction[Counter]):
    action = "counter"

    def cost(self, actor: Fighter, combo: Combo, base: Counter, house: HouseRules) -> Cost:
        return Cost("counter", 1)

    def check_base(self, situation: Situation, actor: Fighter, combo: Combo, base: Counter) -> None:
        if base.target is not None:
            targeting.check_known_foe(situation, actor, base.target)
            targeting.check(situation, actor, base.target, "contact")
