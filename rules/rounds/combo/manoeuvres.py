"""Manoeuvres: those of classic rounds, disarming, tripping, and any other in words."""

from dataclasses import replace

from rules.actions import legality, manoeuvres
from rules.model.combo.events import ActionLost, Disarmed, Wrestled
from rules.model.combo.parts import Manoeuvre
from rules.model.combo.plan import Plan, targets_of
from rules.model.events import Improvised, Term
from rules.model.sheet import PRONE, Effect, named
from rules.resolution import effects, health, thresholds
from rules.resolution.mutable_fight import SUCCESSES, MutableFight
from rules.rounds.combo import counters, modifiers, movement
from rules.rounds.combo.legality import MANOEUVRE_TESTS

_CLASSIC = {"flee": manoeuvres.flee, "brace": manoeuvres.brace, "search": manoeuvres.search}


def act(fight: MutableFight, plan: Plan, manoeuvre: Manoeuvre) -> None:
    name, actor = plan.by, fight[plan.by]
    if manoeuvre.target is not None and not legality.can_reach(fight, actor, manoeuvre.target):
        fight.tell(ActionLost(fight.who(name), "no_target"))
    elif manoeuvre.name == "flee" and movement.is_held(actor):
        fight.tell(ActionLost(fight.who(name), "held_flight"))
    elif not counters.stop(fight, name, targets_of(manoeuvre)):
        penalty = modifiers.movement(actor, plan, fight.house)
        if manoeuvre.name in _CLASSIC:
            _CLASSIC[manoeuvre.name](fight, name, penalty)
        else:
            _attempt(fight, name, manoeuvre, penalty)


def _attempt(fight: MutableFight, name: str, manoeuvre: Manoeuvre, penalty: Term) -> None:
    actor, target = fight[name], manoeuvre.target
    if target:
        health.reveal(fight, name)
    victim = fight.who(target) if target else None
    if manoeuvre.name in MANOEUVRE_TESTS:
        disarms = manoeuvre.name == "disarm"
        fight.tell(Wrestled(fight.who(name), "disarm" if disarms else "trip", victim))
    else:
        fight.tell(Improvised(fight.who(name), manoeuvre.name, (victim,) if victim else ()))
    characteristic = MANOEUVRE_TESTS.get(manoeuvre.name, manoeuvre.test)
    if characteristic is None:
        return
    outcome = fight.test(name, "manoeuvre", thresholds.plain(actor, characteristic, penalty))
    if outcome in SUCCESSES and target and manoeuvre.name == "disarm":
        disarm(fight, target)
    elif outcome in SUCCESSES and target and manoeuvre.name == "trip":
        house = fight.house
        prone = Effect(
            name=PRONE, turns=house.prone_turns, modifiers={"tests": -house.prone_penalty}
        )
        effects.gain(fight, target, prone, source=name)


def disarm(fight: MutableFight, name: str) -> None:
    victim = fight[name]
    weapon = named(victim.sheet.weapons, victim.main_hand)
    if weapon is None or weapon.natural:
        fight.tell(Disarmed(fight.who(name), None))
        return
    fight.put(replace(victim, main_hand=None, dropped=(*victim.dropped, weapon.name)))
    if plan := fight.plans.get(name):
        fight.plans[name] = replace(plan, knocked_away=(*plan.knocked_away, weapon.name))
    fight.tell(Disarmed(fight.who(name), weapon.name))
