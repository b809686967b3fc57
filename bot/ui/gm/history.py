"""The log, a page at a time or as a file."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.caller import FightRef
from bot.fights.history.excerpts import ENTRIES_A_PAGE, Excerpt, Passage
from bot.text.fight import sides
from bot.text.markup import Markup, paginate
from bot.text.narration import narrate
from bot.text.words import Words
from bot.ui.card import Button, Card, Controls, Page
from bot.ui.routes import Route
from rules.model.events import Seen

LAST_PART = 9999
_PART_LENGTH = 1_900


def log_page(excerpt: Excerpt, part: int, words: Words) -> Card:
    """Entries too long for one message come in parts, which the same buttons walk through."""
    parts = paginate(_lines(excerpt.passages, words), _PART_LENGTH)
    page, controls = Page.of(parts or [""], part, 1), Controls(excerpt.fight_ref)
    last, total = excerpt.last, excerpt.total
    ways: dict[str, tuple[int, int]] = {}
    if page.number or excerpt.first > 1:
        ways["first"] = min(ENTRIES_A_PAGE, total), 0
        ways["older"] = (last, page.number - 1) if page.number else (excerpt.first - 1, LAST_PART)
    more = page.number + 1 < page.count
    if more or last < total:
        ways["newer"] = (last, page.number + 1) if more else (min(total, last + ENTRIES_A_PAGE), 0)
        ways["last"] = total, LAST_PART
    buttons = [
        controls.button(words.plain(f"button-log-{way}"), "log", *to, way)
        for way, to in ways.items()
    ]
    title = words("log-title", first=str(excerpt.first), last=str(last), total=str(total))
    of_parts = f" ({page.number + 1}/{page.count})" if page.count > 1 else ""
    rows = [buttons, [export_button(excerpt.fight_ref, words)]]
    return Card(page.items[0], rows, heading=title + of_parts)


def working(passages: Sequence[Passage], route: Route, words: Words) -> Card:
    """All the rolls of one announcement. `route` has its two numbers, then a page."""
    pager = Controls(route.fight_ref).pager(route.number(2), route.verb, *route.arguments[:2])
    lines = list(_told(passages, words)) or [words("details-empty")]
    return Card(lines, [[pager]], heading=words.bold(words("details-title")), colour=sides.NEUTRAL)


def export_button(fight_ref: FightRef, words: Words) -> Button:
    return Controls(fight_ref.any_prompt()).button(words.plain("button-export-fight"), "exports")


def exports(fight_ref: FightRef, forms: Sequence[str], words: Words) -> Card:
    controls = Controls(fight_ref)
    buttons = [controls.button(words.plain(f"export-{f}"), "export-fight", f) for f in forms]
    return Card(words("export-which"), [buttons])


def _lines(passages: tuple[Passage, ...], words: Words) -> Iterator[str]:
    """What has no number is told in one breath with the entry before, so that no seam shows."""
    entries: list[list[Passage]] = []
    for passage in passages:
        if passage.number is not None:
            entries.append([])
        entries[-1].append(passage)
    for entry in entries:
        number = words.bold(Markup(f"#{entry[0].number}"))
        yield ""
        yield words("log-undone", number=number) if entry[0].undone else number
        yield from filter(None, _told(entry, words))


def _told(passages: Sequence[Passage], words: Words) -> Iterator[str]:
    for undone, run in groupby(passages, lambda passage: passage.undone):
        events = Seen(tuple(event for passage in run for event in passage.events))
        yield from (f"~~{line}~~" if undone and line else line for line in narrate(events, words))
