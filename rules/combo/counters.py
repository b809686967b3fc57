"""Counters: when one fires, when it turns generic, and what it cancels."""

from collections.abc import Collection

from rules import legality, thresholds
from rules.combo import modifiers
from rules.combo.events import Countered, CounterTried
from rules.combo.plan import Armed, Plan
from rules.copying import replace
from rules.table import SUCCESSES, Table


def stop(table: Table, name: str, attacked: Collection[str] = ()) -> bool:
    """Try the counters that a fighter's next action draws, and say whether one cancels it."""
    actor, action = table[name], table.plans[name].combo.base.action
    armed = {by for by, plan in table.plans.items() if plan.counters}
    owners = [by for by in table.order if by in armed and table[by].side != actor.side]
    for by in owners:
        if by in attacked:
            _convert_flexible(table, table.plans[by], name)
    ruled_out = table.spend_edge(name, "uncounterable")
    if ruled_out or actor.hidden or any(active.effect.uncounterable for active in actor.effects):
        return False
    for by in owners:
        plan = table.plans[by]
        drawn = next((c for c in plan.counters if _fires(table, plan, c, name, attacked)), None)
        if drawn is None:
            continue
        table.tell(CounterTried(table.who(by), table.who(name), action))
        if succeeds(table, plan, drawn, name):
            broken = drawn.base and "relentless" not in actor.sheet.talents
            table.tell(Countered(table.who(name), broken))
            if broken:
                table.lose_combo(name)
            return True
    return False


def _fires(table: Table, plan: Plan, armed: Armed, foe: str, attacked: Collection[str]) -> bool:
    if armed.target is None:
        return plan.by in attacked or (armed.watch and plan.turn_has_come)
    return armed.target == foe and (plan.by in attacked or legality.is_slower(table, foe, plan.by))


def succeeds(table: Table, plan: Plan, armed: Armed, foe: str) -> bool:
    left = list(plan.counters)
    left.remove(armed)
    table.plans[plan.by] = replace(plan, counters=tuple(left))
    owner = table[plan.by]
    terms = thresholds.dodge(owner, *modifiers.counter(owner, plan, armed, foe, table.house))
    return table.test(plan.by, "counter", terms) in SUCCESSES


def _convert_flexible(table: Table, plan: Plan, attacker: str) -> None:
    counters = (
        c.made_generic() if c.flexible and c.target != attacker else c for c in plan.counters
    )
    table.plans[plan.by] = replace(plan, counters=tuple(counters))
