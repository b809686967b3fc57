"""The actions that can be repeated: attacks, two weapons and grapples."""

from rules.actions import legality, options
from rules.model.combo.events import ActionLost, Retargeted, Wrestled
from rules.model.combo.parts import AttackPart, Grapple, Repeat
from rules.model.combo.plan import Plan, action_targets
from rules.model.events import Term
from rules.model.sheet import HELD, Effect, named
from rules.resolution import blow, defence, effects, health, thresholds
from rules.resolution.mutable_fight import SUCCESSES, MutableFight
from rules.resolution.thresholds import Blow, Terms
from rules.rounds.combo import counters, modifiers, movement


def act(fight: MutableFight, plan: Plan, rank: int) -> None:
    name = plan.by
    if plan.weapons and set(plan.weapons) <= set(plan.knocked_away):
        if not rank:
            fight.tell(ActionLost(fight.who(name), "disarmed"))
        return
    declared = action_targets(plan.combo)[rank]
    changed = not legality.can_reach(fight, fight[name], declared)
    target = _fastest_foe(fight, name) if changed else declared
    if target is None:
        fight.tell(ActionLost(fight.who(name), "no_target"))
        return
    if changed:
        fight.tell(Retargeted(fight.who(name)))
    if counters.stop(fight, name, (target,)):
        return
    terms = modifiers.offensive(fight[name], plan, fight.house, rank, changed=changed)
    if isinstance(plan.combo.base, Grapple):
        _grapple(fight, name, target, terms)
    else:
        _strike(fight, plan, rank, target, terms)


def _fastest_foe(fight: MutableFight, name: str) -> str | None:
    foes = [foe.name for foe in options.foes(fight, fight[name])]
    return next((other for other in (*fight.order, *foes) if other in foes), None)


def _strike(fight: MutableFight, plan: Plan, rank: int, target: str, terms: Terms) -> None:
    house, name, base = fight.house, plan.by, plan.combo.base
    attack = base if isinstance(base, AttackPart) else AttackPart(target=target)
    how: AttackPart | Repeat = plan.combo.repeats[rank - 1] if rank else attack
    to_hit = (*terms, modifiers.mode_to_hit(plan, house), Term("gm", attack.modifier))
    penalties = (house.main_hand_penalty, house.off_hand_penalty) if plan.weapons[1:] else (0,)
    charging = plan.charges and not rank and not movement.is_held(fight[name])
    for weapon, penalty in zip(plan.weapons, penalties, strict=True):
        if name not in fight.plans or not legality.can_reach(fight, fight[name], target):
            return
        if weapon in plan.knocked_away:
            continue
        delivered = Blow(
            weapon=legality.owned_weapon(fight[name], weapon, house),
            aim=how.aim,
            martial_art=named(fight[name].sheet.martial_arts, how.martial_art),
            to_hit=(Term("two_weapons", -penalty), *to_hit),
            to_damage=(modifiers.mode_to_damage(plan, house),),
            aim_penalty=attack.aim_penalty,
            charging=charging,
        )
        blow.strike(fight, name, target, delivered)
        charging = False


def _grapple(fight: MutableFight, name: str, target: str, terms: Terms) -> None:
    house, grappler = fight.house, fight[name]
    health.reveal(fight, name)
    fight.tell(Wrestled(fight.who(name), "grapple", fight.who(target)))
    if defence.dodges(fight, target):
        return
    if fight.test(name, "grapple", thresholds.plain(grappler, "strength", *terms)) in SUCCESSES:
        held = Effect(name=HELD, turns=house.held_turns, modifiers={"tests": -house.held_penalty})
        effects.gain(fight, target, held, source=name)
