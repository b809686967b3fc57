"""The actions that can be repeated: attacks, two weapons and grapples."""

from rules import blow, condition, defence, effects, legality, options, thresholds
from rules.combo import counters, modifiers, movement
from rules.combo.events import ActionLost, Retargeted, Wrestled
from rules.combo.parts import AttackPart, Grapple, Repeat
from rules.combo.plan import Plan, action_targets
from rules.events import Term
from rules.sheet import HELD, Effect, named
from rules.table import SUCCESSES, Table
from rules.thresholds import Blow, Terms


def act(table: Table, plan: Plan, rank: int) -> None:
    name = plan.by
    if plan.weapons and set(plan.weapons) <= set(plan.knocked_away):
        if not rank:
            table.tell(ActionLost(table.who(name), "disarmed"))
        return
    declared = action_targets(plan.combo)[rank]
    changed = not legality.can_reach(table, table[name], declared)
    target = _fastest_foe(table, name) if changed else declared
    if target is None:
        table.tell(ActionLost(table.who(name), "no_target"))
        return
    if changed:
        table.tell(Retargeted(table.who(name)))
    if counters.stop(table, name, (target,)):
        return
    terms = modifiers.offensive(table[name], plan, table.house, rank, changed=changed)
    if isinstance(plan.combo.base, Grapple):
        _grapple(table, name, target, terms)
    else:
        _strike(table, plan, rank, target, terms)


def _fastest_foe(table: Table, name: str) -> str | None:
    foes = [foe.name for foe in options.foes(table, table[name])]
    return next((other for other in (*table.order, *foes) if other in foes), None)


def _strike(table: Table, plan: Plan, rank: int, target: str, terms: Terms) -> None:
    house, name, base = table.house, plan.by, plan.combo.base
    attack = base if isinstance(base, AttackPart) else AttackPart(target=target)
    how: AttackPart | Repeat = plan.combo.repeats[rank - 1] if rank else attack
    to_hit = (*terms, modifiers.mode_to_hit(plan, house), Term("gm", attack.modifier))
    penalties = (house.main_hand_penalty, house.off_hand_penalty) if plan.weapons[1:] else (0,)
    charging = plan.charges and not rank and not movement.is_held(table[name])
    for weapon, penalty in zip(plan.weapons, penalties, strict=True):
        if name not in table.plans or not legality.can_reach(table, table[name], target):
            return
        if weapon in plan.knocked_away:
            continue
        delivered = Blow(
            weapon=legality.owned_weapon(table[name], weapon, house),
            aim=how.aim,
            martial_art=named(table[name].sheet.martial_arts, how.martial_art),
            to_hit=(Term("two_weapons", -penalty), *to_hit),
            to_damage=(modifiers.mode_to_damage(plan, house),),
            aim_penalty=attack.aim_penalty,
            charging=charging,
        )
        blow.strike(table, name, target, delivered)
        charging = False


def _grapple(table: Table, name: str, target: str, terms: Terms) -> None:
    house, grappler = table.house, table[name]
    condition.reveal(table, name)
    table.tell(Wrestled(table.who(name), "grapple", table.who(target)))
    if defence.dodges(table, target):
        return
    if table.test(name, "grapple", thresholds.plain(grappler, "strength", *terms)) in SUCCESSES:
        held = Effect(name=HELD, turns=house.held_turns, modifiers={"tests": -house.held_penalty})
        effects.gain(table, target, held, source=name)
