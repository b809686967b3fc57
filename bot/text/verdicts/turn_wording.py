"""The lines of one card: verdicts, a line of roleplay, what followed, health, then numbers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from bot.events import Spoke
from bot.text.fight import arithmetic
from bot.text.markup import Markup
from bot.text.narration import arrivals
from bot.text.narration.event_lines import line
from bot.text.narration.tactics_lines import emergence, noticed
from bot.text.verdicts import blows, deeds, small_print
from bot.text.verdicts.turns import DeedStory, TurnStory
from bot.text.words import Words
from rules.copying import replace
from rules.model import events as ev
from rules.model.combo.events import Countered, CounterTried, CounterUnused, Declared, Moved
from rules.model.tactics_events import AlarmRaised, LineTold, Noticed
from rules.model.viewer import Who

_ON_THE_WAY = (Moved, ev.WeaponChanged)  # small print, beside a deed of more weight
_NO_VERDICT = (Declared, CounterUnused)
_TURNS_TOLD_APART = 5  # of the GM's fighters in a row; more than that act as a crowd
_TARGETS_TOLD_APART = 4  # among the GM's fighters, of a crowd's blows
_HEALTHS_SHOWN = 6


@dataclass(frozen=True)
class TurnWording:
    words: Words
    lost: Counter[ev.TurnLost]  # a run of lost turns is told once

    def lines(self, turns: Sequence[TurnStory]) -> list[str]:
        events = [event for turn in turns for event in turn.events]
        health = {e.who.name: e for e in events if isinstance(e, ev.HealthChanged)}
        fallen = {name for name, change in health.items() if change.health.word == "down"}
        crowd = len(turns) > _TURNS_TOLD_APART
        asides = [(turn.who.name, text) for turn in turns for text in self._asides(turn, crowd)]
        if crowd:
            return [*self._crowd(turns, fallen), *self._health(health), *self._once_each(asides)]
        told: list[str] = []
        for in_vain, run in groupby(turns, _searches_in_vain):
            lines = [(turn.who.name, text) for turn in run for text in self._turn(turn, fallen)]
            told += self._once_each(lines) if in_vain else (text for _, text in lines)
        working = self._working(turns[0]) if len(turns) == 1 else ""
        return [*told, *self._health(health), *(text for _, text in asides), working]

    def _turn(self, turn: TurnStory, fallen: set[str]) -> Iterator[str]:
        words, main = self.words, _main_deeds(turn)
        struck = list(filter(blows.is_blow, main))
        yield from self._preludes(turn)
        for deed in main:
            if not blows.is_blow(deed):
                yield self._verdict(deed)
            elif deed is struck[0]:
                yield self._stressed(blows.of_fighter(struck, words.without_bold), struck)
        # A player's own line takes the place of the flavour.
        spoken = [line(event, words) for event in turn.asides if isinstance(event, Spoke)]
        yield from spoken or self._flavour(main)
        yield from (text for _, text in self._sequels(main, fallen))

    def _crowd(self, turns: Sequence[TurnStory], fallen: set[str]) -> Iterator[str]:
        """An alarm, then its blows, and the players' fighters before any other target."""
        done, plain = (
            [deed for turn in turns for deed in _main_deeds(turn)],
            self.words.without_bold,
        )
        alarms = [deed for deed in done if isinstance(deed.event, AlarmRaised)]
        yield from map(self._verdict, alarms)
        by_target = blows.by_target(done)
        others = [name for name, at_it in by_target.items() if not blows.is_at_a_player(at_it[0])]
        pooled = others if len(others) > _TARGETS_TOLD_APART else []
        groups = [at_it for name, at_it in by_target.items() if name not in pooled]
        for at_it in filter(None, (*groups, [b for name in pooled for b in by_target[name]])):
            yield self._stressed(blows.of_group(at_it, plain), at_it)
        rest = (
            (d.event.who.name, self._verdict(d))
            for d in done
            if not (blows.is_blow(d) or d in alarms)
        )
        yield from self._once_each([*rest, *self._sequels(done, fallen)])

    def _once_each(self, lines: Iterable[tuple[str, str]]) -> Iterator[str]:
        """Lines that differ only in their fighter's name are told once, and counted."""
        alike: dict[str, list[str]] = {}
        for name, text in lines:
            alike.setdefault(text.replace(self.words.text(name), "", 1), []).append(text)
        for first, *others in alike.values():
            yield (
                f"{first} {self.words('verdict-likewise', count=len(others))}" if others else first
            )

    def _verdict(self, deed: DeedStory) -> Markup:
        event = deed.event
        if isinstance(event, _NO_VERDICT):
            return line(event, self.words)
        told = deeds.verdict(deed, self.words.without_bold)
        times = self.lost[event] if isinstance(event, ev.TurnLost) else 1
        return self._stressed(Markup(f"{told} ×{times}") if times > 1 else told, [deed])

    def _stressed(self, verdict: Markup, done: Sequence[DeedStory]) -> Markup:
        """What a player's fighter does stands out, and of the rest what does harm."""
        matters = done[0].event.who.seat is not None or any(d.all(ev.Damaged) for d in done)
        return self.words.bold(verdict) if matters else verdict

    def _flavour(self, done: Sequence[DeedStory]) -> list[Markup]:
        """Only of what took effect, since it may describe a wound."""
        worked = filter(deeds.took_effect, done)
        return [*dict.fromkeys(line(e, self.words) for d in worked for e in d.all(ev.Described))]

    def _sequels(self, done: Sequence[DeedStory], fallen: set[str]) -> list[tuple[str, str]]:
        """Each with the fighter that it is about. A repeated blow's poison is told once."""
        events = _added_up(event for deed in done for event in deeds.consequences(deed))
        effects = {e: None for e in events if isinstance(e, ev.EffectGained)}
        summoned = [e for e in events if isinstance(e, ev.Joined)]
        found: dict[tuple[Who, ...], list[Who]] = {}
        for event in (e for e in events if isinstance(e, Noticed)):
            if by := tuple(who for who in event.by if who.name not in fallen):
                found.setdefault(by, []).append(event.who)
        kept = [e for e in events if not isinstance(e, ev.EffectGained | ev.Joined | Noticed)]
        kept += [effect for effect in effects if effect.who.name not in fallen]
        told = [(_subject(event), deeds.consequence(event, self.words)) for event in kept]
        grouped = [
            *arrivals(summoned, self.words),
            *(noticed(several, by, self.words) for by, several in found.items()),
        ]
        return [*told, *(("", text) for text in grouped)]

    def _preludes(self, turn: TurnStory) -> Iterator[Markup]:
        for event in turn.preludes:
            if isinstance(event, ev.Revealed | Noticed):
                yield emergence(event, self.words)
            else:
                yield line(event, self.words)

    def _asides(self, turn: TurnStory, crowd: bool) -> list[Markup]:
        words = self.words
        foiled = (deeds.verdict(deed, words) for deed in turn.deeds if _is_failed_counter(deed))
        others = (line(event, words) for event in turn.asides if not isinstance(event, Spoke))
        return [*foiled, *(self._preludes(turn) if crowd else ()), *dict.fromkeys(others)]

    def _health(self, changes: dict[str, ev.HealthChanged]) -> list[Markup]:
        """As the card leaves them: those who stand, the players' first, then the fallen."""
        words, states, fallen = self.words, [], []
        for name, change in sorted(changes.items(), key=lambda item: item[1].who.seat is None):
            state = words("labelled", label=name, text=arithmetic.health(change.health, words))
            if change.health.word == "down":
                fallen.append(words.bold(name))
            else:
                raised = isinstance(change, ev.Healed) and change.raised
                states.append(words("told-raised", told=state) if raised else state)
        standing = words.join(words.some_lines(states, _HEALTHS_SHOWN, "tracker-after"), " · ")
        down = words("verdict-down", name=words.some_of(fallen, _HEALTHS_SHOWN), count=len(fallen))
        return [standing, down if fallen else Markup()]

    def _working(self, turn: TurnStory) -> str:
        main, words = _main_deeds(turn), self.words.without_bold
        first = turn.deeds.index(main[0]) if main else 0
        before, after = (
            [
                line(d.event, words)
                for d in part
                if isinstance(d.event, _ON_THE_WAY) and d not in main
            ]
            for part in (turn.deeds[:first], turn.deeds[first:])
        )
        won = (event for event in turn.events if isinstance(event, ev.XpWon))
        earned = sum(event.amount for event in won if event.who.name == turn.who.name)
        xp = words("summary-xp", xp=earned) if earned and turn.who.seat is not None else ""
        return small_print.working(before, turn.events, words.join([*after, xp], " · "), words)


def _added_up(events: Iterable[ev.Event]) -> list[ev.Event]:
    """A trigger that fires on each blow of a combo is told once."""
    kept: dict[object, ev.Event] = {}
    for index, event in enumerate(events):
        if not (isinstance(event, ev.HealthChanged) and event.cause == "trigger"):
            kept[event if isinstance(event, LineTold) else index] = event
            continue
        key = event.kind, event.who.name, event.by and event.by.name
        if isinstance(earlier := kept.get(key), ev.HealthChanged) and earlier.amount:
            event = replace(event, amount=earlier.amount + (event.amount or 0))
        kept[key] = event
    return list(kept.values())


def _searches_in_vain(turn: TurnStory) -> bool:
    """As a whole camp does, while intruders creep up."""
    only = turn.deeds[0] if len(turn.deeds) == 1 else None
    if not (only and isinstance(only.event, ev.Acted) and only.event.action == "search"):
        return False
    return not any(isinstance(event, Noticed | ev.Revealed) for event in only.results)


def _subject(event: ev.Event) -> str:
    return event.who.name if isinstance(event, ev.FighterEvent) else ""


def _is_failed_counter(deed: DeedStory) -> bool:
    return isinstance(deed.event, CounterTried) and not deed.all(Countered)


def _main_deeds(turn: TurnStory) -> list[DeedStory]:
    own = [deed for deed in turn.deeds if not _is_failed_counter(deed)]
    weighty = [deed for deed in own if not isinstance(deed.event, _ON_THE_WAY)]
    acts = any(deed.test or blows.is_blow(deed) for deed in weighty)
    return weighty if acts else own
