"""Playing out the declared combos, one step at a time and with no input."""

from typing import assert_never

from rules.copying import replace
from rules.model.combo import parts
from rules.model.combo.events import ResolutionStarted
from rules.model.combo.plan import Plan, Step
from rules.model.events import WeaponChanged
from rules.resolution import health
from rules.resolution.mutable_fight import MutableFight
from rules.rounds import turns
from rules.rounds.combo import agenda, hands, manoeuvres, movement, offence, powers


def start(fight: MutableFight) -> None:
    fight.clock = replace(fight.clock, resolving=True)
    fight.agenda.extend(agenda.lay_out(fight))
    fight.tell(ResolutionStarted())
    for plan in fight.plans.values():
        if isinstance(plan.combo.base, parts.Ritual):
            powers.start_ritual(fight, plan, plan.combo.base)


def finish(fight: MutableFight) -> None:
    fight.plans.clear()
    fight.clock = replace(fight.clock, resolving=False)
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
        _act(fight, plan, step.rank)
    elif step.kind == "charge":
        movement.charge(fight, step.by)
    elif step.kind != "ritual":
        movement.additional_moves(fight, plan, after=step.kind == "moves_after")
    elif isinstance(plan.combo.base, parts.Ritual):
        powers.complete_ritual(fight, plan, plan.combo.base)


def _open(fight: MutableFight, name: str) -> None:
    if not fight[name].standing:
        return
    fight.acting = name
    if turns.open_turn(fight, name) and (plan := fight.plans.get(name)):
        fight.plans[name] = replace(plan, turn_has_come=True)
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


def _act(fight: MutableFight, plan: Plan, rank: int) -> None:
    match base := plan.combo.base:
        case parts.AttackPart() | parts.TwoWeapons() | parts.Grapple():
            offence.act(fight, plan, rank)
        case parts.Move():
            movement.base_move(fight, plan.by)
        case parts.UsePart():
            powers.use(fight, plan, base)
        case parts.Ritual():
            powers.hold_ritual(fight, plan)
        case parts.Manoeuvre():
            manoeuvres.act(fight, plan, base)
        case parts.Counter() | parts.Wait():
            pass
        case _:
            assert_never(base)
