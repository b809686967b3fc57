"""Timing that is counted from when an order is given, as the rounds that it comes to."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.parsing.orders.tokens import typed
from bot.parsing.tagging.tokens import Token
from rules import limits
from rules.orders.conditions import COMPARE
from rules.orders.parts import Condition, EveryFewRounds, EveryOtherRound, Order, RoundIs
from rules.refusal import Refusal

TIMING = {"delay", "next_round", "lasting", "opening", "every"}


@dataclass(frozen=True)
class Now:
    round: int  # 1 before the fight begins
    start: int  # the first round in which the order could be played


def timed(
    tokens: Sequence[Token], when: Sequence[Condition], now: Now, *, once: bool
) -> tuple[Condition, ...]:
    """The conditions, with those that the timing adds. A delayed ability is used only `once`."""
    said = _counts(tokens)
    if not said:
        return tuple(when)
    stated = next((c for c in when if isinstance(c, RoundIs) and _opens(c)), None)
    first: int | None = None
    if "delay" in said or "next_round" in said:
        first = now.round + said.get("delay", 1)
    elif stated and (stated.compare != "exactly" or "lasting" in said):
        first = stated.amount + (stated.compare == "over")
        when = list(when)
        when.remove(stated)
    start, last = now.start if first is None else first, said.get("opening")
    if "lasting" in said:
        last = start + said["lasting"] - 1
    elif said.keys() == {"next_round"} or (once and said.keys() == {"delay"}):
        last = first
    if max(start, last or 0) > limits.AMOUNT:
        raise Refusal("too-high", limit=limits.AMOUNT)
    return (*_rounds(first, start, last, said.get("every", 1), now), *when)


def last_round(when: Sequence[Condition]) -> int | None:
    """After which these conditions never hold again."""
    ends = (c for c in when if isinstance(c, RoundIs) and c.compare not in ("at_least", "over"))
    return min((c.amount - (c.compare == "under") for c in ends), default=None)


def first_free(orders: Sequence[Order], start: int) -> int:
    """The first round from `start` on that no order has taken for a set time."""
    for order in orders:
        rounds = [each for each in order.when if isinstance(each, RoundIs)]
        last = last_round(rounds)
        covers = all(COMPARE[each.compare](start, each.amount) for each in rounds)
        if last is not None and covers and len(rounds) == len(order.when):
            start = last + 1
    return start


def _opens(condition: RoundIs) -> bool:
    return condition.compare in ("exactly", "at_least", "over")


def _counts(tokens: Sequence[Token]) -> dict[str, int]:
    said = {token.role: int(token.value or 1) for token in tokens}
    clashes = ({"delay", "next_round"}, {"lasting", "opening"})
    if len(said) < len(tokens) or 0 in said.values() or any(c <= said.keys() for c in clashes):
        raise Refusal("orders-unclear-condition", words=typed(tokens))
    if max(said.values(), default=0) > limits.AMOUNT:
        raise Refusal("too-high", limit=limits.AMOUNT)
    return said


def _rounds(
    first: int | None, start: int, last: int | None, every: int, now: Now
) -> list[Condition]:
    if last == start:
        return [RoundIs(compare="exactly", amount=start)]
    found: list[Condition] = []
    waits = first is not None or start > now.round + 1
    if every == 2 and not waits:
        found.append(EveryOtherRound(odd=start % 2 == 1))
    elif every > 1:
        found.append(EveryFewRounds(rounds=every, first=start))
    elif first is not None:
        found.append(RoundIs(compare="at_least", amount=first))
    return found if last is None else [*found, RoundIs(compare="at_most", amount=last)]
