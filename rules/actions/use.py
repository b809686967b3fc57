"""Using a spell, a technique, an item or a skill."""

from collections.abc import Iterator
from typing import Any

from rules.actions import legality, options
from rules.actions.definition import (
    ClassicAction,
    ComboAction,
    ComboStep,
    Cost,
    MovesAllowed,
    Stated,
    Targets,
)
from rules.actions.on_map.aiming import Aim, area_of, covered, point_of
from rules.copying import replace
from rules.field import areas
from rules.model.combo.parts import Combo, UsePart
from rules.model.combo.plan import targets_of
from rules.model.commands import Action, Concentrate, Use, UseDoor
from rules.model.events import Term
from rules.model.fighter import Fighter
from rules.model.sheet import Ability, named, names_of
from rules.refusal import Refusal
from rules.resolution import steps
from rules.resolution.hit import Hit
from rules.resolution.mutable_fight import SUCCESSES, MutableFight
from rules.resolution.targeting import Situation


class UseAction(ClassicAction[Use], ComboAction[UsePart]):
    do = action = "use"

    def choices(self, situation: Situation, actor: Fighter) -> Iterator[Use]:
        for ability in options.affordable(actor, situation.house):
            likeliest = names_of(options.ability_targets(situation, actor, ability)[:1])
            yield Use(by=actor.name, ability=ability.name, targets=likeliest)

    def check(self, situation: Situation, actor: Fighter, command: Use) -> None:
        checked_targets(situation, actor, command)

    def aim(self, situation: Situation, actor: Fighter, command: Use) -> Aim:
        ability = legality.owned_ability(actor, command.ability)
        return Aim(ability, checked_targets(situation, actor, command))

    def moves_allowed(self, actor: Fighter, command: Use) -> MovesAllowed:
        ability = legality.owned_ability(actor, command.ability)
        return "none" if ability.free else "after" if ability.concentration else "any"

    def resolve(self, fight: MutableFight, command: Use) -> None:
        actor = fight[command.by]
        targets = targets_of(command) or checked_targets(fight, actor, command)
        if actor.concentration:
            fight.put(replace(actor, concentration=None))
        use_ability(fight, command.by, legality.owned_ability(actor, command.ability), targets)

    def as_combo(self, actor: Fighter, command: Use) -> Combo:
        base = UsePart(
            ability=command.ability, targets=stated_or_planned(actor, command), at=command.at
        )
        return Combo(by=command.by, base=base)

    def cost(self, stated: Stated[UsePart]) -> Cost:
        magical = legality.owned_ability(stated.actor, stated.base.ability).magical
        return Cost("magic", 2, focus=1) if magical else Cost("immediate", 1)

    def approach_aim(self, stated: Stated[UsePart]) -> Aim:
        ability = legality.owned_ability(stated.actor, stated.base.ability)
        return Aim(ability, targets_of(stated.base))

    def check_base(self, situation: Situation, stated: Stated[UsePart]) -> None:
        actor, base = stated.actor, stated.base
        ability = legality.owned_ability(actor, base.ability)
        legality.check_ready(actor, ability, situation.house)
        legality.check_at(situation, ability, base.at)
        legality.checked_targets(situation, actor, ability, targets_of(base))

    def attempt(self, step: ComboStep[UsePart]) -> Targets | None:
        """A use that reaches a foe is hostile to it, and only foes counter."""
        ability = legality.owned_ability(step.actor, step.base.ability)
        if not (targets := targets_left(step, ability, targets_of(step.base))):
            return None
        if step.actor.concentration:
            step.fight.put(replace(step.actor, concentration=None))
        if area_of(step.fight, ability):
            return areas.caught(step.fight, covered(step.fight, step.actor, ability, targets[0]))
        return targets

    def carry_out(self, step: ComboStep[UsePart], targets: Targets) -> None:
        ability = legality.owned_ability(step.actor, step.base.ability)
        if area_of(step.fight, ability):  # `targets` are those caught in it
            targets = targets_of(step.base) or (step.plan.by,)
        use_ability(step.fight, step.plan.by, ability, targets, step.move_penalty)

    def cancel(self, step: ComboStep[UsePart]) -> None:
        if step.fight.house.cancelled_use_is_spent:
            _pay(step.fight, step.plan.by, legality.owned_ability(step.actor, step.base.ability))


def is_free(actor: Fighter, command: Action | Combo) -> bool:
    """Whether it is done at once and leaves the turn open: a free ability, or a door."""
    if isinstance(command, UseDoor):
        return True
    ability = named(actor.sheet.abilities, command.ability) if isinstance(command, Use) else None
    return ability is not None and ability.free


def use_ability(
    fight: MutableFight, by: str, ability: Ability, targets: Targets, *to_hit: Term
) -> None:
    at = None
    if area_of(fight, ability):
        at, squares = point_of(fight, targets[0]), covered(fight, fight[by], ability, targets[0])
        targets = areas.caught(fight, squares)
        fight.put(replace(fight[by], trail=replace(fight[by].trail, area=squares)))
    hit = Hit(attacker=fight[by], means=ability, targets=targets, to_hit=to_hit, at=at)
    steps.resolve(fight, hit)
    if ability.free:
        fight.put(replace(fight[by], free_used=(*fight[by].free_used, ability.name)))
    if hit.outcome in SUCCESSES or fight.house.failed_use_is_spent:
        _pay(fight, by, ability)


def checked_targets(situation: Situation, actor: Fighter, use: Use) -> Targets:
    """Those that it names, or else what is left of those chosen while concentrating."""
    ability = legality.owned_ability(actor, use.ability)
    legality.check_ready(actor, ability, situation.house)
    legality.check_at(situation, ability, use.at)
    targets, planned = targets_of(use), actor.planned_targets(ability.name)
    if planned and not targets:
        targets = legality.still_reachable(situation, actor, ability, planned)
        if not targets:  # Falling back on the user would turn a curse against its caster.
            raise Refusal("needs-target", name=ability.name)
    return legality.checked_targets(situation, actor, ability, targets)


def stated_or_planned(actor: Fighter, command: Use | Concentrate) -> Targets:
    planned = actor.planned_targets(command.ability)
    if targets_of(command) or not planned:
        return command.targets
    if left := tuple(filter(None, planned)):
        return left
    raise Refusal("needs-target", name=command.ability)


def targets_left(step: ComboStep[Any], ability: Ability, declared: Targets) -> Targets:
    """None at all if the use is lost."""
    fight, actor = step.fight, step.actor
    try:
        legality.check_ready(actor, ability, fight.house)
    except Refusal:
        step.tell_lost("unusable")
        return ()
    declared = declared or (actor.name,)
    if area_of(fight, ability):
        aim = Aim(ability, legality.still_reachable(fight, actor, ability, declared[:1]))
        targets = () if aim.missed(fight, actor, actor.at) else aim.names
    else:
        targets = step.reachable(declared, ability)
    if not targets:
        step.tell_lost(step.why_unreached(declared, ability))
    return targets


def _pay(fight: MutableFight, by: str, ability: Ability) -> None:
    user = fight[by]
    spent = dict(user.spent)
    if ability.uses is not None:
        spent[ability.name] = spent.get(ability.name, 0) + 1
    if ability.cooldown:  # each start of a turn takes one off, that of its next use included
        cooldowns = {**dict(user.cooldowns), ability.name: ability.cooldown + 1}
        user = replace(user, cooldowns=tuple(cooldowns.items()))
    if ability.recharge:
        user = replace(user, recharging=(*user.recharging, ability.name))
    fight.put(replace(user, mana=user.mana - ability.mana, spent=tuple(spent.items())))
