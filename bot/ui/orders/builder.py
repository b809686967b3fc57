"""One order being built. It is a draft until saved, so that half an order is never played."""

from dataclasses import dataclass
from typing import get_args

import discord
from discord import ButtonStyle

from bot.fights.scheduling.standing import FighterOrders
from bot.parsing.orders import describe_orders
from bot.text.markup import Markup, shorten
from bot.text.words import Words
from bot.ui import inputs
from bot.ui.card import MENU_OPTIONS, MESSAGE_LENGTH, Card, Control, Controls, Page, option
from bot.ui.orders.choices import CHECKS, choices, parts_of
from bot.ui.routes import ref
from rules import limits
from rules.actions import options
from rules.model.values import Value
from rules.orders.parts import (
    MOST_CONDITIONS,
    SELF,
    Comparison,
    Condition,
    Deed,
    Order,
    Orders,
    Whom,
)


class OrderDraft(Value):
    shown: str  # the digest of the list that it belongs to
    index: int | None = None  # its place there; None for a new order
    when: tuple[Condition, ...] = ()
    then: Deed | None = None
    about: Whom = SELF  # whose hit points the form is asking about


@dataclass(frozen=True)
class OrderBuilder:
    given: FighterOrders
    draft: OrderDraft
    draft_id: int
    words: Words

    def card(self) -> Card:
        draft, label = self.draft, self.words.plain
        if draft.then is None:
            return self.picker("action")
        parts = ["action", *parts_of(draft.then)]
        if "martial_art" in parts and not options.active_arts(self.given.actor):
            parts.remove("martial_art")
        conditions = [self._part_button("condition")] if len(draft.when) < MOST_CONDITIONS else []
        if draft.when:
            conditions.append(self._button(label("button-order-uncondition"), "order-uncondition"))
        save = self._button(label("button-order-save"), "order-save", style=ButtonStyle.success)
        rows = [
            list(map(self._part_button, parts)),
            conditions,
            self._moves(),
            [save, self._leave()],
        ]
        return Card(self._text(self.words("standing-unsaved")), rows)

    def picker(self, part: str, page_number: int = 0) -> Card:
        label = self.words.plain
        offered = choices(part, self.draft.then, self.given, label)
        listed = [option(choice.label, key) for key, choice in offered.items()]
        page, controls = Page.of(listed, page_number, MENU_OPTIONS), self._controls
        asked = "who" if part in CHECKS else part
        menu = controls.menu(
            label(f"standing-part-{asked}"),
            page.items,
            "order-pick",
            *self._state,
            part,
            most=MENU_OPTIONS if asked in ("who", "target") else 1,
        )
        back = self._button(label("button-back"), "order") if self.draft.then else self._leave()
        turners = page.turners(controls, "order-part", *self._state, part)
        return Card(self._text(self.words(f"standing-ask-{asked}")), [menu, [*turners, back]])

    def level_form(self, check: str) -> discord.ui.Modal:
        """For hit points, mana or the round."""
        label = self.words.plain
        key, blank = ("orders-round" if check == "round" else "orders"), Markup("…")
        comparisons = {
            compare: label(f"{key}-{compare}", amount=blank, round=blank)
            for compare in get_args(Comparison)
        }
        shown = {
            "compare": ["under" if check == "health" else "at_least"],
            "unit": ["percent" if check == "health" else "points"],
        }
        fields = [
            inputs.choice("compare", label("standing-compare"), shown, comparisons, required=True),
            inputs.text("amount", label("standing-amount"), shown, required=True, longest=12),
        ]
        if check != "round":
            units = {unit: label(f"standing-unit-{unit}") for unit in ("percent", "points")}
            fields.append(
                inputs.choice("unit", label("standing-unit"), shown, units, required=True)
            )
        title = label(f"standing-check-{check}")
        return self._controls.form(title, fields, "order-level", *self._state, check)

    def combo_form(self) -> discord.ui.Modal:
        label = self.words.plain
        hint, title = label("standing-combo-hint"), label("standing-combo")
        field = inputs.text("combo", title, {}, hint=hint, required=True, longest=limits.FREE_TEXT)
        return self._controls.form(self.given.actor.name, [field], "order-combo", *self._state)

    @property
    def _controls(self) -> Controls:
        return Controls(self.given.fight_ref)

    @property
    def _state(self) -> tuple[str, int]:
        return ref(self.given.actor.name), self.draft_id

    def _button(
        self, label: str, verb: str, *more: object, style: ButtonStyle = ButtonStyle.secondary
    ) -> Control:
        return self._controls.button(label, verb, *self._state, *more, style=style)

    def _part_button(self, part: str) -> Control:
        return self._button(self.words.plain(f"standing-part-{part}"), "order-part", part)

    def _leave(self) -> Control:
        who = ref(self.given.actor.name)
        return self._controls.button(self.words.plain("button-cancel"), "orders", who)

    def _moves(self) -> list[Control]:
        """They save it as well."""
        index, label = self.draft.index, self.words.plain
        if index is None:
            return []
        possible = {"up": index > 0, "down": index + 1 < len(self.given.orders.orders)}
        moves = [
            self._button(label(f"button-order-{way}"), "order-save", way)
            for way in possible
            if possible[way]
        ]
        delete = label("button-order-delete")
        return [*moves, self._button(delete, "order-save", "delete", style=ButtonStyle.danger)]

    def _text(self, foot: str) -> str:
        draft, words = self.draft, self.words
        place = len(self.given.orders.orders) if draft.index is None else draft.index
        name = words.bold(self.given.actor.name)
        lines: list[str] = [words("standing-order", name=name, number=place + 1)]
        if draft.then:
            order = Order(when=draft.when, then=draft.then)
            (line,) = describe_orders(Orders(orders=(order,)), words)
            lines.append(f"> {shorten(line, MESSAGE_LENGTH - 400)}")
        return "\n".join([*lines, "", foot])
