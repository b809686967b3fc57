"""Events sorted into turns, and each turn into deeds with what came of them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import dropwhile
from typing import TypeVar

from bot.events import Foiled, Spoke, Unprompted
from bot.text.fight.arithmetic import PROTECTIONS
from bot.text.narration.selection import emerging, is_recharge, subject_of, worth_telling
from rules.model import events as ev
from rules.model import tactics_events as tactics
from rules.model.combo import events as combo
from rules.model.gm_events import TestCalled
from rules.model.map_events import AimSpoilt, Placed
from rules.model.viewer import Who

_E = TypeVar("_E", bound=ev.Event)

# The board shows the order, and Details how it was rolled. A ritual is told when it advances,
# and a trigger by what it does.
_LEFT_OUT = (
    combo.Ranked,
    combo.ResolutionStarted,
    ev.TieBroken,
    combo.RitualHeld,
    tactics.Triggered,
)
_PREFACES = (Spoke, Unprompted, Foiled)
_LATER = ("aim", *PROTECTIONS, "riposte", "concentration", "save")
_OUTSIDE_DEEDS = (ev.TurnLost, TestCalled)
_RESULTS = (
    *(ev.Described, ev.Rolled, ev.Dodged, ev.HealthChanged, ev.XpWon, ev.EffectGained),
    *(ev.StanceTaken, ev.ConcentrationLost, ev.NobodyFound, ev.Hid, ev.Revealed),
    *(ev.Fled, ev.RulingAwaited, combo.Disarmed, combo.Countered, AimSpoilt, Placed),
    *(tactics.Noticed, tactics.Pushed, tactics.WentOut, tactics.Unlocked),
    *(tactics.LineTold, tactics.SummonsFailed),
)


@dataclass
class DeedStory:
    event: ev.FighterEvent
    results: list[ev.Event] = field(default_factory=list)

    def all(self, kind: type[_E]) -> list[_E]:
        return [event for event in self.results if isinstance(event, kind)]

    @property
    def test(self) -> ev.Rolled | None:
        """The roll that says whether it succeeds."""
        return next((roll for roll in self.all(ev.Rolled) if roll.purpose not in _LATER), None)


@dataclass
class TurnStory:
    who: Who
    deeds: list[DeedStory] = field(default_factory=list)
    asides: list[ev.FighterEvent] = field(default_factory=list)  # told after its outcome
    preludes: list[ev.FighterEvent] = field(default_factory=list)  # told before it

    @property
    def events(self) -> list[ev.Event]:
        return [event for deed in self.deeds for event in (deed.event, *deed.results)]

    @property
    def speaks(self) -> bool:
        return any(isinstance(event, Spoke) for event in self.asides)


def in_turns(events: ev.Seen) -> list[TurnStory | ev.Event]:
    """What belongs to nobody's turn stays as it is."""
    story: list[TurnStory | ev.Event] = []

    def turn_of(who: Who) -> TurnStory:
        last = story[-1] if story else None
        if not (isinstance(last, TurnStory) and last.who.name == who.name):
            story.append(last := TurnStory(who))
        return last

    told = [event for event in _once_resolved(list(worth_telling(events))) if _is_news(event)]
    ambushes = emerging(told)
    for index, event in enumerate(told):
        last, coming = story[-1] if story else None, told[index + 1 : index + 3]
        if ambush := ambushes.get(id(event)):
            turn_of(ambush.who).preludes.append(ambush)
        elif isinstance(event, ev.Rolled) and is_recharge(event):
            turn_of(event.who).preludes.append(event)
        elif isinstance(event, ev.FighterEvent) and _is_an_aside(event, coming):
            turn_of(event.who).asides.append(event)
        elif isinstance(event, ev.FighterEvent) and _opens_a_deed(event):
            turn_of(_whose_turn(event, coming)).deeds.append(DeedStory(event))
        elif isinstance(last, TurnStory) and isinstance(event, ev.EffectEnded):
            if not _is_shaken_off(event, last):
                last.asides.append(event)
        elif isinstance(last, TurnStory) and last.deeds and _is_a_result(event):
            last.deeds[-1].results.append(event)
        elif isinstance(event, ev.HealthChanged) and event.cause == "trigger":
            turn_of(event.who).deeds.append(DeedStory(event))
        else:
            story.append(event)
    return _past_parting_blows(story)


def _past_parting_blows(story: list[TurnStory | ev.Event]) -> list[TurnStory | ev.Event]:
    """What a fighter said before drawing one goes with its own deed."""
    kept: list[TurnStory | ev.Event] = []
    for index, part in enumerate(story):
        following = dropwhile(_is_parting, story[index + 1 :]) if _is_bare(part) else iter(())
        own = next(following, None)
        if (
            isinstance(part, TurnStory)
            and isinstance(own, TurnStory)
            and own.who.name == part.who.name
        ):
            own.asides[:0] = part.asides
            own.preludes[:0] = part.preludes
        else:
            kept.append(part)
    return kept


def _is_bare(part: TurnStory | ev.Event) -> bool:
    return isinstance(part, TurnStory) and not part.deeds


def _is_parting(part: TurnStory | ev.Event) -> bool:
    first = part.deeds[0].event if isinstance(part, TurnStory) and part.deeds else None
    return isinstance(first, ev.Attacked) and first.parting


def _is_news(event: ev.Event) -> bool:
    if isinstance(event, ev.Rolled) and is_recharge(event):
        return event.outcome == "success"  # the board shows what is still recharging
    idle = (
        isinstance(event, ev.Healed) and event.cause in ("effect", "trigger") and event.amount == 0
    )
    return not (idle or isinstance(event, _LEFT_OUT))


def _is_an_aside(event: ev.FighterEvent, coming: list[ev.Event]) -> bool:
    if isinstance(event, (*_PREFACES, combo.Retargeted)):
        return True
    # An effect that hides ends as its bearer comes out to act.
    leads_to_it = (e for e in coming if not isinstance(e, ev.Revealed | tactics.Noticed))
    acting = next((subject_of(e) for e in leads_to_it), None)
    return isinstance(event, ev.EffectEnded) and acting == event.who.name


def _is_shaken_off(ended: ev.EffectEnded, turn: TurnStory) -> bool:
    """The verdict of the attempt says so."""
    tried = turn.deeds[-1].event if turn.deeds else None
    return tried == tactics.ShakeOffTried(ended.who, ended.effect)


def _whose_turn(event: ev.FighterEvent, coming: list[ev.Event]) -> Who:
    """A counter that succeeds is its owner's doing. One that fails is a detail of the action."""
    if isinstance(event, combo.CounterTried):
        return event.who if any(isinstance(e, combo.Countered) for e in coming) else event.against
    return event.who


def _opens_a_deed(event: ev.Event) -> bool:
    if isinstance(event, ev.HealthChanged):
        return event.cause == "effect"
    return not isinstance(event, combo.Countered) and (
        isinstance(event, _OUTSIDE_DEEDS) or bool(subject_of(event))
    )


def _is_a_result(event: ev.Event) -> bool:
    by_the_gm = isinstance(event, ev.HealthChanged) and event.cause in ("gm", "correction")
    unexplained = isinstance(event, ev.EffectGained) and event.unexplained
    summoned = isinstance(event, ev.Joined) and event.by_trigger
    return summoned or (isinstance(event, _RESULTS) and not (by_the_gm or unexplained))


def _once_resolved(events: list[ev.Event]) -> Iterator[ev.Event]:
    """A declaration whose resolution follows is not told, and its words go with the deed."""
    starts = (i for i, event in enumerate(events) if isinstance(event, combo.ResolutionStarted))
    last_start = max(starts, default=0)
    held: dict[str, list[ev.Event]] = {}  # by fighter
    prefaces: list[ev.Event] = []
    for index, event in enumerate(events):
        if isinstance(event, _PREFACES):
            prefaces.append(event)
            continue
        if isinstance(event, combo.Declared) and index < last_start and not _only_waits(event):
            held.setdefault(event.who.name, []).extend(prefaces)
        else:
            if isinstance(event, ev.RoundStarted):  # some never had their turn
                yield from _emptied(held)
            yield from (*prefaces, *held.pop(subject_of(event) or "", ()), event)
        prefaces = []
    yield from (*prefaces, *_emptied(held))


def _only_waits(declared: combo.Declared) -> bool:
    """Its resolution has no event, and its player must still be told something."""
    return declared.declaration.action == "wait" and declared.who.seat is not None


def _emptied(held: dict[str, list[ev.Event]]) -> list[ev.Event]:
    events = [event for each in held.values() for event in each]
    held.clear()
    return events
