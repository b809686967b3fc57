"""The board in words, for whoever cannot see it."""

from bot.pictures.board import facts
from bot.pictures.canvas import LONGEST_ALT, alt_text
from bot.text.fight import roster
from bot.text.markup import shorten, width
from bot.text.words import Language, Words
from rules.visibility.view import FighterView, FightView

_MOST_SIDES, _MOST_NOTES = 4, 4
_ROOM_FOR_THE_REST = 40


def describe(view: FightView, language: Language) -> str:
    """Whose turn, the sides, then as many fighters as fit: the players' are left out last."""
    words = Words(language).plain
    headline, everyone = facts.headline(view, words), facts.from_the_turn(view)
    told = [*([headline.text] if headline else []), facts.stage(view, words)]
    told.append(_sides(view, words) if everyone else words("tracker-empty").rstrip("."))
    room = LONGEST_ALT - width(". ".join(told)) - _ROOM_FOR_THE_REST
    kept = {}
    for fighter in facts.by_interest(view):
        sentence = _fighter(view, fighter, words)
        room -= width(sentence) + 2
        if room < 0:
            break
        kept[fighter.name] = sentence
    told += [kept[fighter.name] for fighter in everyone if fighter.name in kept]
    if others := len(everyone) - len(kept):
        told.append(words("board-alt-others", count=others))
    return alt_text(told)


def _sides(view: FightView, words: Words) -> str:
    counts = [
        words("board-alt-side", side=words.side(side), standing=standing, total=total)
        for side, standing, total in facts.headcounts(view)
    ]
    return words.some_of(counts, _MOST_SIDES)


def _fighter(view: FightView, fighter: FighterView, words: Words) -> str:
    notes = [shorten(note.text, 50) for note in facts.notes(view, fighter, words)]
    reserves = (note.text for note in facts.reserves(view, fighter, words))
    state = [roster.health(fighter, words), *reserves, words.some_of(notes, _MOST_NOTES)]
    if fighter.at and not fighter.gone:
        state.insert(0, words("picture-alt-at", square=fighter.at))
    side = words.side(fighter.side)
    return words("board-alt-fighter", name=fighter.name, side=side, state=words.join(state))
