"""The rules as one function: a fight, a command and dice give the next fight and its events."""

from dataclasses import replace
from typing import Annotated, assert_never

from pydantic import Field

from rules import condition, gm, gm_commands, gm_items, gm_rulings, gm_turns, rounds
from rules.actions import Action, FighterCommand
from rules.combo.manoeuvres import disarm
from rules.combo.parts import Combo
from rules.dice import Dice
from rules.events import Began, Decided, Event, Resumed
from rules.fight import Fight
from rules.gm_events import SceneChanged
from rules.refusal import Refusal
from rules.table import Table

Command = Annotated[Action | Combo | gm_commands.GmCommand, Field(discriminator="do")]


def apply(fight: Fight, command: Command, dice: Dice) -> tuple[Fight, tuple[Event, ...]]:
    """Apply a command and play on until input is needed.

    A `Refusal` is raised before any die is drawn.
    """
    table = Table(fight, dice)
    if isinstance(command, FighterCommand):
        _check_turn(fight, command.by)
        rounds.play(table, command)
    else:
        _obey_gm(table, command)
    if table.clock.round:
        rounds.run_on(table)
    after = table.freeze()
    if after.decided and (not fight.decided or after.winner != fight.winner):
        table.tell(Decided(after.winner))
    elif fight.decided and not after.decided:
        table.tell(Resumed())
    return after, tuple(table.events)


def _check_turn(fight: Fight, name: str) -> None:
    if not fight.begun:
        raise Refusal("not-begun")
    if fight.decided:
        raise Refusal("fight-decided")
    if fight.clock.called != name:
        # Whose turn it is may be a secret, so the refusal does not say.
        raise Refusal("not-their-turn" if fight.find(name) else "no-such-fighter", name=name)


def _obey_gm(table: Table, command: gm_commands.GmCommand) -> None:
    match command:
        case gm_commands.Begin():
            _begin(table, command.instigator)
        case gm_commands.Add():
            gm.add(table, command.fighter)
        case gm_commands.Remove():
            gm.remove(table, command.target)
        case gm_commands.Rename():
            gm.rename(table, command)
        case gm_commands.SetMode():
            gm.set_mode(table, command.mode)
        case gm_commands.SetHidden():
            gm.set_hidden(table, command)
        case gm_commands.SetSecret():
            gm.set_secret(table, command)
        case gm_commands.SetSide():
            gm.set_side(table, command)
        case gm_commands.SetSeat():
            gm.set_seat(table, command)
        case gm_commands.SetAuto():
            gm.set_auto(table, command)
        case gm_commands.Ruling():
            gm_rulings.rule_on_flight(table, command)
        case gm_commands.ChangeHp():
            gm_rulings.change_hp(table, command)
        case gm_commands.RollHp():
            gm_rulings.roll_hp(table, command)
        case gm_commands.GiveEffect():
            gm_rulings.give_effect(table, command)
        case gm_commands.EndEffect():
            gm_rulings.end_effect(table, command)
        case gm_commands.SetEdge():
            gm_rulings.set_edge(table, command)
        case gm_commands.CallTest():
            gm_rulings.call_test(table, command)
        case gm_commands.Correct():
            gm_rulings.correct(table, command)
        case gm_commands.GiveItem():
            gm_items.give_item(table, gm.existing(table, command.target), command.item)
        case gm_commands.GiveWeapon():
            gm_items.give_weapon(table, gm.existing(table, command.target), command.weapon)
        case gm_commands.Take():
            gm_items.take(table, gm.existing(table, command.target), command.item, command.count)
        case gm_commands.Disarm():
            disarm(table, gm.standing(table, command.target).name)
        case gm_commands.Yield():
            condition.concede(table, gm.standing(table, command.target).name)
        case gm_commands.Skip():
            gm_turns.skip(table)
        case gm_commands.GiveTurn():
            gm_turns.hand_to(table, gm.standing(table, command.target))
        case gm_commands.SetScene():
            table.scene = command.scene
            table.tell(SceneChanged(command.scene))
        case _:
            assert_never(command)


def _begin(table: Table, instigator: str | None) -> None:
    if table.clock.round:
        raise Refusal("already-begun")
    first = None if instigator is None else table.who(gm.existing(table, instigator).name)
    table.clock = replace(table.clock, instigator=instigator)
    rounds.start_round(table)
    table.events.insert(0, Began(tuple(map(table.who, table.clock.order)), first))
