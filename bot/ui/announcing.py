"""An announcement as public messages: the story, then who is next. Usually one message."""

from bot.events import GmsChanged, Nudged, Reminded, Unqueued
from bot.fights.history.announcements import Announcement
from bot.reports import recap_words
from bot.text.narration import narrate
from bot.text.words import Words
from bot.ui import rendering
from bot.ui.card import Card, mention
from bot.ui.gm.history import export_button
from bot.ui.gm.rulings import ruling_row
from bot.ui.setup import duel
from bot.ui.turn.prompt import MOST_PINGS, prompt, timestamp
from rules.model.events import Improvised, Joined, RulingAwaited


def announcement_cards(announcement: Announcement) -> list[Card]:
    words = Words(announcement.seen_fight.language)
    return _with_foot(narrate(announcement.events, words), announcement, words)


def without_story(announcement: Announcement) -> list[Card]:
    """For a story that cannot be sent: play must still go on."""
    words = Words(announcement.seen_fight.language)
    return _with_foot([words("story-lost")], announcement, words)


def direct_reminders(announcement: Announcement) -> dict[int, Card]:
    """By user, for those of them who have asked for direct messages."""
    seen_fight, words = announcement.seen_fight, Words(announcement.seen_fight.language)
    link = f"https://discord.com/channels/{seen_fight.guild_id}/{seen_fight.channel_id}"
    name = words.bold(seen_fight.name or words("a-fight"))
    return {
        user: Card(f"{words('dm-reminder', name=name, when=timestamp(due_at))}\n{link}")
        for user, due_at in _hurried(announcement).items()
        if due_at
    }


def _hurried(announcement: Announcement) -> dict[int, int | None]:
    """Those whom a reminder or a nudge is for, with their deadline."""
    seen_fight = announcement.seen_fight
    hurried: dict[int, int | None] = {}
    for event in announcement.events if announcement.latest else ():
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


def _to_choose_again(announcement: Announcement, words: Words) -> Card:
    seen_fight = announcement.seen_fight
    names = (event.who.name for event in announcement.events if isinstance(event, Unqueued))
    fighters = filter(None, map(seen_fight.view.find, names))
    users = tuple(dict.fromkeys(filter(None, map(seen_fight.user_behind, fighters))))[:MOST_PINGS]
    players = words.join(map(mention, users))
    return Card(foot=words("prompt-choose-again", players=players) if users else "", pings=users)


def _with_foot(story: list[str], announcement: Announcement, words: Words) -> list[Card]:
    seen_fight = announcement.seen_fight
    if (
        announcement.latest
        and seen_fight.closed
        and (seen_fight.view.round or not seen_fight.duellists)
    ):
        story = [*story, *recap_words.summary(seen_fight.view, announcement.recap, words)]
    request = (
        duel.request(announcement, words)
        if seen_fight.duellists
        else _for_the_gm(announcement, words)
    )
    ending = _who_is_next(announcement, words)
    again = _to_choose_again(announcement, words)
    pings = (*request.pings, *again.pings, *(ending.pings if announcement.new_prompt else ()))
    pings += tuple(_hurried(announcement))[:MOST_PINGS]
    foot = "\n".join(filter(None, (request.foot, again.foot, ending.foot)))
    return rendering.split(Card(story, [*ending.rows, *request.rows], foot=foot, pings=pings))


def _for_the_gm(announcement: Announcement, words: Words) -> Card:
    seen_fight, events = announcement.seen_fight, announcement.events
    lead, *others = map(mention, seen_fight.gm_ids or (None,))
    rows = [ruling_row(seen_fight, events, words)]
    if any(isinstance(event, GmsChanged) for event in events):
        text = words("gms", gm=lead, count=len(others), others=words.join(others))
        return Card(foot=text, rows=rows, pings=seen_fight.gm_ids)
    # The time for ruling on a flight may be over already, or the prompt may be asking for it.
    fleeing = any(fighter.awaits_ruling for fighter in seen_fight.view.fighters)
    awaited = (Improvised, RulingAwaited) if fleeing and seen_fight.halt != "ruling" else Improvised
    if lead and any(isinstance(event, awaited) for event in events):
        return Card(foot=words("prompt-ruling", gm=lead), rows=rows, pings=seen_fight.gm_ids[:1])
    return Card(rows=rows)


def _who_is_next(announcement: Announcement, words: Words) -> Card:
    seen_fight = announcement.seen_fight
    if announcement.recap:
        return Card(rows=[[export_button(seen_fight.fight_ref, words)]])
    if not announcement.latest or seen_fight.closed:
        return Card()
    if seen_fight.duellists:
        return duel.duel_prompt(seen_fight, words)
    ending = prompt(seen_fight, words)
    # How to join is said once; each arrival after that only repeats the buttons.
    if seen_fight.view.phase == "gathering" and any(
        isinstance(e, Joined) for e in announcement.events
    ):
        return Card(rows=ending.rows)
    return ending
