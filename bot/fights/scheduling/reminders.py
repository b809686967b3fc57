"""Each player is reminded of a deadline once, and never in their quiet hours."""

from collections.abc import Collection

from bot.events import Reminded
from bot.fights.scheduling import player_clocks
from bot.fights.transaction import FightTransaction
from bot.storage.fights.schedule import Deadline
from rules.copying import replace


async def give(
    transaction: FightTransaction, deadline: Deadline, readers: Collection[int], *, shared: bool
) -> Deadline:
    """To those who are awake. It comes again for the others when their quiet hours end."""
    now, seats = transaction.caller.now, transaction.row.seats
    told = {seat.user_id for seat in seats if seat.number in deadline.reminded}
    clocks = await player_clocks.clocks_of(transaction, set(readers) - told)
    wakes = {user: clock.next_awake(now) for user, clock in clocks.items()}
    awake = frozenset(seat.number for seat in seats if wakes.get(seat.user_id or 0) == now)
    if awake:
        spared = (s.number for s in seats if s.user_id in readers and s.number not in awake)
        transaction.note(Reminded(shared, tuple(spared)))
    again = min((wake for wake in wakes.values() if now < wake < deadline.due_at), default=None)
    return replace(deadline, remind_at=again, reminded=deadline.reminded | awake)


async def moment(
    transaction: FightTransaction, due_at: int, users: Collection[int], usual: int = 0
) -> int:
    """The `usual` one unless it has passed, or else a quarter of the pace before the deadline.
    It is the evening before if someone would sleep from then until the deadline."""
    now = transaction.caller.now
    if usual <= now:
        usual = due_at - min(transaction.schedule.pace or 0, due_at - now) // 4
    clocks = (await player_clocks.clocks_of(transaction, users)).values()
    earlier = (clock.last_awake(usual) for clock in clocks if clock.next_awake(usual) >= due_at)
    return min((each for each in earlier if each > now), default=usual)
