"""The history of characters: its pages, one change in full, and taking that change back.

Its controls carry the character and the page that the reader came from.
"""

from collections.abc import Mapping, Sequence

from bot.party.history import HistoryPage, SeenChange
from bot.sheets.history import sheet_changes
from bot.storage.sheets.changes import ChangedSheet, SheetChange
from bot.text.markup import Markup, date_and_time, mention, relative_time, shorten, width
from bot.text.words import Words
from bot.ui.card import Button, Card, Controls, Page, Pager
from bot.ui.inputs import Option
from bot.ui.party import requests
from bot.ui.sheets.cards import COLOURS

_CONTROLS = Controls()
_COLOUR = COLOURS["characters"]
# Of one change in a list, so that a page of them fits a message.
_MOST_LINES = 4
_LONGEST_LINE = 100
_LONGEST_SUMMARY = 210
_PAGE_LENGTH = 1_500
_MOST_TOLD = 10


def listing(page: HistoryPage, words: Words) -> Card:
    label, lines, options = words.plain, list[str](), []
    for number, change in enumerate(page.changes, 1):
        title = words.bold(Markup(f"{number} · {words(f'cause-{change.cause}')}"))
        author, when = mention(change.author_id), relative_time(change.created_at)
        lines.append(words.join([title, author, when, _status(change, words)], " · "))
        lines += [*_summary(change, page, words), ""]
        first = change.parts[0]
        name = f"{number} · {label(f'cause-{change.cause}')} · {first.name}"
        about = label.join(sheet_changes.lines(first.before, first.after, label, page.masters)[:3])
        options.append(Option(name, str(change.id), about))
    menu = _CONTROLS.menu(
        label("menu-sheet-change"), options, "sheet-change", page.sheet_id, page.number
    )
    shown = Page(page.changes, page.number, page.count)
    scope = "one" if page.sheet_id else "all" if page.for_gm else "own"
    key = "button-review" if page.for_gm else "button-see-request"
    waiting = [
        requests.opener(label(key), c.id, "primary") for c in page.changes if c.status == "waiting"
    ]
    return Card(
        lines or [words("sheet-history-empty")],
        [menu, [*waiting[:1], *shown.turners(_CONTROLS, "sheet-history", page.sheet_id)]],
        heading=words(f"sheet-history-of-{scope}", name=page.name),
        colour=_COLOUR,
    )


def _summary(change: SheetChange, page: HistoryPage, words: Words) -> list[str]:
    """A new character's whole sheet is left to the change's own card."""
    lines: list[str] = []
    for part in change.parts:
        told = sheet_changes.lines(part.before, part.after, words, page.masters)
        told = [Markup(shorten(line, _LONGEST_LINE)) for line in told[: None if part.before else 1]]
        if page.sheet_id != part.sheet_id or len(change.parts) > 1:
            told[0] = words.join([words.bold(part.name), told[0]], " · ")
        lines += told
    kept = lines[:_MOST_LINES]
    while width("\n".join(kept)) > _LONGEST_SUMMARY:
        kept.pop()
    left = len(lines) - len(kept)
    return [*kept, words("sheet-history-more", count=left)] if left else kept


def _status(change: SheetChange, words: Words) -> str:
    return "" if change.status == "applied" else words(f"change-status-{change.status}")


def _in_full(parts: Sequence[ChangedSheet], masters: Mapping[int, str], words: Words) -> list[str]:
    return [
        line
        for part in parts
        for line in (
            words.join([words.bold(part.name), mention(part.owner_id)], " · "),
            *sheet_changes.lines(part.before, part.after, words, masters),
        )
    ]


def _back(origin: tuple[int, int], words: Words) -> Button:
    return _CONTROLS.button(words.plain("button-sheet-history"), "sheet-history", *origin)


def change_card(seen: SeenChange, origin: tuple[int, int], page: int, words: Words) -> Card:
    change, controls = seen.change, Controls(leading=(*origin, seen.change.id))
    title = words.join([words(f"cause-{change.cause}"), _status(change, words)], " · ")
    when = date_and_time(change.created_at)
    foot = [
        words("change-by", author=mention(change.author_id), when=when)
        if change.author_id
        else when
    ]
    if change.decider_id and change.status != "withdrawn":
        verdict = "refused" if change.status == "refused" else "approved"
        foot.append(words(f"change-{verdict}-by", gm=mention(change.decider_id)))
    pager = Pager(controls.route("sheet-change"), page, _PAGE_LENGTH)
    return Card(
        _in_full(change.parts, seen.masters, words),
        [[*_acts(seen, controls, words.plain), _back(origin, words)], [pager]],
        heading=f"### {title}",
        foot="\n".join(map(words.small, foot)),
        colour=_COLOUR,
    )


def _acts(seen: SeenChange, controls: Controls, label: Words) -> list[Button]:
    """What the reader can do about a change, by its status."""
    if seen.may_revert:
        return [controls.button(label("button-revert"), "sheet-revert", style="danger")]
    if seen.change.status == "waiting":
        key = "button-review" if seen.for_gm else "button-see-request"
        return [requests.opener(label(key), seen.change.id, "primary")]
    return []


def revert_question(seen: SeenChange, origin: tuple[int, int], page: int, words: Words) -> Card:
    controls, label = Controls(leading=(*origin, seen.change.id)), words.plain
    buttons = [
        controls.button(label("button-revert-confirm"), "sheet-reverted", style="danger"),
        controls.button(label("button-editor-back"), "sheet-change"),
    ]
    return Card(
        _in_full(seen.change.parts, seen.masters, words),
        [buttons, [Pager(controls.route("sheet-revert"), page, _PAGE_LENGTH)]],
        heading=words("revert-question"),
        small_print=words("revert-advice"),
        colour=_COLOUR,
    )


def reverted(seen: SeenChange, sheet_id: int, words: Words) -> Card:
    return Card(
        _in_full(seen.change.parts, seen.masters, words),
        [[_back((sheet_id, 0), words)]],
        heading=words("revert-done"),
        colour=_COLOUR,
    )


def notice(change: SheetChange, words: Words) -> Card:
    """For the channel, so with no number. It is plain text, which alone reaches a lock screen."""
    by_owner: dict[int, list[str]] = {}
    for part in change.parts:
        by_owner.setdefault(part.owner_id, []).append(words.bold(part.name))
    told = list(by_owner.items())[:_MOST_TOLD]
    key, gm = f"gm-notice-{change.cause}", mention(change.author_id)
    lines = [words(key, player=mention(owner), gm=gm, names=words.few(n, 2)) for owner, n in told]
    sheet_id = change.parts[0].sheet_id if len(change.parts) == 1 else 0
    return Card(lines, [[_back((sheet_id, 0), words)]], pings=tuple(owner for owner, _ in told))
