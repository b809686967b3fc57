"""Anything else, described in words and left to the GM."""

from rules.action_names import KNOWN_MANOEUVRES
from rules.actions.definition import ClassicAction, ComboStep, Targets
from rules.actions.manoeuvres.kinds import ManoeuvreAction
from rules.model.combo.parts import Combo, Manoeuvre
from rules.model.commands import Improvise
from rules.model.events import Improvised
from rules.model.fighter import Fighter
from rules.resolution import hiding, thresholds
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Situation


class ImproviseAction(ManoeuvreAction, ClassicAction[Improvise]):
    do, action = "improvise", "manoeuvre"

    def choices(self, situation: Situation, actor: Fighter) -> list[Improvise]:
        """Its words are still to be asked for."""
        return [Improvise(by=actor.name, text="…")]

    def resolve(self, fight: MutableFight, command: Improvise) -> None:
        fight.tell(Improvised(fight.who(command.by), command.text))

    def as_combo(self, actor: Fighter, command: Improvise) -> Combo:
        # A player's own words never name a manoeuvre of the rules.
        name = command.text.capitalize() if command.text in KNOWN_MANOEUVRES else command.text
        return Combo(by=command.by, base=Manoeuvre(name=name))

    def carry_out(self, step: ComboStep[Manoeuvre], targets: Targets) -> None:
        fight, name, test = step.fight, step.plan.by, step.base.test
        terms = thresholds.plain(step.actor, test, step.move_penalty) if test else None
        if targets:
            hiding.give_away(fight, name, targets)
        fight.tell(Improvised(fight.who(name), step.base.name, tuple(map(fight.who, targets))))
        if terms:
            fight.test(name, "manoeuvre", terms)
