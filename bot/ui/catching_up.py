"""For a player who comes back: what happened, how they stand, and what they can do."""

from bot.fights.catching_up import Awaiting, Missed
from bot.fights.sitting import Sitting
from bot.text.markup import Markup, paginate
from bot.text.narration import narrate
from bot.text.pace_notes import without_reminders
from bot.text.words import Words
from bot.ui.prompt import action_row, timestamp
from bot.ui.screen import MESSAGE_LENGTH, Controls, Page, Screen
from bot.ui.tracker import state_line
from rules import options
from rules.sheet import names_of
from rules.view import FighterView, FightView


def since_last_turn(sitting: Sitting, missed: Missed, page_number: int, words: Words) -> Screen:
    view, controls = sitting.view, Controls(sitting.stamp.any_prompt())
    called, deadline = view.find(view.turn), missed.deadline
    own = [f for f in sitting.own_fighters if f.seat in view.viewer.seats or f is called]
    lines = [
        words("missed-title" if missed.played else "missed-title-start"),
        *([words("missed-cut")] if missed.cut else []),
        *narrate(without_reminders(missed.events), words),
        "",
        _moment(view, words),
        *([words("prompt-deadline", when=timestamp(deadline))] if deadline else []),
        *(line for fighter in own for line in _standing(view, fighter, words)),
    ]
    page = Page.of(paginate(lines, MESSAGE_LENGTH), page_number, 1)
    playing = view.phase in ("turn", "waiting_for_gm")
    more = [controls.button(words.plain("button-details"), "status")]
    if sitting.run_by_reader and playing:
        more.append(controls.button(words.plain("button-next-action"), "next-action"))
    if sitting.own_fighters:
        more.append(controls.button(words.plain("button-my-orders"), "my-orders"))
    actor = called if called and called.mine else next(iter(sitting.run_by_reader), None)
    actions = action_row(sitting, actor, words) if actor and playing else []
    return Screen(page.items[0], [actions, more, page.turners(controls, "catch-up")])


def _moment(view: FightView, words: Words) -> str:
    called = view.find(view.turn)
    if called is None:
        return words(f"missed-{view.phase}")
    key = "missed-your-turn" if called.mine else "missed-turn"
    return words(key, round=view.round, name=words.bold(called.name))


def _standing(view: FightView, fighter: FighterView, words: Words) -> list[str]:
    lines, actor = [state_line(fighter, words)], fighter.details
    if actor and actor.standing and view.phase != "decided":
        if foes := names_of(options.foes(view, actor)):
            lines.append(words("missed-can-attack", names=words.some_of(foes)))
        if abilities := names_of(options.affordable(actor, view.house)):
            lines.append(words("missed-can-use", names=words.some_of(abilities)))
    return lines


def waiting_list(fights: list[Awaiting], page_number: int, words: Words) -> Screen:
    if not fights:
        return Screen(words("awaiting-none"))
    lines = [words("awaiting", count=len(fights)), *(_awaiting(each, words) for each in fights)]
    page = Page.of(paginate(lines, MESSAGE_LENGTH), page_number, 1)
    return Screen(page.items[0], [page.turners(Controls(), "awaiting")])


def _awaiting(fight: Awaiting, words: Words) -> str:
    """A plain link, unlike a mention, still opens a thread that has been archived."""
    sitting = fight.sitting
    link = Markup(f"https://discord.com/channels/{sitting.guild_id}/{sitting.channel_id}")
    parts = [
        words.bold(sitting.name) if sitting.name else "",
        link,
        words("awaiting-round", round=sitting.view.round),
        words("prompt-deadline", when=timestamp(fight.deadline)) if fight.deadline else "",
    ]
    return f"• {words.join(parts, ' · ')}"
