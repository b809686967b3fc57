"""Cards and forms as discord.py's arguments, within Discord's limits."""

import logging
from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Any, TypeVar

import discord

from bot.reports.packing import LARGEST_FILE
from bot.text.markup import paginate, shorten, width
from bot.ui.card import OFFSET, Button, Card, Controls, Form, Menu, Page, Pager, Row, Window
from bot.ui.inputs import ChoiceField, Input, Option
from bot.ui.routes import made_unique

log = logging.getLogger(__name__)

MESSAGE_LENGTH = 2000
FIELD_LENGTH = 4000
_ROWS = _ROW_WIDTH = _FIELDS = 5
_OPTIONS = 25
_FILES = 10
_ID_LENGTH = _PINGS = 100
_LEAST_ROOM = 10  # for the heading and for the body, however long the foot
_ROOM_FOR_COUNTS = 100  # of the lines outside a window
_MORE = "\n…"

_T = TypeVar("_T")


def message(card: Card, *, edit: bool = False) -> dict[str, Any]:
    """Arguments for any of discord.py's ways to send a message, or to edit one."""
    content, turners = _laid_out(card)
    rows = [fitted for row in card.rows for fitted in _wrapped(row, turners)]
    view, ids = discord.ui.View(timeout=None), set()
    for index, row in enumerate(rows[:-1][: _ROWS - 1] + rows[-1:]):
        for control in row:
            if len(control.custom_id) > _ID_LENGTH or control.custom_id in ids:
                log.error("Left out a control whose id is too long or taken: %s", control.custom_id)
                continue
            ids.add(control.custom_id)
            control.row = index
            view.add_item(control)
    view.stop()  # presses are routed by id, so discord.py must not keep the view
    users = [discord.Object(user_id) for user_id in dict.fromkeys(card.pings)][:_PINGS]
    mentions = discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)
    files = [
        discord.File(BytesIO(data), name, description=shorten(alt, 1024) or None)
        for name, data, alt in card.files[:_FILES]
        if len(data) <= LARGEST_FILE
    ]
    if len(files) < len(card.files):
        log.error("Left out files that are too large or too many")
    arguments = {"content": content, "view": view, "allowed_mentions": mentions}
    return arguments | ({"attachments" if edit else "files": files} if files else {})


def modal(form: Form) -> discord.ui.Modal:
    custom_id = made_unique(form.custom_id, _ID_LENGTH)
    made = discord.ui.Modal(title=shorten(form.title, 45), custom_id=custom_id)
    for field in form.fields[:_FIELDS]:
        made.add_item(discord.ui.Label(text=shorten(field.label, 45), component=_input(field)))
    made.stop()  # like a view: it is answered by id, even after a restart
    return made


def text(card: Card) -> str:
    return _laid_out(card)[0]


def split(card: Card) -> list[Card]:
    """The whole body, in as many messages as it takes. The last has everything that follows it."""
    heading, foot = _ends(card)
    pages = paginate([heading, *_lines(card), foot], MESSAGE_LENGTH)
    last = [Card(page, card.rows, pings=card.pings, files=card.files) for page in pages[-1:]]
    return [*map(Card, pages[:-1]), *last]


def menu_page(items: Sequence[_T], wanted: int) -> Page[_T]:
    """As many as one menu holds."""
    return Page.of(items, wanted, _OPTIONS)


def button_page(items: Sequence[_T], wanted: int, other_rows: int = 1) -> Page[_T]:
    """As many as there is room for buttons."""
    return Page.of(items, wanted, _ROW_WIDTH * (_ROWS - other_rows))


def _laid_out(card: Card) -> tuple[str, list[Button]]:
    """The text, and the buttons that turn its pages."""
    heading, foot = _ends(card)
    room = MESSAGE_LENGTH - sum(width(end) + 1 for end in (heading, foot) if end)
    body, turners = card.body, []
    if pager := next((c for row in card.rows for c in row if isinstance(c, Pager)), None):
        pages = paginate(_lines(card), min(room, pager.length or room)) or [""]
        wanted, route = pager.page, pager.route
        if isinstance(wanted, str):
            wanted = next((number for number, page in enumerate(pages) if wanted in page), 0)
        page = Page.of(pages, wanted, 1)
        body = page.items[0]
        turners = page.turners(Controls(route.fight_ref), route.verb, *route.arguments)
    elif isinstance(body, Window):
        body = _around(body, MESSAGE_LENGTH - width(heading + foot) - _ROOM_FOR_COUNTS)
    elif not isinstance(body, str):
        first, *rest = paginate(body, room - width(_MORE)) or [""]
        body = first + _MORE * bool(rest)
    return _joined(heading, shorten(body, room), foot), turners


def _ends(card: Card) -> tuple[str, str]:
    """What goes above and below the body. They are cut only if they fill a message themselves."""
    foot = _joined(card.foot, card.small_print and f"-# {card.small_print}")
    foot = shorten(foot, MESSAGE_LENGTH - 2 * _LEAST_ROOM)
    return shorten(card.heading, MESSAGE_LENGTH - width(foot) - _LEAST_ROOM), foot


def _lines(card: Card) -> Sequence[str]:
    body = card.body.lines if isinstance(card.body, Window) else card.body
    return body.split("\n") if isinstance(body, str) else body


def _joined(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def _around(window: Window, room: int) -> str:
    """The longest run that fits: the lines after the current one first, then those before."""
    lines, start, stop = window.lines, window.current, window.current + 1
    room -= width(lines[start]) + 1
    while stop < len(lines) and room > width(lines[stop]):
        room -= width(lines[stop]) + 1
        stop += 1
    while start > 0 and room > width(lines[start - 1]):
        start -= 1
        room -= width(lines[start]) + 1
    before = window.before(start) if start else ""
    after = window.after(len(lines) - stop) if stop < len(lines) else ""
    return _joined(before, *lines[start:stop], after)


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
    offsets = range(0, len(menu.options), _OPTIONS)
    for offset in offsets if OFFSET in menu.custom_id else offsets[:1]:
        options = _options(menu.options[offset:])
        yield discord.ui.Select(
            custom_id=menu.custom_id.replace(OFFSET, str(offset), 1),
            placeholder=shorten(menu.placeholder, 150),
            options=options,
            max_values=min(menu.most, len(options)),
        )


def _options(options: Sequence[Option]) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=shorten(option.label, 100),
            value=option.value[:_ID_LENGTH],
            description=shorten(option.description, 100) or None,
            default=option.chosen,
        )
        for option in options[:_OPTIONS]
    ]


def _input(field: Input) -> discord.ui.Item[Any]:
    shown = field.shown.get(field.key, ())
    if isinstance(field, ChoiceField):
        options = _options([Option(name, v, chosen=v in shown) for v, name in field.labels.items()])
        return discord.ui.Select(
            custom_id=field.key,
            options=options,
            min_values=int(field.required),
            max_values=len(options) if field.several else 1,
            required=field.required,
        )
    longest = min(field.longest or (FIELD_LENGTH if field.paragraph else 100), FIELD_LENGTH)
    return discord.ui.TextInput(
        custom_id=field.key,
        style=discord.TextStyle.paragraph if field.paragraph else discord.TextStyle.short,
        default="".join(shown)[:longest] or None,
        placeholder=shorten(field.hint, 100) or None,
        required=field.required,
        max_length=longest,
    )
