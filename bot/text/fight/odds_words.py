"""Odds in words: a few characters for a button, or in full."""

from collections.abc import Iterator
from fractions import Fraction
from typing import get_args

from bot.text.fight.arithmetic import decimal, percent
from bot.text.markup import Markup
from bot.text.words import Words
from rules.odds import Attempt, Gap, Odds, Toll

_MOST_LINES = 6  # of attempts, and as many of fighters: it fits a message with the longest names
_ON_TARGETS = ("attack", "ability", "grapple", "manoeuvre")


def short(odds: Odds, words: Words) -> Markup:
    """Such as `52% · ~4.3 dmg · KO 12%`; empty if there is nothing to say.

    A final `*` means that something is left out: show `caveats` nearby.
    """
    parts: list[str] = []
    if (chance := _headline(odds)) is not None:
        parts.append(percent(chance, words))
    aimed = next((a for a in odds.attempts if a.on_zone is not None), None)
    if aimed and aimed.on_zone is not None:
        parts.append(words("odds-short-zone", chance=percent(aimed.made * aimed.on_zone, words)))
    if odds.damage:
        parts.append(words("odds-short-damage", amount=decimal(odds.damage, words)))
    elif odds.healing:
        parts.append(words("odds-short-healing", amount=decimal(odds.healing, words)))
    if knock_out := _first_knock_out(odds):
        parts.append(words("odds-short-knock-out", chance=percent(knock_out, words)))
    text = words.join(parts, " · ")
    return words.join([text, "*"], "") if text and odds.gaps else text


def caveats(odds: Odds, words: Words) -> list[Markup]:
    return [words(f"odds-without-{gap}") for gap in get_args(Gap) if gap in odds.gaps]


def full(odds: Odds, words: Words) -> list[Markup]:
    """The lines of `/odds`."""
    lines = [words.bold(words("odds-title", name=odds.by))]
    attempts = [_attempt(attempt, words) for attempt in odds.attempts]
    lines += words.some_lines(attempts, _MOST_LINES, "odds-more-attempts")
    if odds.countered:
        lines.append(words("odds-countered", chance=percent(odds.countered, words)))
    if odds.any_hit is not None and (odds.countered or len(odds.attempts) > 1):
        lines.append(words("odds-any-hit", chance=percent(odds.any_hit, words)))
    if any(attempt.name == "guard" and attempt.purpose == "brace" for attempt in odds.attempts):
        lines.append(words("odds-guard-holds"))
    tolls = [line for toll in odds.tolls if (line := _toll(toll, words))]
    lines += words.some_lines(tolls, _MOST_LINES, "odds-more-fighters")
    if odds.damage and sum(toll.name != odds.by for toll in odds.tolls) > 1:
        lines.append(words("odds-total", amount=decimal(odds.damage, words)))
    if len(lines) == 1 and "everything" not in odds.gaps:
        lines.append(words("odds-no-roll"))
    return lines + [words.small(line) for line in caveats(odds, words)]


def _headline(odds: Odds) -> Fraction | None:
    """At least one hit; else the action's own success, and on several targets the best."""
    if odds.any_hit is not None:
        return odds.any_hit
    own = [a for a in odds.attempts if a.purpose != "counter"] or list(odds.attempts[:1])
    return max((a.made * a.success for a in own if a.purpose == own[-1].purpose), default=None)


def _first_knock_out(odds: Odds) -> Fraction | None:
    target = next((a.target for a in odds.attempts if a.target), None)
    toll = odds.toll(target) if target else None
    return toll.knock_out if toll else None


def _attempt(attempt: Attempt, words: Words) -> Markup:
    label = words.join([_deed(attempt, words), attempt.target or ""], " → ")
    verb = "hits" if attempt.purpose == "attack" else "succeeds"
    text = words(f"odds-{verb}", chance=words.bold(percent(attempt.success, words)))
    if details := words.join(_details(attempt, words)):
        text = words("odds-detailed", text=text, details=details)
    return words("labelled", label=label, text=text)


def _deed(attempt: Attempt, words: Words) -> str:
    if attempt.name is None:
        return words(f"roll-{attempt.purpose}")
    if attempt.purpose in ("manoeuvre", "brace"):
        return words(f"odds-{attempt.name}")
    return words.weapon(attempt.name) if attempt.purpose == "attack" else attempt.name


def _details(attempt: Attempt, words: Words) -> Iterator[Markup]:
    if attempt.test is None:
        if attempt.purpose in _ON_TARGETS and not attempt.success:
            yield words("odds-out-of-reach")
        elif attempt.purpose == "flee" and not attempt.success:
            yield words("odds-impassable")
        return
    if attempt.test != attempt.success:
        yield words("odds-test", chance=percent(attempt.test, words))
    if attempt.critical and attempt.purpose in ("attack", "ability", "dodge", "brace"):
        yield words("odds-critical", chance=percent(attempt.critical, words))
    if attempt.on_zone is not None:
        zone = words(f"on-{attempt.zone}")
        yield words("odds-on-zone", zone=zone, chance=percent(attempt.on_zone, words))


def _toll(toll: Toll, words: Words) -> Markup | None:
    parts = []
    if toll.damage:
        parts.append(words("odds-damage", amount=decimal(toll.damage, words)))
    if toll.healing:
        parts.append(words("odds-healing", amount=decimal(toll.healing, words)))
    if toll.knock_out:
        # With no damage, it has surrendered, fled or fallen.
        key = "odds-short-knock-out" if toll.damage != 0 else "odds-leaves"
        parts.append(words(key, chance=percent(toll.knock_out, words)))
    return words("labelled", label=toll.name, text=words.join(parts, " · ")) if parts else None
