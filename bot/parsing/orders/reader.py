"""Reading a text as orders, each in the light of the one before."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

from bot.parsing.orders import doubts, timing
from bot.parsing.orders.conditions import (
    alternatives,
    as_prone,
    conditions_of,
    is_a_fall,
    refers_back,
)
from bot.parsing.orders.cutting import Piece, Tokens, pieces_of
from bot.parsing.orders.deeds import DeedReader, has_pronoun
from bot.parsing.orders.doubts import OrderDoubt, is_hostile
from bot.parsing.orders.sentence import rested
from bot.parsing.orders.targets import choice_of, lone_choice, mentioned, subject_of
from bot.parsing.orders.tokens import parted, roles, tokens_of, trimmed, typed
from bot.parsing.tagging.post import unescaped
from bot.text.names import fold
from bot.text.words import LANGUAGES, Words
from rules.copying import replace
from rules.model.fighter import Fighter
from rules.model.sheet import named, names_of
from rules.orders import parts
from rules.orders.parts import Condition, Order
from rules.orders.precedence import gives_way, in_working_order
from rules.orders.tactics import TACTICS
from rules.refusal import Refusal
from rules.visibility.view import FightView

LONGEST = 4000  # what a form's field holds
_BULLET = re.compile(r"^[ \t]*(?:\d{1,2}[.)]|[-•*])[ \t]+", re.MULTILINE)
_ROUNDS = (parts.RoundIs, parts.EveryOtherRound, parts.EveryFewRounds)
_FLEE = parts.Plain(do="flee")
_SURRENDER = parts.Plain(do="surrender")


@dataclass(frozen=True)
class OrdersReading:
    orders: parts.Orders
    doubts: tuple[OrderDoubt, ...] = ()  # with any, ask before saving


def read(text: str, view: FightView, actor: Fighter, next_turn: int | None = None) -> OrdersReading:
    """One order a line or a sentence, or else the name of a ready-made tactic.

    `next_turn` is the round in which the actor plays next, by default this one.
    """
    reading = _read(text, view, actor, next_turn)
    found = (*reading.doubts, *doubts.about(reading.orders, view, actor))
    return OrdersReading(reading.orders, tuple(dict.fromkeys(found)))


def read_orders(text: str, view: FightView, actor: Fighter) -> parts.Orders:
    """Where nobody can be asked: a text that is not wholly understood is refused."""
    reading = _read(text, view, actor, None)
    if reading.doubts:
        raise Refusal("orders-unsure", words=reading.doubts[0].words)
    return reading.orders


def _read(text: str, view: FightView, actor: Fighter, next_turn: int | None) -> OrdersReading:
    if len(text) > LONGEST:
        raise Refusal("too-long", limit=LONGEST)
    for tactic, ready_made in TACTICS.items():
        if fold(text) in (fold(Words(language)(f"tactic-{tactic}")) for language in LANGUAGES):
            return OrdersReading(ready_made)
    text = unescaped(_BULLET.sub("", unicodedata.normalize("NFC", text)))
    now = timing.Now(max(1, view.round), next_turn or max(1, view.round))
    reader = _OrdersReader(view, rested(actor), now)
    lines = [line for line in parted(tokens_of(text, view, actor), "end") if trimmed(line)]
    for line in lines:
        try:
            reader.add_line(line, is_last=line is lines[-1])
        except Refusal as refusal:
            refusal.details["place"] = typed(line)[:80]
            raise
    if not reader.orders:
        raise Refusal("orders-empty")
    return OrdersReading(parts.Orders(orders=tuple(reader.orders)), tuple(reader.doubts))


class _OrdersReader:
    def __init__(self, view: FightView, actor: Fighter, now: timing.Now) -> None:
        self.view, self.actor, self.now = view, actor, now
        self.orders: list[Order] = []
        self.doubts: list[OrderDoubt] = []
        self._has_an_end = False  # the last order was given for a time, or "until" something
        self._leading: tuple[Condition, ...] = ()  # the conditions that opened this list of targets
        self._has_cases = False  # the last order is one of several that "or" made
        self._first_step = 0  # the index of the order that opened this run of "then"
        self._steps: list[int] = []  # this line's orders that follow "then" at no known round

    @property
    def _previous(self) -> Order | None:
        return self.orders[-1] if self.orders else None

    def add_line(self, line: Tokens, *, is_last: bool) -> None:
        if unknown := [token for token in line if token.role == "no_pick"]:
            raise Refusal("orders-no-such-pick", words=typed(unknown[:1]))
        self._steps = []
        for index, piece in enumerate(pieces_of(line)):
            if piece.join not in ("then", "target"):
                self._first_step = len(self.orders)
            cases = list(product(alternatives(piece.before), alternatives(piece.after)))
            for before, after in cases:
                case = replace(piece, before=before, after=after)
                try:
                    self._add(case, same_line=index > 0, is_last=is_last)
                except Refusal as refusal:
                    if not self._add_in_turn(case):
                        raise refusal from None
                self._has_cases = len(cases) > 1
        for at in self._steps:
            steps = parts.Orders(orders=tuple(self.orders[at - 1 : at + 1]))
            if in_working_order(steps, self.actor) != steps:
                raise Refusal("orders-no-sequence")

    def _add_in_turn(self, piece: Piece) -> bool:
        """Two actions that make no one command, as in "rage, then attack", as two orders."""
        steps = [step for step in map(trimmed, parted(piece.action, "then", "next")) if step]
        if not 1 < len(steps) <= parts.MOST_ORDERS:
            return False
        try:
            for index, step in enumerate(steps):
                if index:
                    self._follow_on(step)
                self._add(replace(piece, action=step, join="none"), same_line=True, is_last=False)
        except Refusal:
            return False
        return True

    def _add(self, piece: Piece, *, same_line: bool, is_last: bool) -> None:
        if len(self.orders) == parts.MOST_ORDERS:
            raise Refusal("orders-too-many", limit=parts.MOST_ORDERS)
        previous, order = self._previous, self._on_the_prone(piece) or self._order(piece)
        when = order.when
        if previous and piece.join != "none":
            if piece.join == "then" and not (when or self._has_an_end):
                self._follow_on(piece.action)
            if piece.join != "else" and lone_choice(piece.action):
                afterwards = piece.join == "then" and self._has_an_end
                when = (*(self._leading if afterwards else _shared(previous)), *when)
            elif previous.when and not when and not self._has_an_end:
                bound = self._is_bound(order, piece, previous, same_line=same_line, is_last=is_last)
                when = previous.when if bound else ()
        if self._has_cases and when != order.when:  # it would hang on the last case alone
            raise Refusal("orders-cases-alone")
        place = len(self.orders)
        if previous and (previous.then, order.then) == (_FLEE, _SURRENDER) and piece.join == "else":
            # A flight that fails is still played, so the surrender must be tried before it.
            when = (*dict.fromkeys((*previous.when, *when, parts.Cornered())),)
            place -= 1
        if len(when) > parts.MOST_CONDITIONS:
            raise Refusal("orders-too-many-conditions", limit=parts.MOST_CONDITIONS)
        self.orders.insert(place, Order(when=when, then=order.then))
        until = any(token.value == "until" for token in (*piece.before, *piece.after))
        self._has_an_end = until or timing.last_round(when) is not None

    def _follow_on(self, action: Tokens) -> None:
        """Make way for an action that comes after "then"."""
        *earlier, last = self.orders[self._first_step :] or self.orders[-1:]
        if self._is_free(last):
            return
        if gives_way(last.then):
            self.doubts.append(OrderDoubt("again", str(len(self.orders))))
            return
        target = getattr(last.then, "target", None)
        until_it_falls = is_hostile(last.then, self.actor) and isinstance(target, parts.Called)
        start_known = all(self._is_free(each) or timing.last_round(each.when) for each in earlier)
        if last.when or until_it_falls or not start_known:
            self.doubts.append(OrderDoubt("sequence", typed(action)))
            self._steps.append(len(self.orders))
        else:
            turn = timing.first_free(self.orders, self.now.start)
            once = parts.RoundIs(compare="exactly", amount=turn)
            self.orders[-1] = Order(when=(once,), then=last.then)
            self.doubts.append(OrderDoubt("once", str(len(self.orders))))

    def _is_free(self, order: Order) -> bool:
        """Then it leaves the same turn to the next order."""
        ability = named(self.actor.sheet.abilities, getattr(order.then, "ability", None))
        return bool(ability and ability.free)

    def _is_bound(
        self, order: Order, piece: Piece, previous: Order, *, same_line: bool, is_last: bool
    ) -> bool:
        """Whether what follows "else" is a substitute, and so keeps the condition before it.

        In "under 30%: potion, else flee" nobody means to flee at full health. A dodge in that
        place is for any other time, unless later orders are.
        """
        remedy = isinstance(previous.then, parts.UseNamed | parts.UseBest)
        peaceful = not any(is_hostile(each.then, self.actor) for each in (previous, order))
        if "pronoun" in roles(piece.action):
            return True
        if order.then == _SURRENDER:
            if not (previous.then == _FLEE or (remedy and all(map(_is_danger, previous.when)))):
                return False
            if not same_line:
                raise Refusal("orders-else-surrender")
            return True
        if not (remedy and peaceful):
            return False
        if order.then == _FLEE and not same_line:
            raise Refusal("orders-else-flee")
        is_default = isinstance(order.then, parts.Plain) and order.then != _FLEE and is_last
        return same_line and not is_default

    def _on_the_prone(self, piece: Piece) -> Order | None:
        """In "if the orc is down, attack it", it is only prone: nobody strikes the fallen."""
        said = (*piece.before, *piece.after)
        names_its_target = mentioned(piece.action) or has_pronoun(piece.action)
        if not names_its_target or not any(token.value == "floored" for token in said):
            return None
        if self._previous and refers_back(piece.after):  # it may be the target before
            return None
        doubted = len(self.doubts)
        with suppress(Refusal):
            order = self._order(
                replace(piece, before=as_prone(piece.before), after=as_prone(piece.after))
            )
            target = getattr(order.then, "target", None)
            if is_hostile(order.then, self.actor) and isinstance(target, parts.Called):
                prone = parts.StatusIs(who=parts.Called(names=target.names[:1]), status="prone")
                if prone in order.when and not target.names[1:]:
                    return order
        del self.doubts[doubted:]
        return None

    def _order(self, piece: Piece) -> Order:
        if not piece.action:
            raise Refusal("orders-needs-action")
        previous = self._previous.then if self._previous else None
        earlier: parts.Whom | None = getattr(previous, "target", None)
        when = conditions_of(piece.before, earlier) if piece.before else ()
        if piece.before or not lone_choice(piece.action):
            self._leading = tuple(each for each in when if not isinstance(each, _ROUNDS))
        when += self._conditions_after(piece, earlier)
        reader = DeedReader(
            _with_pronouns(piece.action, when, earlier),
            self.view,
            self.actor,
            when,
            choice_of(earlier, names_of(self.view.fighters)) if earlier else None,
            previous,
        )
        deed = reader.deed()
        self.doubts += reader.doubts
        if piece.after:
            deed = _narrowed(deed, when)
        if piece.join == "target" and (piece.timing or not all(map(is_a_fall, when))):
            # It may be meant for every target.
            self.doubts.append(OrderDoubt("guess", typed([*piece.after, *piece.timing])))
        return Order.model_construct(when=self._timed(piece, when, deed), then=deed)

    def _conditions_after(self, piece: Piece, earlier: parts.Whom | None) -> tuple[Condition, ...]:
        """Here "he" is the order's own target, unless it waits for the one before to fall."""
        if not piece.after:
            return ()
        own = mentioned(piece.action)
        when = conditions_of(piece.after, own or earlier)
        if own and earlier and piece.join != "none" and any(map(is_a_fall, when)):
            return conditions_of(piece.after, earlier)
        says_who = roles(piece.after) & {"group", "fighter", "link"}
        if says_who or not own or refers_back(piece.after):
            return when
        if not any(isinstance(each, parts.HealthIs) for each in when):
            return when
        self.doubts.append(OrderDoubt("whose", typed(piece.after)))
        return tuple(
            each.model_copy(update={"who": own}) if isinstance(each, parts.HealthIs) else each
            for each in when
        )

    def _timed(
        self, piece: Piece, when: Sequence[Condition], deed: parts.Deed
    ) -> tuple[Condition, ...]:
        """In "dodge for 2 rounds; brace for 2 rounds", the second starts when the first ends."""
        now = self.now
        if "lasting" in roles(piece.timing) and piece.join != "target":
            now = replace(now, start=timing.first_free(self.orders, now.start))
        if not all(isinstance(each, _ROUNDS) for each in when):
            counted = [token for token in piece.timing if token.role in ("delay", "lasting")]
            self.doubts += [OrderDoubt("from-now", typed(counted))] if counted else []
        once = isinstance(deed, parts.UseNamed | parts.UseBest)
        return timing.timed(piece.timing, when, now, once=once)


def _is_danger(condition: Condition) -> bool:
    return isinstance(condition, parts.HealthIs) and condition.compare in ("under", "at_most")


def _shared(order: Order) -> tuple[Condition, ...]:
    """Those of its conditions that also hold for the next target on its list."""
    target = getattr(order.then, "target", None)
    return tuple(c for c in order.when if getattr(c, "who", parts.SELF) != target)


def _narrowed(deed: parts.Deed, when: Sequence[Condition]) -> parts.Deed:
    """In "heal an ally if he is hurt", not any ally will do."""
    target, subject = getattr(deed, "target", None), subject_of(when, hostile=False)
    if subject and subject.group and target == parts.Among(group=subject.group):
        return deed.model_copy(update={"target": subject.whom(hostile=False)})
    return deed


def _with_pronouns(action: Tokens, when: Sequence[Condition], earlier: parts.Whom | None) -> Tokens:
    """With a name in "her attacker": that of the conditions, or else of the order before."""
    if "their" not in roles(action):
        return action
    subject = subject_of(when, hostile=False)
    names = subject.names if subject else getattr(earlier, "names", ())
    if len(names) != 1:
        raise Refusal("orders-who", words=typed(action))
    return [replace(t, role="link", names=names) if t.role == "their" else t for t in action]
