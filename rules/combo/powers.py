"""Abilities in a combo: used on their owner's turn, or as a ritual at the end of the round."""

from collections.abc import Sequence
from dataclasses import replace

from rules import abilities, condition, legality
from rules.combo import counters, modifiers
from rules.combo.events import ActionLost, RitualHeld
from rules.combo.parts import Ritual, UsePart
from rules.combo.plan import Plan
from rules.events import Concentrated, Improvised
from rules.fighter import Concentration
from rules.refusal import Refusal
from rules.sheet import Ability
from rules.table import Table

_IN_WORDS = ""  # what a ritual with no ability concentrates on


def use(table: Table, plan: Plan, part: UsePart) -> None:
    name, user = plan.by, table[plan.by]
    ability = legality.owned_ability(user, part.ability)
    targets = _still_possible(table, name, ability, part.targets)
    if not targets:
        return
    table.put(replace(user, concentration=None))
    # A use that reaches a foe is hostile to it, and only foes counter.
    if not counters.stop(table, name, targets):
        penalty = modifiers.movement(user, plan, table.house)
        abilities.use(table, name, ability, targets, (penalty,))
    elif table.house.cancelled_use_is_spent:
        abilities.pay(table, name, ability)


def start_ritual(table: Table, plan: Plan, ritual: Ritual) -> None:
    if plan.ritual_lost:
        return
    owner = table[plan.by]
    held = owner.concentration or Concentration(ritual.ability or _IN_WORDS, 0)
    targets = ritual.targets or held.targets
    table.put(replace(owner, concentration=replace(held, targets=targets)))


def hold_ritual(table: Table, plan: Plan) -> None:
    if plan.ritual_lost:
        return
    if counters.stop(table, plan.by):
        condition.lose_concentration(table, plan.by)
    else:
        table.tell(RitualHeld(table.who(plan.by)))


def complete_ritual(table: Table, plan: Plan, ritual: Ritual) -> None:
    name, owner = plan.by, table[plan.by]
    if owner.concentration is None:
        return
    if ritual.ability is None:
        table.put(replace(owner, concentration=None))
        targets = tuple(table.who(other) for other in ritual.targets if table.find(other))
        table.tell(Improvised(table.who(name), ritual.text or "", targets))
        return
    ability, done = legality.owned_ability(owner, ritual.ability), owner.concentration.turns + 1
    table.put(replace(owner, concentration=replace(owner.concentration, turns=done)))
    table.tell(Concentrated(table.who(name), ability.name, done, ability.concentration))
    if done >= ability.concentration:
        reached = _still_possible(table, name, ability, ritual.targets)
        table.put(replace(owner, concentration=None))
        if reached:
            abilities.use(table, name, ability, reached)


def _still_possible(
    table: Table, name: str, ability: Ability, declared: Sequence[str]
) -> tuple[str, ...]:
    """The targets that are left; none if the use is lost."""
    try:
        legality.check_ready(table[name], ability, table.house)
    except Refusal:
        table.tell(ActionLost(table.who(name), "unusable"))
        return ()
    targets = legality.still_reachable(table, table[name], ability, declared or (name,))
    if not targets:
        table.tell(ActionLost(table.who(name), "no_target"))
    return targets
