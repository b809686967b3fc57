"""Using a spell, technique, item or skill. Both round structures use it."""

from collections.abc import Sequence

from rules import condition, defence, effects, thresholds
from rules.copying import replace
from rules.events import AbilityUsed, Outcome, Working
from rules.sheet import Ability
from rules.table import SUCCESSES, Table
from rules.thresholds import Terms


def use(
    table: Table, by: str, ability: Ability, targets: Sequence[str], to_test: Terms = ()
) -> None:
    """Resolve a use that has been checked. `to_test` is what the round structure adds."""
    user = table[by]
    hostile = {name for name in targets if ability.damage or table[name].side != user.side}
    if hostile:
        condition.reveal(table, by)
    reached = tuple(table.who(name) for name in targets)
    table.tell(AbilityUsed(table.who(by), ability.name, ability.kind, reached, ability.free))
    if ability.free:
        table.put(replace(table[by], free_used=(*user.free_used, ability.name)))
    avoidable = hostile if hostile and not defence.is_unavoidable(table, by) else set()
    left = [name for name in targets if not (name in avoidable and defence.dodges(table, name))]
    outcome: Outcome = "success"
    if left and ability.tested_on:
        outcome = table.test(by, "ability", thresholds.plain(user, ability.tested_on, *to_test))
    if outcome in SUCCESSES or table.house.failed_use_is_spent:
        pay(table, by, ability)
    if outcome not in SUCCESSES:
        return
    hit = [name for name in left if not (name in hostile and _resists(table, name, ability))]
    if hit:
        _take_effect(table, by, ability, hit, critical=outcome == "critical_success")
    for name in left:
        if ability.kind == "spell" or (ability.damage and name in hit):
            defence.shake_concentration(table, name)


def pay(table: Table, by: str, ability: Ability) -> None:
    user = table[by]
    spent = dict(user.spent)
    if ability.uses is not None:
        spent[ability.name] = spent.get(ability.name, 0) + 1
    table.put(replace(user, mana=user.mana - ability.mana, spent=tuple(spent.items())))


def _resists(table: Table, name: str, ability: Ability) -> bool:
    return defence.is_protected(
        table, name, armour=not ability.magical, magical=ability.magical, element=ability.element
    )


def _take_effect(
    table: Table, by: str, ability: Ability, targets: list[str], *, critical: bool
) -> None:
    harm = cure = None
    if ability.damage:
        multipliers = (defence.CRITICAL,) * critical
        harm = Working(table.throw(ability.damage, "damage"), multipliers=multipliers)
    if ability.heal:
        cure = Working(table.throw(ability.heal, "heal"))
    for name in targets:
        braced = False
        if harm and table[name].standing:
            braced = defence.land(table, by, name, harm, "ability", "torso")
        if cure:
            condition.heal(table, name, cure.total, "ability", by=by, working=cure)
        if ability.effect:
            effects.gain(table, name, ability.effect, source=by)
        if braced and ability.melee:
            defence.riposte(table, name, by)
