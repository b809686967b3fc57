"""A card's text, cut or paged to fit a message.

Embeds could hold more. They are held to the same length, so that a card can go out without them.
"""

from collections.abc import Sequence

from bot.text.markup import paginate, shorten, width
from bot.ui.card import Button, Card, Controls, Page, Pager, Window

MESSAGE_LENGTH = 2000
_LEAST_ROOM = 10  # for the heading and for the body, however long the foot
_ROOM_FOR_COUNTS = 100  # of the lines outside a window
_MORE = "\n…"


def text(card: Card) -> str:
    return laid_out(card)[0]


def split(card: Card) -> list[Card]:
    """The whole body, in as many messages as it takes. The last has everything that follows it."""
    heading, foot = _ends(card)
    pages = paginate([heading, *_lines(card), foot], MESSAGE_LENGTH)
    last = [Card(page, card.rows, pings=card.pings, files=card.files) for page in pages[-1:]]
    return [*map(Card, pages[:-1]), *last]


def laid_out(card: Card) -> tuple[str, list[Button]]:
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
