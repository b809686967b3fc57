"""What a fighter can do: one module an action. Rounds, menus and orders look them up here."""

from typing import Any

from rules.action_names import KNOWN_MANOEUVRES
from rules.actions.attack import AttackAction
from rules.actions.change_weapon import ChangeWeaponAction
from rules.actions.concentrate import ConcentrateAction
from rules.actions.counter import CounterAction
from rules.actions.definition import NO_AIM, ClassicAction, ComboAction, Stated
from rules.actions.dodge import DodgeAction
from rules.actions.grapple import GrappleAction
from rules.actions.items.hand_over import HandOverAction
from rules.actions.manoeuvres import (
    brace,
    disarm,
    flee,
    guard,
    hide,
    improvise,
    search,
    shove,
    trip,
)
from rules.actions.manoeuvres.surrender import SurrenderAction
from rules.actions.move import MoveAction
from rules.actions.on_map import strides
from rules.actions.on_map.aiming import Aim, OutOfReach, can_aim
from rules.actions.on_map.door import DoorAction
from rules.actions.two_weapons import TwoWeaponsAction
from rules.actions.use import UseAction
from rules.actions.wait import WaitAction
from rules.field.goals import Approach
from rules.model.combo import plan
from rules.model.combo.events import ActionLost, Loss
from rules.model.combo.parts import Base, Combo, Manoeuvre
from rules.model.commands import (
    Action,
    Concentrate,
    Dodge,
    Goal,
    ManoeuvreCommand,
    TurnCommand,
    Use,
    UseDoor,
)
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import Weapon
from rules.refusal import Refusal
from rules.resolution import health, movement
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Situation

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
    shove.ShoveAction(),
    guard.GuardAction(),
    hide.HideAction(),
    search.SearchAction(),
    improvise.ImproviseAction(),
    HandOverAction(),
    WaitAction(),
    DoorAction(),
    SurrenderAction(),
)
CLASSIC: dict[str, ClassicAction[Any]] = {a.do: a for a in _ACTIONS if isinstance(a, ClassicAction)}
COMBO: dict[str, ComboAction[Any]] = {a.action: a for a in _ACTIONS if isinstance(a, ComboAction)}


def name_of(command: Action) -> str:
    """Its key in `CLASSIC`."""
    return command.name if isinstance(command, ManoeuvreCommand) else command.do


def of_command(command: Action) -> ClassicAction[Any]:
    return CLASSIC[name_of(command)]


def of_base(base: Base) -> ComboAction[Any]:
    known = isinstance(base, Manoeuvre) and base.name in KNOWN_MANOEUVRES and base.name
    return COMBO[known or base.action]


def weapons_of(actor: Fighter, combo: Combo, house: HouseRules) -> tuple[Weapon, ...]:
    return of_base(combo.base).weapons(Stated(actor, combo, combo.base, house))


def approach_aim(situation: Situation, actor: Fighter, combo: Combo) -> Aim:
    """What a combo's moves close in on: its first target, or else that of a counter."""
    if situation.map is None:
        return NO_AIM
    try:
        aim = of_base(combo.base).approach_aim(Stated(actor, combo, combo.base, situation.house))
    except Refusal:  # it names what has since left the sheet
        return NO_AIM
    names = aim.names or plan.targets_named(combo)
    if combo.fallback and names and not can_aim(situation, actor, names[0], aim.means):
        names = [combo.fallback]
    return Aim(aim.means if aim.names else "contact", tuple(names[:1]))


def check(situation: Situation, actor: Fighter, command: Action) -> Goal | Approach | None:
    """Refuse a classic action, or say what move comes before it."""
    action = of_command(command)
    action.check(situation, actor, command)
    move = command.move if isinstance(command, TurnCommand) else None
    if not (move or situation.map):
        return None
    allowed = action.moves_allowed(actor, command)
    if move:
        if allowed == "none" or (allowed == "after" and not move.after):
            raise Refusal(f"moves-{allowed}")
        strides.check_free_to_move(situation, actor, move)
    aim = action.aim(situation, actor, command)
    goal = strides.before_acting(situation, actor, move, aim, closes_in=allowed == "any")
    if aim.names:
        strides.check_reach(situation, actor, aim, strides.end_of(situation, actor, goal))
    action.check_position(situation, actor, goal)
    return goal


def perform(fight: MutableFight, command: Action, *, legal: bool = False) -> None:
    """Check and resolve a classic action. Ending the turn is the round's business."""
    action, name = of_command(command), command.by
    actor = fight[name]
    before, held = None if legal else check(fight, actor, command), actor.concentration
    goes_on = held and isinstance(command, Use | Concentrate) and command.ability == held.ability
    if held and not (goes_on or isinstance(command, UseDoor)):
        health.lose_concentration(fight, name)
    if before:
        movement.walk(fight, name, before, safely=isinstance(command, Dodge))
        if not _can_still_act(fight, command):
            return
    action.resolve(fight, command)
    move = command.move if isinstance(command, TurnCommand) else None
    if move and move.after and fight[name].standing and not fight.decided:
        goal = move if move.goal else strides.AWAY
        movement.walk(fight, name, goal, safely=isinstance(command, Dodge))


def _can_still_act(fight: MutableFight, command: Action) -> bool:
    """After a move that a parting blow or a hidden foe may have spoilt."""
    action, actor = of_command(command), fight[command.by]
    if not actor.standing or actor.skipping:
        return False
    try:
        action.check(fight, actor, command)
        strides.check_reach(fight, actor, action.aim(fight, actor, command), actor.at)
        action.check_position(fight, actor, None)
    except Refusal as refusal:
        loss: Loss = "out_of_reach" if isinstance(refusal, OutOfReach) else "no_target"
        loss = "in_sight" if isinstance(action, hide.HideAction) else loss
        fight.tell(ActionLost(fight.who(actor.name), loss))
        return False
    return True
