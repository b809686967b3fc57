"""Taking hold of a fighter."""

from rules.actions import offensive
from rules.actions.definition import ComboAction, ComboStep, Cost, Stated, Targets
from rules.model.combo.events import Wrestled
from rules.model.combo.parts import Grapple
from rules.model.sheet import HELD, Effect
from rules.resolution import effects, hiding, stances, targeting, thresholds
from rules.resolution.mutable_fight import SUCCESSES
from rules.resolution.targeting import Situation


class GrappleAction(ComboAction[Grapple]):
    action = "grapple"

    def cost(self, stated: Stated[Grapple]) -> Cost:
        return Cost("grapple", 2, repeat=2, focus=1)

    def check_base(self, situation: Situation, stated: Stated[Grapple]) -> None:
        targeting.check(situation, stated.actor, stated.base.target, "contact")

    def attempt(self, step: ComboStep[Grapple]) -> Targets | None:
        return offensive.target_of(step)

    def carry_out(self, step: ComboStep[Grapple], targets: Targets) -> None:
        if not targets:
            offensive.pursue(step)
            return
        fight, name, (target,) = step.fight, step.plan.by, targets
        terms = thresholds.plain(step.actor, "strength", *offensive.penalties(step, target))
        hiding.reveal(fight, name)
        fight.note_attack(name, target)
        fight.tell(Wrestled(fight.who(name), "grapple", fight.who(target)))
        if not stances.dodges(fight, target) and fight.test(name, "grapple", terms) in SUCCESSES:
            turns, penalty = fight.house.held_turns, fight.house.held_penalty
            held = Effect(name=HELD, turns=turns, modifiers={"tests": -penalty})
            effects.gain(fight, target, held, source=name)
