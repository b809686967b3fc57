"""A turn's arithmetic in one line. Details has all of it."""

from collections.abc import Sequence

from bot.text.fight import arithmetic
from bot.text.markup import Markup, shorten
from bot.text.narration.combo_lines import effect_name
from bot.text.words import Words
from rules.model import events as ev

_LONGEST = 300
_OF_OTHERS = ("counter", "riposte", "concentration", "save")


def working(before: Sequence[str], events: Sequence[ev.Event], after: str, words: Words) -> str:
    """Empty if the reader may see no number: a weapon's name alone says nothing."""
    numbers = [*_rolls(events, words), *_defences(events, words), *_amounts(events, words)]
    means = dict.fromkeys(_means(events, words) if numbers else ())
    text = words.join([*before, *means, *numbers, after], " · ")
    return text and words.small(Markup(shorten(text, _LONGEST)))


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
        known = isinstance(event, ev.Rolled) and event.roll is not None
        if known and isinstance(event, ev.Rolled) and event.purpose not in arithmetic.PROTECTIONS:
            by_kind.setdefault((event.purpose, event.who.name), []).append(event)
    lines = []
    for (purpose, name), (first, *others) in by_kind.items():
        whose = words("small-whose", name=name) if purpose in _OF_OTHERS else ""
        terms = Markup(f"({arithmetic.terms(first.terms, words)})" if first.terms else "")
        opening = words.join([words(f"roll-{purpose}"), whose, _numbers(first, words), terms], " ")
        lines.append(words.join([opening, *(_numbers(other, words) for other in others)]))
    return lines


def _defences(events: Sequence[ev.Event], words: Words) -> list[Markup]:
    """In words, since their success is the blow's failure. Secret ones only explain a lost blow."""
    several = sum(isinstance(event, ev.Attacked) for event in events) > 1
    lines = [words("verdict-avoided") for e in events if isinstance(e, ev.Dodged) and several]
    for event in events:
        if isinstance(event, ev.Rolled) and event.purpose in arithmetic.PROTECTIONS:
            explains = several and event.outcome == "success"
            lines += [arithmetic.roll(event, words)] * (event.roll is not None or explains)
    return lines


def _numbers(rolled: ev.Rolled, words: Words) -> Markup:
    mark = words(f"outcome-{rolled.outcome.removeprefix('critical_')}")
    return Markup(f"{rolled.roll} / {rolled.threshold} {mark}".replace(" ", "\N{NO-BREAK SPACE}"))


def _amounts(events: Sequence[ev.Event], words: Words) -> list[Markup]:
    """An ability's dice are rolled once for all its targets."""
    by_label: dict[str, dict[object, Markup]] = {}
    for index, event in enumerate(events):
        if isinstance(event, ev.HealthChanged) and (
            sum_ := arithmetic.calculation(event.working, words)
        ):
            key = "damage-unknown" if isinstance(event, ev.Damaged) else "healing-unknown"
            sums = by_label.setdefault(effect_name(event.effect or "", words) or words(key), {})
            sums[sum_ if event.cause == "ability" else index] = sum_
    return [
        words.join([label, words.join(sums.values(), " | ")], " ")
        for label, sums in by_label.items()
    ]
