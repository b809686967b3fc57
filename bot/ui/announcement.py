"""A bulletin as public messages: the story, then who is next. Usually one message."""

from bot.fights.bulletins import Bulletin
from bot.text import roster
from bot.text.markup import paginate
from bot.text.narration import narrate
from bot.text.notes import GmsChanged
from bot.text.words import Words
from bot.ui.prompt import prompt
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


def _with_foot(story: list[str], bulletin: Bulletin, words: Words) -> list[Screen]:
    sitting = bulletin.sitting
    foot: list[str] = []
    ending = Screen("")
    pings: tuple[int, ...] = ()
    if sitting.gm_id and any(isinstance(e, Improvised | RulingAwaited) for e in bulletin.events):
        foot.append(words("prompt-ruling", gm=mention(sitting.gm_id)))
        pings = (sitting.gm_id,)
    if sitting.gm_ids and any(isinstance(event, GmsChanged) for event in bulletin.events):
        lead, *others = map(mention, sitting.gm_ids)
        story = [*story, words("gms", gm=lead, count=len(others), others=words.join(others))]
        pings += sitting.gm_ids
    if bulletin.latest and sitting.closed:
        story = [*story, *roster.summary(sitting.view, words)]
    elif bulletin.latest:
        ending = prompt(sitting, words)
        # How to join is said once; each arrival after that only repeats the buttons.
        if sitting.view.phase != "gathering" or not any(
            isinstance(e, Joined) for e in bulletin.events
        ):
            foot.append(ending.content)
        pings += ending.pings if bulletin.new_prompt else ()
    rulings = ruling_row(sitting, bulletin.events, words)
    rows = [*[row for row in ending.rows if row][: _ROWS - bool(rulings)], rulings]
    # The foot is one piece, so that every ping is on the page that has the buttons.
    pages = paginate([*story, "\n".join(foot)], MESSAGE_LENGTH)
    return [*map(Screen, pages[:-1]), *(Screen(last, rows, pings) for last in pages[-1:])]
