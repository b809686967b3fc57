"""Declarations and the events of a combo round, each as one line."""

from collections.abc import Iterator
from itertools import groupby

from bot.text.fight import combo_words
from bot.text.markup import Markup
from bot.text.words import Words
from rules.model.combo import events
from rules.model.combo.announcement import Declaration
from rules.model.sheet import HELD, PRONE


def effect_name(name: str, words: Words) -> str:
    """An effect's name is its author's, except for the two that the rules give."""
    return words(f"effect-{name.lower()}") if name in (HELD, PRONE) else name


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


def declared(event: events.Declared, words: Words) -> Markup:
    return words(
        "told-declared",
        name=words.bold(event.who.name),
        cost=event.declaration.cost,
        combo=declaration(event.declaration, words),
    )


def ranked(event: events.Ranked, words: Words) -> Markup:
    ranks = []
    for rank in event.ranks:
        # A bare figure would read as part of a name such as Goblin 2.
        pool = "" if rank.pool is None else words.bold(str(rank.pool))
        figures = words.join([pool, "" if rank.face is None else Markup(f"🎲 {rank.face}")])
        ranks.append(words.join([rank.who.name, figures and Markup(f"({figures})")], " "))
    return words("told-ranked", order=words.some_of(ranks, most=12))


def moved(event: events.Moved, words: Words) -> Markup:
    told = words("told-charged" if event.charge else "told-moved", name=words.bold(event.who.name))
    return told if event.metres is None else words("told-metres", told=told, metres=event.metres)


def action_lost(event: events.ActionLost, words: Words) -> Markup:
    return words(f"told-lost-{event.reason}", name=words.bold(event.who.name))


def wrestled(event: events.Wrestled, words: Words) -> Markup:
    target = words.bold(event.target.name) if event.target else words("someone-unseen")
    return words(f"told-{event.action}", name=words.bold(event.who.name), target=target)


def disarmed(event: events.Disarmed, words: Words) -> Markup:
    name = words.bold(event.who.name)
    if event.weapon is None:
        return words("told-nothing-to-drop", name=name)
    return words("told-disarmed", name=name, weapon=event.weapon)


def counter_tried(event: events.CounterTried, words: Words) -> Markup:
    name, foe = words.bold(event.who.name), words.bold(event.against.name)
    return words("told-counter_tried", name=name, foe=foe, action=event.action)


def countered(event: events.Countered, words: Words) -> Markup:
    key = "told-combo-broken" if event.broken else "told-countered"
    return words(key, name=words.bold(event.who.name))
