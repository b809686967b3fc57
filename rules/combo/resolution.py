"""Playing out the declared combos, one step at a time and with no input."""

from typing import assert_never

from rules import condition, turns
from rules.combo import agenda, hands, manoeuvres, movement, offence, parts, powers
from rules.combo.events import ResolutionStarted
from rules.combo.plan import Plan, Step
from rules.copying import replace
from rules.events import WeaponChanged
from rules.table import Table


def start(table: Table) -> None:
    table.clock = replace(table.clock, resolving=True)
    table.agenda.extend(agenda.lay_out(table))
    table.tell(ResolutionStarted())
    for plan in table.plans.values():
        if isinstance(plan.combo.base, parts.Ritual):
            powers.start_ritual(table, plan, plan.combo.base)


def finish(table: Table) -> None:
    table.plans.clear()
    table.clock = replace(table.clock, resolving=False)
    for fighter in list(table.fighters):
        if fighter.concentration and not fighter.concentration.turns:  # a ritual cut short
            condition.lose_concentration(table, fighter.name)


def take(table: Table, step: Step) -> None:
    plan = table.plans.get(step.by)
    if step.kind == "open":
        _open(table, step.by)
    elif step.kind == "close":
        _close(table, step.by)
    elif plan is None:
        return
    elif step.kind == "action":
        _act(table, plan, step.rank)
    elif step.kind == "charge":
        movement.charge(table, step.by)
    elif step.kind != "ritual":
        movement.additional_moves(table, plan, after=step.kind == "moves_after")
    elif isinstance(plan.combo.base, parts.Ritual):
        powers.complete_ritual(table, plan, plan.combo.base)


def _open(table: Table, name: str) -> None:
    if not table[name].standing:
        return
    table.acting = name
    if turns.open_turn(table, name) and (plan := table.plans.get(name)):
        table.plans[name] = replace(plan, turn_has_come=True)
        _ready_weapons(table, plan)


def _ready_weapons(table: Table, plan: Plan) -> None:
    before = after = table[plan.by]
    for part in plan.combo.complements:
        if isinstance(part, parts.Ready) and part.weapon not in plan.knocked_away:
            after = hands.readied(after, part)
    table.put(after)
    if (after.main_hand, after.off_hand) != (before.main_hand, before.off_hand):
        table.tell(WeaponChanged(table.who(plan.by), after.wielding))


def _close(table: Table, name: str) -> None:
    if table.acting == name:
        turns.close_turn(table, name)
    table.acting = None
    table.turn_counters_from(name)


def _act(table: Table, plan: Plan, rank: int) -> None:
    match base := plan.combo.base:
        case parts.AttackPart() | parts.TwoWeapons() | parts.Grapple():
            offence.act(table, plan, rank)
        case parts.Move():
            movement.base_move(table, plan.by)
        case parts.UsePart():
            powers.use(table, plan, base)
        case parts.Ritual():
            powers.hold_ritual(table, plan)
        case parts.Manoeuvre():
            manoeuvres.act(table, plan, base)
        case parts.Counter() | parts.Wait():
            pass
        case _:
            assert_never(base)
