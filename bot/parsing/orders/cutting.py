"""Cutting a line into orders, and each order into its timing, its conditions and its action."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from bot.parsing.orders.conditions import KNOWN, alternatives, conditions_of, is_a_fall, refers_back
from bot.parsing.orders.targets import lone_choice
from bot.parsing.orders.timing import TIMING
from bot.parsing.orders.tokens import not_understood, parted, roles, trimmed
from bot.parsing.tagging.tokens import Token
from rules.orders.parts import Called
from rules.refusal import Refusal

Tokens = Sequence[Token]
# How an order hangs on the one before. After `target`, it is the same order for someone else.
Join = Literal["none", "else", "target", "then", "and"]

GAUGES = {"compare", "measure", "percent", "fraction", "no_mana", "parity"}
_LINKS = ("comma", "then", "next", "and", "or")
_LONGEST_CONDITIONS = 40  # tokens
_MOST_CUTS = 30  # tried in one order
_ANYONE = Called(names=("?",))  # for a pronoun, while only the shape of a condition matters


@dataclass(frozen=True)
class Piece:
    """The words of one order."""

    timing: Tokens
    before: Tokens  # the conditions that come before the action
    action: Tokens
    after: Tokens
    join: Join
    ends_with_timing: bool


def pieces_of(line: Tokens) -> Iterator[Piece]:
    first, *others = map(trimmed, parted(line, "else"))
    if first:
        yield from _cut(first, "none")
    for tokens in others:
        if not tokens:
            raise not_understood(line)
        yield from _cut(tokens, "else")


def _cut(tokens: Tokens, join: Join) -> Iterator[Piece]:
    while tokens:
        if tokens[0].role == "next":
            tokens, join = trimmed(tokens[1:]), "then"
            continue
        cut = next(_cuts(tokens), None)
        yield _piece(trimmed(cut[0]) if cut else tokens, join)
        if cut is None:
            return
        _, tokens, join = cut


def _cuts(tokens: Tokens) -> Iterator[tuple[Tokens, Tokens, Join]]:
    """Each place where a second order starts: what comes before, what follows, and how."""
    untimed = _untimed(tokens)
    in_conditions = set(map(id, untimed[: _leading(untimed)]))
    places = [
        at
        for at in range(1, len(tokens))
        if tokens[at].role in (*_LINKS, "if")
        and tokens[at - 1].role not in _LINKS
        and id(tokens[at]) not in in_conditions
    ]
    for at in places[:_MOST_CUTS]:
        links = list(takewhile(lambda token: token.role in _LINKS, tokens[at:]))
        head, tail = tokens[:at], tokens[at + len(links) :]
        if not tail or any(link.typed.startswith(":") for link in links):
            continue
        try:
            join = _join(_piece(head), roles(links), tail)
        except Refusal:
            continue
        if join:
            yield head, tail, join


def _join(head: Piece, links: set[str], tail: Tokens) -> Join | None:
    if not head.action or (head.after and not _are_conditions(head.after)):
        return None
    if head.after and links == {"and"} and _are_conditions(_untimed(_first_clause(tail))):
        return None  # one more condition
    in_turn = bool(links & {"then", "next"})
    join: Join = "then" if in_turn else "and"
    if led := _leading(untimed := _untimed(tail)):
        action = _first_clause(trimmed(untimed[led:]))
        if not action or (untimed[0].value in ("unless", "until") and not head.after):
            return None
        if lone_choice(action) and (refers_back(untimed[:led]) or not links):
            # "Goblin 1, if he falls Goblin 2", unlike "Goblin 1 if he stands, then Goblin 2".
            return join if all(map(is_a_fall, conditions_of(untimed[:led], _ANYONE))) else None
        return join if links else None
    clause = _piece(_first_clause(tail))
    if not links or "combo" in roles(head.action) or not untimed:
        return None
    if lone_choice(clause.action) and roles(head.action) & {"fighter", "group", "pick", "link"}:
        if in_turn and (head.ends_with_timing or any(t.value == "until" for t in head.after)):
            return "then"
        return "target" if in_turn or _lists_targets(head, links, clause, tail) else None
    ends = head.after or head.timing or "round" in (token.value for token in head.before)
    stands_alone = clause.after or clause.timing or head.after or head.ends_with_timing
    return join if (in_turn and ends) or stands_alone else None


def _lists_targets(head: Piece, links: set[str], clause: Piece, tail: Tokens) -> bool:
    """One after another, where the sentence would take them as one description or all at once."""
    if "or" in links:
        described = roles([*head.action, *clause.action]) & {"pick", "link"}
        return "comma" in links or refers_back(clause.after) or bool(described)
    all_at_once = roles(head.action) & {"ability", "role"} or "and" in roles(tail)
    return links == {"comma"} and not all_at_once


def _first_clause(tokens: Tokens) -> Tokens:
    return list(takewhile(lambda token: token.role not in _LINKS, tokens))


def _untimed(tokens: Tokens) -> Tokens:
    return trimmed([token for token in tokens if token.role not in TIMING])


def _piece(tokens: Tokens, join: Join = "none") -> Piece:
    timing, rest = [token for token in tokens if token.role in TIMING], _untimed(tokens)
    led = _leading(rest)
    before, rest = rest[:led], trimmed(rest[led:])
    at = _trailing(rest)
    ends_with_timing = bool(tokens) and tokens[-1].role in TIMING
    return Piece(timing, before, trimmed(rest[:at]), rest[at:], join, ends_with_timing)


def _leading(tokens: Tokens) -> int:
    """How many of the first tokens read as conditions. Punctuation ends them, if it can."""
    if not tokens:
        return 0
    known = (*KNOWN, "and", "comma")
    run = list(takewhile(lambda token: token.role in known, tokens[:_LONGEST_CONDITIONS]))
    marks = [at for at, token in enumerate(tokens) if token.role in ("then", "comma")]
    marks = [at for at in marks if roles(tokens[at + 1 : at + 3]) != {"or", "if"}]
    for at in reversed(marks):
        if at <= len(run) and _are_conditions(tokens[:at]):
            return at
    head = tokens[: marks[0]] if marks else tokens
    titled = bool(marks) and tokens[marks[0]].typed.startswith(":")
    announced = tokens[0].role == "if" or tokens[0].role in GAUGES
    if not titled and (announced or roles(run) & GAUGES):
        for at in range(min(len(run), len(head)), 0, -1):
            last = tokens[at - 1]  # which may be the action's first word
            opens = last.role in ("article", "some", "on") or last.value == "self"
            if not opens and _are_conditions(run[:at]):
                if marks and "on" in roles(tokens[at : at + 1]):  # "if he concentrates on Aria, …"
                    break
                return at
    if announced or (titled and roles(head) & GAUGES):
        conditions_of(head, _ANYONE)  # to say what is wrong with them
    return 0


def _trailing(tokens: Tokens) -> int:
    """Where they start in "attack the Ogre if he is standing" and in "potion at 30%"."""
    end = next((at for at, token in enumerate(tokens) if token.role == "if"), len(tokens))
    states = GAUGES | {"hurt", "unhurt"}
    at = next((at for at, token in enumerate(tokens[:end]) if token.role in states), 0)
    while at > 1 and tokens[at - 1].role in ("number", "ordinal", "article", "on", "filler"):
        at -= 1
    return at if at and _are_conditions(tokens[at:]) else end


def _are_conditions(tokens: Tokens) -> bool:
    try:
        for case in alternatives(tokens[: 2 * _LONGEST_CONDITIONS]):
            conditions_of(case, _ANYONE)
    except Refusal:
        return False
    return True
