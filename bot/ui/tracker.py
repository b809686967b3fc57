"""The pinned tracker, and its private counterpart with everything that the reader may know."""

from bot.fights.sitting import Sitting
from bot.text import roster
from bot.text.markup import paginate, width
from bot.text.sheet_card import card
from bot.text.words import Words
from bot.ui.prompt import action_row
from bot.ui.routes import ref
from bot.ui.screen import MESSAGE_LENGTH, Controls, Page, Screen
from rules import limits
from rules.view import FighterView

_ROOM_FOR_GAPS = 100


def tracker(sitting: Sitting) -> Screen:
    """One message. In a fight too large for it, the part of the order around the current turn."""
    words, view = Words(sitting.language), sitting.view
    head, foot = _heading(sitting, words), _footer(sitting, words)
    lines = roster.fighter_lines(view, words) or [words("tracker-empty")]
    current = next((i for i, fighter in enumerate(view.fighters) if fighter.name == view.turn), 0)
    room = MESSAGE_LENGTH - width(head) - width(foot) - _ROOM_FOR_GAPS
    start, stop = _window(lines, current, room)
    shown = [
        *([words("tracker-before", count=start)] if start else []),
        *lines[start:stop],
        *([words("tracker-after", count=len(lines) - stop)] if stop < len(lines) else []),
    ]
    controls = Controls(sitting.stamp.any_prompt())
    more = [
        controls.button(words.plain("button-details"), "status"),
        controls.button(words.plain("button-catch-up"), "catch-up"),
    ]
    return Screen("\n".join([head, *shown, foot]), [] if sitting.closed else [more])


def status(
    sitting: Sitting, words: Words, page_number: int | None, only: str | None = None
) -> Screen:
    """The whole order and the reader's own sheets, or one fighter. It opens at the current turn."""
    view = sitting.view
    chosen, called = view.find(only), view.find(view.turn)
    if chosen:
        lines = _sheet(chosen, words)
    else:
        own = [fighter for fighter in view.fighters if fighter.seat in view.viewer.seats]
        lines = [
            _heading(sitting, words),
            *roster.fighter_lines(view, words),
            _footer(sitting, words),
            *(line for fighter in own for line in ("", *_sheet(fighter, words))),
        ]
    pages = paginate(lines, MESSAGE_LENGTH)
    if page_number is None:
        marker = f"▶ {words.bold(view.turn)}" if view.turn else ""
        page_number = next((i for i, text in enumerate(pages) if marker in text), 0)
    page = Page.of(pages, page_number, 1)
    turners = page.turners(Controls(sitting.stamp.any_prompt()), "status", ref(only))
    actions = action_row(sitting, called, words) if called and called.mine else []
    return Screen(page.items[0], [actions, turners])


def _heading(sitting: Sitting, words: Words) -> str:
    return roster.heading(sitting.view, sitting.name, words, closed=sitting.closed)


def _footer(sitting: Sitting, words: Words) -> str:
    view = sitting.view
    notes = words.join([roster.legend(view, words), roster.scene(view, words)], " · ")
    if view.winner:
        return f"{words('told-decided', side=words.bold(words.side(view.winner)))}\n-# {notes}"
    if view.phase == "waiting_for_gm" and not sitting.closed and not sitting.duellists:
        return f"{words('tracker-waiting')}\n-# {notes}"
    return f"-# {notes}"


def state_line(fighter: FighterView, words: Words) -> str:
    notes = roster.status_notes(fighter, words, most=limits.LIST)
    state = [roster.condition(fighter, words), roster.pool(fighter, words), *notes]
    title = " · ".join([words.bold(fighter.name), *filter(None, state)])
    if declared := roster.declaration(fighter, words):
        title += f"\n{declared}"
    return title


def _sheet(fighter: FighterView, words: Words) -> list[str]:
    title, details = state_line(fighter, words), fighter.details
    return [title, *(card(details.sheet, words, details) if details else [words("sheet-secret")])]


def _window(lines: list[str], current: int, room: int) -> tuple[int, int]:
    """The longest run that fits: those still to play first, then those who have."""
    start, stop = current, current + 1
    room -= width(lines[current]) + 1
    while stop < len(lines) and room > width(lines[stop]):
        room -= width(lines[stop]) + 1
        stop += 1
    while start > 0 and room > width(lines[start - 1]):
        start -= 1
        room -= width(lines[start]) + 1
    return start, stop
