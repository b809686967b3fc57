"""How far a typed word is from the one that was meant."""

from collections.abc import Iterable
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.tokens import VERBS, Fit


@lru_cache(maxsize=16384)
def sound(word: str) -> str:
    for pattern, replacement in lexicon().sounds:
        word = pattern.sub(replacement, word)
    return word


class Speller:
    """Finds the known words that a typed one may stand for."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = sorted({word for word in words if word.isalpha() and len(word) > 2})
        self._by_sound: dict[str, list[str]] = {}
        for word in self.words:
            self._by_sound.setdefault(sound(word), []).append(word)

    def near(self, typed: str) -> dict[str, Fit]:
        if len(typed) < 3 or not typed.isalpha():
            return {}
        found = {}
        if len(typed) > 3:
            edits = 2 if len(typed) > 5 else 1
            close = process.extract(
                typed, self.words, scorer=OSA.distance, score_cutoff=edits, limit=None
            )
            found = {
                word: _typo(typed, word, distance)
                for word, distance, _ in close
                if distance < 2 or (word[0] == typed[0] and len(word) > 5)
            }
        if len(key := sound(typed)) > 2:
            found |= dict.fromkeys(self._by_sound.get(key, ()), Fit.CLOSE)
        return found


def _typo(typed: str, word: str, distance: float) -> Fit:
    """A short word is one slip away from too many others."""
    if distance > 1:
        return Fit.TYPO if len(word) > 8 and typed[:2] == word[:2] else Fit.GUESS
    if sorted(typed) == sorted(word):
        return Fit.TYPO
    return Fit.TYPO if typed[0] == word[0] and len(word) > 4 else Fit.GUESS


@cache
def _vocabulary() -> Speller:
    return Speller(lexicon().words)


@lru_cache(maxsize=8192)
def corrected(typed: str) -> tuple[str, Fit]:
    """The vocabulary's word for this one, which is left as it is if there is none."""
    known = lexicon()
    if typed in known.spelt_right:
        return typed, Fit.EXACT
    near = {
        word: fit
        for word, fit in _vocabulary().near(typed).items()
        # Only a verb is worth a guess: any other word is better left unknown.
        if fit < Fit.GUESS or (known.role(word) in VERBS and word[0] == typed[0])
    }
    if not near:
        return typed, Fit.EXACT
    ranks = {
        word: (fit, OSA.distance(typed, word), not known.role(word)) for word, fit in near.items()
    }
    best = min(ranks, key=ranks.__getitem__)
    rivals = {known.role(word) for word, rank in ranks.items() if rank == ranks[best]}
    # Three letters sound like too many things to spend a turn on.
    slight = len(typed) < 4 and known.role(best) in VERBS and not best.startswith(typed)
    # One letter changed, or off a short verb, is as likely another word: "I stalk", "je traque".
    swapped = sorted(typed) == sorted(best)
    other_word = near[best] == Fit.TYPO and (len(typed) == len(best) or len(best) < 6)
    slight |= known.role(best) in VERBS and other_word and not swapped
    return best, near[best] if len(rivals) == 1 and not slight else Fit.GUESS
