"""Taking hold of a fighter."""

from collections.abc import Iterator

from rules.actions import offensive, options
from rules.actions.definition import ClassicAction, ComboAction, ComboStep, Cost, Stated, Targets
from rules.actions.manoeuvres import wrestling
from rules.actions.on_map.aiming import Aim
from rules.model.combo.parts import Combo, Grapple
from rules.model.commands import GrappleCommand
from rules.model.events import Term
from rules.model.fighter import Fighter
from rules.model.sheet import HELD, Effect
from rules.resolution import effects, targeting, thresholds
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Situation


class GrappleAction(ClassicAction[GrappleCommand], ComboAction[Grapple]):
    do = action = "grapple"

    def choices(self, situation: Situation, actor: Fighter) -> Iterator[GrappleCommand]:
        foes = options.foes(situation, actor)
        return (GrappleCommand(by=actor.name, target=foe.name) for foe in foes)

    def check(self, situation: Situation, actor: Fighter, command: GrappleCommand) -> None:
        targeting.check(situation, actor, command.target, "contact")

    def aim(self, situation: Situation, actor: Fighter, command: GrappleCommand) -> Aim:
        return Aim("contact", (command.target,))

    def resolve(self, fight: MutableFight, command: GrappleCommand) -> None:
        _grapple(fight, command.by, command.target)

    def as_combo(self, actor: Fighter, command: GrappleCommand) -> Combo:
        return Combo(by=command.by, base=Grapple(target=command.target))

    def cost(self, stated: Stated[Grapple]) -> Cost:
        return Cost("grapple", 2, repeat=2, focus=1)

    def check_base(self, situation: Situation, stated: Stated[Grapple]) -> None:
        targeting.check(situation, stated.actor, stated.base.target, "contact")

    def attempt(self, step: ComboStep[Grapple]) -> Targets | None:
        return offensive.target_of(step)

    def carry_out(self, step: ComboStep[Grapple], targets: Targets) -> None:
        if targets:
            _grapple(step.fight, step.plan.by, targets[0], *offensive.penalties(step, targets[0]))
        else:
            offensive.pursue(step)


def _grapple(fight: MutableFight, name: str, target: str, *penalties: Term) -> None:
    terms = thresholds.plain(fight[name], "strength", *penalties)
    if wrestling.succeeds(fight, name, "grapple", target, terms):
        turns, penalty = fight.house.held_turns, fight.house.held_penalty
        held = Effect(name=HELD, turns=turns, modifiers={"tests": -penalty})
        effects.gain(fight, target, held, source=name)
