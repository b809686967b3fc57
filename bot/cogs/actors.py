"""Which of its sender's fighters a command or a press is for."""

from bot.fights.sitting import Sitting
from bot.text import lookup
from bot.text.words import Words
from bot.ui.prompt import action_row
from bot.ui.screen import RefusalWithButtons
from rules.fighter import Fighter
from rules.refusal import Refusal
from rules.sheet import names_of


def fighter_for(sitting: Sitting, typed: str | None) -> Fighter:
    """The reader's fighter that is named, or else called, or else their next to play."""
    view, own = sitting.view, sitting.own_fighters
    named = lookup.fighter(view, typed, own) if typed else None
    if named and not named.mine:
        raise Refusal("not-yours", name=named.name, own=names_of(own))
    coming = sorted(sitting.run_by_reader, key=lambda fighter: fighter.name not in sitting.to_play)
    called = view.find(view.turn)
    # By post the GM chooses while the players do, and must not take a player's turn unawares.
    if sitting.by_post and coming and called and sitting.is_anothers(called):
        called = None
    for fighter in (named, called, *coming, *own):
        if fighter and fighter.mine and fighter.details:
            return fighter.details
    return sitting.actor()  # which says why there is nobody


def readers_fighter(sitting: Sitting, prompt: int) -> str | None:
    """Their first that had yet to play at that prompt, so that a double tap moves only one."""
    own = names_of(sitting.run_by_reader)
    due = (n for n in own if n in sitting.to_play or sitting.answered[n] >= prompt)
    return next(due, None)


def not_theirs(sitting: Sitting, name: str, words: Words) -> Refusal:
    """A press on someone else's button is answered with the reader's own."""
    fighter_for(sitting, None)  # which refuses an onlooker
    if name != sitting.view.turn or not sitting.run_by_reader:
        return Refusal("not-yours", name=name, own=names_of(sitting.own_fighters))
    own = action_row(sitting, sitting.run_by_reader[0], words)
    return RefusalWithButtons(Refusal("turn-of-another", name=name), own)
