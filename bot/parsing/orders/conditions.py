"""The conditions of an order. Each of their words is understood, or they are refused."""

from collections.abc import Sequence
from typing import cast

from bot.parsing.orders.targets import linked
from bot.parsing.orders.tokens import names_in, not_understood, parted, roles, trimmed, typed
from bot.parsing.tagging.tokens import Token
from rules import limits
from rules.copying import replace
from rules.orders import parts
from rules.refusal import Refusal

_SMALL = {"if", "article", "some", "all", "filler", "on", "or"}
_SUBJECT = {"group", "fighter", "link", "pronoun"}
_FIGURE = {"measure", "compare", "number", "percent", "fraction"}
KNOWN = {
    *(_SMALL | _SUBJECT | _FIGURE),
    *("status", "not", "none", "hurt", "unhurt", "no_mana", "any_mana", "parity", "ordinal"),
    *("ready", "ability", "cornered", "no_foe", "no_ally"),
}
_OPPOSITES: dict[parts.Comparison, parts.Comparison] = {
    "under": "at_least",
    "at_least": "under",
    "over": "at_most",
    "at_most": "over",
}


def conditions_of(
    tokens: Sequence[Token], earlier: parts.Whom | None = None
) -> tuple[parts.Condition, ...]:
    """`earlier` is who "he" or "she" would be."""
    clauses = [part for part in parted(tokens, "and", "comma") if part]
    if not clauses:
        raise not_understood(tokens)
    found = []
    for clause, following in zip(clauses, [*clauses[1:], []], strict=True):
        if roles(clause) - _SMALL == {"fighter"} and not _falls(clause):
            # In "if Aria and Borin are down", what is said of him is said of her.
            clause.extend(token for token in following if token.role not in _SUBJECT)
        condition = _Clause(clause, earlier).condition()
        found.append(condition)
        earlier = getattr(condition, "who", None) if "fighter" in roles(clause) else earlier
    turns = [t.value for t in tokens if t.role == "if" and t.value in ("unless", "until")]
    if not turns:
        return tuple(found)
    # The opposite of "this and that" would take two orders.
    if len(turns) > 1 or len(found) > 1 or not (opposite := _opposite(found[0], turns[0])):
        raise Refusal("orders-unclear-condition", words=typed(tokens))
    return (opposite,)


def alternatives(tokens: Sequence[Token]) -> Sequence[Sequence[Token]]:
    """The cases of "if I am hurt or Aria is down", each of which takes an order of its own."""
    cases = [trimmed(case) for case in parted(tokens, "or")]
    if len(cases) == 1 or "none" in roles(tokens):
        return [tokens]
    within = (token for case in cases for token in case)
    mixed = any(t.role in ("and", "comma") or t.value in ("unless", "until") for t in within)
    # In "if Aria is down or hurt", the second case does not stand alone.
    others = any(t.role in _SUBJECT and t.value != "self" for t in tokens) or refers_back(tokens)
    alone = not others or all(roles(case) & {"group", "fighter", "link"} for case in cases[1:])
    whole = all(roles(case) - _SMALL - _SUBJECT or _falls(case) for case in cases)
    return cases if alone and whole and not mixed else [tokens]


def refers_back(tokens: Sequence[Token]) -> bool:
    """Whether "he" or "it" stands for a fighter, as it does not in "it is round 3"."""
    values = {token.value for token in tokens}
    is_it = "it" in values and not values & {"round", "odd", "even"}
    return is_it or "he" in values or "pronoun" in roles(tokens)


def as_prone(tokens: Sequence[Token]) -> list[Token]:
    """With "down" and "à terre" taken to mean knocked over, and not out of the fight."""
    return [replace(t, value="prone") if t.value == "floored" else t for t in tokens]


def is_a_fall(condition: parts.Condition) -> bool:
    return isinstance(condition, parts.StatusIs) and condition.means_gone


def _opposite(condition: parts.Condition, turn: str) -> parts.Condition | None:
    match condition:
        case parts.RoundIs(compare="exactly") if turn == "until":
            return condition.model_copy(update={"compare": "at_most"})
        case parts.StatusIs() | parts.AbilityIs():
            return condition.model_copy(update={"negated": not condition.negated})
        case parts.HealthIs(who=who) if _is_several(who):
            return None
        case parts.HealthIs() | parts.ManaIs() | parts.RoundIs() if condition.compare in _OPPOSITES:
            return condition.model_copy(update={"compare": _OPPOSITES[condition.compare]})
    return None


def _is_several(who: parts.Whom) -> bool:
    return (isinstance(who, parts.Among) and who != parts.SELF) or (
        isinstance(who, parts.Called) and len(who.names) > 1
    )


def _falls(tokens: Sequence[Token]) -> bool:
    return any(token.value == "falls" for token in tokens)


class _Clause:
    def __init__(self, tokens: Sequence[Token], earlier: parts.Whom | None) -> None:
        self._tokens, self._earlier = tokens, earlier
        self._roles = roles(tokens) - _SMALL

    def condition(self) -> parts.Condition:
        known = KNOWN if "ready" in self._roles else KNOWN - {"ability"}
        if unknown := [t for t in self._tokens if t.role not in known]:
            raise Refusal("orders-unknown-words", words=tuple(t.typed.strip() for t in unknown))
        if "ready" in self._roles:
            return self._ready()
        who, said = self._who(), self._roles - _SUBJECT
        measure = self._one("measure")
        if who == parts.SELF and self._status(said) == "adjacent":  # "si je suis au contact"
            negated = "not" in said or "none" in said
            return parts.StatusIs(who=parts.ANY_FOE, status="adjacent", negated=negated)
        status = self._status(said)
        if status and (who != parts.SELF or (status == "hidden" and "none" not in said)):
            return self._status_of(who, status)
        cornered = {"cornered"} if any(t.value == "cornered" for t in self._tokens) else set()
        if who == parts.SELF and said | cornered == {"cornered"}:
            return parts.Cornered()
        if cornered:
            raise self._unclear()
        if self._roles == {"no_foe"}:
            return parts.StatusIs(who=parts.ANY_FOE, status="standing", negated=True)
        if self._roles == {"no_ally"}:
            return parts.StatusIs(who=parts.Among(group="allies"), status="standing", negated=True)
        if self._is_about_all():
            raise self._unclear()
        if said == {"hurt"}:
            return parts.HealthIs(who=who, compare="at_most", amount=int(self._one("hurt")))
        if said == {"unhurt"}:
            return parts.HealthIs(who=who, compare="at_least", amount=100)
        if said == {"no_mana"} and who == parts.SELF:
            return parts.ManaIs(compare="at_most", amount=0)
        if said == {"any_mana"} and who == parts.SELF:
            return parts.ManaIs(compare="over", amount=0)
        if said - {"measure"} == {"parity"} and measure in ("round", "") and who == parts.SELF:
            return parts.EveryOtherRound(odd=self._one("parity") == "odd")
        if measure == "round" and said <= {"measure", "compare", "number", "ordinal"}:
            if who == parts.SELF:
                return parts.RoundIs(compare=self._compare("exactly"), amount=self._amount())
        elif said <= _FIGURE and measure != "round":
            return self._gauge(who, measure)
        raise self._unclear()

    def _ready(self) -> parts.AbilityIs:
        names = names_in([token for token in self._tokens if token.role == "ability"])
        others = any(t.role == "group" and t.value != "self" for t in self._tokens)
        if (
            len(names) != 1
            or others
            or self._roles - {"ready", "ability", "not", "pronoun", "group"}
        ):
            raise self._unclear()
        return parts.AbilityIs(ability=names[0], negated="not" in self._roles)

    def _status(self, said: set[str]) -> parts.Status | None:
        if said - {"not", "none"} == {"status"}:
            status = self._one("status")
            return "out" if status == "floored" else cast("parts.Status", status)
        return "out" if not said and _falls(self._tokens) else None

    def _status_of(self, who: parts.Whom, status: parts.Status) -> parts.StatusIs:
        denials = [token for token in self._tokens if token.role in ("not", "none")]
        last = max(at for at, t in enumerate(self._tokens) if t.role == "status" or _falls([t]))
        if (
            roles(self._tokens[last:]) & _SUBJECT  # they belong to the action that follows
            or ("not" in self._roles and _is_several(who))  # it does not say that none is
            or (self._is_about_all() and (denials or status != "out"))
        ):
            raise self._unclear()
        if self._is_about_all():
            return parts.StatusIs(who=who, status="standing", negated=True)
        return parts.StatusIs(who=who, status=status, negated=bool(denials))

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
        links = [token for token in self._tokens if token.role == "link"]
        pronoun = refers_back(self._tokens)
        subjects = len(links) + sum(map(bool, (named, groups, pronoun)))
        if ors != max(len(named) - 1, 0) or subjects > 1:
            raise self._unclear()
        if named:
            return self._called(named)
        if links:
            return linked(links[0])
        if pronoun:
            if self._earlier is None or getattr(self._earlier, "pick", "any") != "any":
                raise self._unclear()
            return self._earlier
        groups -= {"self"} if len(groups) > 1 else set()  # "one of my allies"
        if len(groups) > 1:
            raise self._unclear()
        return parts.Among(group=cast("parts.Group", groups.pop())) if groups else parts.SELF

    def _is_about_all(self) -> bool:
        """As in "the goblins are down", which is not "a goblin is down"."""
        groups = (t for t in self._tokens if t.value in ("allies", "foes") or len(t.names) > 1)
        plural = any(token.plural for token in groups) or "all" in roles(self._tokens)
        return plural and not roles(self._tokens) & {"some", "none"}

    def _called(self, named: Sequence[Token]) -> parts.Called:
        """Of several goblins, "a goblin" is any, and "the goblin" is ambiguous."""
        for token in named:
            before = self._tokens[: self._tokens.index(token)]
            if len(token.names) > 1 and not (token.plural or roles(before) & {"some", "none"}):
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
