"""The hours of a player's day that do not count against a deadline."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.text.durations import DAY, HOUR, MINUTE
from bot.text.markup import Markup
from bot.text.names import fold
from bot.text.words import Words
from rules.refusal import Refusal

LONGEST = 16 * HOUR

_MINUTES_A_DAY = DAY // MINUTE
_NAMED_TIMES = {"midnight": "0:00", "minuit": "0:00", "noon": "12pm", "midi": "12pm"}
_RANGE = re.compile(r"(?:(?:from|de|between|entre) )?(.+?)(?: ?[-–—/] ?| (?:to|a|and|et) )(.+)")
_TIME = re.compile(
    r"(?P<hour>[0-9]{1,2}) ?(?:(?:heures?|[h:.]) ?(?P<minute>[0-9]{2})?)?"
    r" ?(?:(?P<half>[ap])\.?m\.?)?"
)


@dataclass(frozen=True)
class QuietHours:
    """Minutes after midnight on the player's own clock. The end may be on the next day."""

    start: int
    end: int

    def __post_init__(self) -> None:
        if (self.end - self.start) % _MINUTES_A_DAY == 0:
            raise Refusal("quiet-all-day")

    @property
    def seconds(self) -> int:
        return (self.end - self.start) * MINUTE % DAY

    def check_length(self) -> None:
        """For new ones only: longer ones may have been stored."""
        if self.seconds <= LONGEST:
            return
        noon = _MINUTES_A_DAY // 2
        evening = (self.start + noon) % _MINUTES_A_DAY
        meant = (evening, self.end) if self.end < self.start <= noon else (self.end, self.start)
        typed = "-".join(f"{minutes // 60}:{minutes % 60:02}" for minutes in meant)
        raise Refusal("quiet-too-long", limit=LONGEST // HOUR, meant=typed)


def read_quiet_hours(typed: str) -> QuietHours:
    """`23-8`, `22h30-7h`, `de minuit à 8h`, `11pm-7am`."""
    ends = _RANGE.fullmatch(fold(typed)[:100])
    read = (_TIME.fullmatch(_NAMED_TIMES.get(end, end)) for end in (ends.groups() if ends else ()))
    times = list(filter(None, read))
    if ends is None or len(times) != 2:
        raise Refusal("quiet-unreadable", typed=typed)
    if any(end.endswith(("m", "m.")) for end in ends.groups()):
        for time in times:
            if not time["half"] and 1 <= int(time["hour"]) <= 12:
                raise Refusal("quiet-am-or-pm", typed=time[0])
    return QuietHours(*map(_minutes, times))


def _minutes(time: re.Match[str]) -> int:
    hour, minute, half = int(time["hour"]), int(time["minute"] or 0), time["half"]
    if minute > 59 or (hour, minute) > (24, 0) or (half and not 1 <= hour <= 12):
        raise Refusal("quiet-no-such-time", typed=time[0])
    if half:
        hour = hour % 12 + (12 if half == "p" else 0)
    return (60 * hour + minute) % _MINUTES_A_DAY


def quiet_hours_in_words(quiet: QuietHours, words: Words) -> Markup:
    start, end = (
        words("time-of-day", hour=minutes // 60, minute=f"{minutes % 60:02}")
        for minutes in (quiet.start, quiet.end)
    )
    return words("quiet-hours", start=start, end=end)


@dataclass(frozen=True)
class PlayerClock:
    zone: ZoneInfo
    quiet: QuietHours | None

    def after(self, start: int, seconds: int) -> int:
        return deadline(start, seconds, self.zone, self.quiet)

    def next_awake(self, moment: int) -> int:
        """That very moment, unless it is quiet."""
        return self.after(moment, 1) - 1

    def last_awake(self, moment: int) -> int:
        while self.next_awake(moment) != moment:
            moment -= MINUTE
        return moment


def deadline(start: int, allowed_seconds: int, zone: ZoneInfo, quiet: QuietHours | None) -> int:
    """The first Unix time at which that much time outside the quiet hours has passed.

    A moment is quiet if the zone's clocks then show a quiet time, so an hour that they repeat
    counts twice and one that they skip not at all.
    """
    if quiet is None:
        return start + allowed_seconds
    now, left, length = start, allowed_seconds, quiet.seconds
    while left > 0:
        since_quiet_began = (now + _offset(now, zone) - quiet.start * MINUTE) % DAY
        if since_quiet_began < length:
            now += _until_clocks_change(now, length - since_quiet_began, zone)
        else:
            counted = _until_clocks_change(now, min(left, DAY - since_quiet_began), zone)
            now, left = now + counted, left - counted
    return now


def _offset(moment: int, zone: ZoneInfo) -> int:
    return int((datetime.fromtimestamp(moment, zone).utcoffset() or timedelta()).total_seconds())


def _until_clocks_change(now: int, most: int, zone: ZoneInfo) -> int:
    """`most` is under a day, and no zone changes its clocks twice in one."""
    offset = _offset(now, zone)
    if _offset(now + most, zone) == offset:
        return most
    return bisect_left(range(most), True, key=lambda later: _offset(now + later, zone) != offset)
