"""Changing a player's preferences."""

from contextlib import suppress

from bot.caller import Caller, FightRef
from bot.fights.scheduling import pacing
from bot.fights.scheduling.quiet_hours import read_quiet_hours
from bot.fights.write_path import Fights
from bot.storage.database import Database
from bot.storage.errors import UnreadableFight
from bot.storage.fights import deadlines
from bot.storage.users import preferences
from bot.storage.users.preferences import Preferences
from bot.text.names import fold
from bot.text.time_zones import find_zone
from rules.copying import replace
from rules.refusal import Refusal

_NONE = {"none", "no", "off", "aucun", "aucune", "aucunes", "non", "0", "-"}


async def change(
    database: Database,
    user_id: int,
    *,
    time_zone: str | None,
    quiet_hours: str | None,
    dm_reminders: bool | None,
    wait_and_see: bool | None,
) -> Preferences:
    """What is None stays as it is."""
    async with database.write(user=user_id) as connection:
        chosen = before = (await preferences.of_users(connection, [user_id]))[user_id]
        if time_zone is not None:
            chosen = replace(chosen, time_zone=find_zone(time_zone).key)
        if quiet_hours is not None:
            chosen = replace(chosen, quiet=_quiet(quiet_hours))
        if dm_reminders is not None:
            chosen = replace(chosen, dm_reminders=dm_reminders)
        if wait_and_see is not None:
            chosen = replace(chosen, wait_and_see=wait_and_see)
        if chosen.quiet and not chosen.time_zone:
            raise Refusal("quiet-needs-zone")
        if chosen != before:
            await preferences.save(connection, user_id, chosen)
    return chosen


async def move_deadlines(fights: Fights, user_id: int, now: int) -> None:
    """For new quiet hours, on every server."""
    async with fights.database.read() as connection:
        places = await deadlines.fights_of(connection, user_id)
    for fight_id, guild_id, channel_id, language in places:
        caller = Caller(
            user_id=user_id, guild_id=guild_id, channel_id=channel_id, language=language, now=now
        )
        with suppress(Refusal, UnreadableFight):  # it has just ended, or cannot be played
            await fights.change(caller, FightRef(fight_id), pacing.follow_quiet_hours)


def _quiet(typed: str) -> tuple[int, int] | None:
    if fold(typed) in _NONE:
        return None
    quiet = read_quiet_hours(typed)
    quiet.check_length()
    return quiet.start, quiet.end
