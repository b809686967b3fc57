"""Events as the channel reads them: a card a turn, its verdict first and its numbers last."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from bot.events import Narrated
from bot.text.narration import narrate
from bot.text.verdicts.turn_wording import TurnWording
from bot.text.verdicts.turns import TurnStory, in_turns
from bot.text.words import Words
from rules.copying import replace
from rules.model import events as ev
from rules.model.viewer import Who

_MELEE = 10  # turns of the GM's fighters in a row: more than that are told a side at a time


@dataclass(frozen=True)
class StoryCard:
    lines: Sequence[str]
    side: str | None = None
    speaker: str | None = None


def story_cards(events: ev.Seen, words: Words) -> list[StoryCard]:
    lost = Counter(event for event in events if isinstance(event, ev.TurnLost))
    cards: list[StoryCard] = []
    heading: list[str] = []
    for _, group in groupby(_by_side(in_turns(events)), _card_of):
        first, *_ = run = list(group)
        if isinstance(first, ev.RoundStarted):
            heading = [f"-# {words('verdict-round', round=first.number)}"] * (first.number > 1)
            continue
        if isinstance(first, TurnStory):
            turns = [each for each in run if isinstance(each, TurnStory)]
            speaker = first.who.name if first.speaks else None
            card = StoryCard(TurnWording(words, lost).lines(turns), first.who.side, speaker)
        else:
            notes = ev.Seen(tuple(each for each in run if isinstance(each, ev.Event)))
            about = _about(first)
            speaker = about.name if about and isinstance(first, Narrated) else None
            card = StoryCard(narrate(notes, words), about.side if about else None, speaker)
        cards.append(replace(card, lines=[*heading, *filter(None, card.lines)]))
        heading = []
    return cards


def _by_side(story: Sequence[TurnStory | ev.Event]) -> Iterator[TurnStory | ev.Event]:
    for merges, group in groupby(story, _merges):
        run = list(group)
        if merges and len(run) > _MELEE:
            sides = [part.who.side for part in run if isinstance(part, TurnStory)]
            run = [
                part
                for _, part in sorted(zip(sides, run, strict=True), key=lambda p: sides.index(p[0]))
            ]
        yield from run


def _merges(part: TurnStory | ev.Event) -> bool:
    return isinstance(part, TurnStory) and part.who.seat is None and not part.speaks


def _card_of(part: TurnStory | ev.Event) -> object:
    """Neighbours for which this is equal share a card."""
    if isinstance(part, TurnStory):
        return ("turns", part.who.side) if _merges(part) else id(part)
    if isinstance(part, ev.RoundStarted | Narrated):
        return id(part)
    return (about := _about(part)) and about.side


def _about(event: ev.Event) -> Who | None:
    """Whose colour a note takes. The GM's own changes take none, nor do a trigger's."""
    if isinstance(event, Narrated):
        return event.speaker
    return event.who if isinstance(event, ev.Joined) and not event.by_trigger else None
