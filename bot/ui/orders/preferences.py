"""A player's own settings, in words."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.fights.scheduling.quiet_hours import QuietHours, quiet_hours_in_words
from bot.storage.users.preferences import Preferences
from bot.text.words import Words
from bot.ui.card import Card


def settings(preferences: Preferences, now: int, words: Words) -> Card:
    zone = quiet = words("habits-unset")
    if preferences.time_zone:
        local = datetime.fromtimestamp(now, ZoneInfo(preferences.time_zone))
        time = words("time-of-day", hour=local.hour, minute=f"{local.minute:02}")
        zone = words("habits-zone", zone=preferences.time_zone, time=time)
    if preferences.quiet:
        quiet = quiet_hours_in_words(QuietHours(*preferences.quiet), words)
    reminders, wait = (
        words("habits-yes" if chosen else "habits-no")
        for chosen in (preferences.dm_reminders, preferences.wait_and_see)
    )
    return Card(words("habits", zone=zone, quiet=quiet, reminders=reminders, wait=wait))
