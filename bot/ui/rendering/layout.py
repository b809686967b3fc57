"""A card's text, cut or paged to fit a message.

Embeds could hold more. They are held to the same length, so that a card can go out without them.
"""

from collections.abc import Sequence

from bot.text.markup import paginate, shorten, width
from bot.ui.card import Button, Card, Controls, Embed, Page, Pager, Window
from rules.copying import replace

MESSAGE_LENGTH = 2000
MOST_MESSAGES = 3  # of one announcement
_EMBEDS = 9  # a tenth may be needed for a picture's text
_BETWEEN = 2  # line breaks
_LEAST_ROOM = 10  # for the heading and for the body, however long the foot
_ROOM_FOR_COUNTS = 100  # of the lines outside a window
_MORE = "\n…"


def text(card: Card) -> str:
    """All of it, as it would read with no embed."""
    return laid_out(without_embeds(card))[0]


def without_pictures(card: Card) -> Card:
    """The same card if it has none."""
    faces = card.portrait or any(embed.portrait for embed in card.embeds)
    if not (faces or (card.picture and card.picture.file)):
        return card
    return replace(
        card,
        portrait=None,
        embeds=tuple(replace(embed, portrait=None) for embed in card.embeds),
        picture=card.picture and replace(card.picture, file=None),
    )


def without_embeds(card: Card) -> Card:
    """The picture's text takes what room is left."""
    bare = replace(card, colour=None, portrait=None, embeds=(), picture=None)
    if not (card.embeds or card.picture):
        return bare
    told = "\n\n".join("\n".join(embed.lines) for embed in card.embeds)
    above = _joined(laid_out(bare)[0], told, card.picture.heading if card.picture else "")
    instead = card.picture.text if card.picture else ""
    return Card(instead, card.rows, heading=above, pings=card.pings, files=card.files)


def split(card: Card, omission: str) -> list[Card]:
    """Its embeds in a few messages, of which the last has all the rest.

    Of too many, the first and the last ones are kept, and `omission` stands for the others.
    """
    room = MESSAGE_LENGTH - width(omission) - 2 * _LEAST_ROOM
    pages: list[list[Embed]] = [[]]
    for embed in card.embeds:
        for piece in paginate(embed.lines, room - _BETWEEN):
            if len(pages[-1]) == _EMBEDS or _length(pages[-1]) + width(piece) + _BETWEEN > room:
                pages.append([])
            pages[-1].append(replace(embed, lines=[piece]))
    rest = width(laid_out(card)[0]) + _ROOM_FOR_COUNTS
    if pages[-1] and _length(pages[-1]) + rest > MESSAGE_LENGTH:
        pages.append([])
    *earlier, last = pages
    cards = [*(Card(embeds=page) for page in earlier), replace(card, embeds=last)]
    if len(cards) > MOST_MESSAGES:
        cards[1 : 2 - MOST_MESSAGES] = [replace(cards[1 - MOST_MESSAGES], heading=omission)]
    return cards


def _length(embeds: Sequence[Embed]) -> int:
    return sum(width(line) + _BETWEEN for embed in embeds for line in embed.lines)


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
        body = _around(body, min(room - _ROOM_FOR_COUNTS, body.length or room))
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
