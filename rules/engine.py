"""The rules as one function: a fight, a command and dice give the next fight and its events."""

from dataclasses import replace
from typing import Annotated, assert_never

from pydantic import Field

from rules import rounds
from rules.dice import Dice
from rules.gm import commands, items, roster, rulings, turns
from rules.model.combo.parts import Combo
from rules.model.commands import Action, FighterCommand
from rules.model.events import Began, Decided, Event, Resumed
from rules.model.fight import Fight
from rules.model.gm_events import SceneChanged
from rules.refusal import Refusal
from rules.resolution import health
from rules.resolution.mutable_fight import MutableFight
from rules.rounds.combo.manoeuvres import disarm

Command = Annotated[Action | Combo | commands.GmCommand, Field(discriminator="do")]


def apply(fight: Fight, command: Command, dice: Dice) -> tuple[Fight, tuple[Event, ...]]:
    """Apply a command and play on until input is needed.

    A `Refusal` is raised before any die is drawn.
    """
    table = MutableFight(fight, dice)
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


def _obey_gm(table: MutableFight, command: commands.GmCommand) -> None:
    match command:
        case commands.Begin():
            _begin(table, command.instigator)
        case commands.Add():
            roster.add(table, command.fighter)
        case commands.Remove():
            roster.remove(table, command.target)
        case commands.Rename():
            roster.rename(table, command)
        case commands.SetMode():
            roster.set_mode(table, command.mode)
        case commands.SetHidden():
            roster.set_hidden(table, command)
        case commands.SetSecret():
            roster.set_secret(table, command)
        case commands.SetSide():
            roster.set_side(table, command)
        case commands.SetSeat():
            roster.set_seat(table, command)
        case commands.SetAuto():
            roster.set_auto(table, command)
        case commands.Ruling():
            rulings.rule_on_flight(table, command)
        case commands.ChangeHp():
            rulings.change_hp(table, command)
        case commands.RollHp():
            rulings.roll_hp(table, command)
        case commands.GiveEffect():
            rulings.give_effect(table, command)
        case commands.EndEffect():
            rulings.end_effect(table, command)
        case commands.SetGmModifiers():
            rulings.set_gm_modifiers(table, command)
        case commands.CallTest():
            rulings.call_test(table, command)
        case commands.Correct():
            rulings.correct(table, command)
        case commands.GiveItem():
            items.give_item(table, roster.existing(table, command.target), command.item)
        case commands.GiveWeapon():
            items.give_weapon(table, roster.existing(table, command.target), command.weapon)
        case commands.Take():
            items.take(table, roster.existing(table, command.target), command.item, command.count)
        case commands.Disarm():
            disarm(table, roster.standing(table, command.target).name)
        case commands.Yield():
            health.concede(table, roster.standing(table, command.target).name)
        case commands.Skip():
            turns.skip(table)
        case commands.GiveTurn():
            turns.hand_to(table, roster.standing(table, command.target))
        case commands.SetScene():
            table.scene = command.scene
            table.tell(SceneChanged(command.scene))
        case _:
            assert_never(command)


def _begin(table: MutableFight, instigator: str | None) -> None:
    if table.clock.round:
        raise Refusal("already-begun")
    first = None if instigator is None else table.who(roster.existing(table, instigator).name)
    table.clock = replace(table.clock, instigator=instigator)
    rounds.start_round(table)
    table.events.insert(0, Began(tuple(map(table.who, table.clock.order)), first))
