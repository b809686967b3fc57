"""What attacks and grapples share in a combo: repeats, and a target that may have to change."""

from typing import Any

from rules.actions import legality
from rules.actions.definition import ComboStep, Targets
from rules.model.combo.events import Retargeted
from rules.model.combo.parts import AttackPart, Repeat
from rules.model.combo.plan import action_targets
from rules.model.events import Term
from rules.model.sheet import named
from rules.resolution import steps, targeting, thresholds
from rules.resolution.hit import Hit
from rules.resolution.targeting import Means
from rules.resolution.thresholds import Terms


def target_of(step: ComboStep[Any]) -> Targets | None:
    """The one declared, or else the fallback, or else the fastest foe who can be targeted."""
    fight, plan, actor = step.fight, step.plan, step.actor
    held = [name for name in plan.weapons if name not in plan.knocked_away]
    if plan.weapons and not held:
        if not step.rank:
            step.tell_lost("disarmed")
        return None
    means: Means = legality.owned_weapon(actor, held[0], fight.house) if held else "contact"
    declared = action_targets(plan.combo)[step.rank]
    if targets := step.reachable([declared], means):
        return targets
    foes = [f.name for f in targeting.candidates(fight, actor, means) if f.side != actor.side]
    if not foes:
        step.tell_lost("no_target")
        return None
    fight.tell(Retargeted(fight.who(plan.by)))
    return (next((name for name in fight.order if name in foes), foes[0]),)


def penalties(step: ComboStep[Any], target: str) -> Terms:
    house, changed = step.fight.house, target != action_targets(step.plan.combo)[step.rank]
    return (
        Term("repeat", -house.repeat_penalty * step.rank),
        Term("changed_target", -house.changed_target_penalty * changed),
        step.move_penalty,
    )


def strike(
    step: ComboStep[Any], attack: AttackPart, target: str, hand_penalties: tuple[int, ...]
) -> None:
    """One blow with each of the plan's weapons."""
    fight, plan, house = step.fight, step.plan, step.fight.house
    how: AttackPart | Repeat = plan.combo.repeats[step.rank - 1] if step.rank else attack
    mode = thresholds.mode_to_hit(plan, house)
    to_hit = (*penalties(step, target), mode, Term("gm", attack.modifier))
    charging = plan.charges and not step.rank and not step.actor.held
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
            to_hit=(Term("two_weapons", -penalty), *to_hit),
            to_damage=(thresholds.mode_to_damage(plan, house),),
            aim_penalty=attack.aim_penalty,
            charging=charging,
        )
        steps.resolve(fight, hit)
        charging = False
