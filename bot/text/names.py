"""Finding a name from what someone typed on a phone."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

_SPELLINGS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "’": "'", "‘": "'", "ʼ": "'", "`": "'"})
_UNSEEN = ("Cc", "Cf", "Mn", "Me", "Zs")
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_WORD = re.compile(r"\d+|[^\W\d_]+")


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """Without case, accents, ligatures, typographic apostrophes or spare spaces."""
    letters = unicodedata.normalize("NFKD", text.replace("´", "'")).casefold()
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(bare.translate(_SPELLINGS).split())


def is_invisible(text: str) -> bool:
    """Nothing but spaces, accents, joiners and the characters that are drawn as a blank."""
    return all(unicodedata.category(each) in _UNSEEN or each in _BLANKS for each in text)


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def matches(typed: str, names: Collection[str]) -> list[str]:
    """The names that fit best. An exact name always wins over a partial one."""
    if typed.strip() in names:
        return [typed.strip()]
    if same := [name for name in names if fold(name) == fold(typed)]:
        return same
    wanted = words_of(typed)
    if not wanted:
        return []
    same_words = [name for name in names if words_of(name) == wanted]
    return same_words or [name for name in names if _abbreviates(wanted, words_of(name))]


def suggestions(typed: str, names: Iterable[str]) -> list[str]:
    """For autocomplete: every name that holds what was typed, the best fits first."""
    listed = list(names)
    best = matches(typed, listed)
    wanted = words_of(typed) or [fold(typed)]
    loose = (name for name in listed if all(word in fold(name) for word in wanted))
    return list(dict.fromkeys([*best, *loose]))


def _abbreviates(wanted: list[str], words: list[str]) -> bool:
    """Each typed word starts a word of the name, in order. A number must be the same number."""
    remaining = iter(words)
    return all(
        any(word == part if part.isdigit() else word.startswith(part) for word in remaining)
        for part in wanted
    )
