"""Automatic play: the early action, else the standing orders, else wait.

It shares the transaction of whatever led to it, so no crash can leave a fight waiting for a
fighter that plays itself.
"""

import asyncio
from dataclasses import replace

from bot.fights import attendance, early
from bot.fights.desk import Desk
from bot.fights.sitting import halt_of, viewer_for
from bot.storage import standing_orders
from bot.storage.fight_rows import FightRow
from bot.text.notes import CarriedOn
from bot.text.pace_notes import Foiled, Unprompted, Why
from rules import tactics
from rules.actions import Action
from rules.combo.parts import Combo
from rules.fighter import Fighter
from rules.orders import commands
from rules.orders.decision import decide
from rules.orders.parts import Orders
from rules.refusal import Refusal
from rules.view import FightView, view
from rules.viewer import GM, Viewer, Who


async def play_on(desk: Desk) -> None:
    orders: dict[str, Orders] | None = None
    while not halt_of(desk.row) and (called := desk.fight.find(desk.fight.turn)):
        if not _play_early(desk, called):
            why = _why_unprompted(desk.row, called)
            if not (why or called.auto):
                return
            if orders is None:
                orders = await standing_orders.for_fight(desk.connection, desk.row.id)
            await _play_orders(desk, called, orders.get(called.name), why)
        await asyncio.sleep(0)  # a horde must not hold up other channels' replies


async def carry_on(desk: Desk) -> None:
    """Anyone at the table can end a pause that is not the GM's; `play_on` follows."""
    if not desk.viewer.seats:
        raise Refusal("not-in-fight")
    if desk.tempo.paused:
        desk.require_gm()
    desk.tempo = replace(desk.tempo, paused=False)
    desk.note(CarriedOn())


def is_concentrating(row: FightRow, fighter: Fighter) -> bool:
    """Whether its next turn is taken care of. Live, there would be no time to cancel it."""
    if not (fighter.concentration and row.tempo.by_post) or fighter.name in row.tempo.watching:
        return False
    return commands.carry_on(_view_of(row, fighter), fighter) is not None


def _play_early(desk: Desk, called: Fighter) -> bool:
    """Play the next command that the fighter has in store, and say whether there was one."""
    name, kept = called.name, desk.tempo.early.get(called.name)
    if kept is None or kept.foiled or not (stated := next(iter(kept.free), kept.command)):
        return False
    try:
        command = early.as_playable(_view_of(desk.row, called), called, stated, kept.fallback)
        heading, rp = Unprompted(Who.of(called), "early"), None if kept.free else kept.rp
        desk.record(command, rp=rp, automatic=True, heading=heading)
    except Refusal:
        desk.tempo = desk.tempo.with_early(name, replace(kept, foiled=True)).excusing(name)
        desk.note(Foiled(Who.of(called)), automatic=True)
        return True
    if name in desk.tempo.early:  # the turn goes on
        left = replace(kept, free=kept.free[1:])
        more = kept.free and (left.free or left.command)
        desk.tempo = desk.tempo.with_early(name, left if more else None)
    return True


def _why_unprompted(row: FightRow, called: Fighter) -> Why | None:
    if called.auto:
        return None
    if row.user_behind(called) in row.away:
        return "absent"
    if called.name not in row.tempo.early and is_concentrating(row, called):
        return "concentrating"
    deadline = row.tempo.deadline_of(called.name)
    return "late" if deadline and deadline.lapsed else None


async def _play_orders(desk: Desk, called: Fighter, orders: Orders | None, why: Why | None) -> None:
    deadline, calls = desk.tempo.deadline_of(called.name), desk.fight.clock.calls
    command = _choose(_view_of(desk.row, called), called, orders)
    desk.record(command, automatic=True, heading=why and Unprompted(Who.of(called), why))
    turn_ended = (desk.fight.turn, desk.fight.clock.calls) != (called.name, calls)
    if why == "late" and deadline and turn_ended:
        await attendance.note_missed(desk, desk.row.user_behind(called), deadline.due_at)


def _choose(seen: FightView, actor: Fighter, orders: Orders | None) -> Action | Combo:
    if actor.auto and orders is None:
        return tactics.choose(seen, actor, seen.round)
    return decide(orders or Orders(), seen, actor) or commands.default_action(seen, actor)


def _view_of(row: FightRow, fighter: Fighter) -> FightView:
    """What the fighter's player knows."""
    if fighter.seat is None:
        return view(row.fight, GM)
    user_id = next((seat.user_id for seat in row.seats if seat.number == fighter.seat), None)
    player = viewer_for(row, user_id) if user_id else Viewer(seats=frozenset({fighter.seat}))
    return view(row.fight, player)
