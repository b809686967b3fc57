"""Events as the channel reads them: a card a turn, its verdict first and its numbers last."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from bot.events import Narrated, Spoke
from bot.text.fight import arithmetic
from bot.text.markup import Markup
from bot.text.narration import narrate
from bot.text.narration.event_lines import line
from bot.text.verdicts import blows, deeds, small_print
from bot.text.verdicts.turns import DeedStory, TurnStory, in_turns
from bot.text.words import Words
from rules.copying import replace
from rules.model import events as ev
from rules.model.combo.events import CounterUnused, Declared, Moved, Retargeted
from rules.model.viewer import Who

_ON_THE_WAY = (Moved, Retargeted, ev.WeaponChanged)  # small print, beside a deed of more weight
_NO_VERDICT = (Declared, CounterUnused, ev.EffectEnded)
_TURNS_TOLD_APART = 5  # of the GM's fighters in a row; more than that attack as a group
_HEALTHS_SHOWN = 8


@dataclass(frozen=True)
class StoryCard:
    lines: Sequence[str]
    side: str | None = None
    speaker: str | None = None


def story_cards(events: ev.Seen, words: Words) -> list[StoryCard]:
    lost = Counter(event for event in events if isinstance(event, ev.TurnLost))
    cards: list[StoryCard] = []
    heading: list[str] = []
    for _, group in groupby(in_turns(events), _card_of):
        first, *_ = run = list(group)
        if isinstance(first, ev.RoundStarted):
            heading = [f"-# {words('verdict-round', round=first.number)}"] * (first.number > 1)
            continue
        if isinstance(first, TurnStory):
            turns = [each for each in run if isinstance(each, TurnStory)]
            speaker = first.who.name if first.speaks else None
            card = StoryCard(_TurnWording(words, lost).lines(turns), first.who.side, speaker)
        else:
            notes = ev.Seen(tuple(each for each in run if isinstance(each, ev.Event)))
            about = _about(first)
            speaker = about.name if about and isinstance(first, Narrated) else None
            card = StoryCard(narrate(notes, words), about.side if about else None, speaker)
        cards.append(replace(card, lines=[*heading, *filter(None, card.lines)]))
        heading = []
    return cards


def _card_of(part: TurnStory | ev.Event) -> object:
    """Neighbours for which this is equal share a card."""
    if isinstance(part, TurnStory):
        return ("turns", part.who.side) if part.who.seat is None and not part.speaks else id(part)
    if isinstance(part, ev.RoundStarted | Narrated):
        return id(part)
    return (about := _about(part)) and about.side


def _about(event: ev.Event) -> Who | None:
    """Whose colour a note takes. The GM's own changes take none."""
    if isinstance(event, Narrated):
        return event.speaker
    return event.who if isinstance(event, ev.Joined) else None


@dataclass(frozen=True)
class _TurnWording:
    words: Words
    lost: Counter[ev.TurnLost]  # a run of lost turns is told once

    def lines(self, turns: Sequence[TurnStory]) -> list[str]:
        events = [event for turn in turns for event in turn.events]
        if len(turns) > _TURNS_TOLD_APART:
            return [*self._as_a_group(turns), self._health(events)]
        told = [text for turn in turns for text in self._turn(turn)]
        return [*told, self._health(events), self._working(turns[0]) if len(turns) == 1 else ""]

    def _turn(self, turn: TurnStory) -> Iterator[str]:
        words, main = self.words, _main_deeds(turn)
        struck = list(filter(blows.is_blow, main))
        yield from (line(e, words) for e in turn.prefaces if isinstance(e, ev.Revealed))
        for deed in main:
            if not blows.is_blow(deed):
                yield self._stressed(self._verdict(deed), [deed])
            elif deed is struck[0]:
                yield self._stressed(blows.of_fighter(struck, words.without_bold), struck)
        yield from (line(e, words) for e in turn.prefaces if isinstance(e, Spoke))
        yield from () if turn.speaks else self._flavour(main)  # a player's own line comes first
        yield from self._sequels(main)
        yield from (line(e, words) for e in turn.prefaces if not isinstance(e, Spoke | ev.Revealed))

    def _as_a_group(self, turns: Sequence[TurnStory]) -> Iterator[str]:
        struck = [deed for turn in turns for deed in turn.deeds if blows.is_blow(deed)]
        for target, at_it in blows.by_target(struck).items():
            yield self._stressed(blows.of_group(target, at_it, self.words.without_bold), at_it)
        yield from (*self._flavour(struck), *self._sequels(struck))
        for turn in turns:
            others = [deed for deed in _main_deeds(turn) if not blows.is_blow(deed)]
            yield from self._turn(replace(turn, deeds=others))

    def _verdict(self, deed: DeedStory) -> Markup:
        event = deed.event
        if isinstance(event, _NO_VERDICT):
            return line(event, self.words)
        told = deeds.verdict(deed, self.words.without_bold)
        times = self.lost[event] if isinstance(event, ev.TurnLost) else 1
        return Markup(f"{told} ×{times}") if times > 1 else told

    def _stressed(self, verdict: Markup, done: Sequence[DeedStory]) -> Markup:
        """What a player's fighter does stands out, and of the rest what does harm."""
        event = done[0].event
        matters = event.who.seat is not None or any(deed.all(ev.Damaged) for deed in done)
        return (
            self.words.bold(verdict) if matters and not isinstance(event, _NO_VERDICT) else verdict
        )

    def _flavour(self, done: Sequence[DeedStory]) -> list[Markup]:
        """Only of what took effect, since it may describe a wound."""
        worked = filter(deeds.took_effect, done)
        return [*dict.fromkeys(line(e, self.words) for d in worked for e in d.all(ev.Described))]

    def _sequels(self, done: Sequence[DeedStory]) -> list[Markup]:
        after = Counter(text for deed in done for text in deeds.consequences(deed, self.words))
        return [Markup(f"{text} ×{times}") if times > 1 else text for text, times in after.items()]

    def _health(self, events: Sequence[ev.Event]) -> Markup:
        """Of those whose health has changed, as the card leaves them."""
        words = self.words
        changes = {e.who.name: e for e in events if isinstance(e, ev.HealthChanged)}
        states = []
        for name, change in changes.items():
            state = words("labelled", label=name, text=arithmetic.health(change.health, words))
            if change.health.word == "down":
                state = words("verdict-down", name=words.bold(name))
            elif isinstance(change, ev.Healed) and change.raised:
                state = words("told-raised", told=state)
            states.append(state)
        return words.join(words.some_lines(states, _HEALTHS_SHOWN, "tracker-after"), " · ")

    def _working(self, turn: TurnStory) -> str:
        main, words = _main_deeds(turn), self.words.without_bold
        notes = [
            words("small-retargeted") if isinstance(event, Retargeted) else line(event, words)
            for event in (deed.event for deed in turn.deeds if deed not in main)
        ]
        earned = sum(event.amount for event in turn.events if isinstance(event, ev.XpWon))
        notes += [words("summary-xp", xp=earned)] * bool(earned and turn.who.seat is not None)
        return small_print.working(turn.events, notes, words)


def _main_deeds(turn: TurnStory) -> list[DeedStory]:
    weighty = [deed for deed in turn.deeds if not isinstance(deed.event, _ON_THE_WAY)]
    acts = any(deed.test or blows.is_blow(deed) for deed in weighty)
    return weighty if acts else turn.deeds
