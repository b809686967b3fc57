"""Playing out the declared combos, one step at a time and with no input."""

from rules import actions
from rules.actions import concentrate, move
from rules.actions.definition import ComboStep
from rules.copying import replace
from rules.model.combo import hands, parts
from rules.model.combo.events import CounterUnused, ResolutionStarted
from rules.model.combo.plan import Plan, Step
from rules.model.events import WeaponChanged
from rules.resolution import health
from rules.resolution.mutable_fight import MutableFight
from rules.rounds import turns
from rules.rounds.combo import agenda, counters


def start(fight: MutableFight) -> None:
    fight.clock = replace(fight.clock, resolving=True)
    fight.agenda.extend(agenda.lay_out(fight))
    fight.tell(ResolutionStarted())
    for plan in fight.plans.values():
        if isinstance(plan.combo.base, parts.Ritual):
            concentrate.start_ritual(ComboStep(fight, plan, plan.combo.base, 0))


def finish(fight: MutableFight) -> None:
    for plan in fight.plans.values():
        if plan.counters:
            fight.tell(CounterUnused(fight.who(plan.by)))
    fight.plans.clear()
    for fighter in list(fight.fighters):
        if fighter.concentration and not fighter.concentration.turns:  # a ritual cut short
            health.lose_concentration(fight, fighter.name)


def take(fight: MutableFight, step: Step) -> None:
    plan = fight.plans.get(step.by)
    if step.kind == "open":
        _open(fight, step.by)
    elif step.kind == "close":
        _close(fight, step.by)
    elif plan is None:
        return
    elif step.kind == "action":
        _act(ComboStep(fight, plan, plan.combo.base, step.rank))
    elif step.kind == "charge":
        move.charge(fight, plan)
    elif step.kind != "ritual":
        if moves := [each for each in plan.moves if each.after == (step.kind == "moves_after")]:
            move.travel(fight, plan, moves, actions.approach_aim(fight, fight[plan.by], plan.combo))
    elif isinstance(plan.combo.base, parts.Ritual):
        concentrate.complete_ritual(ComboStep(fight, plan, plan.combo.base, 0))


def _open(fight: MutableFight, name: str) -> None:
    if not fight[name].standing:
        return
    fight.acting = name
    if turns.open_turn(fight, name) and (plan := fight.plans.get(name)):
        fight.plans[name] = replace(plan, turn_has_come=True)
        if plan.combo.complements:
            _ready_weapons(fight, plan)


def _ready_weapons(fight: MutableFight, plan: Plan) -> None:
    before = after = fight[plan.by]
    for part in plan.combo.complements:
        if isinstance(part, parts.Ready) and part.weapon not in plan.knocked_away:
            after = hands.readied(after, part)
    fight.put(after)
    if (after.main_hand, after.off_hand) != (before.main_hand, before.off_hand):
        fight.tell(WeaponChanged(fight.who(plan.by), after.wielding))


def _close(fight: MutableFight, name: str) -> None:
    if fight.acting == name:
        turns.close_turn(fight, name)
    fight.acting = None
    fight.turn_counters_from(name)


def _act(step: ComboStep[parts.Base]) -> None:
    action = actions.of_base(step.base)
    targets = action.attempt(step)
    if targets is None:
        return
    if counters.stop(step.fight, step.plan.by, targets):
        action.cancel(step)
    else:
        action.carry_out(step, targets)
