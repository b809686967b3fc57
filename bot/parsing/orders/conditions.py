"""The conditions of an order. Within one, the words may come in any order."""

from collections.abc import Sequence
from typing import cast

from bot.parsing.orders.tokens import names_in, not_understood, parted, roles, typed
from bot.parsing.tagging.tokens import Token
from rules import limits
from rules.orders.parts import (
    MOST_CONDITIONS,
    SELF,
    Among,
    Called,
    Comparison,
    Condition,
    EveryOtherRound,
    Group,
    HealthIs,
    ManaIs,
    RoundIs,
    Status,
    StatusIs,
    Whom,
)
from rules.refusal import Refusal

_SMALL = {"if", "article", "some", "filler", "on", "or"}
_SUBJECT = {"group", "fighter"}
_FIGURE = {"measure", "compare", "number", "percent", "fraction"}
_KNOWN = {
    *(_SMALL | _SUBJECT | _FIGURE),
    *("status", "not", "none", "hurt", "unhurt", "no_mana", "parity", "ordinal"),
}


def conditions_of(tokens: Sequence[Token], earlier: Whom | None = None) -> tuple[Condition, ...]:
    """`earlier` is who "he" or "she" would be."""
    parts = [part for part in parted(tokens, "and", "comma") if part]
    if not parts:
        raise not_understood(tokens)
    if len(parts) > MOST_CONDITIONS:
        raise Refusal("orders-too-many-conditions", limit=MOST_CONDITIONS)
    return tuple(_Clause(part, earlier).condition() for part in parts)


class _Clause:
    def __init__(self, tokens: Sequence[Token], earlier: Whom | None) -> None:
        self._tokens, self._earlier = tokens, earlier
        self._roles = roles(tokens) - _SMALL

    def condition(self) -> Condition:
        if unknown := [t for t in self._tokens if t.role not in _KNOWN and t.role != "pronoun"]:
            raise Refusal("orders-unknown-words", words=tuple(t.typed.strip() for t in unknown))
        who, said = self._who(), self._roles - _SUBJECT - {"pronoun"}
        measure = self._one("measure")
        if said - {"not", "none"} == {"status"} and who != SELF:
            return self._status(who)
        if not said and who != SELF and any(token.value == "falls" for token in self._tokens):
            return StatusIs(who=who, status="out")
        if said == {"hurt"}:
            return HealthIs(who=who, compare="at_most", amount=int(self._one("hurt")))
        if said == {"unhurt"}:
            return HealthIs(who=who, compare="at_least", amount=100)
        if said == {"no_mana"} and who == SELF:
            return ManaIs(compare="at_most", amount=0)
        if said - {"measure"} == {"parity"} and measure in ("round", "") and who == SELF:
            return EveryOtherRound(odd=self._one("parity") == "odd")
        if measure == "round" and said <= {"measure", "compare", "number", "ordinal"}:
            if who == SELF:
                return RoundIs(compare=self._compare("exactly"), amount=self._amount())
        elif said <= _FIGURE and measure != "round":
            return self._gauge(who, measure)
        raise self._unclear()

    def _status(self, who: Whom) -> StatusIs:
        several = isinstance(who, Among) or len(who.names) > 1
        if "not" in self._roles and several:  # "a foe is not standing" does not say that none is
            raise self._unclear()
        status = cast("Status", self._one("status"))
        return StatusIs(who=who, status=status, negated=bool(self._roles & {"not", "none"}))

    def _gauge(self, who: Whom, measure: str) -> HealthIs | ManaIs:
        amount, percent = self._amount(), bool(self._roles & {"percent", "fraction"})
        if percent and amount > 100:
            raise Refusal("too-high", limit=100)
        if measure == "mana" and who == SELF and "compare" in self._roles:
            return ManaIs(compare=self._compare("exactly"), amount=amount, percent=percent)
        if measure == "mana" or not (measure or percent):
            raise self._unclear()
        # "At 30%" is a threshold that has been reached.
        compare = self._compare("at_least" if percent and amount == 100 else "at_most")
        return HealthIs(who=who, compare=compare, amount=amount, percent=percent)

    def _who(self) -> Whom:
        groups = {token.value for token in self._tokens if token.role == "group"}
        named = [token for token in self._tokens if token.role == "fighter"]
        ors = sum(token.role == "or" for token in self._tokens)
        if ors != max(len(named) - 1, 0) or (named and groups):
            raise self._unclear()
        if named:
            return self._called(named)
        if "pronoun" in self._roles or any(token.value == "he" for token in self._tokens):
            if groups or not isinstance(self._earlier, Called):
                raise self._unclear()
            return self._earlier
        groups -= {"self"} if len(groups) > 1 else set()  # "one of my allies"
        if len(groups) > 1 or self._is_about_all():
            raise self._unclear()
        return Among(group=cast("Group", groups.pop())) if groups else SELF

    def _is_about_all(self) -> bool:
        """No condition says "my allies are down", and "an ally is down" is something else."""
        groups = (t for t in self._tokens if t.value in ("allies", "foes"))
        plural = any(token.plural for token in groups)
        return plural and not roles(self._tokens) & {"some", "none"}

    def _called(self, named: Sequence[Token]) -> Called:
        """Of several goblins, "a goblin" is any, and "the goblin" is ambiguous."""
        for token in named:
            before = self._tokens[: self._tokens.index(token)]
            if len(token.names) > 1 and not roles(before) & {"some", "none"}:
                name = token.typed.strip()
                raise Refusal("sentence-ambiguous", name=name, candidates=token.names)
        return Called(names=names_in(named))

    def _compare(self, unsaid: Comparison) -> Comparison:
        return cast("Comparison", self._one("compare")) or unsaid

    def _amount(self) -> int:
        figures = [t.value for t in self._tokens if t.role in ("number", "fraction", "ordinal")]
        if len(figures) != 1 or not figures[0].isdecimal():
            raise self._unclear()
        if int(figures[0]) > limits.AMOUNT:
            raise Refusal("too-high", limit=limits.AMOUNT)
        return int(figures[0])

    def _one(self, role: str) -> str:
        values = {token.value for token in self._tokens if token.role == role}
        if len(values) > 1:
            raise self._unclear()
        return next(iter(values), "")

    def _unclear(self) -> Refusal:
        return Refusal("orders-unclear-condition", words=typed(self._tokens))
