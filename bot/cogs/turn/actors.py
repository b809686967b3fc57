"""Which of its sender's fighters a command or a press is for."""

from itertools import chain

from bot.fights.seen_fight import SeenFight
from bot.parsing import sentences
from bot.text import lookup
from bot.text.words import Words
from bot.ui.card import RefusalWithButtons
from bot.ui.routes import Route, by_ref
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
    called, run = view.find(view.turn), seen_fight.run_by_reader
    # By post the GM chooses while the players do, and must not take a player's turn unawares.
    if seen_fight.by_post and run and called and seen_fight.is_anothers(called):
        called = None
    others = () if run and view.turn else own
    for fighter in (named, called, *seen_fight.presumed, *others):
        if fighter and fighter.mine and fighter.details:
            return fighter.details
    if run and view.turn:
        raise Refusal("which-hidden", names=names_of(run))
    raise seen_fight.why_nobody_plays()


def subject_of(seen_fight: SeenFight, sentence: str) -> str | None:
    return sentences.subject(sentence, seen_fight.view, names_of(seen_fight.own_fighters))


def offered_to(seen_fight: SeenFight, route: Route, words: Words) -> str | None:
    """The fighter that a press names in its first argument.

    Or else the reader's most awaited, unless it is a double tap: one has just played, or chosen
    this very action.
    """
    prompt = route.fight_ref.prompt
    if not route.argument(0):
        own = names_of(seen_fight.presumed)
        chosen = {name: each.command.do for name, each in seen_fight.queued.items() if each.command}
        played = (name for name in own if seen_fight.answered[name] >= (prompt or 0))
        awaited = [name for name in own if name in seen_fight.to_play]
        same = (name for name in awaited if chosen.get(name) == route.argument(1))
        return next(chain(played, same, awaited), None)
    offered = by_ref(seen_fight.view.fighters, route.argument(0))
    if not seen_fight.still_offers(offered.name, prompt):
        raise Refusal("stale")
    if not offered.mine:
        raise _not_theirs(seen_fight, offered.name, words)
    return offered.name


def _not_theirs(seen_fight: SeenFight, name: str, words: Words) -> Refusal:
    """A press on someone else's button is answered with the reader's own."""
    fighter_for(seen_fight, None)  # which refuses an onlooker
    if name != seen_fight.view.turn or not seen_fight.run_by_reader:
        return Refusal("not-yours", name=name, own=names_of(seen_fight.own_fighters))
    own = action_row(seen_fight, seen_fight.run_by_reader[0], words)
    return RefusalWithButtons(Refusal("turn-of-another", name=name), own)
