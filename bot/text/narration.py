"""Events as a story that reads well on a phone."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from bot.text import arithmetic
from bot.text.event_lines import line
from bot.text.markup import Markup
from bot.text.words import Words
from rules.events import (
    AbilityUsed,
    Acted,
    Attacked,
    Concentrated,
    Event,
    Improvised,
    Joined,
    Rolled,
    RoundStarted,
    Seen,
    TurnLost,
    WeaponChanged,
)

# What opens a paragraph, unless the same fighter opened the last one.
_DEEDS = (Attacked, AbilityUsed, Acted, Concentrated, WeaponChanged, Improvised)
_REACTIONS = ("riposte", "concentration")


def narrate(events: Seen, words: Words) -> list[str]:
    """The lines of the story; an empty one separates two turns."""
    lines: list[str] = []
    lost = Counter((e.who.name, e.effect) for e in events if isinstance(e, TurnLost))
    several_targets = False
    actor: str | None = None
    for kind, group in groupby(_worth_telling(events), type):
        run = list(group)
        if kind is Rolled:
            rolls = (_roll(e, several_targets, words) for e in run if isinstance(e, Rolled))
            lines.append(words.join(rolls, " · "))
        elif kind is Joined:
            lines.extend(_arrivals([e for e in run if isinstance(e, Joined)], words))
        else:
            for event in run:
                if isinstance(event, (*_DEEDS, RoundStarted)):
                    subject = None if isinstance(event, RoundStarted) else event.who.name
                    if actor and subject != actor:
                        lines.append("")
                    actor = subject
                    several_targets = isinstance(event, AbilityUsed) and len(event.targets) > 1
                told = line(event, words)
                times = lost[event.who.name, event.effect] if isinstance(event, TurnLost) else 1
                lines.append(f"{told} ×{times}" if times > 1 else told)
    return lines


def _worth_telling(events: Seen) -> Iterator[Event]:
    """Tell a run of lost turns once, and a round only if something happens in it."""
    stunned: set[tuple[str, str]] = set()
    heading: RoundStarted | None = None
    for event in events:
        if isinstance(event, RoundStarted):
            heading = event
            continue
        if isinstance(event, TurnLost):
            if (event.who.name, event.effect) in stunned:
                continue
            stunned.add((event.who.name, event.effect))
        if heading:
            yield heading
            heading = None
        yield event


def _roll(rolled: Rolled, several_targets: bool, words: Words) -> Markup:
    told = line(rolled, words)
    protects = rolled.purpose in arithmetic.PROTECTIONS
    if rolled.purpose in _REACTIONS or (protects and several_targets):
        return words("labelled", label=rolled.who.name, text=told)
    return told


def _arrivals(joined: list[Joined], words: Words) -> Iterator[Markup]:
    for side, group in groupby(joined, lambda event: event.who.side):
        names = [words.bold(event.who.name) for event in group]
        yield words(
            "told-joined", names=words.some_of(names), count=len(names), side=words.side(side)
        )
