"""A bulletin as public messages: the story, then who is next. Usually one message."""

from bot.fights.bulletins import Bulletin
from bot.fights.waiting import awaited_users, called_user, choosing_users
from bot.text import recap_words
from bot.text.markup import paginate
from bot.text.narration import narrate
from bot.text.notes import GmsChanged
from bot.text.pace_notes import Nudged, Reminded
from bot.text.words import Words
from bot.ui import duel
from bot.ui.history import export_button
from bot.ui.prompt import MOST_PINGS, prompt, timestamp
from bot.ui.rulings import ruling_row
from bot.ui.screen import MESSAGE_LENGTH, Screen, mention
from rules.events import Improvised, Joined, RulingAwaited

_ROWS = 5


def announcement(bulletin: Bulletin) -> list[Screen]:
    words = Words(bulletin.sitting.language)
    return _with_foot(narrate(bulletin.events, words), bulletin, words)


def without_story(bulletin: Bulletin) -> list[Screen]:
    """For a story that cannot be sent: play must still go on."""
    words = Words(bulletin.sitting.language)
    return _with_foot([words("story-lost")], bulletin, words)


def direct_reminders(bulletin: Bulletin) -> dict[int, Screen]:
    """By user, for those of them who have asked for direct messages."""
    sitting, words = bulletin.sitting, Words(bulletin.sitting.language)
    link = f"https://discord.com/channels/{sitting.guild_id}/{sitting.channel_id}"
    name = words.bold(sitting.name or words("a-fight"))
    return {
        user: Screen(f"{words('dm-reminder', name=name, when=timestamp(due_at))}\n{link}")
        for user, due_at in _hurried(bulletin).items()
        if due_at
    }


def _hurried(bulletin: Bulletin) -> dict[int, int | None]:
    """Those whom a reminder or a nudge is for, with their deadline."""
    sitting = bulletin.sitting
    hurried: dict[int, int | None] = {}
    for event in bulletin.events if bulletin.latest else ():
        if isinstance(event, Nudged):
            hurried |= dict.fromkeys(awaited_users(sitting))
        if event in (Nudged(), Reminded(shared=True)):
            hurried |= dict.fromkeys(choosing_users(sitting), sitting.round_deadline)
        if event in (Nudged(), Reminded(shared=False)) and (user := called_user(sitting)):
            hurried[user] = sitting.deadline
    return hurried


def _with_foot(story: list[str], bulletin: Bulletin, words: Words) -> list[Screen]:
    sitting = bulletin.sitting
    if bulletin.latest and sitting.closed and (sitting.view.round or not sitting.duellists):
        story = [*story, *recap_words.summary(sitting.view, bulletin.recap, words)]
    request = duel.request(bulletin, words) if sitting.duellists else _for_the_gm(bulletin, words)
    ending = _who_is_next(bulletin, words)
    asked = [row for row in request.rows if row]
    rows = [*[row for row in ending.rows if row][: _ROWS - len(asked)], *asked]
    pings = (*request.pings, *(ending.pings if bulletin.new_prompt else ()))
    pings += tuple(_hurried(bulletin))[:MOST_PINGS]
    # The foot is one piece, so that every ping is on the page that has the buttons.
    foot = "\n".join(filter(None, (request.content, ending.content)))
    pages = paginate([*story, foot], MESSAGE_LENGTH)
    return [*map(Screen, pages[:-1]), *(Screen(last, rows, pings) for last in pages[-1:])]


def _for_the_gm(bulletin: Bulletin, words: Words) -> Screen:
    sitting, events = bulletin.sitting, bulletin.events
    lead, *others = map(mention, sitting.gm_ids or (None,))
    rows = [ruling_row(sitting, events, words)]
    if any(isinstance(event, GmsChanged) for event in events):
        text = words("gms", gm=lead, count=len(others), others=words.join(others))
        return Screen(text, rows, sitting.gm_ids)
    # Automatic play may already have closed the time for ruling on a flight.
    fleeing = any(fighter.awaits_ruling for fighter in sitting.view.fighters)
    awaited = (Improvised, RulingAwaited) if fleeing else Improvised
    if lead and any(isinstance(event, awaited) for event in events):
        return Screen(words("prompt-ruling", gm=lead), rows, sitting.gm_ids[:1])
    return Screen("", rows)


def _who_is_next(bulletin: Bulletin, words: Words) -> Screen:
    sitting = bulletin.sitting
    if bulletin.recap:
        return Screen("", [[export_button(sitting.stamp, words)]])
    if not bulletin.latest or sitting.closed:
        return Screen("")
    if sitting.duellists:
        return duel.duel_prompt(sitting, words)
    ending = prompt(sitting, words)
    # How to join is said once; each arrival after that only repeats the buttons.
    if sitting.view.phase == "gathering" and any(isinstance(e, Joined) for e in bulletin.events):
        return Screen("", ending.rows)
    return ending
