"""Events as a story that reads well on a phone."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise, zip_longest

from bot.events import Forfeited, Undone, Unprompted
from bot.text.fight import arithmetic
from bot.text.markup import Markup
from bot.text.narration.event_lines import line
from bot.text.words import Words
from rules.copying import replace
from rules.model import events as ev
from rules.model.combo.events import (
    ActionLost,
    Countered,
    CounterTried,
    Declared,
    Moved,
    Ranked,
    ResolutionStarted,
    Retargeted,
    RitualHeld,
    Wrestled,
)
from rules.model.gm_events import Skipped, Yielded

# What opens a paragraph, unless the same fighter opened the last one.
_DEEDS = (
    ev.Attacked,
    ev.AbilityUsed,
    ev.Acted,
    ev.Concentrated,
    ev.WeaponChanged,
    ev.Improvised,
    Skipped,
)
_COMBO_DEEDS = (Moved, Wrestled, Retargeted, ActionLost, RitualHeld, Countered)
_HEADINGS = (ev.RoundStarted, ResolutionStarted)
_DECLARATIONS = " "  # they share one paragraph; no fighter has this name
_PREFACES = ("spoke", "unprompted", "foiled")  # they open the paragraph that follows
_REACTIONS = ("riposte", "concentration")
_UNDONE_LINES = 4


def narrate(events: ev.Seen, words: Words) -> list[str]:
    """The lines of the story; an empty one separates two turns."""
    lines: list[str] = []
    lost = Counter((e.who.name, e.effect) for e in events if isinstance(e, ev.TurnLost))
    several_targets = False
    actor: str | None = None
    story = list(_worth_telling(events))
    # To come out of hiding in order to act is part of that fighter's turn.
    emerging = {
        id(event): event.who.name
        for event, deed in pairwise(story)
        if isinstance(event, ev.Revealed) and _subject(deed) == event.who.name
    }
    for kind, group in groupby(story, type):
        run = list(group)
        if kind is ev.Rolled:
            rolls = (_roll(e, several_targets, words) for e in run if isinstance(e, ev.Rolled))
            lines.append(words.join(rolls, " · "))
        elif kind is ev.Joined:
            lines.extend(_arrivals([e for e in run if isinstance(e, ev.Joined)], words))
        else:
            for event in run:
                if actor and event.kind in _PREFACES:
                    lines.append("")
                    actor = None
                if (subject := emerging.get(id(event), _subject(event))) is not None:
                    if actor and subject != actor:
                        lines.append("")
                    actor = subject
                    several_targets = isinstance(event, ev.AbilityUsed) and len(event.targets) > 1
                told = _undone(event, words) if isinstance(event, Undone) else line(event, words)
                times = lost[event.who.name, event.effect] if isinstance(event, ev.TurnLost) else 1
                lines.append(f"{told} ×{times}" if times > 1 else told)
    return lines


def _undone(event: Undone, words: Words) -> Markup:
    story = [f"~~{told}~~" for told in narrate(ev.Seen(event.events), words) if told]
    cut = ["…"] if story[_UNDONE_LINES:] else []
    return Markup("\n".join([words("told-undone"), *story[:_UNDONE_LINES], *cut]))


def _subject(event: ev.Event) -> str | None:
    """Whose paragraph an event belongs to, if it says. A heading starts one that is nobody's."""
    if isinstance(event, (*_DEEDS, *_COMBO_DEEDS)):
        return event.who.name
    if isinstance(event, Unprompted) and event.why == "hidden":
        return event.who.name
    if isinstance(event, CounterTried):
        return event.against.name
    if isinstance(event, Declared):
        return _DECLARATIONS
    return "" if isinstance(event, _HEADINGS) else None


def _worth_telling(events: ev.Seen) -> Iterator[ev.Event]:
    """Tell a run of lost turns once, and a heading only if something happens under it."""
    stunned: set[tuple[str, str]] = set()
    headings: list[ev.Event] = []
    for event in _without_echoes(_without_formalities(events)):
        if isinstance(event, ev.RoundStarted):
            headings = [event]
        elif isinstance(event, ev.ModeChanged):  # it comes between two rounds
            yield from (*(h for h in headings if not isinstance(h, ResolutionStarted)), event)
            headings = []
        elif isinstance(event, Ranked | ResolutionStarted):
            headings.append(event)
        elif not (isinstance(event, ev.TurnLost) and (event.who.name, event.effect) in stunned):
            if isinstance(event, ev.TurnLost):
                stunned.add((event.who.name, event.effect))
            yield from (*headings, event)
            headings = []
    # Those who are about to declare need the new pools.
    if headings and isinstance(headings[-1], Ranked):
        yield from headings


def _without_formalities(events: ev.Seen) -> Iterator[ev.Event]:
    """A wait in hiding is told once, and as no skip of the GM's; a forfeit as no surrender."""
    waiting: set[str] = set()
    forfeited: set[str] = set()
    before = None
    for event, following in zip_longest(events, events[1:]):
        if isinstance(event, Forfeited):
            forfeited.add(event.who.side)
        if isinstance(event, Unprompted) and event.why == "hidden":
            if isinstance(following, Skipped) and event.who.name not in waiting:
                waiting.add(event.who.name)
                yield event
        elif not (
            (isinstance(event, Skipped) and isinstance(before, Unprompted))
            or (isinstance(event, Yielded) and event.who.side in forfeited)
        ):
            waiting.discard(_subject(event) or "")
            yield event
        before = event


def _without_echoes(events: Iterable[ev.Event]) -> list[ev.Event]:
    """Moves in a row are one run; a lost action or a change of target is told once a combo."""
    merged: list[ev.Event] = []
    told: set[ev.Event] = set()
    for event in events:
        last = merged[-1] if merged else None
        if isinstance(event, ResolutionStarted):
            told.clear()
        if isinstance(event, ActionLost | Retargeted):
            merged += [] if event in told else [event]
            told.add(event)
        elif isinstance(event, Moved) and isinstance(last, Moved) and _same_run(last, event):
            merged[-1] = replace(event, metres=event.metres and event.metres + (last.metres or 0))
        else:
            merged.append(event)
    return merged


def _same_run(first: Moved, second: Moved) -> bool:
    return first.who == second.who and not first.charge and not second.charge


def _roll(rolled: ev.Rolled, several_targets: bool, words: Words) -> Markup:
    told = line(rolled, words)
    protects = rolled.purpose in arithmetic.PROTECTIONS
    if rolled.purpose in _REACTIONS or (protects and several_targets):
        return words("labelled", label=rolled.who.name, text=told)
    return told


def _arrivals(joined: list[ev.Joined], words: Words) -> Iterator[Markup]:
    for side, group in groupby(joined, lambda event: event.who.side):
        names = [event.who.name for event in group]
        yield words(
            "told-joined-alone" if side in names else "told-joined",  # as in a duel
            names=words.some_of([words.bold(name) for name in names]),
            count=len(names),
            side=words.side(side),
        )
