"""Abilities in a combo: used on their owner's turn, or as a ritual at the end of the round."""

from collections.abc import Sequence
from dataclasses import replace

from rules.actions import legality
from rules.model.combo.events import ActionLost, RitualHeld
from rules.model.combo.parts import Ritual, UsePart
from rules.model.combo.plan import Plan
from rules.model.events import Concentrated, Improvised
from rules.model.fighter import Concentration
from rules.model.sheet import Ability
from rules.refusal import Refusal
from rules.resolution import abilities, health
from rules.resolution.mutable_fight import MutableFight
from rules.rounds.combo import counters, modifiers

_IN_WORDS = ""  # what a ritual with no ability concentrates on


def use(fight: MutableFight, plan: Plan, part: UsePart) -> None:
    name, user = plan.by, fight[plan.by]
    ability = legality.owned_ability(user, part.ability)
    targets = _still_possible(fight, name, ability, part.targets)
    if not targets:
        return
    fight.put(replace(user, concentration=None))
    # A use that reaches a foe is hostile to it, and only foes counter.
    if not counters.stop(fight, name, targets):
        penalty = modifiers.movement(user, plan, fight.house)
        abilities.use(fight, name, ability, targets, (penalty,))
    elif fight.house.cancelled_use_is_spent:
        abilities.pay(fight, name, ability)


def start_ritual(fight: MutableFight, plan: Plan, ritual: Ritual) -> None:
    if plan.ritual_lost:
        return
    owner = fight[plan.by]
    held = owner.concentration or Concentration(ritual.ability or _IN_WORDS, 0)
    targets = ritual.targets or held.targets
    fight.put(replace(owner, concentration=replace(held, targets=targets)))


def hold_ritual(fight: MutableFight, plan: Plan) -> None:
    if plan.ritual_lost:
        return
    if counters.stop(fight, plan.by):
        health.lose_concentration(fight, plan.by)
    else:
        fight.tell(RitualHeld(fight.who(plan.by)))


def complete_ritual(fight: MutableFight, plan: Plan, ritual: Ritual) -> None:
    name, owner = plan.by, fight[plan.by]
    if owner.concentration is None:
        return
    if ritual.ability is None:
        fight.put(replace(owner, concentration=None))
        targets = tuple(fight.who(other) for other in ritual.targets if fight.find(other))
        fight.tell(Improvised(fight.who(name), ritual.text or "", targets))
        return
    ability, done = legality.owned_ability(owner, ritual.ability), owner.concentration.turns + 1
    fight.put(replace(owner, concentration=replace(owner.concentration, turns=done)))
    fight.tell(Concentrated(fight.who(name), ability.name, done, ability.concentration))
    if done >= ability.concentration:
        reached = _still_possible(fight, name, ability, ritual.targets)
        fight.put(replace(owner, concentration=None))
        if reached:
            abilities.use(fight, name, ability, reached)


def _still_possible(
    fight: MutableFight, name: str, ability: Ability, declared: Sequence[str]
) -> tuple[str, ...]:
    """The targets that are left; none if the use is lost."""
    try:
        legality.check_ready(fight[name], ability, fight.house)
    except Refusal:
        fight.tell(ActionLost(fight.who(name), "unusable"))
        return ()
    targets = legality.still_reachable(fight, fight[name], ability, declared or (name,))
    if not targets:
        fight.tell(ActionLost(fight.who(name), "no_target"))
    return targets
