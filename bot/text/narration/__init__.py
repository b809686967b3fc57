"""Events as a story with all its working: the log, the exports and Details."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from bot.events import Undone
from bot.text.fight import arithmetic
from bot.text.markup import Markup
from bot.text.narration.event_lines import line
from bot.text.narration.selection import emerging, is_recharge, subject_of, worth_telling
from bot.text.narration.tactics_lines import emergence
from bot.text.words import Words
from rules.model import events as ev

_PREFACES = ("spoke", "unprompted", "foiled")  # they open the paragraph that follows
_REACTIONS = ("riposte", "concentration", "save")
_UNDONE_LINES = 4


def narrate(events: ev.Seen, words: Words) -> list[str]:
    """The lines of the story; an empty one separates two turns."""
    lines: list[str] = []
    lost = Counter((e.who.name, e.effect) for e in events if isinstance(e, ev.TurnLost))
    several_targets = False
    actor: str | None = None
    story = list(worth_telling(events))
    ambushes = emerging(story)
    for kind, group in groupby(story, lambda event: is_recharge(event) or type(event)):
        run = list(group)
        if kind is ev.Rolled:
            rolls = (_roll(e, several_targets, words) for e in run if isinstance(e, ev.Rolled))
            lines.append(words.join(rolls, " · "))
        elif kind is ev.Joined:
            lines.extend(arrivals([e for e in run if isinstance(e, ev.Joined)], words))
        else:
            for event in run:
                if actor and event.kind in _PREFACES:
                    lines.append("")
                    actor = None
                ambush = ambushes.get(id(event))
                if (subject := ambush.who.name if ambush else subject_of(event)) is not None:
                    if actor and subject != actor:
                        lines.append("")
                    actor = subject
                    several_targets = isinstance(event, ev.AbilityUsed) and len(event.targets) > 1
                told = emergence(ambush, words) if ambush else _line(event, words)
                times = lost[event.who.name, event.effect] if isinstance(event, ev.TurnLost) else 1
                lines.append(f"{told} ×{times}" if times > 1 else told)
    return lines


def _line(event: ev.Event, words: Words) -> Markup:
    return _undone(event, words) if isinstance(event, Undone) else line(event, words)


def _undone(event: Undone, words: Words) -> Markup:
    story = [f"~~{told}~~" for told in narrate(ev.Seen(event.events), words) if told]
    cut = ["…"] if story[_UNDONE_LINES:] else []
    return Markup("\n".join([words("told-undone"), *story[:_UNDONE_LINES], *cut]))


def _roll(rolled: ev.Rolled, several_targets: bool, words: Words) -> Markup:
    told = line(rolled, words)
    protects = rolled.purpose in arithmetic.PROTECTIONS
    if rolled.purpose in _REACTIONS or (protects and several_targets):
        return words("labelled", label=rolled.who.name, text=told)
    return told


def arrivals(joined: list[ev.Joined], words: Words) -> Iterator[Markup]:
    for side, group in groupby(joined, lambda event: event.who.side):
        names = [event.who.name for event in group]
        yield words(
            "told-joined-alone" if side in names else "told-joined",  # as in a duel
            names=words.some_of([words.bold(name) for name in names]),
            count=len(names),
            side=words.side(side),
        )
