"""Manoeuvres: those of classic rounds, disarming, tripping, and any other in words."""

from dataclasses import replace

from rules import condition, effects, legality, manoeuvres, thresholds
from rules.combo import counters, modifiers, movement
from rules.combo.events import ActionLost, Disarmed, Wrestled
from rules.combo.legality import MANOEUVRE_TESTS
from rules.combo.parts import Manoeuvre
from rules.combo.plan import Plan, targets_of
from rules.events import Improvised, Term
from rules.sheet import PRONE, Effect, named
from rules.table import SUCCESSES, Table

_CLASSIC = {"flee": manoeuvres.flee, "brace": manoeuvres.brace, "search": manoeuvres.search}


def act(table: Table, plan: Plan, manoeuvre: Manoeuvre) -> None:
    name, actor = plan.by, table[plan.by]
    if manoeuvre.target is not None and not legality.can_reach(table, actor, manoeuvre.target):
        table.tell(ActionLost(table.who(name), "no_target"))
    elif manoeuvre.name == "flee" and movement.is_held(actor):
        table.tell(ActionLost(table.who(name), "held_flight"))
    elif not counters.stop(table, name, targets_of(manoeuvre)):
        penalty = modifiers.movement(actor, plan, table.house)
        if manoeuvre.name in _CLASSIC:
            _CLASSIC[manoeuvre.name](table, name, penalty)
        else:
            _attempt(table, name, manoeuvre, penalty)


def _attempt(table: Table, name: str, manoeuvre: Manoeuvre, penalty: Term) -> None:
    actor, target = table[name], manoeuvre.target
    if target:
        condition.reveal(table, name)
    victim = table.who(target) if target else None
    if manoeuvre.name in MANOEUVRE_TESTS:
        disarms = manoeuvre.name == "disarm"
        table.tell(Wrestled(table.who(name), "disarm" if disarms else "trip", victim))
    else:
        table.tell(Improvised(table.who(name), manoeuvre.name, (victim,) if victim else ()))
    characteristic = MANOEUVRE_TESTS.get(manoeuvre.name, manoeuvre.test)
    if characteristic is None:
        return
    outcome = table.test(name, "manoeuvre", thresholds.plain(actor, characteristic, penalty))
    if outcome in SUCCESSES and target and manoeuvre.name == "disarm":
        disarm(table, target)
    elif outcome in SUCCESSES and target and manoeuvre.name == "trip":
        house = table.house
        prone = Effect(
            name=PRONE, turns=house.prone_turns, modifiers={"tests": -house.prone_penalty}
        )
        effects.gain(table, target, prone, source=name)


def disarm(table: Table, name: str) -> None:
    victim = table[name]
    weapon = named(victim.sheet.weapons, victim.main_hand)
    if weapon is None or weapon.natural:
        table.tell(Disarmed(table.who(name), None))
        return
    table.put(replace(victim, main_hand=None, dropped=(*victim.dropped, weapon.name)))
    if plan := table.plans.get(name):
        table.plans[name] = replace(plan, knocked_away=(*plan.knocked_away, weapon.name))
    table.tell(Disarmed(table.who(name), weapon.name))
