"""A fighter's standing orders, in words, and what can be done to the list."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.fights.caller import Stamp
from bot.fights.standing import Briefing, digest
from bot.text.markup import paginate, width
from bot.text.orders import describe_orders
from bot.text.words import Words
from bot.ui import inputs
from bot.ui.routes import ref
from bot.ui.screen import MESSAGE_LENGTH, Control, Controls, Page, Screen, menus, option
from rules.orders.parts import MOST_ORDERS, Orders
from rules.tactics import DEFAULT, TACTICS
from rules.view import FighterView


def whose(stamp: Stamp, fighters: Sequence[FighterView], words: Words) -> Screen:
    options = [option(fighter.name, ref(fighter.name)) for fighter in fighters]
    rows = menus(Controls(stamp), words.plain("standing-menu-whose"), options, "orders-whose")
    return Screen(words("standing-whose"), rows)


def listing(briefing: Briefing, words: Words, page_number: int = 0, news: str = "") -> Screen:
    controls, label = Controls(briefing.stamp), words.plain
    who, shown = ref(briefing.actor.name), digest(briefing.orders)
    page = Page.of(paginate([news, *_lines(briefing, words)], MESSAGE_LENGTH), page_number, 1)
    each = [
        option(f"{index + 1}. {line}", str(index))
        for index, line in enumerate(describe_orders(briefing.orders, label))
    ]
    tactics = [option(label(f"tactic-{t}"), t, label(f"standing-about-{t}")) for t in TACTICS]
    rows = [
        controls.menu(label("standing-menu-order"), each, "order-open", who, shown),
        controls.menu(label("standing-menu-tactic"), tactics, "orders-tactic", who),
        _buttons(briefing, label),
        page.turners(controls, "orders", who),
    ]
    return Screen(page.items[0], rows)


def _lines(briefing: Briefing, words: Words) -> list[str]:
    orders, actor = briefing.orders, briefing.actor
    tactic = next((name for name, ready in TACTICS.items() if ready == orders), None)
    named = words(f"tactic-{tactic}") if tactic else ""
    lines: list[str] = [
        words.join([words("standing-title", name=words.bold(actor.name)), named], " · ")
    ]
    if orders.orders:
        when = words("standing-played-always" if actor.auto else "standing-played-late")
        return [*lines, *_numbered(orders, words), "", when]
    default = words(f"tactic-{DEFAULT}")
    lines.append(
        words("standing-none-auto", tactic=default) if actor.auto else words("standing-none")
    )
    if briefing.earlier.orders:
        lines += [words("standing-earlier"), *_numbered(briefing.earlier, words)]
    return lines


def _numbered(orders: Orders, words: Words) -> list[str]:
    return [f"{number}. {line}" for number, line in enumerate(describe_orders(orders, words), 1)]


def _reuse_button(briefing: Briefing, label: Words) -> Control:
    who, text = ref(briefing.actor.name), label("button-orders-reuse")
    return Controls(briefing.stamp).button(text, "orders-reuse", who, style=ButtonStyle.success)


def _buttons(briefing: Briefing, label: Words) -> list[Control]:
    controls, who, orders = Controls(briefing.stamp), ref(briefing.actor.name), briefing.orders
    buttons = [_reuse_button(briefing, label)] if briefing.earlier.orders else []
    if len(orders.orders) < MOST_ORDERS:
        add = label("button-order-add")
        buttons.append(controls.button(add, "order-open", who, style=ButtonStyle.primary))
    buttons.append(controls.button(label("button-orders-write"), "orders-write", who))
    if orders.orders:
        clear = label("button-orders-clear")
        buttons.append(controls.button(clear, "orders-clear", who, style=ButtonStyle.danger))
    return buttons


def form(briefing: Briefing, words: Words, refused: str | None = None) -> discord.ui.Modal:
    """It holds the present orders, unless they would be cut short."""
    label = words.plain
    present = "\n".join(describe_orders(briefing.orders, label))
    shown = refused or (present if width(present) <= inputs.LONGEST else "")
    field = inputs.text(
        "orders",
        label("standing-field"),
        {"orders": [shown]},
        hint=label("standing-field-hint"),
        required=True,
        longest=inputs.LONGEST,
    )
    name = briefing.actor.name
    return Controls(briefing.stamp).form(name, [field], "orders-written", ref(name))
