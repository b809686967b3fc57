"""Operations that carry a fight from its beginning to its end."""

from dataclasses import replace

from bot.fights import closing
from bot.fights.desk import Desk
from bot.fights.service import Operation
from bot.storage import log
from bot.text.notes import Closed
from rules.engine import Command
from rules.events import Event, RulingAwaited
from rules.fight import standing_sides
from rules.gm_commands import Begin, Ruling
from rules.refusal import Refusal


def play(command: Command, rp: str | None = None) -> Operation:
    async def operation(desk: Desk) -> None:
        desk.play(command, rp)

    return operation


def begin(instigator: str | None) -> Operation:
    async def operation(desk: Desk) -> None:
        desk.require_gm()
        if not desk.fight.begun and len(standing_sides(desk.fight.fighters)) < 2:
            raise Refusal("needs-two-sides")
        desk.play(Begin(instigator=instigator))

    return operation


def rule_on_flight(ruling: Ruling, offered_at: int) -> Operation:
    """Play goes on while a ruling waits, so its button outlives its prompt, but not its flight."""

    async def operation(desk: Desk) -> None:
        desk.require_gm()
        for entry in await log.since_prompt(
            desk.connection, desk.row.id, offered_at, RulingAwaited
        ):
            if any(
                isinstance(e, RulingAwaited) and e.who.name == ruling.target for e in entry.events
            ):
                raise Refusal("stale")
        desk.play(ruling)

    return operation


async def end(desk: Desk) -> None:
    desk.require_gm()
    await close(desk)


async def close(desk: Desk, note: Event | None = None) -> None:
    await closing.settle(desk)
    desk.row = replace(desk.row, closed_at=desk.caller.now)
    desk.note(note or Closed())
