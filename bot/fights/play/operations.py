"""Operations that carry a fight from its beginning to its end."""

from bot.events import Closed
from bot.fights.play import closing
from bot.fights.roster import sheet_edits
from bot.fights.transaction import FightTransaction
from bot.storage.fights.posts import Post
from rules.copying import replace
from rules.engine import Command
from rules.gm.commands import Begin, Ruling
from rules.model.events import Event, RulingAwaited
from rules.model.fight import standing_sides
from rules.model.sheet import names_of
from rules.refusal import Refusal


async def play(
    transaction: FightTransaction, command: Command, rp: str | None = None, post: Post | None = None
) -> None:
    """`post` is the channel message that the command was read from."""
    if post:
        await transaction.mark_played(post)
    transaction.play(command, rp)


async def begin(transaction: FightTransaction, instigator: str | None) -> None:
    transaction.require_gm()
    if not transaction.fight.begun:
        before = names_of(transaction.fight.fighters)
        await sheet_edits.take_in(transaction)
        if len(standing_sides(transaction.fight.fighters)) < 2:
            raise Refusal("needs-two-sides")
        renamed = dict(zip(before, names_of(transaction.fight.fighters), strict=True))
        instigator = instigator and renamed.get(instigator, instigator)
    transaction.play(Begin(instigator=instigator))


async def rule_on_flight(transaction: FightTransaction, ruling: Ruling, offered_at: int) -> None:
    """Play goes on while a ruling waits, so its button outlives its prompt, but not its flight."""
    transaction.require_gm()
    later_flights = await transaction.events_since(offered_at, RulingAwaited)
    if any(flight.who.name == ruling.target for flight in later_flights):
        raise Refusal("stale")
    transaction.play(ruling)


async def end(transaction: FightTransaction) -> None:
    transaction.require_gm()
    await close(transaction)


async def close(transaction: FightTransaction, note: Event | None = None) -> None:
    await closing.settle(transaction)
    transaction.row = replace(transaction.row, closed_at=transaction.caller.now)
    transaction.note(note or Closed())
