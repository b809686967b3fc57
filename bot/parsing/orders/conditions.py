"""The conditions of an order. Within one, the words may come in any order."""

from collections.abc import Sequence
from typing import cast

from bot.parsing.orders.tokens import names_in, not_understood, parted, roles, typed
from bot.parsing.tagging.tokens import Token
from rules import limits
from rules.orders import parts
from rules.refusal import Refusal

_SMALL = {"if", "article", "some", "filler", "on", "or"}
_SUBJECT = {"group", "fighter"}
_FIGURE = {"measure", "compare", "number", "percent", "fraction"}
_KNOWN = {
    *(_SMALL | _SUBJECT | _FIGURE),
    *("status", "not", "none", "hurt", "unhurt", "no_mana", "parity", "ordinal"),
}


def conditions_of(
    tokens: Sequence[Token], earlier: parts.Whom | None = None
) -> tuple[parts.Condition, ...]:
    """`earlier` is who "he" or "she" would be."""
    clauses = [part for part in parted(tokens, "and", "comma") if part]
    if not clauses:
        raise not_understood(tokens)
    if len(clauses) > parts.MOST_CONDITIONS:
        raise Refusal("orders-too-many-conditions", limit=parts.MOST_CONDITIONS)
    return tuple(_Clause(part, earlier).condition() for part in clauses)


class _Clause:
    def __init__(self, tokens: Sequence[Token], earlier: parts.Whom | None) -> None:
        self._tokens, self._earlier = tokens, earlier
        self._roles = roles(tokens) - _SMALL

    def condition(self) -> parts.Condition:
        if unknown := [t for t in self._tokens if t.role not in _KNOWN and t.role != "pronoun"]:
            raise Refusal("orders-unknown-words", words=tuple(t.typed.strip() for t in unknown))
        who, said = self._who(), self._roles - _SUBJECT - {"pronoun"}
        measure = self._one("measure")
        if said - {"not", "none"} == {"status"} and who != parts.SELF:
            return self._status(who)
        if not said and who != parts.SELF and any(token.value == "falls" for token in self._tokens):
            return parts.StatusIs(who=who, status="out")
        if said == {"hurt"}:
            return parts.HealthIs(who=who, compare="at_most", amount=int(self._one("hurt")))
        if said == {"unhurt"}:
            return parts.HealthIs(who=who, compare="at_least", amount=100)
        if said == {"no_mana"} and who == parts.SELF:
            return parts.ManaIs(compare="at_most", amount=0)
        if said - {"measure"} == {"parity"} and measure in ("round", "") and who == parts.SELF:
            return parts.EveryOtherRound(odd=self._one("parity") == "odd")
        if measure == "round" and said <= {"measure", "compare", "number", "ordinal"}:
            if who == parts.SELF:
                return parts.RoundIs(compare=self._compare("exactly"), amount=self._amount())
        elif said <= _FIGURE and measure != "round":
            return self._gauge(who, measure)
        raise self._unclear()

    def _status(self, who: parts.Whom) -> parts.StatusIs:
        several = isinstance(who, parts.Among) or len(who.names) > 1
        if "not" in self._roles and several:  # "a foe is not standing" does not say that none is
            raise self._unclear()
        status = cast("parts.Status", self._one("status"))
        return parts.StatusIs(who=who, status=status, negated=bool(self._roles & {"not", "none"}))

    def _gauge(self, who: parts.Whom, measure: str) -> parts.HealthIs | parts.ManaIs:
        amount, percent = self._amount(), bool(self._roles & {"percent", "fraction"})
        if percent and amount > 100:
            raise Refusal("too-high", limit=100)
        if measure == "mana" and who == parts.SELF and "compare" in self._roles:
            return parts.ManaIs(compare=self._compare("exactly"), amount=amount, percent=percent)
        if measure == "mana" or not (measure or percent):
            raise self._unclear()
        # "At 30%" is a threshold that has been reached.
        compare = self._compare("at_least" if percent and amount == 100 else "at_most")
        return parts.HealthIs(who=who, compare=compare, amount=amount, percent=percent)

    def _who(self) -> parts.Whom:
        groups = {token.value for token in self._tokens if token.role == "group"}
        named = [token for token in self._tokens if token.role == "fighter"]
        ors = sum(token.role == "or" for token in self._tokens)
        if ors != max(len(named) - 1, 0) or (named and groups):
            raise self._unclear()
        if named:
            return self._called(named)
        if "pronoun" in self._roles or any(token.value == "he" for token in self._tokens):
            if groups or not isinstance(self._earlier, parts.Called):
                raise self._unclear()
            return self._earlier
        groups -= {"self"} if len(groups) > 1 else set()  # "one of my allies"
        if len(groups) > 1 or self._is_about_all():
            raise self._unclear()
        return parts.Among(group=cast("parts.Group", groups.pop())) if groups else parts.SELF

    def _is_about_all(self) -> bool:
        """No condition says "my allies are down", and "an ally is down" is something else."""
        groups = (t for t in self._tokens if t.value in ("allies", "foes"))
        plural = any(token.plural for token in groups)
        return plural and not roles(self._tokens) & {"some", "none"}

    def _called(self, named: Sequence[Token]) -> parts.Called:
        """Of several goblins, "a goblin" is any, and "the goblin" is ambiguous."""
        for token in named:
            before = self._tokens[: self._tokens.index(token)]
            if len(token.names) > 1 and not roles(before) & {"some", "none"}:
                name = token.typed.strip()
                raise Refusal("sentence-ambiguous", name=name, candidates=token.names)
        return parts.Called(names=names_in(named))

    def _compare(self, unsaid: parts.Comparison) -> parts.Comparison:
        return cast("parts.Comparison", self._one("compare")) or unsaid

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
