"""Whom a reminder or a nudge is for."""

from bot.events import Nudged, Reminded
from bot.fights.history.announcements import Announcement
from bot.text.markup import timestamp
from bot.text.words import Words
from bot.ui.card import Card


def direct_reminders(announcement: Announcement) -> dict[int, Card]:
    """By user, for those of them who have asked for direct messages."""
    seen_fight, words = announcement.seen_fight, Words(announcement.seen_fight.language)
    link = f"https://discord.com/channels/{seen_fight.guild_id}/{seen_fight.channel_id}"
    name = words.bold(seen_fight.name or words("a-fight"))
    return {
        user: Card(f"{words('dm-reminder', name=name, when=timestamp(due_at))}\n{link}")
        for user, due_at in hurried_users(announcement).items()
        if due_at
    }


def hurried_users(announcement: Announcement) -> dict[int, int | None]:
    """Those whom a reminder or a nudge is for, with their deadline."""
    seen_fight = announcement.seen_fight
    hurried: dict[int, int | None] = {}
    reminders = (event for event in announcement.events if isinstance(event, Nudged | Reminded))
    for event in reminders if announcement.latest else ():
        due: dict[int, int | None] = {}
        if isinstance(event, Nudged):
            due |= dict.fromkeys(seen_fight.awaited_users())
        if event in (Nudged(), Reminded(shared=True)):
            due |= dict.fromkeys(seen_fight.choosing_users(), seen_fight.round_deadline)
        if event in (Nudged(), Reminded(shared=False)) and (user := seen_fight.called_user()):
            due[user] = seen_fight.deadline
        seats = event.spared if isinstance(event, Reminded) else ()
        spared = set(map(seen_fight.players.get, seats))
        hurried |= {user: due_at for user, due_at in due.items() if user not in spared}
    return hurried
