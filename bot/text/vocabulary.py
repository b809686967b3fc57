"""Reads the files that list the words of sentences, standing orders and sheets.

A vocabulary is one TOML file a language. A table lists phrases under each meaning:

    attack = "hit, strike"          commas part the phrases
    wait = "do|does nothing"        `a|b` is either word
    otherwise = "or|and? else"      `word?` may be left out, and so may `a|b?`
    flee = "~escape"                `~verb` is each of its forms, made from the table `endings`

How closely typed text must match a phrase is for each reader to decide.
"""

import tomllib
from collections.abc import Iterator
from importlib.resources import files
from itertools import product
from typing import Any

from bot.text.names import fold
from bot.text.words import LANGUAGES, Language


class Vocabulary:
    def __init__(self, source: str) -> None:
        self.data: dict[str, Any] = tomllib.loads(source)

    def phrases(self, listed: str) -> Iterator[str]:
        """Every phrase that a list stands for, in order."""
        for entry in filter(None, _entries(listed)):
            for choice in product(*map(self._forms, entry.split())):
                yield " ".join(filter(None, choice))

    def table(self, name: str) -> Iterator[tuple[str, str, bool]]:
        """Each meaning, a phrase for it, and whether that is a form made from a `~verb`."""
        for meaning, listed in self.data[name].items():
            for entry in _entries(listed):
                yield from ((meaning, phrase, "~" in entry) for phrase in self.phrases(entry))

    def _forms(self, slot: str) -> list[str]:
        if len(slot) > 1 and slot.endswith("?"):
            return [*self._forms(slot[:-1]), ""]
        forms = []
        for word in slot.split("|"):
            forms += self._conjugated(fold(word[1:])) if word.startswith("~") else [word]
        return forms

    def _conjugated(self, verb: str) -> list[str]:
        endings: dict[str, str] = self.data["endings"]
        ending = max(filter(verb.endswith, endings), key=len)
        return [verb.removesuffix(ending) + form for form in _entries(endings[ending])]


def vocabularies(package: str) -> dict[Language, Vocabulary]:
    """Those in the package's folder `vocabulary`."""
    folder = files(package) / "vocabulary"
    return {each: Vocabulary((folder / f"{each}.toml").read_text("utf-8")) for each in LANGUAGES}


def _entries(listed: str) -> list[str]:
    return [entry.strip() for entry in listed.split(",")]
