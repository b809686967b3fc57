"""Orders in words, which `read_orders` reads back as the same orders."""

from collections.abc import Container
from typing import assert_never

from bot.text.fight import combo_words
from bot.text.markup import Markup
from bot.text.words import Words
from rules.model.combo.plan import NOBODY
from rules.orders import parts
from rules.orders.commands import retarget_combo
from rules.orders.renaming import renamed

# The levels that have a name, by check, comparison, amount and whether that is a percentage.
_STATES = {
    ("health", "at_most", 99, True): "hurt",
    ("health", "at_least", 100, True): "unhurt",
    ("mana", "at_most", 0, False): "no-mana",
    ("mana", "over", 0, False): "some-mana",
}


def describe_orders(
    orders: parts.Orders, words: Words, in_sight: Container[str] | None = None
) -> list[Markup]:
    """One line each. Only those `in_sight` are named: orders follow a secret rename too."""
    if in_sight is not None:
        unseen = str(words.plain("orders-unseen"))
        orders = renamed(orders, lambda name: name if name in in_sight else unseen)
    return [_order(order, words) for order in orders.orders]


def _order(order: parts.Order, words: Words) -> Markup:
    deed = _deed(order.then, words)
    rhythms = [each for each in order.when if isinstance(each, parts.EveryFewRounds)]
    others = words.all_of(_condition(each, words) for each in order.when if each not in rhythms)
    line = words("orders-if", conditions=others, deed=deed) if others else deed
    if not rhythms:
        return line
    every = words.all_of(_condition(each, words) for each in rhythms)
    return words("orders-every-if" if others else "orders-every-do", every=every, order=line)


def _condition(condition: parts.Condition, words: Words) -> Markup:
    match condition:
        case parts.HealthIs() | parts.ManaIs():
            if state := _STATES.get(
                (condition.check, condition.compare, condition.amount, condition.percent)
            ):
                who = getattr(condition, "who", parts.SELF)
                if who == parts.SELF:
                    return words(f"orders-own-{state}")
                return words(f"orders-{state}", who=_subject(who, words))
            unit = f"{condition.check}-percent" if condition.percent else condition.check
            amount = words(f"orders-{unit}", amount=Markup(condition.amount))
            level = words(f"orders-{condition.compare}", amount=amount)
            if isinstance(condition, parts.ManaIs) or condition.who == parts.SELF:
                return words("orders-i-have", level=level)
            return words("orders-has", who=_subject(condition.who, words), level=level)
        case parts.StatusIs():
            return _status(condition, words)
        case parts.AbilityIs():
            key = "orders-ready-not" if condition.negated else "orders-ready"
            return words(key, ability=condition.ability)
        case parts.Cornered():
            return words("orders-cornered")
        case parts.RoundIs():
            return words(f"orders-round-{condition.compare}", round=Markup(condition.amount))
        case parts.EveryOtherRound():
            return words("orders-round-odd" if condition.odd else "orders-round-even")
        case parts.EveryFewRounds():
            rounds, first = Markup(condition.rounds), Markup(condition.first)
            return words("orders-every", rounds=rounds, first=first)
        case _:
            assert_never(condition)


def _status(condition: parts.StatusIs, words: Words) -> Markup:
    who, key = condition.who, f"orders-{condition.status}"
    if (who, condition.status) == (parts.SELF, "hidden"):
        return words("orders-own-hidden-not" if condition.negated else "orders-own-hidden")
    if not condition.negated:
        return words(key, who=_subject(who, words))
    if isinstance(who, parts.Among):
        return words(f"{key}-none", who=words(f"orders-no-{who.group}"))
    if isinstance(who, parts.Called) and len(who.names) > 1:
        return words(f"{key}-none", who=words("orders-none-of", names=_subject(who, words)))
    return words(f"{key}-not", who=_subject(who, words))


def _subject(who: parts.Whom, words: Words) -> Markup:
    if isinstance(who, parts.Called):
        return words.join(who.names, f" {words('orders-or')} ")
    if isinstance(who, parts.Linked):
        if who.of is None:
            return words(f"orders-own-{who.link}")
        return words(f"orders-link-{who.link}", name=who.of)
    if who.family:
        return words(f"orders-family-{who.pick}", family=who.family)
    return words(f"orders-{who.group}")


def _target(whom: parts.Whom, words: Words) -> Markup:
    if (
        not isinstance(whom, parts.Among)
        or whom.family
        or whom.pick == "any"
        or whom.group == "self"
    ):
        return _subject(whom, words)
    return words(f"orders-{whom.group}-{whom.pick}")


def _on(whom: parts.Whom | None, words: Words) -> str:
    if isinstance(whom, parts.Called):
        return combo_words.on(whom.names, words)
    return combo_words.on([_target(whom, words)], words) if whom else ""


def describe_move(move: parts.OrderedMove, words: Words) -> Markup:
    if move.whom:
        return words(f"orders-go-{move.goal}-whom", whom=_target(move.whom, words))
    return words(f"orders-go-{move.goal}", square=move.square or "")


def _deed(deed: parts.Deed, words: Words) -> Markup:
    if isinstance(deed, parts.Go):
        return describe_move(deed.move, words)
    if isinstance(deed, parts.Cunning):
        return words("orders-cunning")
    action = _action(deed, words)
    if isinstance(deed, parts.GivenCombo) or deed.move is None:
        return action
    return words("orders-go-and", move=describe_move(deed.move, words), action=action)


def _action(
    deed: parts.Strike
    | parts.UseNamed
    | parts.UseBest
    | parts.Plain
    | parts.OrderedManoeuvre
    | parts.Give
    | parts.GivenCombo,
    words: Words,
) -> Markup:
    pieces: list[str]
    match deed:
        case parts.Strike():
            verb = "orders-charge" if deed.charge else "orders-attack"
            attack = words(verb, target=_target(deed.target, words))
            pieces = [attack, *combo_words.delivery(deed, words)]
        case parts.UseNamed():
            pieces = [words("orders-use", ability=deed.ability), _on(deed.target, words)]
        case parts.UseBest():
            best = words(f"orders-best-{deed.role}")
            pieces = [words("orders-use", ability=best), _on(deed.target, words)]
        case parts.Plain():
            return words(f"orders-{deed.do}")
        case parts.OrderedManoeuvre():
            return words(f"orders-{deed.do}", target=_target(deed.target, words))
        case parts.Give():
            item, to = words.weapon(deed.item), _target(deed.target, words)
            return words("orders-hand_over", item=item, count=deed.count, target=to)
        case parts.GivenCombo():
            combo = retarget_combo(deed.combo, NOBODY, _target(deed.target, words))
            return words("orders-combo", combo=combo_words.in_full(combo, words, spell=False))
        case _:
            assert_never(deed)
    return words.join(pieces, " ")
