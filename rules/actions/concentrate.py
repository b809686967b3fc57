"""Concentrating on an ability. In combo rounds it is a ritual, whose last round uses it."""

from collections.abc import Iterator

from rules.actions import legality, options, use
from rules.actions.definition import (
    ClassicAction,
    ComboAction,
    ComboStep,
    Cost,
    MovesAllowed,
    Stated,
    Targets,
)
from rules.actions.on_map.aiming import Aim
from rules.copying import replace
from rules.model.combo.events import RitualHeld
from rules.model.combo.parts import Combo, Ritual
from rules.model.combo.plan import targets_of
from rules.model.commands import Concentrate
from rules.model.events import Concentrated, Improvised
from rules.model.fighter import Concentration, Fighter
from rules.model.sheet import Ability, named
from rules.refusal import Refusal
from rules.resolution import health, targeting
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Situation

_IN_WORDS = ""  # what a ritual with no ability concentrates on


class ConcentrateAction(ClassicAction[Concentrate], ComboAction[Ritual]):
    do, action = "concentrate", "ritual"

    def choices(self, situation: Situation, actor: Fighter) -> Iterator[Concentrate]:
        for ability in options.to_concentrate_on(actor, situation.house):
            yield Concentrate(by=actor.name, ability=ability.name)

    def check(self, situation: Situation, actor: Fighter, command: Concentrate) -> None:
        ability = _needing_concentration(actor, command.ability)
        legality.check_at(situation, ability, command.at)
        if targets := targets_of(command):
            legality.checked_targets(situation, actor, ability, targets)

    def moves_allowed(self, actor: Fighter, command: Concentrate) -> MovesAllowed:
        return "none"

    def resolve(self, fight: MutableFight, command: Concentrate) -> None:
        actor = fight[command.by]
        ability = legality.owned_ability(actor, command.ability)
        _progress(fight, actor, ability, targets_of(command) or actor.planned_targets(ability.name))

    def as_combo(self, actor: Fighter, command: Concentrate) -> Combo:
        base = Ritual(
            ability=command.ability, targets=use.stated_or_planned(actor, command), at=command.at
        )
        return Combo(by=command.by, base=base)

    def cost(self, stated: Stated[Ritual]) -> Cost:
        return Cost("ritual", 5, focus=2)

    def approach_aim(self, stated: Stated[Ritual]) -> Aim:
        """A ritual takes no move, and reaches its targets only in its last round."""
        ability = named(stated.actor.sheet.abilities, stated.base.ability)
        if ability and is_last_round(stated.actor, ability):
            return Aim(ability, targets_of(stated.base))
        return Aim("words", targets_of(stated.base))

    def check_base(self, situation: Situation, stated: Stated[Ritual]) -> None:
        actor, base = stated.actor, stated.base
        if (base.ability is None) == (base.text is None):
            raise Refusal("ritual-needs-one-subject")
        if base.ability is None:
            for name in base.targets:
                targeting.check(situation, actor, name, "words")
            return
        ability = _needing_concentration(actor, base.ability)
        if last_round := is_last_round(actor, ability):
            legality.check_affordable(actor, ability, situation.house)
        legality.check_at(situation, ability, base.at)
        if last_round or targets_of(base):
            legality.checked_targets(situation, actor, ability, targets_of(base))

    def attempt(self, step: ComboStep[Ritual]) -> Targets | None:
        return None if step.plan.ritual_lost else ()

    def carry_out(self, step: ComboStep[Ritual], targets: Targets) -> None:
        step.fight.tell(RitualHeld(step.fight.who(step.plan.by)))

    def cancel(self, step: ComboStep[Ritual]) -> None:
        health.lose_concentration(step.fight, step.plan.by)


def is_last_round(actor: Fighter, ability: Ability) -> bool:
    """Whether one more round of ritual would use the ability."""
    return actor.progress(ability) + 1 >= ability.concentration


def start_ritual(step: ComboStep[Ritual]) -> None:
    """As resolution starts."""
    if not step.plan.ritual_lost:
        held = step.actor.concentration or Concentration(step.base.ability or _IN_WORDS, 0)
        held = replace(held, targets=targets_of(step.base) or held.targets)
        step.fight.put(replace(step.actor, concentration=held))


def complete_ritual(step: ComboStep[Ritual]) -> None:
    """At the end of the round."""
    fight, owner, ritual = step.fight, step.actor, step.base
    if owner.concentration is None:
        return
    if ritual.ability is None:
        fight.put(replace(owner, concentration=None))
        targets = tuple(fight.who(other) for other in ritual.targets if fight.find(other))
        fight.tell(Improvised(fight.who(owner.name), ritual.text or "", targets))
        return
    ability = legality.owned_ability(owner, ritual.ability)
    _progress(fight, owner, ability, owner.concentration.targets)
    if is_last_round(owner, ability):
        reached = use.targets_left(step, ability, targets_of(ritual))
        fight.put(replace(owner, concentration=None))
        if reached:
            use.use_ability(fight, owner.name, ability, reached)


def _needing_concentration(actor: Fighter, name: str) -> Ability:
    ability = legality.owned_ability(actor, name)
    if not ability.concentration:
        raise Refusal("no-concentration-needed", name=ability.name)
    legality.check_unlocked(actor, ability)
    return ability


def _progress(fight: MutableFight, actor: Fighter, ability: Ability, targets: Targets) -> None:
    done = actor.progress(ability) + 1
    fight.put(replace(actor, concentration=Concentration(ability.name, done, targets)))
    fight.tell(Concentrated(fight.who(actor.name), ability.name, done, ability.concentration))
