"""Whether an order's condition holds."""

import operator
from collections.abc import Callable
from typing import assert_never

from rules import limits
from rules.copying import replace
from rules.field.reach import in_contact
from rules.model.commands import plain_command
from rules.model.sheet import PRONE, named
from rules.orders import parts
from rules.orders.commands import can_pay, if_legal
from rules.orders.outlook import Outlook, is_concentrating, percent_left
from rules.visibility.view import Presence

COMPARE: dict[parts.Comparison, Callable[[float, float], bool]] = {
    "under": operator.lt,
    "at_most": operator.le,
    "exactly": operator.eq,
    "at_least": operator.ge,
    "over": operator.gt,
}


def holds(condition: parts.Condition, outlook: Outlook) -> bool:
    match condition:
        case parts.EveryOtherRound():
            return outlook.round % 2 == condition.odd
        case parts.HealthIs():
            return any(_health_is(condition, f) for f in _whose_health(condition, outlook))
        case parts.EveryFewRounds():
            since = outlook.round - condition.first
            return since >= 0 and since % condition.rounds == 0
        case parts.StatusIs():
            return _status_is(condition, outlook) != condition.negated
        case parts.AbilityIs():
            ability = named(outlook.actor.sheet.abilities, condition.ability)
            ready = ability is not None and can_pay(outlook.actor, ability, outlook.view.house)
            return ready != condition.negated
        case parts.Cornered():
            return _is_cornered(outlook)
        case parts.ManaIs():
            mana, most = outlook.actor.mana, outlook.actor.sheet.mana
            left = 100 * mana / max(most, 1) if condition.percent else mana
            return COMPARE[condition.compare](left, condition.amount)
        case parts.RoundIs():
            return COMPARE[condition.compare](outlook.round, condition.amount)
        case _:
            assert_never(condition)


def _is_cornered(outlook: Outlook) -> bool:
    view, actor = outlook.view, outlook.actor
    if actor.failed_flight or (actor.held and view.mode == "combo"):
        return True
    rested = replace(actor, pool=limits.AMOUNT)  # a low pool only puts the flight off
    return if_legal(view, rested, plain_command(actor.name, "flee")) is None


def _whose_health(condition: parts.HealthIs, outlook: Outlook) -> list[Presence]:
    """A fallen ally can be raised, and so counts; a fallen foe does not."""
    side = outlook.actor.side
    return [
        f
        for f in outlook.members(condition.who)
        if f.state == "standing" or (f.state == "down" and f.side == side)
    ]


def _health_is(condition: parts.HealthIs, fighter: Presence) -> bool:
    left = percent_left(fighter) if condition.percent else fighter.health.hp
    return left is not None and COMPARE[condition.compare](left, condition.amount)


def _status_is(condition: parts.StatusIs, outlook: Outlook) -> bool:
    members = outlook.members(condition.who)
    if condition.status == "concentrating":
        return any(is_concentrating(outlook.seen(f)) for f in members)
    if condition.status == "adjacent":
        others = (f for f in members if f.state == "standing" and f.name != outlook.actor.name)
        return any(in_contact(outlook.view, outlook.actor, f) for f in others)
    if condition.status == "hidden":
        return any(f.hidden for f in members)
    if condition.status == "prone":
        return any(f.state == "standing" and named(f.effects, PRONE) for f in members)
    if condition.status == "standing":
        return any(f.state == "standing" for f in members)
    # Someone who has left the fight or gone into hiding is out too: a player cannot tell which.
    missing = isinstance(condition.who, parts.Called) and len(members) < len(condition.who.names)
    return missing or any(f.state != "standing" for f in members)
