"""Which of its sender's fighters a command or a press is for."""

from bot.fights.seen_fight import SeenFight
from bot.text import lookup
from bot.text.words import Words
from bot.ui.card import RefusalWithButtons
from bot.ui.turn.prompt import action_row
from rules.model.fighter import Fighter
from rules.model.sheet import names_of
from rules.refusal import Refusal


def fighter_for(seen_fight: SeenFight, typed: str | None) -> Fighter:
    """The reader's fighter that is named, or else called, or else their next to play."""
    view, own = seen_fight.view, seen_fight.own_fighters
    named = lookup.fighter(view, typed, own) if typed else None
    if named and not named.mine:
        raise Refusal("not-yours", name=named.name, own=names_of(own))
    coming = sorted(
        seen_fight.run_by_reader, key=lambda fighter: fighter.name not in seen_fight.to_play
    )
    called = view.find(view.turn)
    # By post the GM chooses while the players do, and must not take a player's turn unawares.
    if seen_fight.by_post and coming and called and seen_fight.is_anothers(called):
        called = None
    for fighter in (named, called, *coming, *own):
        if fighter and fighter.mine and fighter.details:
            return fighter.details
    return seen_fight.actor()  # which says why there is nobody


def readers_fighter(seen_fight: SeenFight, prompt: int) -> str | None:
    """Their first that had yet to play at that prompt, so that a double tap moves only one."""
    own = names_of(seen_fight.run_by_reader)
    unplayed = (n for n in own if n in seen_fight.to_play or seen_fight.answered[n] >= prompt)
    return next(unplayed, None)


def not_theirs(seen_fight: SeenFight, name: str, words: Words) -> Refusal:
    """A press on someone else's button is answered with the reader's own."""
    fighter_for(seen_fight, None)  # which refuses an onlooker
    if name != seen_fight.view.turn or not seen_fight.run_by_reader:
        return Refusal("not-yours", name=name, own=names_of(seen_fight.own_fighters))
    own = action_row(seen_fight, seen_fight.run_by_reader[0], words)
    return RefusalWithButtons(Refusal("turn-of-another", name=name), own)
