"""A press on the GM's panel, and the answers to one of its forms."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import discord
from pydantic import TypeAdapter

from bot.cogs.gm.base import GmRequest
from bot.cogs.gm.targets import GmTargets
from bot.cogs.registry import Press
from bot.delivery.interaction_context import InteractionContext
from bot.parsing import quantities
from bot.text.refusals import refusing_invalid
from bot.ui import inputs
from bot.ui.card import Card
from bot.ui.gm.focus import Focus, picked
from bot.ui.gm.panel_forms import PanelForms
from rules.model.sheet import names_of
from rules.refusal import Refusal
from rules.visibility.view import FighterView

_NUMBER: TypeAdapter[int] = TypeAdapter(int)


@dataclass(frozen=True)
class PanelRequest(GmRequest):
    press: Press

    @classmethod
    async def pressed(cls, context: InteractionContext, press: Press) -> "PanelRequest":
        seen_fight = (await GmRequest.of(context, press.fight_ref.any_prompt())).seen_fight
        context.focus = Focus.of(press, seen_fight.view)
        return cls(context, seen_fight, press)

    @property
    def focus(self) -> Focus:
        return self.context.focus or Focus()

    @property
    def chosen(self) -> GmTargets:
        """In the form, or else on the panel. Among several, an act passes over those it misses."""
        view = self.seen_fight.view
        if typed := self.text("who"):
            return self.several(typed)
        answered = self.press.fields.get("fighters")
        fighters = (Focus(picked(view, answered)) if answered else self.focus).fighters(view)
        if not fighters:
            raise Refusal("panel-pick-first")
        return GmTargets(tuple(fighters), frozenset(names_of(fighters) if fighters[1:] else ()))

    @property
    def fighter(self) -> FighterView:
        first, *others = self.chosen.fighters
        if others:
            raise Refusal("unknown-button")
        return first

    def named(self, key: str) -> GmTargets | None:
        """The fighters ticked in a field or, where a menu could not hold them, typed in it."""
        found = [self.several(each) for each in self.press.fields.get(key, ()) if each.strip()]
        fighters = tuple(fighter for each in found for fighter in each.fighters)
        return GmTargets(fighters, found[0].grouped) if found else None

    def text(self, key: str) -> str:
        return self.press.text(key).strip()

    def points(self, key: str) -> str:
        """Of damage or healing: a number, or dice."""
        return quantities.bare(self.text(key), "hp")

    def number(self, key: str, unit: quantities.Unit | None = None) -> int | None:
        with refusing_invalid(key):
            typed = inputs.number(quantities.bare(self.text(key), unit) if unit else self.text(key))
            return _NUMBER.validate_python(typed) if typed else None

    def either(self, menu: str, typed: str) -> str:
        """What was picked in a menu, or typed in the field under it."""
        given = list(filter(None, map(self.text, (menu, typed))))
        if len(given) != 1:
            raise Refusal("pick-or-type")
        return given[0]

    def ticked(self, option: str) -> bool:
        return option in self.press.fields.get("options", ())

    async def member(self, key: str) -> discord.Member | None:
        guild, user_id = self.context.interaction.guild, self.text(key)
        if guild is None or not user_id.isdecimal():
            return None
        try:
            return await guild.fetch_member(int(user_id))
        except discord.NotFound:
            raise Refusal("not-a-member") from None

    async def redraw(self, note: str = "") -> None:
        panel = await self.context.answers.panel(self.seen_fight.fight_ref, Card(note))
        await self.context.show(panel)

    async def show_aside(self, card: Card) -> None:
        """Under the panel, whose menu is drawn again so that the same entry can be chosen."""
        await self.redraw()
        await self.context.show(card, replace=False)


@dataclass(frozen=True)
class PanelAct:
    """With a form, `run` takes its answers."""

    run: Callable[[PanelRequest], Awaitable[None]]
    form: Callable[[PanelForms], list[inputs.Input]] | None = None
    needs_a_pick: bool = False  # before its form can open
