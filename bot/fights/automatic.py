"""Automatic play. It shares the transaction of the command that led to it, so no crash can
leave a fight waiting for a monster that plays itself."""

import asyncio

from bot.fights.desk import Desk
from bot.text.notes import CarriedOn
from rules import tactics
from rules.refusal import Refusal
from rules.view import view
from rules.viewer import GM

UNATTENDED_ROUNDS = 3


async def play_on(desk: Desk) -> None:
    pause_at = desk.fight.clock.round + UNATTENDED_ROUNDS
    while not desk.row.held and desk.fight.clock.round < pause_at:
        fight = desk.fight
        called = fight.find(fight.turn)
        if called is None or not called.auto:
            return
        desk.record(tactics.choose(view(fight, GM), called, fight.clock.round), automatic=True)
        await asyncio.sleep(0)  # a horde must not hold up other channels' replies


async def carry_on(desk: Desk) -> None:
    """Anyone at the table can end the pause; `play_on` follows every change."""
    if not desk.viewer.seats:
        raise Refusal("not-in-fight")
    desk.note(CarriedOn())
