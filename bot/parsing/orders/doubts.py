"""Reasons to show orders to their player before they are saved."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from bot.parsing.orders import timing
from rules.actions import options
from rules.model.combo import plan
from rules.model.combo.parts import Combo, HandOverPart, Manoeuvre, UsePart
from rules.model.fighter import Fighter
from rules.model.sheet import named
from rules.orders import parts
from rules.orders.conditions import holds
from rules.orders.outlook import Outlook
from rules.visibility.view import FightView

# About the text, and then about orders that were understood.
Kind = Literal[
    "leftover", "guess", "whose", "from-now", "sequence", "once", "blows", "move-first", "no-map",
    "ally", "foe", "fallen", "secret", "past", "contact",
    "handing", "again", "surrender", "nowhere", "unnoticed",
]  # fmt: skip


@dataclass(frozen=True)
class OrderDoubt:
    """It is worded by `orders-doubt-<kind>`."""

    kind: Kind
    words: str  # as typed, or the number of an order


def is_hostile(deed: parts.Deed, actor: Fighter) -> bool:
    match deed:
        case parts.UseBest():
            return deed.role in ("damage", "hindrance", "recharged")
        case parts.OrderedManoeuvre() | parts.Give():
            return not deed.helps
        case parts.GivenCombo(combo=Combo(base=HandOverPart() | Manoeuvre(name="guard"))):
            return False
        case (
            parts.UseNamed(ability=name) | parts.GivenCombo(combo=Combo(base=UsePart(ability=name)))
        ):
            ability = named(actor.sheet.abilities, name)
            return ability is not None and options.is_meant_for_foes(ability)
    return not isinstance(deed, parts.Plain | parts.Go)


def about(orders: parts.Orders, view: FightView, actor: Fighter) -> Iterator[OrderDoubt]:
    """What a player is unlikely to want, however plainly it was written."""
    outlook = Outlook(view, actor)
    for number, order in enumerate(orders.orders, 1):
        yield from (OrderDoubt(kind, str(number)) for kind in _faults(order, outlook))


def _faults(order: parts.Order, outlook: Outlook) -> Iterator[Kind]:
    hostile, target = is_hostile(order.then, outlook.actor), _target(order.then)
    if target and hostile in _is_friend(target, outlook):
        yield "ally" if hostile else "foe"
    if order.then.do == "surrender" and all(holds(each, outlook) for each in order.when):
        yield "surrender"
    if order.then.do == "hide" and not (outlook.view.map or outlook.view.scene.hiding_places):
        yield "nowhere"
    last = timing.last_round(order.when)
    if last is not None and last < outlook.view.round:
        yield "past"
    for condition in order.when:
        match condition:
            case parts.StatusIs(who=parts.Called(names=(_,)), means_gone=True):
                if hostile and condition.who == target:
                    yield "fallen"
            case parts.StatusIs(status="adjacent") if outlook.view.map is None:
                yield "contact"
            case parts.StatusIs(status="hidden") if False in _is_friend(condition.who, outlook):
                yield "unnoticed"
            case parts.HealthIs(percent=False):
                members = outlook.members(condition.who)
                if members and all(f.health.hp is None for f in members):
                    yield "secret"


def _target(deed: parts.Deed) -> parts.Whom | None:
    if isinstance(deed, parts.GivenCombo):
        names = plan.action_targets(deed.combo)
        if plan.NOBODY not in names:
            return parts.Called(names=tuple(dict.fromkeys(names))) if names else None
    return getattr(deed, "target", None)


def _is_friend(whom: parts.Whom, outlook: Outlook) -> set[bool]:
    """For each of those that it may be."""
    side = outlook.actor.side
    if isinstance(whom, parts.Among):
        return {whom.group != "foes"}
    if isinstance(whom, parts.Called):
        return {f.side == side for f in outlook.members(whom)}
    other = outlook.view.find(whom.of)
    return {other is not None and other.side != side}
