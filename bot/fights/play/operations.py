"""Operations that carry a fight from its beginning to its end."""

from dataclasses import replace

from bot.events import Closed
from bot.fights.play import closing
from bot.fights.transaction import FightTransaction
from bot.fights.write_path import Operation
from bot.storage.fights import log
from rules.engine import Command
from rules.gm.commands import Begin, Ruling
from rules.model.events import Event, RulingAwaited
from rules.model.fight import standing_sides
from rules.refusal import Refusal


def play(command: Command, rp: str | None = None) -> Operation:
    async def operation(transaction: FightTransaction) -> None:
        transaction.play(command, rp)

    return operation


def begin(instigator: str | None) -> Operation:
    async def operation(transaction: FightTransaction) -> None:
        transaction.require_gm()
        if not transaction.fight.begun and len(standing_sides(transaction.fight.fighters)) < 2:
            raise Refusal("needs-two-sides")
        transaction.play(Begin(instigator=instigator))

    return operation


def rule_on_flight(ruling: Ruling, offered_at: int) -> Operation:
    """Play goes on while a ruling waits, so its button outlives its prompt, but not its flight."""

    async def operation(transaction: FightTransaction) -> None:
        transaction.require_gm()
        for entry in await log.since_prompt(
            transaction.connection, transaction.row.id, offered_at, RulingAwaited
        ):
            if any(
                isinstance(e, RulingAwaited) and e.who.name == ruling.target for e in entry.events
            ):
                raise Refusal("stale")
        transaction.play(ruling)

    return operation


async def end(transaction: FightTransaction) -> None:
    transaction.require_gm()
    await close(transaction)


async def close(transaction: FightTransaction, note: Event | None = None) -> None:
    await closing.settle(transaction)
    transaction.row = replace(transaction.row, closed_at=transaction.caller.now)
    transaction.note(note or Closed())
