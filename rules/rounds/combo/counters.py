"""Counters: when one fires, when it turns generic, and what it cancels."""

from collections.abc import Collection

from rules.copying import replace
from rules.field.reach import in_contact
from rules.model.combo.events import Countered, CounterTried
from rules.model.combo.plan import Armed, Plan
from rules.resolution import thresholds
from rules.resolution.mutable_fight import SUCCESSES, MutableFight
from rules.resolution.targeting import is_slower
from rules.visibility.perception import perceives


def stop(fight: MutableFight, name: str, attacked: Collection[str] = ()) -> bool:
    """Try the counters that a fighter's next action draws, and say whether one cancels it."""
    armed = {by for by, plan in fight.plans.items() if plan.counters}
    if not armed:
        fight.spend_gm_modifier(name, "uncounterable")
        return False
    actor, action = fight[name], fight.plans[name].combo.base.action
    owners = [by for by in fight.order if by in armed and fight[by].side != actor.side]
    for by in owners:
        if by in attacked:
            _convert_flexible(fight, fight.plans[by], name)
    ruled_out = fight.spend_gm_modifier(name, "uncounterable")
    if ruled_out or any(active.effect.uncounterable for active in actor.effects):
        return False
    for by in owners:
        plan = fight.plans[by]
        drawn = next((c for c in plan.counters if _fires(fight, plan, c, name, attacked)), None)
        if drawn is None or not perceives(fight[by], actor):
            continue
        if not (by in attacked or in_contact(fight, fight[by], actor)):
            continue
        fight.tell(CounterTried(fight.who(by), fight.who(name), action))
        if succeeds(fight, plan, drawn, name):
            broken = drawn.base and "relentless" not in actor.sheet.talents
            fight.tell(Countered(fight.who(name), broken))
            if broken:
                fight.lose_combo(name)
            return True
    return False


def _fires(
    fight: MutableFight, plan: Plan, armed: Armed, foe: str, attacked: Collection[str]
) -> bool:
    if armed.target is None:
        return plan.by in attacked or (armed.watch and plan.turn_has_come)
    return armed.target == foe and (plan.by in attacked or is_slower(fight, foe, plan.by))


def succeeds(fight: MutableFight, plan: Plan, armed: Armed, foe: str) -> bool:
    left = list(plan.counters)
    left.remove(armed)
    fight.plans[plan.by] = replace(plan, counters=tuple(left))
    owner = fight[plan.by]
    terms = thresholds.counter(owner, plan, armed, foe, fight.house)
    return fight.test(plan.by, "counter", terms) in SUCCESSES


def _convert_flexible(fight: MutableFight, plan: Plan, attacker: str) -> None:
    counters = (
        c.made_generic() if c.flexible and c.target != attacker else c for c in plan.counters
    )
    fight.plans[plan.by] = replace(plan, counters=tuple(counters))
