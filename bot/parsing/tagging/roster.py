"""Finding the names of a fight in a sentence: whole, in part, by initials, or misspelt."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.parsing.tagging.lexer import Word, split
from bot.parsing.tagging.lexicon import Phrase, lexicon
from bot.parsing.tagging.post import unescaped
from bot.parsing.tagging.spelling import Speller
from bot.parsing.tagging.tokens import Fit
from bot.text.names import words_of

_SMALL_ROLES = ("article", "on", "and", "with", "numbered", "subject", "filler", "number")
_SKIPPED_ROLES = ("article", "numbered")
_MEASURES = frozenset(("a", "de", "en", "in"))  # "le gobelin à 2 mains" is not Gobelin 2


class Match(NamedTuple):
    kind: str
    names: tuple[str, ...]  # that fit equally well
    length: int  # in words
    fit: Fit
    as_written: bool = False


class _Spelling(NamedTuple):
    kind: str
    name: str
    words: Phrase
    fit: Fit


class Roster:
    """Names by kind: fighters, weapons, abilities, martial arts."""

    def __init__(self, names: Mapping[str, Sequence[str]]) -> None:
        self._written: dict[str, list[tuple[str, str, str]]] = {}
        self._spellings: dict[str, list[_Spelling]] = {}
        self._found: dict[Phrase, list[Match]] = {}
        self._fits: dict[str, dict[str, Fit]] = {}
        for kind, listed in names.items():
            for name in listed:
                self._add(kind, name)
        fighters = names.get("fighter", ())
        for name in fighters:
            for label in _labels(name) - set(fighters):
                self._written.setdefault(split(label)[0].text, []).append(("fighter", name, label))
        self._speller = Speller(self._spellings)
        self._longest = {
            word: max(len(spelling.words) for spelling in spellings)
            for word, spellings in self._spellings.items()
        }

    def _add(self, kind: str, name: str) -> None:
        for written in {name, unescaped(name)}:
            self._written.setdefault(split(written)[0].text, []).append((kind, name, written))
        own = tuple(words_of(name))
        for words, fit in {**dict.fromkeys(_aliases(own), Fit.PART), own: Fit.EXACT}.items():
            for word in set(words):
                self._spellings.setdefault(word, []).append(_Spelling(kind, name, words, fit))

    def fits(self, typed: str) -> dict[str, Fit]:
        """The words of names that this one may stand for."""
        if typed not in self._fits:
            found = {}
            known = lexicon()
            if typed.isalpha() and not known.role(typed):
                found = {} if typed in known.ordinary else self._speller.near(typed)
                starts = (word for word in self._speller.words if word.startswith(typed))
                found |= dict.fromkeys(starts, Fit.CLOSE)
            if typed in self._spellings:
                found[typed] = Fit.EXACT
            self._fits[typed] = found
        return self._fits[typed]

    def find(self, text: str, words: Sequence[Word], at: int) -> list[Match]:
        """For each kind, the names that best fit the words from `at` on."""
        typed = self._run(words, at)
        if typed not in self._found:
            self._found[typed] = _best(self._spelt(typed))
        return _best([*self._as_written(text, words, at), *self._found[typed]])

    def _as_written(self, text: str, words: Sequence[Word], at: int) -> Iterator[Match]:
        """Character for character, which tells apart names that fold alike or have no letters."""
        start = words[at].start
        for kind, name, written in self._written.get(words[at].text, ()):
            if text.startswith(written, start):
                last = at
                while last + 1 < len(words) and words[last].end < start + len(written):
                    last += 1
                if words[last].end == start + len(written) and not _counts_times(words, last):
                    yield Match(kind, (name,), last + 1 - at, Fit.EXACT, as_written=True)

    def _spelt(self, typed: Phrase) -> Iterator[Match]:
        for first in self.fits(typed[0]) if typed else ():
            for spelling in self._spellings[first]:
                if found := self._follow(spelling, typed):
                    yield Match(spelling.kind, (spelling.name,), *found)

    def _run(self, words: Sequence[Word], at: int) -> Phrase:
        """The words from here on that could be part of a name."""
        run = []
        room = max((self._longest[word] for word in self.fits(words[at].text)), default=0)
        for index in range(at, min(at + 2 * room, len(words))):
            word = words[index].text
            if not room or _counts_times(words, index) or not (self.fits(word) or _skipped(word)):
                break
            run.append(word)
            room -= not _skipped(word)
        return tuple(run)

    def _follow(self, spelling: _Spelling, typed: Phrase) -> tuple[int, Fit] | None:
        """Each typed word takes one word of the name, in any order."""
        left, worst, taken, found = list(spelling.words), spelling.fit, [], None
        for length, word in enumerate(typed, 1):
            fits = self._fits[word]
            meant = min((w for w in left if w in fits), key=fits.__getitem__, default=None)
            if meant is None:
                if _skipped(word):
                    continue
                break
            if length == 1 and meant != left[0] and (_small(word) or word.isdecimal()):
                break
            if (
                word.isdecimal()
                and length > 1
                and typed[length - 2] in _MEASURES - {*spelling.words}
            ):
                break
            left.remove(meant)
            taken.append(word)
            worst = max(worst, fits[meant])
            if spelling.kind != "fighter" and len(word) < 4 and fits[meant] == Fit.CLOSE:
                worst = Fit.GUESS  # the start of too many words
            if not left:
                in_order = worst > Fit.EXACT or tuple(taken) == spelling.words
                return length, worst if in_order else Fit.PART
            if not _small(word) and not all(map(str.isdecimal, taken)):
                telling = len(taken) > 1 or len(word) > 2
                found = length, max(worst, Fit.PART if telling else Fit.GUESS)
        return found


def _best(matches: Iterable[Match]) -> list[Match]:
    """One for each kind, with all the names that tie."""
    by_kind: dict[str, dict[tuple[int, bool, Fit], list[Match]]] = {}
    for match in matches:
        rank = (-match.length, not match.as_written, match.fit)
        by_kind.setdefault(match.kind, {}).setdefault(rank, []).append(match)
    return [
        tied[0]._replace(names=tuple(dict.fromkeys(name for each in tied for name in each.names)))
        for tied in (ranked[min(ranked)] for ranked in by_kind.values())
    ]


def _labels(name: str) -> set[str]:
    """As on its token: Go3. Only in one piece, since "go 3" and "or 1" say something else."""
    words = words_of(name)
    if len(words) < 2 or not (words[-1].isdecimal() and name[:2].isalpha()):
        return set()
    starts = (name[:2], words[0][:2])
    cases = (str.capitalize, str.lower, str.upper)
    return {case(start) + words[-1] for start in starts for case in cases}


def _aliases(words: Phrase) -> Iterator[Phrase]:
    letters = [word for word in words if not word.isdecimal()]
    numbers = tuple(word for word in words if word.isdecimal())
    if len(letters) > 1:
        telling = [word for word in letters if not _small(word)]
        short = ("".join(word[0] for word in some) for some in (letters, telling))
        for joined in ("".join(letters), *short):
            if len(joined) > 1 and not lexicon().role(joined):
                yield (joined, *numbers)
    for synonyms in lexicon().things.values():
        for phrase in synonyms:
            if phrase[0] in words:
                at = words.index(phrase[0])
                if words[at : at + len(phrase)] == phrase:
                    yield from (
                        words[:at] + other + words[at + len(phrase) :] for other in synonyms
                    )


def _small(word: str) -> bool:
    return len(word) < 5 and lexicon().role(word) in _SMALL_ROLES


def _skipped(word: str) -> bool:
    return lexicon().role(word) in _SKIPPED_ROLES or word == "-"


def _counts_times(words: Sequence[Word], at: int) -> bool:
    """In "gob 2 fois" the number is not part of the name; in "gob 2 x3" it is."""
    if words[at].number is None or at + 1 == len(words):
        return False
    sign = words[at + 1].text
    counted = len(sign) == 1 and at + 2 < len(words) and words[at + 2].number is not None
    return lexicon().role(sign) == "times" and not counted
