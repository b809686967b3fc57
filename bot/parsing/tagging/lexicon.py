"""The words of sentences and standing orders, in every language: a player may use either."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from bot.parsing.tagging.lexer import split
from bot.text.vocabulary import Vocabulary, vocabularies

Phrase = tuple[str, ...]


class Meaning(NamedTuple):
    role: str
    value: str = ""


@dataclass
class Lexicon:
    meanings: dict[Phrase, Meaning] = field(default_factory=dict)
    orders: dict[Phrase, Meaning] = field(default_factory=dict)
    openings: set[Phrase] = field(default_factory=set)  # every start of a phrase
    words: set[str] = field(default_factory=set)  # of every phrase
    things: dict[str, list[Phrase]] = field(default_factory=dict)
    ordinary: set[str] = field(default_factory=set)
    ranges: set[str] = field(default_factory=set)
    help: set[Phrase] = field(default_factory=set)
    rules_words: set[str] = field(default_factory=set)
    subjects: list[str] = field(default_factory=list)
    elisions: list[str] = field(default_factory=list)
    particles: list[str] = field(default_factory=list)
    adverbs: list[str] = field(default_factory=list)
    sounds: list[tuple[re.Pattern[str], str]] = field(default_factory=list)

    def role(self, word: str) -> str | None:
        meaning = self.meanings.get((word,))
        return meaning.role if meaning else None


@cache
def lexicon() -> Lexicon:
    merged = Lexicon()
    for vocabulary in vocabularies("bot.parsing").values():
        _add(merged, vocabulary)
    merged.words = {word for phrase in merged.meanings for word in phrase}
    merged.openings = {phrase[: at + 1] for phrase in merged.meanings for at in range(len(phrase))}
    return merged


def _add(merged: Lexicon, vocabulary: Vocabulary) -> None:
    def listed(key: str) -> list[Phrase]:
        return list(map(_phrase, vocabulary.phrases(vocabulary.data[key])))

    def words(key: str) -> list[str]:
        return list(map(" ".join, listed(key)))

    for table, meanings in (("meanings", merged.meanings), ("orders", merged.orders)):
        for key, text, conjugated in vocabulary.table(table):
            phrase = _phrase(text)
            # A word that is written out wins over a verb's form: "using", "visée".
            if not conjugated or phrase not in meanings:
                meanings[phrase] = Meaning(*key.split(":"))
    for thing, text, _ in vocabulary.table("things"):
        merged.things.setdefault(thing, []).append(_phrase(text))
    merged.ordinary.update(words("ordinary"))
    merged.ranges.update(words("ranges"))
    merged.help.update(listed("help"))
    merged.rules_words.update(words("rules_words"))
    merged.subjects += words("subjects")
    merged.elisions += words("elisions")
    merged.particles += words("particles")
    merged.adverbs += words("adverbs")
    merged.sounds += [(re.compile(pattern), sound) for pattern, sound in vocabulary.data["sounds"]]


def _phrase(text: str) -> Phrase:
    return tuple(word.text for word in split(text))
