"""A fighter's standing orders, in words, and what can be done to the list."""

from collections.abc import Container, Sequence

from bot.caller import FightRef
from bot.fights.scheduling.standing import FighterOrders, digest
from bot.parsing.orders import OrdersReading, describe_orders
from bot.text.markup import shorten, width
from bot.text.words import Words
from bot.ui.card import OFFSET, Card, Controls, Form, Row
from bot.ui.inputs import Option, TextField
from bot.ui.rendering import FIELD_LENGTH
from bot.ui.routes import ref
from rules.model.combo import plan
from rules.model.viewer import PUBLIC
from rules.orders.parts import MOST_ORDERS, Deed, GivenCombo, Orders
from rules.orders.precedence import first_blocked, in_working_order
from rules.orders.tactics import DEFAULT, TACTICS, only_say_when_to_leave
from rules.visibility.view import FighterView

_MOST_DOUBTS = 5
_LONGEST_QUOTE = 80


def whose(fight_ref: FightRef, fighters: Sequence[FighterView], words: Words) -> Card:
    options = [Option(fighter.name, ref(fighter.name)) for fighter in fighters]
    ask = words.plain("standing-menu-whose")
    menu = Controls(fight_ref).menu(ask, options, "orders-whose", OFFSET)
    return Card(words("standing-whose"), [menu])


def listing(given: FighterOrders, words: Words, page_number: int = 0, news: str = "") -> Card:
    controls, label = Controls(given.fight_ref), words.plain
    who, shown = ref(given.actor.name), digest(given.orders)
    each = [
        Option(f"{index + 1}. {line}", str(index))
        for index, line in enumerate(describe_orders(given.orders, label, given.in_sight))
    ]
    tactics = [Option(label(f"tactic-{t}"), t, label(f"standing-about-{t}")) for t in TACTICS]
    rows = [
        controls.menu(label("standing-menu-order"), each, "order-open", who, shown),
        controls.menu(label("standing-menu-tactic"), tactics, "orders-tactic", who),
        _buttons(given, label),
        [controls.pager(page_number, "orders", who)],
    ]
    return Card([news, *_lines(given, words)], rows)


def _lines(given: FighterOrders, words: Words) -> list[str]:
    orders, actor = given.orders, given.actor
    tactic = next((name for name, ready in TACTICS.items() if ready == orders), None)
    named = words(f"tactic-{tactic}") if tactic else ""
    lines: list[str] = [
        words.join([words("standing-title", name=words.bold(actor.name)), named], " · ")
    ]
    unseen = not PUBLIC.sees(actor)
    if orders.orders:
        played = "always" if actor.auto else "hidden" if unseen else "late"
        when = words(f"standing-played-{played}")
        if actor.auto and only_say_when_to_leave(orders):
            when = words("standing-played-until", tactic=words(f"tactic-{DEFAULT}"))
        listed = _numbered(orders, words, given.in_sight)
        return [
            *lines,
            *listed,
            *_cautions(orders, words),
            *_blocked(orders, given, words),
            "",
            when,
        ]
    default = words(f"tactic-{DEFAULT}")
    none = words("standing-none-hidden" if unseen else "standing-none")
    lines.append(words("standing-none-auto", tactic=default) if actor.auto else none)
    if given.earlier.orders:
        lines += [words("standing-earlier"), *_numbered(given.earlier, words)]
    return lines


def _numbered(orders: Orders, words: Words, in_sight: Container[str] | None = None) -> list[str]:
    lines = describe_orders(orders, words, in_sight)
    return [f"{number}. {line}" for number, line in enumerate(lines, 1)]


def _cautions(orders: Orders, words: Words) -> list[str]:
    risky = any(_moves_away(order.then) for order in orders.orders)
    return [words.small(words("standing-parting-blow"))] if risky else []


def _moves_away(deed: Deed) -> bool:
    if isinstance(deed, GivenCombo):
        return any(move.away for move in plan.moves_in(deed.combo))
    return deed.move is not None and deed.move.goal == "away"


def _blocked(orders: Orders, given: FighterOrders, words: Words) -> list[str]:
    found = first_blocked(orders, given.actor)
    if found is None:
        return []
    return ["", f"⚠️ {words('standing-blocked', later=found[0] + 1, earlier=found[1] + 1)}"]


def proposal(
    given: FighterOrders, reading: OrdersReading, draft_id: int, words: Words, page_number: int = 0
) -> Card:
    """Typed orders that are saved only on a tap, and why."""
    controls, label = Controls(given.fight_ref, (ref(given.actor.name), draft_id)), words.plain
    lines = [
        words("standing-check", name=words.bold(given.actor.name)),
        *_numbered(reading.orders, words),
        *_cautions(reading.orders, words),
        *(
            f"⚠️ {words(f'orders-doubt-{doubt.kind}', words=shorten(doubt.words, _LONGEST_QUOTE))}"
            for doubt in reading.doubts[:_MOST_DOUBTS]
        ),
    ]
    buttons = [controls.button(label("button-orders-keep"), "orders-keep", style="success")]
    lines += _blocked(reading.orders, given, words)
    if (working := in_working_order(reading.orders, given.actor)) != reading.orders:
        lines += [words("standing-working"), *_numbered(working, words)]
        sort = label("button-orders-keep-working")
        buttons = [
            controls.button(sort, "orders-keep", "sorted", style="success"),
            controls.button(label("button-orders-keep-written"), "orders-keep"),
        ]
    buttons.append(controls.button(label("button-retype"), "orders-write"))
    return Card(lines, [buttons, [controls.pager(page_number, "orders-proposed")]])


def _buttons(given: FighterOrders, label: Words) -> Row:
    controls, who, orders = Controls(given.fight_ref), ref(given.actor.name), given.orders
    reuse = controls.button(label("button-orders-reuse"), "orders-reuse", who, style="success")
    buttons = [reuse] if given.earlier.orders else []
    if in_working_order(orders, given.actor) != orders:
        sort = label("button-orders-sort")
        buttons.append(controls.button(sort, "orders-sort", who, digest(orders), style="success"))
    if len(orders.orders) < MOST_ORDERS:
        add = label("button-order-add")
        buttons.append(controls.button(add, "order-open", who, style="primary"))
    buttons.append(controls.button(label("button-orders-write"), "orders-write", who))
    if orders.orders:
        clear = label("button-orders-clear")
        buttons.append(controls.button(clear, "orders-clear", who, style="danger"))
    return buttons


def form(given: FighterOrders, words: Words, refused: str | None = None) -> Form:
    """It holds the present orders, unless they would be cut short or name someone out of sight."""
    label = words.plain
    lines = describe_orders(given.orders, label, given.in_sight)
    present = "\n".join(lines) if lines == describe_orders(given.orders, label) else ""
    shown = refused or (present if width(present) <= FIELD_LENGTH else "")
    ask, hint = label("standing-field"), label("standing-field-hint")
    field = TextField("orders", ask, {"orders": [shown]}, hint=hint, required=True, paragraph=True)
    name = given.actor.name
    return Controls(given.fight_ref).form(name, [field], "orders-written", ref(name))
