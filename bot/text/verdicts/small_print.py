"""A turn's arithmetic in one line. Details has all of it."""

from collections.abc import Sequence

from bot.text.fight import arithmetic
from bot.text.markup import Markup, shorten
from bot.text.words import Words
from rules.model import events as ev

_LONGEST = 300
_OF_OTHERS = ("counter", "riposte", "concentration")


def working(events: Sequence[ev.Event], notes: Sequence[str], words: Words) -> str:
    """Empty if the reader may see no number, and there is nothing else to say."""
    parts = [*_means(events, words), *_rolls(events, words), *_amounts(events, words), *notes]
    text = words.join(dict.fromkeys(parts), " · ")
    return text and f"-# {shorten(text, _LONGEST)}"


def _means(events: Sequence[ev.Event], words: Words) -> list[str]:
    return [
        part
        for event in events
        if isinstance(event, ev.Attacked)
        for part in (
            words.weapon(event.weapon),
            event.martial_art or "",
            words(f"aiming-{event.aim}") if event.aim else "",
        )
    ]


def _rolls(events: Sequence[ev.Event], words: Words) -> list[Markup]:
    """Rolls of one kind share a label, and only the first says what its threshold is made of."""
    by_kind: dict[tuple[str, str], list[ev.Rolled]] = {}
    for event in events:
        if isinstance(event, ev.Rolled) and event.roll is not None:
            by_kind.setdefault((event.purpose, event.who.name), []).append(event)
    lines = []
    for (purpose, name), (first, *others) in by_kind.items():
        protects = purpose in arithmetic.PROTECTIONS
        label = words(f"small-{purpose}" if protects else f"roll-{purpose}")
        whose = words("small-whose", name=name) if protects or purpose in _OF_OTHERS else ""
        plain = protects or (len(first.terms) == 1 and first.terms[0].source == purpose)
        terms = (
            "" if plain or not first.terms else Markup(f"({arithmetic.terms(first.terms, words)})")
        )
        opening = words.join([label, whose, _numbers(first, words), terms], " ")
        lines.append(words.join([opening, *(_numbers(other, words) for other in others)]))
    return lines


def _numbers(rolled: ev.Rolled, words: Words) -> Markup:
    mark = words(f"outcome-{rolled.outcome.removeprefix('critical_')}")
    return Markup(f"{rolled.roll} / {rolled.threshold} {mark}".replace(" ", "\N{NO-BREAK SPACE}"))


def _amounts(events: Sequence[ev.Event], words: Words) -> list[Markup]:
    lines = []
    for kind, key in ((ev.Damaged, "damage-unknown"), (ev.Healed, "healing-unknown")):
        changes = [event for event in events if isinstance(event, kind)]
        # An ability's dice are rolled once for all its targets.
        once = {(c.working, c.cause == "blow" and i): c.working for i, c in enumerate(changes)}
        sums = (arithmetic.calculation(each, words) for each in once.values())
        if told := words.join(sums, " | "):
            lines.append(words.join([words(key), told], " "))
    return lines
