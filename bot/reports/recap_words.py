"""The recap of a fight in words."""

from collections.abc import Sequence

from bot.pictures.health import HealthLine
from bot.reports.recap import Highlight, Recap, Score
from bot.text.fight import arithmetic, roster
from bot.text.markup import Markup
from bot.text.words import Words
from rules.copying import replace
from rules.model.events import Damaged
from rules.model.tactics_events import WentOut
from rules.visibility.view import FightView

_OTHERS_SHOWN = 8


def summary(view: FightView, recap: Recap | None, words: Words) -> list[str]:
    """The outcome, a line for each fighter, then the rolls to remember."""
    if recap is None:
        return roster.summary(view, words)
    scores = {name: _score(score, words) for name, score in recap.scores.items()}
    highlights = [_highlight(highlight, words) for highlight in recap.highlights]
    heading = ["", words.bold(words("recap-moments"))] if highlights else []
    shown = [recap.scores[fighter.name] for fighter in view.fighters]
    lines = [
        *roster.summary(view, words, scores),
        *_ground(view, recap, words),
        *heading,
        *highlights,
    ]
    return [*lines, *_small_print(shown, words)]


def _ground(view: FightView, recap: Recap, words: Words) -> list[Markup]:
    if recap.farthest is None:
        return []
    name, metres = recap.farthest
    line = words("recap-farthest", name=words.bold(name), metres=metres)
    return [words.join([line, (view.map and view.map.name) or ""], " · ")]


def _small_print(scores: Sequence[Score], words: Words) -> list[Markup]:
    """It explains only what these scores show."""
    in_use = {
        "overkill": any(score.overkill for score in scores),
        "at-most": any(s.dealt_unsure or (s.taken_unsure and not s.untold) for s in scores),
        "at-least": any(s.untold and s.taken > s.taken_unsure for s in scores),
    }
    notes = words.join((words(f"recap-note-{mark}") for mark, used in in_use.items() if used), " ")
    return [words.small(notes)] if notes else []


def in_short(view: FightView, recap: Recap | None, words: Words) -> list[str]:
    """For the channel. Of a crowd, the players' fighters and a few of the others."""
    others = [fighter.name for fighter in view.fighters if fighter.seat is None][_OTHERS_SHOWN:]
    shown = tuple(fighter for fighter in view.fighters if fighter.name not in others)
    outcome, *lines = summary(replace(view, fighters=shown), recap, words)
    if others:
        lines.insert(len(shown), words("tracker-after", count=len(others)))
    return [f"### {outcome}" if recap else outcome, *lines]


def chart_caption(lines: Sequence[HealthLine], words: Words) -> Markup:
    vague = words.italic(words("recap-vague")) if any(line.vague for line in lines) else ""
    return words.join([words("recap-chart"), vague], " · ")


def _score(score: Score, words: Words) -> Markup:
    dealt = words("recap-at-most", amount=score.dealt) if score.dealt_unsure else score.dealt
    taken = words("recap-at-most", amount=score.taken) if score.taken_unsure else score.taken
    if score.untold:
        sure = score.taken - score.taken_unsure
        taken = words("recap-at-least", amount=sure) if sure else words("recap-untold")
    return words("recap-score", dealt=dealt, taken=taken)


def _highlight(highlight: Highlight, words: Words) -> Markup:
    event = highlight.event
    if isinstance(event, Damaged):
        what = words("damage", amount=event.amount or 0)
    elif isinstance(event, WentOut):
        what = words.text(event.who.name)
    else:
        what = arithmetic.roll(replace(event, terms=()), words)
    name = words.bold(highlight.name)
    return words(f"recap-{highlight.feat}", name=name, what=what, round=highlight.round)
