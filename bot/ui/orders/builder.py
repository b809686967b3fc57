"""One order being built. It is a draft until saved, so that half an order is never played."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from bot.fights.scheduling.standing import FighterOrders
from bot.parsing.orders import describe_orders
from bot.text.markup import Markup, shorten
from bot.text.words import Words
from bot.ui.card import Card, Control, Controls, Form, Row
from bot.ui.inputs import ChoiceField, Input, Option, TextField
from bot.ui.orders.choices import CHECKS, READY, can_move, choices, parts_of
from bot.ui.rendering import menu_page
from bot.ui.routes import ref
from rules import limits
from rules.actions import options
from rules.model.values import Value
from rules.orders import parts

_LONGEST_ORDER = 1_600


class OrderDraft(Value):
    shown: str  # the digest of the list that it belongs to
    index: int | None = None  # its place there; None for a new order
    when: tuple[parts.Condition, ...] = ()
    then: parts.Deed | None = None
    about: parts.Whom = parts.SELF  # whose hit points the form is asking about


@dataclass(frozen=True)
class OrderBuilder:
    given: FighterOrders
    draft: OrderDraft
    draft_id: int
    words: Words

    def card(self) -> Card:
        draft, label, button = self.draft, self.words.plain, self._controls.button
        if draft.then is None:
            return self.picker("action")
        editable = ["action", *parts_of(draft.then)]
        if "martial_art" in editable and not options.active_arts(self.given.actor):
            editable.remove("martial_art")
        has_room = len(draft.when) < parts.MOST_CONDITIONS
        conditions = [self._part_button("move")] if can_move(draft.then, self.given) else []
        conditions += [self._part_button("condition")] if has_room else []
        if draft.when:
            conditions.append(button(label("button-order-uncondition"), "order-uncondition"))
        save = button(label("button-order-save"), "order-save", style="success")
        rows = [
            list(map(self._part_button, editable)),
            conditions,
            self._moves(),
            [save, self._leave()],
        ]
        return self._card("standing-unsaved", rows)

    def picker(self, part: str, page_number: int = 0) -> Card:
        label = self.words.plain
        offered = choices(part, self.draft.then, self.given, label)
        listed = [Option(choice.label, key) for key, choice in offered.items()]
        page, controls = menu_page(listed, page_number), self._controls
        asked = "ability" if part in READY else "who" if part in CHECKS else part
        most = len(page.items) if asked in ("who", "target") else 1
        ask = label(f"standing-part-{asked}")
        menu = controls.menu(ask, page.items, "order-pick", part, most=most)
        back = controls.button(label("button-back"), "order") if self.draft.then else self._leave()
        turners = page.turners(controls, "order-part", part)
        return self._card(f"standing-ask-{asked}", [menu, [*turners, back]])

    def level_form(self, check: str) -> Form:
        """For hit points, mana or the round."""
        label = self.words.plain
        key, blank = ("orders-round" if check == "round" else "orders"), Markup("…")
        comparisons = {
            compare: label(f"{key}-{compare}", amount=blank, round=blank)
            for compare in get_args(parts.Comparison)
        }
        shown = {
            "compare": ["under" if check == "health" else "at_least"],
            "unit": ["percent" if check == "health" else "points"],
        }
        fields: list[Input] = [
            ChoiceField("compare", label("standing-compare"), shown, comparisons, required=True),
            TextField("amount", label("standing-amount"), shown, required=True, longest=12),
        ]
        if check != "round":
            units = {unit: label(f"standing-unit-{unit}") for unit in ("percent", "points")}
            fields.append(ChoiceField("unit", label("standing-unit"), shown, units, required=True))
        title = label(f"standing-check-{check}")
        return self._controls.form(title, fields, "order-level", check)

    def combo_form(self) -> Form:
        label = self.words.plain
        hint, title = label("standing-combo-hint"), label("standing-combo")
        field = TextField("combo", title, {}, hint=hint, required=True, longest=limits.FREE_TEXT)
        return self._controls.form(self.given.actor.name, [field], "order-combo")

    @property
    def _controls(self) -> Controls:
        return Controls(self.given.fight_ref, (ref(self.given.actor.name), self.draft_id))

    def _part_button(self, part: str) -> Control:
        return self._controls.button(self.words.plain(f"standing-part-{part}"), "order-part", part)

    def _leave(self) -> Control:
        controls, who = Controls(self.given.fight_ref), ref(self.given.actor.name)
        return controls.button(self.words.plain("button-cancel"), "orders", who)

    def _moves(self) -> list[Control]:
        """They save it as well."""
        index, label, button = self.draft.index, self.words.plain, self._controls.button
        if index is None:
            return []
        possible = {"up": index > 0, "down": index + 1 < len(self.given.orders.orders)}
        moves = [
            button(label(f"button-order-{way}"), "order-save", way)
            for way in possible
            if possible[way]
        ]
        delete = label("button-order-delete")
        return [*moves, button(delete, "order-save", "delete", style="danger")]

    def _card(self, question: str, rows: Sequence[Row]) -> Card:
        draft, words = self.draft, self.words
        index = len(self.given.orders.orders) if draft.index is None else draft.index
        name = words.bold(self.given.actor.name)
        lines: list[str] = [words("standing-order", name=name, number=index + 1)]
        if draft.then:
            order = parts.Order(when=draft.when, then=draft.then)
            (line,) = describe_orders(parts.Orders(orders=(order,)), words, self.given.in_sight)
            lines.append(f"> {shorten(line, _LONGEST_ORDER)}")
        return Card("\n".join([*lines, ""]), rows, foot=words(question))
