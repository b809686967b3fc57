"""The rules as one function: a fight, a command and dice give the next fight and its events."""

from typing import Annotated, assert_never

from pydantic import Field

from rules import rounds
from rules.actions.manoeuvres.disarm import disarm
from rules.copying import replace
from rules.dice import Dice
from rules.gm import commands, items, mapping, roster, rulings, triggers, turns
from rules.model.combo.parts import Combo
from rules.model.commands import Action, FighterCommand
from rules.model.events import Began, Decided, Event, Resumed
from rules.model.fight import Fight
from rules.model.gm_events import SceneChanged
from rules.model.viewer import PUBLIC
from rules.refusal import Refusal
from rules.resolution import health, hiding
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.triggers import running

Command = Annotated[Action | Combo | commands.GmCommand, Field(discriminator="do")]


def apply(before: Fight, command: Command, dice: Dice) -> tuple[Fight, tuple[Event, ...]]:
    """Apply a command and play on until input is needed.

    A `Refusal` is raised before any die is drawn.
    """
    fight = MutableFight(before, dice)
    if isinstance(command, FighterCommand):
        _check_turn(before, command.by)
        rounds.of(fight).play(fight, command)
    else:
        _obey_gm(fight, command)
        hiding.settle(fight)
        running.run(fight)
    if fight.clock.round:
        rounds.run_on(fight)
    after = fight.freeze()
    if after.decided and (not before.decided or after.winner != before.winner):
        fight.tell(_decided(before, after))
    elif before.decided and not after.decided:
        fight.tell(Resumed())
    return after, tuple(fight.events)


def _decided(before: Fight, after: Fight) -> Decided:
    known = after.winner_for(PUBLIC)
    if before.decided and known == before.winner_for(PUBLIC):
        return Decided(after.winner, "all")
    return Decided(after.winner, None if known == after.winner else "winner")


def _check_turn(fight: Fight, name: str) -> None:
    if not fight.begun:
        raise Refusal("not-begun")
    if fight.decided:
        raise Refusal("fight-decided")
    if fight.clock.called != name:
        # Whose turn it is may be a secret, so the refusal does not say.
        raise Refusal("not-their-turn" if fight.find(name) else "no-such-fighter", name=name)


def _obey_gm(fight: MutableFight, command: commands.GmCommand) -> None:
    match command:
        case commands.Begin():
            _begin(fight, command.instigator)
        case commands.Add():
            roster.add(fight, command.fighter)
        case commands.Remove():
            roster.remove(fight, command.target)
        case commands.Rename():
            roster.rename(fight, command)
        case commands.Revise():
            roster.revise(fight, command)
        case commands.SetMode():
            roster.set_mode(fight, command.mode)
        case commands.SetHidden():
            roster.set_hidden(fight, command)
        case commands.SetSecret():
            roster.set_secret(fight, command)
        case commands.SetSide():
            roster.set_side(fight, command)
        case commands.SetSeat():
            roster.set_seat(fight, command)
        case commands.SetAuto():
            roster.set_auto(fight, command)
        case commands.Ruling():
            rulings.rule_on_flight(fight, command)
        case commands.ChangeHp():
            rulings.change_hp(fight, command)
        case commands.RollHp():
            rulings.roll_hp(fight, command)
        case commands.GiveEffect():
            rulings.give_effect(fight, command)
        case commands.EndEffect():
            rulings.end_effect(fight, command)
        case commands.SetGmModifiers():
            rulings.set_gm_modifiers(fight, command)
        case commands.CallTest():
            rulings.call_test(fight, command)
        case commands.Correct():
            rulings.correct(fight, command)
        case commands.GiveItem():
            items.give(fight, roster.existing(fight, command.target), command.item)
        case commands.GiveWeapon():
            items.give(fight, roster.existing(fight, command.target), command.weapon)
        case commands.Take():
            items.take(fight, roster.existing(fight, command.target), command.item, command.count)
        case commands.Disarm():
            disarm(fight, roster.standing(fight, command.target).name)
        case commands.Yield():
            health.concede(fight, roster.standing(fight, command.target).name)
        case commands.PutOut():
            roster.put_out(fight, command)
        case commands.Unlock():
            triggers.unlock(fight, command)
        case commands.SetTriggers():
            triggers.set_triggers(fight, command)
        case commands.Skip():
            turns.skip(fight)
        case commands.GiveTurn():
            turns.hand_to(fight, roster.standing(fight, command.target))
        case commands.SetScene():
            fight.scene = command.scene
            fight.tell(SceneChanged(command.scene))
        case commands.SetMap():
            mapping.set_map(fight, command)
        case commands.PlaceFighter():
            mapping.place(fight, roster.present(fight, command.target).name, command.at)
        case commands.Paint():
            mapping.paint(fight, command)
        case commands.SetDoor():
            mapping.set_door(fight, command)
        case commands.AddDoor():
            mapping.add_door(fight, command)
        case _:
            assert_never(command)


def _begin(fight: MutableFight, instigator: str | None) -> None:
    if fight.clock.round:
        raise Refusal("already-begun")
    first = None if instigator is None else fight.who(roster.existing(fight, instigator).name)
    fight.clock = replace(fight.clock, instigator=instigator)
    rounds.start_round(fight)
    fight.events.insert(0, Began(tuple(map(fight.who, fight.clock.order)), first))
