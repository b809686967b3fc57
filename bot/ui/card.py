"""One message, and the controls that go on it, within Discord's limits."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any, Generic, TypeVar

import discord
from discord import ButtonStyle

from bot.caller import FightRef
from bot.text.markup import Markup, shorten
from bot.ui.routes import NO_FIGHT, Route
from rules.refusal import Refusal

MESSAGE_LENGTH = 2000
ROW_WIDTH = 5
MENU_OPTIONS = 25

Control = discord.ui.Button[Any] | discord.ui.Select[Any]
Row = Sequence[Control]

_T = TypeVar("_T")


@dataclass(frozen=True)
class Card:
    content: str
    rows: Sequence[Row] = ()
    pings: tuple[int, ...] = ()
    files: Sequence[tuple[str, bytes]] = ()  # by name
    alt: str = ""  # describes the file, if it is an image

    def attachments(self, argument: str) -> dict[str, Any]:
        """discord.py takes them as `files` to send a message, and as `attachments` to edit one."""
        files = [
            discord.File(BytesIO(data), name, description=self.alt or None)
            for name, data in self.files
        ]
        return {argument: files} if files else {}

    def message(self) -> dict[str, Any]:
        """Arguments for any of discord.py's ways to send or edit a message."""
        view = discord.ui.View(timeout=None)
        for index, row in enumerate(filter(None, self.rows)):
            for control in row:
                control.row = index
                view.add_item(control)
        view.stop()  # presses are routed by id, so discord.py must not keep the view
        users = [discord.Object(user_id) for user_id in dict.fromkeys(self.pings)]
        mentions = discord.AllowedMentions(
            everyone=False, roles=False, users=users, replied_user=False
        )
        return {"content": self.content, "view": view, "allowed_mentions": mentions}


class RefusalWithButtons(Refusal):
    def __init__(self, refusal: Refusal, *rows: Row) -> None:
        super().__init__(refusal.reason, **refusal.details)
        self.rows = rows


def mention(user_id: int | None) -> Markup:
    return Markup(f"<@{user_id}>" if user_id else "")


def in_rows(buttons: Sequence[Control]) -> list[Row]:
    return [buttons[start : start + ROW_WIDTH] for start in range(0, len(buttons), ROW_WIDTH)]


def option(
    label: str, value: str, description: str = "", *, chosen: bool = False
) -> discord.SelectOption:
    return discord.SelectOption(
        label=shorten(label, 100),
        value=value,
        description=shorten(description, 100) or None,
        default=chosen,
    )


@dataclass(frozen=True)
class Controls:
    """Makes controls that all carry one stamp."""

    fight_ref: FightRef = NO_FIGHT

    def route(self, verb: str, *arguments: object) -> str:
        return Route(verb, self.fight_ref, tuple(map(str, arguments))).custom_id

    def button(
        self, label: str, verb: str, *arguments: object, style: ButtonStyle = ButtonStyle.secondary
    ) -> discord.ui.Button[Any]:
        custom_id = self.route(verb, *arguments)
        return discord.ui.Button(label=shorten(label, 80), custom_id=custom_id, style=style)

    def menu(
        self,
        placeholder: str,
        options: Sequence[discord.SelectOption],
        verb: str,
        *arguments: object,
        most: int = 1,
    ) -> Row:
        """A row of its own, or no row if there is nothing to choose."""
        shown = list(options[:MENU_OPTIONS])
        if not shown:
            return []
        return [
            discord.ui.Select(
                custom_id=self.route(verb, *arguments),
                placeholder=shorten(placeholder, 150),
                options=shown,
                max_values=min(most, len(shown)),
            )
        ]

    def form(
        self, title: str, fields: Sequence[discord.ui.Item[Any]], verb: str, *arguments: object
    ) -> discord.ui.Modal:
        form = discord.ui.Modal(title=shorten(title, 45), custom_id=self.route(verb, *arguments))
        for field in fields:
            form.add_item(field)
        form.stop()  # like a view: it is answered by id, even after a restart
        return form


def menus(
    controls: Controls,
    placeholder: str,
    options: Sequence[discord.SelectOption],
    verb: str,
    *arguments: object,
) -> list[Row]:
    """As many menus as the options take, told apart by one more argument."""
    return [
        controls.menu(placeholder, options[start:], verb, *arguments, start)
        for start in range(0, len(options), MENU_OPTIONS)
    ]


@dataclass(frozen=True)
class Page(Generic[_T]):
    items: Sequence[_T]
    number: int  # from 0
    count: int

    @classmethod
    def of(cls, items: Sequence[_T], wanted: int, size: int) -> "Page[_T]":
        count = max(1, -(-len(items) // size))
        number = min(wanted, count - 1)
        return cls(items[number * size : (number + 1) * size], number, count)

    def turners(self, controls: Controls, verb: str, *arguments: object) -> list[Control]:
        """Buttons whose last argument is the page to show."""
        steps = (("◀ {}/{}", self.number - 1), ("{}/{} ▶", self.number + 1))
        return [
            controls.button(label.format(number + 1, self.count), verb, *arguments, number)
            for label, number in steps
            if 0 <= number < self.count
        ]
