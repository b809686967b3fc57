"""Which events are worth telling, and whose turn each belongs to."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from bot.events import Forfeited, Unprompted
from rules.copying import replace
from rules.model import events as ev
from rules.model.combo.events import (
    ActionLost,
    Countered,
    CounterTried,
    CounterUnused,
    Declared,
    Moved,
    Ranked,
    ResolutionStarted,
    Retargeted,
    RitualHeld,
    Wrestled,
)
from rules.model.gm_events import Skipped, Yielded
from rules.model.tactics_events import (
    AlarmRaised,
    GuardTaken,
    HandedOver,
    HideTried,
    Noticed,
    ShakeOffTried,
    WentOut,
)
from rules.model.viewer import Who

# What opens a paragraph, unless the same fighter opened the last one.
_DEEDS = (
    ev.Attacked,
    ev.AbilityUsed,
    ev.Acted,
    ev.Concentrated,
    ev.WeaponChanged,
    ev.Improvised,
    Skipped,
    *(HideTried, GuardTaken, HandedOver, AlarmRaised, ShakeOffTried),
)
_COMBO_DEEDS = (Moved, Wrestled, Retargeted, ActionLost, RitualHeld, Countered, CounterUnused)
_HEADINGS = (ev.RoundStarted, ResolutionStarted)
_DECLARATIONS = " "  # they share one paragraph; no fighter has this name


def subject_of(event: ev.Event) -> str | None:
    """Whose paragraph an event belongs to, if it says. A heading starts one that is nobody's."""
    if isinstance(event, (*_DEEDS, *_COMBO_DEEDS)):
        return event.who.name
    if is_recharge(event) or (isinstance(event, WentOut) and event.reason != "fallen"):
        assert isinstance(event, ev.FighterEvent)
        return event.who.name
    if isinstance(event, Unprompted) and event.why == "hidden":
        return event.who.name
    if isinstance(event, CounterTried):
        return event.against.name
    if isinstance(event, Declared):
        return _DECLARATIONS
    return "" if isinstance(event, _HEADINGS) else None


def is_recharge(event: ev.Event) -> bool:
    return isinstance(event, ev.Rolled) and event.purpose == "recharge"


def emerging(story: Sequence[ev.Event]) -> dict[int, ev.Revealed | Noticed]:
    """By identity, the events in which a fighter gives itself away by its own next deed."""
    found: dict[int, ev.Revealed | Noticed] = {}
    shown: list[ev.Revealed | Noticed] = []
    searched = False
    for event in story:
        if not isinstance(event, ev.Revealed | Noticed):
            acting = None if searched else subject_of(event)
            found |= {id(each): each for each in shown if each.who.name == acting}
            shown, searched = [], isinstance(event, ev.Rolled) and event.purpose == "search"
        else:
            shown.append(event)
    return found


def worth_telling(events: ev.Seen) -> Iterator[ev.Event]:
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
            waiting.discard(subject_of(event) or "")
            yield event
        before = event


def _without_echoes(events: Iterable[ev.Event]) -> list[ev.Event]:
    """Moves in a row are one run; a lost action or a change of target is told once a combo; an
    alarm says by itself who is found out."""
    merged: list[ev.Event] = []
    told: set[ev.Event] = set()
    alarm: AlarmRaised | None = None
    for event in events:
        last = merged[-1] if merged else None
        if isinstance(event, ResolutionStarted):
            told.clear()
        if _goes_without_saying(event, alarm):
            continue
        if not isinstance(event, ev.Revealed | ev.EffectEnded):
            alarm = event if isinstance(event, AlarmRaised) else None
        if isinstance(last, ev.Revealed) and _is_struck_down(event, last.who):
            merged[-1] = event
        elif isinstance(event, ActionLost | Retargeted):
            merged += [] if event in told else [event]
            told.add(event)
        elif isinstance(event, Moved) and isinstance(last, Moved) and _same_run(last, event):
            merged[-1] = replace(event, metres=event.metres and event.metres + (last.metres or 0))
        else:
            merged.append(event)
    return merged


def _goes_without_saying(event: ev.Event, alarm: AlarmRaised | None) -> bool:
    if isinstance(event, Noticed):
        return alarm is not None and any(event.who.name == who.name for who in alarm.about)
    return isinstance(event, ev.Revealed) and event.implied


def _is_struck_down(event: ev.Event, who: Who) -> bool:
    """Which ends its hiding too."""
    felled = isinstance(event, ev.Damaged) and event.cause == "blow" and event.health.word == "down"
    return (
        isinstance(event, ev.FighterEvent)
        and event.who.name == who.name
        and (felled or isinstance(event, WentOut))
    )


def _same_run(first: Moved, second: Moved) -> bool:
    return first.who == second.who and not first.charge and not second.charge
