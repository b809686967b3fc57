"""Dodging, perhaps with a skill. In combo rounds it is a generic counter."""

from collections.abc import Iterator

from rules.actions import legality, options
from rules.actions.definition import ClassicAction
from rules.actions.use import use_ability
from rules.model.combo.parts import Combo, Counter
from rules.model.commands import Dodge
from rules.model.events import Acted
from rules.model.fighter import Fighter
from rules.model.sheet import named, names_of
from rules.refusal import Refusal
from rules.resolution import stances, thresholds
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Situation


class DodgeAction(ClassicAction[Dodge]):
    do = "dodge"

    def choices(self, situation: Situation, actor: Fighter) -> Iterator[Dodge]:
        skills = names_of(options.dodge_skills(actor, situation.house))
        return (Dodge(by=actor.name, skill=skill) for skill in (None, *skills))

    def check(self, situation: Situation, actor: Fighter, command: Dodge) -> None:
        if command.skill is not None:
            skill = legality.owned_ability(actor, command.skill)
            if not legality.suits_a_dodge(skill):
                raise Refusal("not-a-dodge-skill", name=skill.name)
            legality.check_affordable(actor, skill, situation.house)

    def resolve(self, fight: MutableFight, command: Dodge) -> None:
        name = command.by
        if skill := named(fight[name].sheet.abilities, command.skill):
            use_ability(fight, name, skill, (name,))
        fight.tell(Acted(fight.who(name), "dodge"))
        outcome = fight.test(name, "dodge", thresholds.dodge(fight[name]))
        stances.take(fight, name, outcome, "dodge", "dodge_all")

    def as_combo(self, actor: Fighter, command: Dodge) -> Combo:
        if command.skill is not None:
            raise Refusal("dodge-skill-in-combo", name=command.skill)
        return Combo(by=command.by, base=Counter())
