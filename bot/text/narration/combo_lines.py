"""Declarations and the events of a combo round, each as one line."""

from collections.abc import Iterator
from itertools import groupby

from bot.text.fight import combo_words
from bot.text.markup import Markup
from bot.text.words import Words
from rules.model.combo import events
from rules.model.combo.announcement import Declaration
from rules.model.events import Event
from rules.model.house import FORMAT_2_DEFAULTS
from rules.model.sheet import HELD, PRONE

_GIVEN_BY_THE_RULES = {HELD, PRONE, *(e.name for e in FORMAT_2_DEFAULTS.zone_effects.values())}


def line(event: Event, name: str, words: Words) -> Markup | None:
    match event:
        case events.Ranked():
            return _ranked(event, words)
        case events.Declared():
            combo = declaration(event.declaration, words)
            return words("told-declared", name=name, cost=event.declaration.cost, combo=combo)
        case events.Moved(metres=metres):
            told = words("told-charged" if event.charge else "told-moved", name=name)
            return told if metres is None else words("told-metres", told=told, metres=metres)
        case events.ActionLost():
            return words(f"told-lost-{event.reason}", name=name)
        case events.Wrestled():
            target = words.bold(event.target.name) if event.target else words("someone-unseen")
            return words(f"told-{event.action}", name=name, target=target)
        case events.Disarmed(weapon=str(weapon)):
            return words("told-disarmed", name=name, weapon=weapon)
        case events.Disarmed():
            return words("told-nothing-to-drop", name=name)
        case events.CounterTried():
            foe = words.bold(event.against.name)
            return words("told-counter_tried", name=name, foe=foe, action=event.action)
        case events.Countered():
            return words("told-combo-broken" if event.broken else "told-countered", name=name)
    return None


def effect_name(name: str, words: Words) -> str:
    """An effect's name is its author's, except for those that the rules give."""
    return words(f"effect-{name.lower()}") if name in _GIVEN_BY_THE_RULES else name


def declaration(declared: Declaration, words: Words) -> Markup:
    """All of a combo for its owner and the GM, and its outline for anyone else."""
    if declared.combo:
        return combo_words.in_full(declared.combo, words, spell=declared.spell)
    return words.join(
        [
            *_actions(declared, words),
            *combo_words.complements(declared.complements, words),
            *combo_words.attention(declared.attention, words),
        ]
    )


def _actions(declared: Declaration, words: Words) -> Iterator[Markup]:
    if not declared.weapons and not declared.repeats:
        generic = words("combo-generic") if declared.action == "counter" else ""
        targets = words("combo-on", names=words.some_of(declared.targets))
        yield words.join(
            [words(f"cost-{declared.action}"), targets if declared.targets else generic], " "
        )
        return
    first = declared.targets or ("",)
    for index, (name, run) in enumerate(groupby((*first, *declared.repeats))):
        target, count = combo_words.target(name, words), len(list(run))
        if index:
            told = words("combo-then", target=target)
        elif declared.weapons:
            told = words("declared-attack", target=target, weapons=words.hands(declared.weapons))
        else:
            told = words("combo-grapple", target=target)
        yield Markup(f"{told} ×{count}") if count > 1 else told


def _ranked(event: events.Ranked, words: Words) -> Markup:
    ranks = []
    for rank in event.ranks:
        # A bare figure would read as part of a name such as Goblin 2.
        pool = "" if rank.pool is None else words.bold(str(rank.pool))
        figures = words.join([pool, "" if rank.face is None else Markup(f"🎲 {rank.face}")])
        ranks.append(words.join([rank.who.name, figures and Markup(f"({figures})")], " "))
    return words("told-ranked", order=words.some_of(ranks, most=12))
