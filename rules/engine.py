"""The rules as one function: a fight, a command and dice give the next fight and its events."""

from dataclasses import replace
from typing import Annotated, assert_never

from pydantic import Field

from rules import gm, rounds
from rules.actions import Action, FighterCommand
from rules.combo.parts import Combo
from rules.dice import Dice
from rules.events import Began, Decided, Event, Resumed
from rules.fight import Fight
from rules.gm_commands import (
    Add,
    Begin,
    ChangeHp,
    GiveEffect,
    GmCommand,
    Remove,
    Rename,
    Ruling,
    SetMode,
)
from rules.refusal import Refusal
from rules.table import Table

Command = Annotated[Action | Combo | GmCommand, Field(discriminator="do")]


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


def _obey_gm(table: Table, command: GmCommand) -> None:
    match command:
        case Begin():
            _begin(table, command.instigator)
        case Add():
            gm.add(table, command.fighter)
        case Remove():
            gm.remove(table, command.target)
        case Rename():
            gm.rename(table, command)
        case Ruling():
            gm.rule_on_flight(table, command)
        case ChangeHp():
            gm.change_hp(table, command)
        case GiveEffect():
            gm.give_effect(table, command)
        case SetMode():
            gm.set_mode(table, command.mode)
        case _:
            assert_never(command)


def _begin(table: Table, instigator: str | None) -> None:
    if table.clock.round:
        raise Refusal("already-begun")
    first = None if instigator is None else table.who(gm.existing(table, instigator).name)
    table.clock = replace(table.clock, instigator=instigator)
    rounds.start_round(table)
    table.events.insert(0, Began(tuple(map(table.who, table.clock.order)), first))
