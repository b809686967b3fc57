"""Waiting to counter. The round fires it, on a foe's action."""

from rules.actions.definition import ComboAction, Cost, Stated
from rules.model.combo.parts import Counter
from rules.resolution import targeting
from rules.resolution.targeting import Situation


class CounterAction(ComboAction[Counter]):
    action = "counter"

    def cost(self, stated: Stated[Counter]) -> Cost:
        return Cost("counter", 1)

    def check_base(self, situation: Situation, stated: Stated[Counter]) -> None:
        if (target := stated.base.target) is not None:
            targeting.check_known_foe(situation, stated.actor, target)
            targeting.check(situation, stated.actor, target, "contact")
