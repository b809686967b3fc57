"""The words of sentences and standing orders, in every language: a player may use either."""

import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from bot.parsing.tagging.lexer import split
from bot.text.vocabulary import Vocabulary, vocabularies

Phrase = tuple[str, ...]


class Meaning(NamedTuple):
    role: str
    value: str = ""


class Lexicon:
    def __init__(self, languages: Collection[Vocabulary]) -> None:
        def listed(key: str) -> list[Phrase]:
            return [_phrase(text) for each in languages for text in each.phrases(each.data[key])]

        def words(key: str) -> list[str]:
            return list(map(" ".join, listed(key)))

        self.meanings = _meanings(languages, "meanings")
        self.orders = _meanings(languages, "orders")
        self.on_map = _meanings(languages, "on_map")
        self.going = set(words("going"))
        self.retreats = set(words("retreats"))
        self.roundabout = set(words("roundabout"))
        self.passing = set(words("passing"))
        self.feeding = set(words("feeding"))
        self.shielding = set(words("shielding"))
        # By verb: the role of each phrase, which is empty if it adds nothing.
        self.scenery: dict[str, dict[Phrase, str]] = {}
        for each in languages:
            for key, text, _conjugated in each.table("scenery"):
                verb, _, role = key.partition(":")
                self.scenery.setdefault(verb, {})[_phrase(text)] = role
        self.cues = _meanings(languages, "cues")
        self.words = {word for phrase in self.meanings for word in phrase}
        # Every start of a phrase.
        self.openings = {phrase[: at + 1] for phrase in self.meanings for at in range(len(phrase))}
        self.ordinary = set(words("ordinary"))
        self.ranges = set(words("ranges"))
        self.help = set(listed("help"))
        self.recovering = set(listed("recovering"))
        self.rules_words = set(words("rules_words"))
        self.subjects = words("subjects")
        self.elisions = words("elisions")
        self.particles = words("particles")
        self.indirect = set(words("indirect"))
        self.plain_blows = set(words("plain_blows"))
        self.speaker = set(words("speaker"))
        self.first_person = self.speaker | set(words("with_others"))
        self.other_time = re.compile(
            "|".join(v.data["other_time"] for v in languages), re.IGNORECASE
        )
        self.interjections = set(words("interjections"))
        self.passive = set(words("passive"))
        self._by_language = [
            {*_meanings([each], "meanings"), *_meanings([each], "on_map")}
            | set(map(_phrase, each.phrases(each.data["going"])))
            for each in languages
        ]
        self.spelt_right = self.words | self.ordinary
        self.things: dict[str, list[Phrase]] = {}
        self.sounds: list[tuple[re.Pattern[str], str]] = []
        for each in languages:
            for thing, text, _ in each.table("things"):
                self.things.setdefault(thing, []).append(_phrase(text))
                self.spelt_right.update(_phrase(text))
            self.sounds += [(re.compile(pattern), sound) for pattern, sound in each.data["sounds"]]

    def role(self, word: str) -> str | None:
        meaning = self.meanings.get((word,))
        return meaning.role if meaning else None

    def share_a_language(self, *texts: str) -> bool:
        phrases = {tuple(text.split()) for text in texts}
        return any(phrases <= known for known in self._by_language)


@cache
def lexicon() -> Lexicon:
    return Lexicon(vocabularies("bot.parsing").values())


def _meanings(languages: Collection[Vocabulary], table: str) -> dict[Phrase, Meaning]:
    meanings: dict[Phrase, Meaning] = {}
    for vocabulary in languages:
        for key, text, conjugated in vocabulary.table(table):
            phrase = _phrase(text)
            # A word that is written out wins over a verb's form: "using", "visée".
            if not conjugated or phrase not in meanings:
                meanings[phrase] = Meaning(*key.split(":"))
    return meanings


def _phrase(text: str) -> Phrase:
    return tuple(word.text for word in split(text))
