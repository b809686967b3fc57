"""The vocabulary of every language, merged: a player may use either, whatever the server speaks.

Each file under `vocabulary/` lists phrases under `role` or `role:value`, separated by commas.
In a phrase `a|b` is either word, `word?` may be left out, and `~verb` stands for all its forms,
made from the file's `endings`. `things` are names that mean the same, on a sheet or in a sentence.
"""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Any, NamedTuple

from bot.parsing.tagging.lexer import split
from bot.text.names import fold
from bot.text.words import LANGUAGES

Phrase = tuple[str, ...]


class Meaning(NamedTuple):
    role: str
    value: str = ""


@dataclass
class Lexicon:
    meanings: dict[Phrase, Meaning] = field(default_factory=dict)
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
    for language in LANGUAGES:
        source = files("bot.parsing.tagging") / "vocabulary" / f"{language}.toml"
        _add(merged, tomllib.loads(source.read_text(encoding="utf-8")))
    merged.words = {word for phrase in merged.meanings for word in phrase}
    return merged


def _add(merged: Lexicon, data: dict[str, Any]) -> None:
    endings = {ending: _items(forms) for ending, forms in data["endings"].items()}
    for key, listed in data["meanings"].items():
        meaning = Meaning(*key.split(":"))
        for entry in _items(listed):
            for phrase in _phrases(entry, endings):
                # A word that is written out wins over a verb's form: "using", "visée".
                if "~" not in entry or phrase not in merged.meanings:
                    merged.meanings[phrase] = meaning
                merged.openings.update(phrase[:length] for length in range(1, len(phrase) + 1))
    for thing, listed in data["things"].items():
        merged.things.setdefault(thing, []).extend(_phrases(listed, endings))
    merged.ordinary.update(word for (word,) in _phrases(data["ordinary"], endings))
    merged.ranges.update(" ".join(phrase) for phrase in _phrases(data["ranges"], endings))
    merged.help.update(_phrases(data["help"], endings))
    merged.rules_words.update(word for (word,) in _phrases(data["rules_words"], endings))
    merged.subjects += filter(None, _items(data["subjects"]))
    merged.elisions += filter(None, _items(data["elisions"]))
    merged.particles += filter(None, _items(data["particles"]))
    merged.adverbs += _items(data["adverbs"])
    merged.sounds += [(re.compile(pattern), sound) for pattern, sound in data["sounds"]]


def _items(listed: str) -> list[str]:
    return [item.strip() for item in listed.split(",")]


def _phrases(listed: str, endings: dict[str, list[str]]) -> Iterator[Phrase]:
    for entry in _items(listed):
        for choice in product(*(_forms(slot, endings) for slot in entry.split())):
            yield tuple(word.text for word in split(" ".join(choice)))


def _forms(slot: str, endings: dict[str, list[str]]) -> list[str]:
    if len(slot) > 1 and slot.endswith("?"):
        return ["", *_forms(slot[:-1], endings)]
    forms = []
    for word in slot.split("|"):
        forms += _conjugated(fold(word[1:]), endings) if word.startswith("~") else [word]
    return forms


def _conjugated(verb: str, endings: dict[str, list[str]]) -> list[str]:
    ending = max(filter(verb.endswith, endings), key=len)
    return [verb.removesuffix(ending) + form for form in endings[ending]]
