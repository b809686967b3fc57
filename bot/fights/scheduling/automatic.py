"""Automatic play: the queued action, else the standing orders, else wait.

It shares the transaction of whatever led to it, so no crash can leave a fight waiting for a
fighter that plays itself.
"""

import asyncio
from typing import Literal

from bot.events import CarriedOn, Foiled, Unprompted, Why
from bot.fights.play import forfeits, hidden_turns
from bot.fights.scheduling import attendance, rulings
from bot.fights.seen_fight import halt_of, held_for
from bot.fights.transaction import FightTransaction
from bot.storage.fights.fight_rows import FightRow, viewer_for
from bot.storage.yielding import Stretch
from rules.copying import replace
from rules.gm.commands import Skip
from rules.model.combo.parts import Combo
from rules.model.commands import Action, UseDoor
from rules.model.fighter import Fighter
from rules.model.viewer import GM, PUBLIC, Viewer, Who
from rules.orders import commands, fallbacks, tactics
from rules.orders.decision import decide
from rules.orders.on_map import stalemate
from rules.orders.parts import Orders
from rules.refusal import Refusal
from rules.visibility.view import FightView, view


async def play_on(transaction: FightTransaction) -> None:
    orders: dict[str, Orders] | None = None
    waived: Literal["waived"] | None = (
        "waived" if transaction.schedule.stalemate == "waived" else None
    )
    transaction.schedule = replace(
        transaction.schedule,
        awaits_ruling=False,
        attempts=rulings.attempts_awaited(transaction.row),
        stalemate=waived,
    )
    stretch = Stretch()
    while called := transaction.fight.find(transaction.fight.turn):
        if rulings.holds_for_an_attempt(transaction.row):
            transaction.schedule = replace(transaction.schedule, awaits_ruling=True)
            return
        unseen, halt = hidden_turns.plays_unprompted(transaction, called), halt_of(transaction.row)
        if halt and not unseen:
            return
        if halt:  # its orders wait like anyone's, but a stop would give it away
            _play_orders(transaction, called, None, "hidden")
        elif not (
            _play_queued(transaction, called) or forfeits.declare_if_due(transaction, called)
        ):
            why = _why_unprompted(transaction.row, called, unseen=unseen)
            if not (why or called.auto) or _stops_for_a_stalemate(transaction, called, why):
                return
            if orders is None:
                orders = await transaction.standing_orders()
            await transaction.release_file()
            _play_orders(transaction, called, orders.get(called.name), why)
        await transaction.release_file()
        await asyncio.sleep(0)  # a horde must not hold up other channels' replies
        await stretch.pause_if_long()


async def carry_on(transaction: FightTransaction) -> None:
    """Anyone in the fight can end a pause that is not the GM's; `play_on` follows."""
    held_for_a_ruling = bool(held_for(transaction.row))
    if not transaction.viewer.seats:
        raise Refusal("not-in-fight")
    if transaction.schedule.paused or held_for_a_ruling:
        transaction.require_gm()
    if held_for_a_ruling:
        transaction.schedule = replace(transaction.schedule, attempts=())
    if halt_of(transaction.row) == "stalemate":
        transaction.schedule = replace(transaction.schedule, stalemate="waived")
    transaction.schedule = replace(transaction.schedule, paused=False)
    transaction.note(CarriedOn())


def is_concentrating(row: FightRow, fighter: Fighter) -> bool:
    """Whether its next turn is taken care of. Live, there would be no time to cancel it."""
    if (
        not (fighter.concentration and row.schedule.by_post)
        or fighter.name in row.schedule.watching
    ):
        return False
    return commands.carry_on(_view_of(row, fighter), fighter) is not None


def _play_queued(transaction: FightTransaction, called: Fighter) -> bool:
    """Play the next command that the fighter has in store, and say whether there was one."""
    name, queued = called.name, transaction.schedule.early.get(called.name)
    if queued is None or queued.foiled or not queued.steps():
        return False
    stated, rp, fallback = queued.steps()[0]
    try:
        seen = _view_of(transaction.row, called)
        if not _is_done_already(seen, stated):
            command = fallbacks.as_playable(seen, called, stated, fallback)
            if _stops_for_a_ruling(transaction, called, command):
                return True
            heading = Unprompted(Who.of(called), "early")
            transaction.record(command, rp=rp, automatic=True, heading=heading)
    except Refusal:
        transaction.schedule = transaction.schedule.with_queued(
            name, replace(queued, foiled=True)
        ).excusing(name)
        transaction.note(Foiled(Who.of(called)), automatic=True)
        return True
    if name in transaction.schedule.early:  # the turn goes on
        left = replace(queued, free=queued.free[1:])
        more = queued.free and (left.free or left.command)
        transaction.schedule = transaction.schedule.with_queued(name, left if more else None)
    return True


def _is_done_already(seen: FightView, command: Action | Combo) -> bool:
    """Someone else has got to the door first."""
    if not (isinstance(command, UseDoor) and seen.map and command.door < len(seen.map.doors)):
        return False
    return seen.map.doors[command.door].open == command.open


def _stops_for_a_stalemate(transaction: FightTransaction, called: Fighter, why: Why | None) -> bool:
    """It is judged on those whom everyone sees, and never at the turn of another."""
    fight, schedule = transaction.fight, transaction.schedule
    if fight.map is None or why not in (None, "absent") or not PUBLIC.sees(called):
        return False
    if not stalemate.holds(fight, filter(PUBLIC.sees, fight.fighters)):
        transaction.schedule = replace(schedule, stalemate=None)
    elif schedule.stalemate is None:
        transaction.schedule = replace(schedule, stalemate="halted")
    return transaction.schedule.stalemate == "halted"


def _why_unprompted(row: FightRow, called: Fighter, *, unseen: bool) -> Why | None:
    if called.auto:
        return None
    if row.user_behind(called) in row.away and not unseen:
        return "absent"
    if called.name not in row.schedule.early and is_concentrating(row, called):
        return "concentrating"
    if unseen:
        return "hidden"
    deadline = row.schedule.deadline_of(called.name)
    return "late" if deadline and deadline.lapsed else None


def _play_orders(
    transaction: FightTransaction, called: Fighter, orders: Orders | None, why: Why | None
) -> None:
    deadline, calls = transaction.schedule.deadline_of(called.name), transaction.fight.clock.calls
    command = _choose(_view_of(transaction.row, called), called, orders, why)
    if not isinstance(command, Skip) and _stops_for_a_ruling(transaction, called, command):
        return
    transaction.record(command, automatic=True, heading=why and Unprompted(Who.of(called), why))
    turn_ended = (transaction.fight.turn, transaction.fight.clock.calls) != (called.name, calls)
    if why == "late" and deadline and turn_ended:
        attendance.note_missed(transaction, transaction.row.user_behind(called), deadline.due_at)


def _stops_for_a_ruling(
    transaction: FightTransaction, called: Fighter, command: Action | Combo
) -> bool:
    if stops := rulings.must_wait(transaction.row, called, command):
        transaction.schedule = replace(transaction.schedule, awaits_ruling=True)
    return stops


def _choose(
    seen: FightView, actor: Fighter, orders: Orders | None, why: Why | None
) -> Action | Combo | Skip:
    if why == "hidden":  # waiting costs it neither concentration nor initiative
        return decide(orders or Orders(), seen, actor) or Skip()
    if actor.auto and orders is None:
        return tactics.choose(seen, actor)
    if command := decide(orders or Orders(), seen, actor):
        return command
    if actor.auto and orders and tactics.only_say_when_to_leave(orders):
        return tactics.choose(seen, actor)
    return commands.default_action(seen, actor)


def _view_of(row: FightRow, fighter: Fighter) -> FightView:
    """What the fighter's player knows."""
    if fighter.seat is None:
        return view(row.fight, GM)
    user_id = next((seat.user_id for seat in row.seats if seat.number == fighter.seat), None)
    player = viewer_for(row, user_id) if user_id else Viewer(seats=frozenset({fighter.seat}))
    return view(row.fight, player)
