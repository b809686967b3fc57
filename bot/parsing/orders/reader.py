"""Cutting a text into orders, and each order into its conditions and its action."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

from bot.parsing.orders.conditions import conditions_of
from bot.parsing.orders.deeds import DeedReader, is_hostile
from bot.parsing.orders.sentence import rested
from bot.parsing.orders.targets import subject_of
from bot.parsing.orders.tokens import not_understood, parted, roles, tokens_of, trimmed, typed
from bot.parsing.tagging.post import unescaped
from bot.parsing.tagging.tokens import Token
from bot.text.names import fold
from bot.text.words import LANGUAGES, Words
from rules.model.fighter import Fighter
from rules.orders import parts
from rules.orders.tactics import TACTICS
from rules.refusal import Refusal
from rules.visibility.view import FightView

LONGEST = 4000  # what a form's field holds
_BULLET = re.compile(r"^[ \t]*(?:\d{1,2}[.)]|[-•*])[ \t]+", re.MULTILINE)
_GAUGES = {"compare", "measure", "percent", "fraction", "no_mana", "parity"}
_LONGEST_CONDITIONS = 40  # tokens, where no punctuation ends them

_Halves = tuple[tuple[parts.Condition, ...], Sequence[Token]]


def read_orders(text: str, view: FightView, actor: Fighter) -> parts.Orders:
    """One order a line or between semicolons, or else the name of a ready-made tactic."""
    if len(text) > LONGEST:
        raise Refusal("too-long", limit=LONGEST)
    for tactic, ready_made in TACTICS.items():
        if fold(text) in (fold(Words(language)(f"tactic-{tactic}")) for language in LANGUAGES):
            return ready_made
    text = unescaped(_BULLET.sub("", unicodedata.normalize("NFC", text)))
    reader = _OrdersReader(view, rested(actor))
    for line in parted(tokens_of(text, view, actor), "end"):
        try:
            reader.add_line(line)
        except Refusal as refusal:
            refusal.details["place"] = typed(line)[:80]
            raise
    if not reader.orders:
        raise Refusal("orders-empty")
    return parts.Orders(orders=tuple(reader.orders))


class _OrdersReader:
    def __init__(self, view: FightView, actor: Fighter) -> None:
        self.view, self.actor = view, actor
        self.orders: list[parts.Order] = []

    def add_line(self, line: Sequence[Token]) -> None:
        first, *others = map(trimmed, parted(line, "else"))
        if first:
            self._add(self._order(first, None))
        for index, tokens in enumerate(others):
            if not tokens:
                raise not_understood(line)
            previous = self.orders[-1] if self.orders else None
            order = self._order(tokens, previous)
            if previous and previous.when and not order.when:
                order = self._bound(order, tokens, previous, same_line=bool(first or index))
            self._add(order)

    def _add(self, order: parts.Order) -> None:
        if len(self.orders) == parts.MOST_ORDERS:
            raise Refusal("orders-too-many", limit=parts.MOST_ORDERS)
        self.orders.append(order)

    def _bound(
        self, order: parts.Order, tokens: Sequence[Token], previous: parts.Order, *, same_line: bool
    ) -> parts.Order:
        """What follows "else" has no condition, unless it is a substitute on the same line.

        In "under 30%: potion, else flee" the flight stands in for the potion, and so keeps its
        condition: nobody means to flee at full health. So does an action aimed at "him".
        """
        remedy = isinstance(previous.then, parts.UseNamed | parts.UseBest)
        peaceful = not any(is_hostile(each.then, self.actor) for each in (previous, order))
        if "pronoun" in roles(tokens) or (remedy and peaceful and same_line):
            return parts.Order(when=previous.when, then=order.then)
        if remedy and peaceful and order.then == parts.Plain(do="flee"):
            raise Refusal("orders-else-flee")
        return order

    def _order(self, tokens: Sequence[Token], previous: parts.Order | None) -> parts.Order:
        if halves := _conditions_first(tokens):
            return parts.Order(when=halves[0], then=self._deed(*halves, previous))
        return self._conditions_last(tokens, previous) or parts.Order(
            then=self._deed((), tokens, previous)
        )

    def _conditions_last(
        self, tokens: Sequence[Token], previous: parts.Order | None
    ) -> parts.Order | None:
        """As in "attack the Ogre if he is standing" and "potion under 30%"."""
        marks = [at for at, token in enumerate(tokens) if token.role == "if"]
        if marks:
            action = trimmed(tokens[: marks[0]])
            named = [token.names for token in action if token.role == "fighter"]
            when = conditions_of(
                tokens[marks[0] :], parts.Called(names=named[0]) if named else None
            )
            return parts.Order(when=when, then=self._deed(when, action, previous))
        at = next((at for at, token in enumerate(tokens) if token.role in _GAUGES), 0)
        try:
            when = conditions_of(tokens[at:])
        except Refusal:
            return None
        return parts.Order(when=when, then=self._deed(when, trimmed(tokens[:at]), previous))

    def _deed(
        self, when: Sequence[parts.Condition], tokens: Sequence[Token], previous: parts.Order | None
    ) -> parts.Deed:
        if not tokens:
            raise Refusal("orders-needs-action")
        subject, before = subject_of(when), previous.then if previous else None
        if not when and "pronoun" in roles(tokens):
            subject = getattr(before, "target", None)
        return DeedReader(tokens, self.view, self.actor, subject, before).deed()


def _conditions_first(tokens: Sequence[Token]) -> _Halves | None:
    """The longest start that reads as conditions. Where there is punctuation, it ends them."""
    marks = [at for at, token in enumerate(tokens) if token.role in ("then", "comma")]
    announced = tokens[0].role == "if"
    if not (marks or announced or tokens[0].role in _GAUGES):
        return None
    for at in reversed(marks or range(1, min(len(tokens), _LONGEST_CONDITIONS) + 1)):
        with suppress(Refusal):
            return conditions_of(tokens[:at]), trimmed(tokens[at:])
    head = tokens[: marks[0]] if marks else tokens
    heading = marks and tokens[marks[0]].role == "then" and roles(head) & _GAUGES
    if announced or heading or tokens[0].role in _GAUGES:
        conditions_of(head)  # to say what is wrong with them
    return None
