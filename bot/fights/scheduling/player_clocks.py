"""How far its players' quiet hours count in a fight."""

from collections.abc import Iterable
from zoneinfo import ZoneInfo

from bot.fights.play import forfeits
from bot.fights.scheduling.quiet_hours import LONGEST, PlayerClock, QuietHours
from bot.fights.transaction import FightTransaction
from bot.storage.fights.fight_rows import FightRow
from bot.text.durations import DAY, HOUR


async def clocks_of(transaction: FightTransaction, users: Iterable[int]) -> dict[int, PlayerClock]:
    """Quiet hours need a pace of an hour: whoever plays a live game at night is awake."""
    if (transaction.schedule.pace or 0) < HOUR:
        return dict.fromkeys(users, PlayerClock(ZoneInfo("UTC"), None))
    return {
        user: PlayerClock(
            ZoneInfo(each.time_zone or "UTC"), QuietHours(*each.quiet) if each.quiet else None
        )
        for user, each in (await transaction.preferences_of(users)).items()
    }


def capped(row: FightRow, start: int, seconds: int, due_at: int) -> int:
    """Quiet hours add at most what the longest allowed would, and in a duel much less."""
    in_a_duel = forfeits.QUIET_HOURS_A_DAY * HOUR, DAY
    most, for_each = in_a_duel if row.duellists else (LONGEST, DAY - LONGEST)
    return min(due_at, start + seconds + most * -(-seconds // for_each))
