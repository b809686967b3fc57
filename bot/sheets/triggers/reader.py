"""Text to triggers. A line gives its trigger only if all of it was understood."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from bot.sheets.importing.result import Place, Problem
from bot.sheets.triggers import checks
from bot.sheets.triggers.consequences import UNREAD, TriggerClause, clause_in
from bot.sheets.triggers.context import TriggerContext, among, doubt
from bot.sheets.triggers.moments import when_in
from bot.sheets.triggers.tokens import ARRIVAL, JOINT, VERB, Span, respellings
from bot.text.refusals import refusing_invalid
from rules import limits
from rules.copying import replace
from rules.model.sheet import names_of
from rules.model.triggers import Consequence, Trigger, When
from rules.refusal import Refusal

LONGEST = 4_000  # characters of one trigger, as of a form's field

_BULLET = re.compile(r"^(?:[\s>*_•·▪◦●–—\u2600-\u27bf\U0001f300-\U0001faff\ufe0f-]|\d{1,2}[.)]\s)+")
_COLONS = (":", "->", "=>", "→", "=", "—", "–")
_LONGEST_WHEN = 24  # tokens
_MOST_PARTS = 4  # that one consequence may run over: "Poison, 1d4 a turn, 3 turns"


@dataclass(frozen=True)
class Unread:
    text: str  # the whole trigger, as typed
    problem: Problem  # worded as `refused-<reason>`


@dataclass(frozen=True)
class ReadTriggers:
    triggers: tuple[Trigger, ...] = ()
    unread: tuple[Unread, ...] = ()
    doubts: tuple[Problem, ...] = ()  # about `triggers`, each worded as `import-<reason>`


def read(text: str, context: TriggerContext) -> ReadTriggers:
    """A trigger a line. Places count the text's lines. The owner's own are not counted here."""
    called = cache(context.sheet_called or among((), context.language))
    context = replace(context, sheet_called=called)
    triggers: list[Trigger] = []
    unread: list[Unread] = []
    doubts: list[Problem] = []
    for number, typed in _statements(text, context):
        place = Place(line=number)
        try:
            if max(len(triggers), len(unread)) >= limits.TRIGGERS:
                raise Refusal("too-many-triggers", limit=limits.TRIGGERS)
            trigger, found = _trigger(typed, context)
            checks.check(trigger, context.owner)
        except Refusal as refusal:
            unread.append(Unread(typed, Problem.of(refusal, place)))
            continue
        triggers.append(trigger)
        doubts += [replace(d, place=place) for d in found + checks.doubts(trigger, context.owner)]
    return ReadTriggers(tuple(triggers), tuple(unread), tuple(doubts))


def is_a_moment(text: str) -> bool:
    """Whether it says when, and nothing more: "Below 50% HP"."""
    return _is_when(Span.of(_BULLET.sub("", text)), TriggerContext(None, "en"))


def _is_when(span: Span, context: TriggerContext) -> bool:
    try:
        return when_in(span, context) is not None
    except Refusal:
        return True


def _statements(text: str, context: TriggerContext) -> Iterator[tuple[int, str]]:
    """A line that ends on its colon goes on in those below, and a line may hold several."""
    found: list[tuple[int, str]] = []
    listing = False
    for number, raw in enumerate(text.splitlines(), 1):
        line = _BULLET.sub("", raw).strip()
        if not line:
            listing = False
        elif listing and not _is_headed(Span.of(line[:200]), context):
            found[-1] = (
                found[-1][0],
                found[-1][1] + (" " if _is_open(found[-1][1]) else ", ") + line,
            )
        else:
            found += [(number, part) for part in _apart(line, context)]
            listing = _is_open(line)
    yield from found


def _is_open(line: str) -> bool:
    return line.rstrip("*_ ").endswith((":", ","))


def _is_headed(span: Span, context: TriggerContext) -> bool:
    colon = _colon(span)
    return colon is not None and _is_when(span[:colon], context)


def _colon(span: Span) -> int | None:
    return next((at for at, key in enumerate(span[:_LONGEST_WHEN].keys) if key in _COLONS), None)


def _apart(line: str, context: TriggerContext) -> list[str]:
    if len(line) > LONGEST:
        return [line]
    span = Span.of(line)
    cuts = [
        token.end
        for at, token in enumerate(span.tokens)
        if token.kind == "mark" and token.key in ";.|" and _is_headed(span[at + 1 :], context)
        if _colon(span[:at]) is not None
    ]
    return [line[a:b].strip(" |") for a, b in zip([0, *cuts], [*cuts, len(line)], strict=True)]


def _trigger(typed: str, context: TriggerContext) -> tuple[Trigger, list[Problem]]:
    if len(typed) > LONGEST:
        raise Refusal("too-long", limit=LONGEST)
    span = Span.of(typed).trimmed(",;.!")
    refusals = []
    for head, body in _cuts(span):
        if (found := _when(head, context)) is None:
            continue
        when, doubts = found
        try:
            clauses = _clauses(body.trimmed(), when, context)
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        with refusing_invalid():
            trigger = Trigger(when=when, do=tuple(clause.consequence for clause in clauses))
        return trigger, doubts + [each for clause in clauses for each in clause.doubts]
    colon = _colon(span)
    head = span[:colon]
    if refusals and (colon is None or _when(head, context) or refusals[0].reason != UNREAD):
        raise refusals[0]
    raise Refusal("trigger-unknown-when" if colon else "trigger-needs-when", text=head.text)


def _cuts(span: Span) -> Iterator[tuple[Span, Span]]:
    """Where the moment could end and the rest begin; then the other way round."""
    colon = _colon(span)
    if colon:
        yield span[:colon], span[colon + 1 :]
    for end in range(min(colon or _LONGEST_WHEN, len(span) + 1) - 1, 0, -1):
        if not _is_within_a_word(span, end):
            yield span[:end], span[end + span[end:].text.startswith("- ") :]
    for start in range(max(1, len(span) - _LONGEST_WHEN), len(span)):
        if not _is_within_a_word(span, start):
            yield span[start:], span[:start]


def _is_within_a_word(span: Span, at: int) -> bool:
    """Such as `2d6` or `A1`."""
    return at < len(span) and span[at - 1 : at + 1].text.isalnum()


def _when(span: Span, context: TriggerContext) -> tuple[When, list[Problem]] | None:
    if found := when_in(span, context):
        return found
    for other, typed, meant in respellings(span) if len(span) <= _LONGEST_WHEN else ():
        if found := when_in(other, context):
            return found[0], [doubt("respelt", text=typed, meant=meant), *found[1]]
    return None


def _clauses(span: Span, when: When, context: TriggerContext) -> list[TriggerClause]:
    """Each is as short as lets the rest be read."""
    parts = _parts(span, context)
    if not parts:
        raise Refusal("trigger-does-nothing")
    if len(parts) > limits.TRIGGERS * 2:
        raise Refusal("too-many", limit=limits.TRIGGERS)
    refusals: dict[int, Refusal] = {}

    @cache
    def starting(first: int, verb: str) -> tuple[tuple[Span, TriggerClause], ...] | None:
        if first == len(parts):
            return ()
        for last in range(first, min(first + _MOST_PARTS, len(parts))):
            typed = span[parts[first][0] : parts[last][1]]
            try:
                clause = _clause(typed, when, context, verb)
            except Refusal as refusal:
                refusals.setdefault(first, refusal)
                continue
            if (rest := starting(last + 1, clause.verb)) is not None:
                return ((typed, clause), *rest)
        return None

    if (found := starting(0, "")) is None:
        raise refusals[max(refusals)]
    return _arriving_together(found)


def _parts(span: Span, context: TriggerContext) -> list[tuple[int, int]]:
    """Cut at commas and at "and", but not within one of the sheet's names."""
    abilities = names_of(context.owner.abilities) if context.owner else ()
    names = [Span.of(name).keys for name in (*abilities, *names_of(context.own_effects()))]
    parts, start, at, keys = [], 0, 0, span.keys
    while at < len(span):
        if size := max((len(n) for n in names if keys[at : at + len(n)] == n), default=0):
            at += size
            continue
        joint, rest = JOINT.opening(span[at:])
        between = span.line[span.tokens[at].start - 1 : span.tokens[at].end + 1]
        in_a_number = between[:1].isdecimal() and between[-1:].isdecimal() and len(between) == 3
        plus = between == " + " and not span[at + 1 :].text[:1].isdecimal()
        if joint or plus or (keys[at] in (",", ";", ".", "&") and not in_a_number):
            parts.append((start, at))
            start = at = len(span) - len(rest) if joint else at + 1
        else:
            at += 1
    return [(a, b) for a, b in (*parts, (start, len(span))) if a < b]


def _clause(span: Span, when: When, context: TriggerContext, verb: str) -> TriggerClause:
    try:
        return clause_in(span, when, context, verb)
    except Refusal:
        for other, typed, meant in respellings(span) if len(span) <= _LONGEST_WHEN else ():
            with suppress(Refusal):
                clause = clause_in(other, when, context, verb)
                told = doubt("respelt", text=typed, meant=meant)
                return replace(clause, doubts=(told, *clause.doubts))
        raise


def _arriving_together(found: tuple[tuple[Span, TriggerClause], ...]) -> list[TriggerClause]:
    """In "2 Bandits and an Orc arrive at A1", the square is that of all three."""
    clauses = [clause for _, clause in found]
    for at in reversed(range(len(found) - 1)):
        one: Consequence = clauses[at].consequence
        after = clauses[at + 1].consequence
        share_a_verb = not (_has_verb(found[at][0]) and _has_verb(found[at + 1][0]))
        if one.summon and after.summon and share_a_verb and not (one.at or one.side):
            placed = one.model_copy(update={"at": after.at, "side": after.side})
            clauses[at] = replace(clauses[at], consequence=placed)
    return clauses


def _has_verb(span: Span) -> bool:
    return any(VERB.within(span, "summon")) or any(ARRIVAL.within(span))
