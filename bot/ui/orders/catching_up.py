"""For a player who comes back: what happened, how they stand, and what they can do."""

from bot.events import without_reminders
from bot.fights.history.catching_up import Awaiting, Missed
from bot.fights.seen_fight import SeenFight
from bot.text.markup import Markup, timestamp
from bot.text.verdicts import story_cards
from bot.text.words import Words
from bot.ui.card import Card, Controls
from bot.ui.orders.next_action import intention
from bot.ui.tracker import state_line
from bot.ui.turn.prompt import action_row, hold_ending
from rules.actions import options
from rules.model.sheet import names_of
from rules.visibility.view import FighterView


def since_last_turn(seen_fight: SeenFight, missed: Missed, page_number: int, words: Words) -> Card:
    view, controls = seen_fight.view, Controls(seen_fight.fight_ref.any_prompt())
    called, deadline = view.find(view.turn), missed.deadline
    own = [f for f in seen_fight.own_fighters if not seen_fight.is_anothers(f)]
    own = [f for f in own if f.seat or (f.details and f.details.standing)]
    story = story_cards(without_reminders(missed.events), words)
    # A long story runs over several pages, and the first must say where things stand.
    lines = [
        *(line for fighter in own for line in _standing(seen_fight, fighter, words)),
        *([words("missed-away")] if missed.away else []),
        _moment(seen_fight, words),
        *_halt(seen_fight, words),
        *([words("prompt-deadline", when=timestamp(deadline))] if deadline else []),
        "",
        words("missed-title" if missed.played else "missed-title-start"),
        *([words("missed-cut")] if missed.cut else []),
        *(line for card in story for line in card.lines),
    ]
    playing = view.phase in ("turn", "waiting_for_gm")
    more = [controls.button(words.plain("button-details"), "status")]
    if seen_fight.run_by_reader and playing:
        more.append(controls.button(words.plain("button-next-action"), "next-action"))
    if seen_fight.own_fighters:
        more.append(controls.button(words.plain("button-my-orders"), "my-orders"))
    if missed.away:
        more.append(controls.button(words.plain("button-come-back"), "come-back", style="primary"))
    actor = next((f for f in (*seen_fight.presumed, called) if f and f.mine), None)
    actions = action_row(seen_fight, actor, words) if actor and playing else []
    return Card(lines, [actions, more, [controls.pager(page_number, "catch-up")]])


def _moment(seen_fight: SeenFight, words: Words) -> str:
    view, called = seen_fight.view, seen_fight.view.find(seen_fight.view.turn)
    if seen_fight.halt == "ruling":
        return words("missed-waiting_for_gm")
    if called is None:
        return words(f"missed-{view.phase}")
    yours = called.mine and not seen_fight.is_anothers(called)
    key = "missed-your-turn" if yours else "missed-turn"
    return words(key, round=view.round, name=words.bold(called.name))


def _halt(seen_fight: SeenFight, words: Words) -> list[str]:
    if seen_fight.halt in (None, "ruling"):
        return []
    ending = hold_ending(seen_fight.held_until, words) if seen_fight.held_until else ""
    return [words.join([words(f"missed-{seen_fight.halt}"), ending], " ")]


def _standing(seen_fight: SeenFight, fighter: FighterView, words: Words) -> list[str]:
    actor, view = fighter.details, seen_fight.view
    lines = [state_line(view, fighter, words)]
    if actor and actor.seat not in view.viewer.seats:  # the GM's, of which there may be many
        return [*lines, intention(seen_fight, actor, words)] if view.turn else lines
    if actor and actor.standing and view.phase != "decided":
        if foes := names_of(options.foes(view, actor)):
            lines.append(words("missed-can-attack", names=words.some_of(foes)))
        if abilities := names_of(options.affordable(actor, view.house)):
            lines.append(words("missed-can-use", names=words.some_of(abilities)))
    return lines


def waiting_list(fights: list[Awaiting], page_number: int, words: Words) -> Card:
    if not fights:
        return Card(words("awaiting-none"))
    lines = [words("awaiting", count=len(fights)), *(_awaiting(each, words) for each in fights)]
    return Card(lines, [[Controls().pager(page_number, "awaiting")]])


def _awaiting(fight: Awaiting, words: Words) -> str:
    """A plain link, unlike a mention, still opens a thread that has been archived."""
    seen_fight = fight.seen_fight
    link = Markup(f"https://discord.com/channels/{seen_fight.guild_id}/{seen_fight.channel_id}")
    parts = [
        words.bold(seen_fight.name) if seen_fight.name else "",
        link,
        words("awaiting-round", round=seen_fight.view.round),
        words("prompt-deadline", when=timestamp(fight.deadline)) if fight.deadline else "",
    ]
    return f"• {words.join(parts, ' · ')}"
