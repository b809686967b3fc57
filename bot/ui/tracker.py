"""The pinned tracker, and its private counterpart with everything that the reader may know."""

from bot.fights.seen_fight import SeenFight
from bot.text.fight import roster
from bot.text.markup import paginate, width
from bot.text.sheet_card import card
from bot.text.words import Words
from bot.ui.card import MESSAGE_LENGTH, Card, Controls, Page
from bot.ui.routes import ref
from bot.ui.turn.prompt import action_row
from rules import limits
from rules.visibility.view import FighterView

_ROOM_FOR_GAPS = 100


def tracker(seen_fight: SeenFight) -> Card:
    """One message. In a fight too large for it, the part of the order around the current turn."""
    words, view = Words(seen_fight.language), seen_fight.view
    head, foot = _heading(seen_fight, words), _footer(seen_fight, words)
    lines = roster.fighter_lines(view, words) or [words("tracker-empty")]
    current = next((i for i, fighter in enumerate(view.fighters) if fighter.name == view.turn), 0)
    room = MESSAGE_LENGTH - width(head) - width(foot) - _ROOM_FOR_GAPS
    start, stop = _window(lines, current, room)
    shown = [
        *([words("tracker-before", count=start)] if start else []),
        *lines[start:stop],
        *([words("tracker-after", count=len(lines) - stop)] if stop < len(lines) else []),
    ]
    controls = Controls(seen_fight.fight_ref.any_prompt())
    more = [
        controls.button(words.plain("button-details"), "status"),
        controls.button(words.plain("button-catch-up"), "catch-up"),
    ]
    return Card("\n".join([head, *shown, foot]), [] if seen_fight.closed else [more])


def status(
    seen_fight: SeenFight, words: Words, page_number: int | None, only: str | None = None
) -> Card:
    """The whole order and the reader's own sheets, or one fighter. It opens at the current turn."""
    view = seen_fight.view
    chosen, called = view.find(only), view.find(view.turn)
    if chosen:
        lines = _sheet(chosen, words)
    else:
        own = [fighter for fighter in view.fighters if fighter.seat in view.viewer.seats]
        lines = [
            _heading(seen_fight, words),
            *roster.fighter_lines(view, words),
            _footer(seen_fight, words),
            *(line for fighter in own for line in ("", *_sheet(fighter, words))),
        ]
    pages = paginate(lines, MESSAGE_LENGTH)
    if page_number is None:
        marker = f"▶ {words.bold(view.turn)}" if view.turn else ""
        page_number = next((i for i, text in enumerate(pages) if marker in text), 0)
    page = Page.of(pages, page_number, 1)
    turners = page.turners(Controls(seen_fight.fight_ref.any_prompt()), "status", ref(only))
    actions = action_row(seen_fight, called, words) if called and called.mine else []
    return Card(page.items[0], [actions, turners])


def _heading(seen_fight: SeenFight, words: Words) -> str:
    return roster.heading(seen_fight.view, seen_fight.name, words, closed=seen_fight.closed)


def _footer(seen_fight: SeenFight, words: Words) -> str:
    view = seen_fight.view
    notes = words.join([roster.legend(view, words), roster.scene(view, words)], " · ")
    if view.winner:
        return f"{words('told-decided', side=words.bold(words.side(view.winner)))}\n-# {notes}"
    if view.phase == "waiting_for_gm" and not seen_fight.closed and not seen_fight.duellists:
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
