"""What the board says of a fight, in the words that its picture and its alt text share."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from bot.pictures.palette import FAINT, GOLD, PEACH, SKY, VIOLET, Colour
from bot.text.fight import readiness, status
from bot.text.markup import capitalised
from bot.text.narration import gm_lines
from bot.text.words import Words
from rules.model.fighter import Fighter
from rules.visibility.view import FighterView, FightView


class Note(NamedTuple):
    icon: str
    text: str
    colour: Colour
    brief: str = ""  # what stays beside the icon when room is short


class Headcount(NamedTuple):
    side: str
    standing: int
    total: int


def stage(view: FightView, words: Words) -> str:
    gathering = view.phase == "gathering"
    return capitalised(words("stage-gathering" if gathering else "stage-round", round=view.round))


def headline(view: FightView, words: Words, cut: Callable[[str], str] = str) -> Note | None:
    """Whose turn it is, or why it is nobody's. `cut` shortens a name."""
    if view.winner:
        return Note("crown", words("board-winner", side=cut(words.side(view.winner))), GOLD)
    if view.phase == "decided":
        return Note("flag", words("board-no-winner"), FAINT)
    if view.turn:
        return Note("turn", words("board-turn", name=cut(view.turn)), GOLD)
    if view.phase == "waiting_for_gm":
        return Note("hourglass", words("board-waiting"), FAINT)
    return None


def headcounts(view: FightView) -> list[Headcount]:
    """The players' sides come first."""
    totals = Counter(fighter.side for fighter in view.fighters)
    standing = Counter(fighter.side for fighter in view.fighters if fighter.state == "standing")
    played = {fighter.side for fighter in view.fighters if fighter.seat is not None}
    ranked = sorted(totals, key=lambda side: (side not in played, -totals[side], side))
    return [Headcount(side, standing[side], totals[side]) for side in ranked]


def from_the_turn(view: FightView) -> list[FighterView]:
    """Everyone, from whoever is called, and round to those who have played."""
    start = next((i for i, fighter in enumerate(view.fighters) if fighter.name == view.turn), 0)
    return [*view.fighters[start:], *view.fighters[:start]]


def by_interest(view: FightView) -> list[FighterView]:
    """For when not all fit: the called fighter and the next, the players', then those to come."""
    called = (view.turn, view.up_next)
    return sorted(
        from_the_turn(view),
        key=lambda f: (f.name not in called, f.seat is None, f.state != "standing"),
    )


def notes(view: FightView, fighter: FighterView, words: Words) -> list[Note]:
    if fighter.state != "standing":
        return []
    found = []

    def add(icon: str, key: str, colour: Colour, brief: str = "") -> None:
        text = words(f"status-{key}", turns=fighter.concentration)
        found.append(Note(icon, _without_emoji(text), colour, brief))

    if fighter.name in view.newcomers:
        add("plus", "newcomer", FAINT)
    if hiding := status.hiding(view, fighter, words):
        icon, colour = ("eye", GOLD) if fighter.noticed_by else ("unseen", FAINT)
        found.append(Note(icon, _without_emoji(hiding), colour))
    if ally := status.ward(view, fighter):
        text = _without_emoji(words("status-guarding", ally=ally.name))
        found.append(Note("guard", text, SKY, ally.name))
    if fighter.stance:
        add("dodge" if fighter.stance.startswith("dodge") else "shield", fighter.stance, SKY)
    if fighter.concentration:
        add("focus", "concentrating", VIOLET, str(fighter.concentration))
    if fighter.disarmed:
        add("sword", "disarmed", FAINT)
    if fighter.awaits_ruling:
        add("arrow", "fleeing", FAINT)
    for effect in fighter.effects:
        text, taunter = status.effect(view, effect, words), status.taunter(view, effect)
        found.append(Note("sight" if taunter else "spark", text, PEACH, taunter or text))
    if fighter.details and (granted := gm_lines.pending(fighter.details.edge, words)):
        found.append(Note("crown", granted, FAINT, granted))
    return [*found, *(_waits(fighter.details, words) if fighter.details else ())]


def _waits(actor: Fighter, words: Words) -> Iterator[Note]:
    locked = {ability.name for ability in actor.sheet.abilities if actor.is_locked(ability)}
    for name, why in readiness.waiting(actor, words).items():
        icon = "lock" if name in locked else "hourglass"
        yield Note(icon, f"{name} {_without_emoji(why)}", FAINT, name)


def _without_emoji(text: str) -> str:
    return re.sub(r"^\W+", "", text)


def reserves(view: FightView, fighter: FighterView, words: Words) -> list[Note]:
    """The pool, then the mana."""
    found, details = [], fighter.details
    if fighter.state != "standing":
        return []
    if view.round and fighter.pool is not None:
        pool = str(fighter.pool)
        found.append(Note("bolt", words("board-pool", pool=pool), GOLD, pool))
    if details and details.sheet.mana:
        text = words("mana-left", mana=details.mana, most=details.sheet.mana)
        found.append(Note("drop", text, SKY, str(details.mana)))
    return found
