"""What attacks and grapples share in a combo: repeats, and a target that may have to change."""

from typing import Any

from rules.actions import legality
from rules.actions.definition import ComboStep, Targets
from rules.actions.on_map.aiming import Aim
from rules.model.combo.events import Retargeted
from rules.model.combo.parts import AttackPart, Repeat
from rules.model.combo.plan import NOBODY, action_targets
from rules.model.events import Term
from rules.model.sheet import named
from rules.resolution import movement, steps, targeting, thresholds
from rules.resolution.hit import Hit
from rules.resolution.targeting import Means
from rules.resolution.thresholds import Terms


def target_of(step: ComboStep[Any]) -> Targets | None:
    """The one declared, or else the fallback, or else the fastest foe within reach.

    Empty for a pursuit, where foes are left and none is within reach.
    """
    fight, plan, actor = step.fight, step.plan, step.actor
    if plan.knocked_away and plan.weapons and set(plan.weapons) <= set(plan.knocked_away):
        if not step.rank:
            step.tell_lost("disarmed")
        return None
    means = _means(step)
    if targets := step.reachable([action_targets(plan.combo)[step.rank]], means):
        return targets
    foes = _foes(step, means)
    if near := next((foe for foe in foes if targeting.allows_now(fight, actor, foe, means)), None):
        fight.tell(Retargeted(fight.who(plan.by)))
        return (near,)
    if foes and not actor.held:
        return ()
    step.tell_lost("out_of_reach" if foes else "no_target")
    return None


def pursue(step: ComboStep[Any]) -> None:
    """Toward the declared target, or else the fallback, or else the fastest foe."""
    fight, combo, means = step.fight, step.plan.combo, _means(step)
    for name in (action_targets(combo)[step.rank], combo.fallback or NOBODY, *_foes(step, means)):
        if approach := Aim(means, (name,)).approach(fight, step.actor):
            movement.walk(fight, combo.by, approach, pursuit=True)
            return


def _means(step: ComboStep[Any]) -> Means:
    for name in step.plan.weapons:
        if name not in step.plan.knocked_away:
            return legality.owned_weapon(step.actor, name, step.fight.house)
    return "contact"


def _foes(step: ComboStep[Any], means: Means) -> list[str]:
    """Those that can be targeted, the fastest first."""
    fight, actor = step.fight, step.actor
    foes = [f.name for f in targeting.candidates(fight, actor, means) if f.side != actor.side]
    return [name for name in dict.fromkeys((*fight.order, *foes)) if name in foes]


def penalties(step: ComboStep[Any], target: str) -> Terms:
    house, terms = step.fight.house, []
    if step.rank:
        terms.append(Term("repeat", -house.repeat_penalty * step.rank))
    if target != action_targets(step.plan.combo)[step.rank]:
        terms.append(Term("changed_target", -house.changed_target_penalty))
    if step.plan.moves:
        terms.append(step.move_penalty)
    return tuple(terms)


def strike(
    step: ComboStep[Any], attack: AttackPart, target: str, hand_penalties: tuple[int, ...]
) -> None:
    """One blow with each of the plan's weapons."""
    fight, plan, house = step.fight, step.plan, step.fight.house
    how: AttackPart | Repeat = plan.combo.repeats[step.rank - 1] if step.rank else attack
    to_hit: Terms = penalties(step, target)
    to_damage: Terms = ()
    if plan.mode:
        to_hit += (thresholds.mode_to_hit(plan, house),)
        to_damage += (thresholds.mode_to_damage(plan, house),)
    if attack.modifier:
        to_hit += (Term("gm", attack.modifier),)
    has_charged = plan.charge_counts if fight.map else plan.charges and not step.actor.held
    charging = has_charged and not step.rank
    for name, penalty in zip(plan.weapons, hand_penalties, strict=True):
        if plan.by not in fight.plans or name in plan.knocked_away:
            continue
        actor = step.actor
        weapon = legality.owned_weapon(actor, name, house)
        if not targeting.allows(fight, actor, target, weapon):
            return
        hit = Hit(
            attacker=actor,
            means=weapon,
            targets=(target,),
            aim=how.aim,
            martial_art=named(actor.sheet.martial_arts, how.martial_art),
            to_hit=(Term("two_weapons", -penalty), *to_hit) if penalty else to_hit,
            to_damage=to_damage,
            aim_penalty=attack.aim_penalty,
            charging=charging,
        )
        steps.resolve(fight, hit)
        charging = False
