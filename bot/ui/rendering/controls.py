"""Buttons and menus as discord.py's view, within Discord's limits."""

import logging
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

import discord

from bot.text.markup import shorten
from bot.ui.card import OFFSET, Button, Menu, Page, Pager, Row
from bot.ui.inputs import Option

log = logging.getLogger(__name__)

ID_LENGTH = 100
MENU_OPTIONS = 25
_ROWS = _ROW_WIDTH = 5

_T = TypeVar("_T")


def view_of(rows: Sequence[Row], turners: Sequence[Button]) -> discord.ui.View:
    """`turners` take the place of a pager."""
    fitted = [each for row in rows for each in _wrapped(row, turners)]
    view, ids = discord.ui.View(timeout=None), set()
    for index, row in enumerate(fitted[:-1][: _ROWS - 1] + fitted[-1:]):
        for control in row:
            if len(control.custom_id) > ID_LENGTH or control.custom_id in ids:
                log.error("Left out a control whose id is too long or taken: %s", control.custom_id)
                continue
            ids.add(control.custom_id)
            control.row = index
            view.add_item(control)
    view.stop()  # presses are routed by id, so discord.py must not keep the view
    return view


def menu_page(items: Sequence[_T], wanted: int) -> Page[_T]:
    """As many as one menu holds."""
    return Page.of(items, wanted, MENU_OPTIONS)


def button_page(items: Sequence[_T], wanted: int, other_rows: int = 1) -> Page[_T]:
    """As many as there is room for buttons."""
    return Page.of(items, wanted, _ROW_WIDTH * (_ROWS - other_rows))


def _wrapped(row: Row, turners: Sequence[Button]) -> Iterator[Sequence[Any]]:
    """Each menu takes a row, and buttons as many as they need."""
    buttons: list[Button] = []
    for control in row:
        if isinstance(control, Menu):
            yield from ([select] for select in _selects(control))
        else:
            buttons += turners if isinstance(control, Pager) else [control]
    for start in range(0, len(buttons), _ROW_WIDTH):
        yield [
            discord.ui.Button(
                label=shorten(button.label, 80),
                custom_id=button.custom_id,
                style=discord.ButtonStyle[button.style],
                disabled=button.disabled,
            )
            for button in buttons[start : start + _ROW_WIDTH]
        ]


def _selects(menu: Menu) -> Iterator[discord.ui.Select[Any]]:
    offsets = range(0, len(menu.options), MENU_OPTIONS)
    for offset in offsets if OFFSET in menu.custom_id else offsets[:1]:
        options = select_options(menu.options[offset:])
        yield discord.ui.Select(
            custom_id=menu.custom_id.replace(OFFSET, str(offset), 1),
            placeholder=shorten(menu.placeholder, 150),
            options=options,
            max_values=min(menu.most, len(options)),
        )


def select_options(options: Sequence[Option]) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=shorten(option.label, 100),
            value=option.value[:ID_LENGTH],
            description=shorten(option.description, 100) or None,
            default=option.chosen,
        )
        for option in options[:MENU_OPTIONS]
    ]
