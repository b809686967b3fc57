"""The pinned tracker, and its private counterpart with everything that the reader may know."""

from bot.fights.seen_fight import SeenFight
from bot.text.fight import roster, sides
from bot.text.sheet_card import card
from bot.text.words import Words
from bot.ui.card import Attachment, Card, Controls, Picture, Window
from bot.ui.routes import ref
from bot.ui.turn.prompt import action_row, panel_button
from rules import limits
from rules.visibility.view import FighterView, FightView


def tracker(seen_fight: SeenFight, board: Attachment | None) -> Card:
    """With the board, it adds only what the board leaves out."""
    words, view = Words(seen_fight.language), seen_fight.view
    controls = Controls(seen_fight.fight_ref.any_prompt())
    more = [
        controls.button(words.plain("button-details"), "status"),
        *([controls.button(words.plain("button-map"), "map-show")] if view.map else []),
        controls.button(words.plain("button-catch-up"), "catch-up"),
        *panel_button(seen_fight, words),
    ]
    return Card(
        ([] if seen_fight.closed else _beside_the_board(view, words))
        if board
        else order_in_words(view, words),
        [] if seen_fight.closed else [more],
        heading=_heading(seen_fight, words),
        # Small print would put the board in an embed of its own.
        foot=words.join(
            [_outcome(seen_fight, words), roster.scene(view, words) if board else ""], "\n"
        ),
        small_print="" if board else _notes(view, words),
        colour=sides.VICTORY if view.winner else sides.NEUTRAL,
        picture=board and Picture(board, order_in_words(view, words)),
    )


def _beside_the_board(view: FightView, words: Words) -> list[str]:
    turn = [words("tracker-turn", name=words.bold(view.turn))] if view.turn else []
    return [*turn, *roster.declarations(view, words)]


def order_in_words(view: FightView, words: Words, length: int | None = None) -> Window:
    """The board as text. In a fight too large for it, the part around the current turn."""
    return Window(
        roster.fighter_lines(view, words) or [words("tracker-empty")],
        next((i for i, fighter in enumerate(view.fighters) if fighter.name == view.turn), 0),
        before=lambda count: words("tracker-before", count=count),
        after=lambda count: words("tracker-after", count=count),
        length=length,
    )


def status(
    seen_fight: SeenFight, words: Words, page_number: int | None, only: str | None = None
) -> Card:
    """The whole order and the reader's own sheets, or one fighter. It opens at the current turn."""
    view = seen_fight.view
    chosen, called = view.find(only), view.find(view.turn)
    if chosen:
        lines = sheet_lines(view, chosen, words)
    else:
        own = [fighter for fighter in view.fighters if fighter.seat in view.viewer.seats]
        lines = [
            _heading(seen_fight, words),
            *roster.fighter_lines(view, words),
            "\n".join(filter(None, [_outcome(seen_fight, words), f"-# {_notes(view, words)}"])),
            *(line for fighter in own for line in ("", *sheet_lines(view, fighter, words))),
        ]
    turn = f"▶ {words.bold(view.turn)}" if view.turn else 0
    page = turn if page_number is None else page_number
    pager = Controls(seen_fight.fight_ref.any_prompt()).pager(page, "status", ref(only))
    actions = action_row(seen_fight, called, words) if called and called.mine else []
    return Card(lines, [actions, [pager]], colour=sides.NEUTRAL)


def _heading(seen_fight: SeenFight, words: Words) -> str:
    return roster.heading(seen_fight.view, seen_fight.name, words, closed=seen_fight.closed)


def _outcome(seen_fight: SeenFight, words: Words) -> str:
    view = seen_fight.view
    if view.winner:
        return words("told-decided", side=words.bold(words.side(view.winner)))
    if view.phase == "waiting_for_gm" and not seen_fight.closed and not seen_fight.duellists:
        return words("tracker-waiting")
    return ""


def _notes(view: FightView, words: Words) -> str:
    return words.join([roster.legend(view, words), roster.scene(view, words)], " · ")


def state_line(view: FightView, fighter: FighterView, words: Words) -> str:
    notes = roster.status_notes(view, fighter, words, most=limits.LIST)
    state = [roster.health(fighter, words), fighter.at, roster.pool(fighter, words), *notes]
    title = " · ".join([words.bold(fighter.name), *filter(None, state)])
    if declared := roster.declaration(fighter, words):
        title += f"\n{declared}"
    return title


def sheet_lines(view: FightView, fighter: FighterView, words: Words) -> list[str]:
    title, details = state_line(view, fighter, words), fighter.details
    return [title, *(card(details.sheet, words, details) if details else [words("sheet-secret")])]
