"""What a fighter can do: one module an action. Rounds, menus and orders look them up here."""

from typing import Any

from rules.action_names import KNOWN_MANOEUVRES
from rules.actions.attack import AttackAction
from rules.actions.change_weapon import ChangeWeaponAction
from rules.actions.concentrate import ConcentrateAction
from rules.actions.counter import CounterAction
from rules.actions.definition import ClassicAction, ComboAction, Stated
from rules.actions.dodge import DodgeAction
from rules.actions.grapple import GrappleAction
from rules.actions.manoeuvres import brace, disarm, flee, improvise, search, trip
from rules.actions.move import MoveAction
from rules.actions.two_weapons import TwoWeaponsAction
from rules.actions.use import UseAction
from rules.actions.wait import WaitAction
from rules.model.combo.parts import Base, Combo, Manoeuvre
from rules.model.commands import Action, Concentrate, Use
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import Weapon
from rules.resolution import health
from rules.resolution.mutable_fight import MutableFight

# The combo builder lists manoeuvres in this order.
_ACTIONS = (
    AttackAction(),
    TwoWeaponsAction(),
    GrappleAction(),
    DodgeAction(),
    CounterAction(),
    MoveAction(),
    UseAction(),
    ConcentrateAction(),
    ChangeWeaponAction(),
    flee.FleeAction(),
    brace.BraceAction(),
    disarm.DisarmAction(),
    trip.TripAction(),
    search.SearchAction(),
    improvise.ImproviseAction(),
    WaitAction(),
)
CLASSIC: dict[str, ClassicAction[Any]] = {a.do: a for a in _ACTIONS if isinstance(a, ClassicAction)}
COMBO: dict[str, ComboAction[Any]] = {a.action: a for a in _ACTIONS if isinstance(a, ComboAction)}


def of_base(base: Base) -> ComboAction[Any]:
    known = isinstance(base, Manoeuvre) and base.name in KNOWN_MANOEUVRES and base.name
    return COMBO[known or base.action]


def weapons_of(actor: Fighter, combo: Combo, house: HouseRules) -> tuple[Weapon, ...]:
    return of_base(combo.base).weapons(Stated(actor, combo, combo.base, house))


def perform(fight: MutableFight, command: Action) -> None:
    """Check and resolve a classic action. Ending the turn is the round's business."""
    action, actor = CLASSIC[command.do], fight[command.by]
    action.check(fight, actor, command)
    held = actor.concentration
    if held and not (isinstance(command, Use | Concentrate) and command.ability == held.ability):
        health.lose_concentration(fight, command.by)
    action.resolve(fight, command)
