"""Using a spell, technique, item or skill. Both round structures use it."""

from collections.abc import Sequence

from rules.copying import replace
from rules.model.events import AbilityUsed, Calculation, Outcome
from rules.model.sheet import Ability
from rules.resolution import defence, effects, health, thresholds
from rules.resolution.mutable_fight import SUCCESSES, MutableFight
from rules.resolution.thresholds import Terms


def use(
    fight: MutableFight, by: str, ability: Ability, targets: Sequence[str], to_test: Terms = ()
) -> None:
    """Resolve a use that has been checked. `to_test` is what the round structure adds."""
    user = fight[by]
    hostile = {name for name in targets if ability.damage or fight[name].side != user.side}
    if hostile:
        health.reveal(fight, by)
    reached = tuple(fight.who(name) for name in targets)
    fight.tell(AbilityUsed(fight.who(by), ability.name, ability.kind, reached, ability.free))
    if ability.free:
        fight.put(replace(fight[by], free_used=(*user.free_used, ability.name)))
    avoidable = hostile if hostile and not defence.is_unavoidable(fight, by) else set()
    left = [name for name in targets if not (name in avoidable and defence.dodges(fight, name))]
    outcome: Outcome = "success"
    if left and ability.tested_on:
        outcome = fight.test(by, "ability", thresholds.plain(user, ability.tested_on, *to_test))
    if outcome in SUCCESSES or fight.house.failed_use_is_spent:
        pay(fight, by, ability)
    if outcome not in SUCCESSES:
        return
    hit = [name for name in left if not (name in hostile and _resists(fight, name, ability))]
    if hit:
        _take_effect(fight, by, ability, hit, critical=outcome == "critical_success")
    for name in left:
        if ability.kind == "spell" or (ability.damage and name in hit):
            defence.shake_concentration(fight, name)


def pay(fight: MutableFight, by: str, ability: Ability) -> None:
    user = fight[by]
    spent = dict(user.spent)
    if ability.uses is not None:
        spent[ability.name] = spent.get(ability.name, 0) + 1
    fight.put(replace(user, mana=user.mana - ability.mana, spent=tuple(spent.items())))


def _resists(fight: MutableFight, name: str, ability: Ability) -> bool:
    return defence.is_protected(
        fight, name, armour=not ability.magical, magical=ability.magical, element=ability.element
    )


def _take_effect(
    fight: MutableFight, by: str, ability: Ability, targets: list[str], *, critical: bool
) -> None:
    harm = cure = None
    if ability.damage:
        multipliers = (defence.CRITICAL,) * critical
        harm = Calculation(fight.throw(ability.damage, "damage"), multipliers=multipliers)
    if ability.heal:
        cure = Calculation(fight.throw(ability.heal, "heal"))
    for name in targets:
        braced = False
        if harm and fight[name].standing:
            braced = defence.land(fight, by, name, harm, "ability", "torso")
        if cure:
            health.heal(fight, name, cure.total, "ability", by=by, working=cure)
        if ability.effect:
            effects.gain(fight, name, ability.effect, source=by)
        if braced and ability.melee:
            defence.riposte(fight, name, by)
