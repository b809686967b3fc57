"""A line cut into words, quotations and brackets, and the phrases that those words make."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.text.names import fold
from bot.text.vocabulary import vocabularies

_VOCABULARIES = vocabularies("bot.sheets.triggers").values()
# Apostrophes, hyphens within words and Markdown's stars only part words.
_TOKEN = re.compile(r"\d+|<=|(?:[^\W\d_][\u0300-\u036f]*)+|[-=]+>|(?<![^\W\d_])-|[^\s'’‘ʼ`*_-]")
# A phone may close a quotation with another mark than the one that pairs with its first.
_CLOSERS = {"«": "»", "“": '”"“', '"': '"”“', "„": '“”"', "”": '”"', "(": ")", "[": "]"}
_SINGLE_QUOTES = re.compile(r"(?<!\w)['‘](\S.*?)['’](?=\s*(?:[,;.]|$))")
_NUMBER_THEN_DICE = re.compile(r"(?<![\w+*/)-])\(?\d+ ?[+*] ?\(?\d*d\d[-+*/()\dd]*")


def with_plain_dice(text: str) -> tuple[str, str | None]:
    """The importer cannot read `3+1d4`. Gives the text with a stand-in, and the true dice."""
    found = _NUMBER_THEN_DICE.search(text)
    return (text.replace(found[0], "1d6", 1), found[0]) if found else (text, None)


class TriggerToken(NamedTuple):
    kind: Literal["word", "number", "mark", "quote", "bracket"]
    key: str  # folded; for a quotation or a bracket, what it holds
    start: int
    end: int


@dataclass(frozen=True)
class Span:
    """Some of a line's tokens, in order."""

    line: str
    tokens: tuple[TriggerToken, ...]

    @classmethod
    def of(cls, line: str) -> "Span":
        return cls(line, tuple(_tokens(line)))

    def __len__(self) -> int:
        return len(self.tokens)

    def __getitem__(self, part: slice) -> "Span":
        return Span(self.line, self.tokens[part])

    @property
    def text(self) -> str:
        return self.line[self.tokens[0].start : self.tokens[-1].end] if self.tokens else ""

    @property
    def keys(self) -> tuple[str, ...]:
        """What phrases are matched against, so nothing for a quotation or a bracket."""
        return tuple("" if t.kind in ("quote", "bracket") else t.key for t in self.tokens)

    @property
    def quoted(self) -> str | None:
        """Its text, if it is one quotation."""
        return self.tokens[0].key if [t.kind for t in self.tokens] == ["quote"] else None

    def without(self, start: int, end: int) -> "Span":
        return Span.of(f"{self[:start].text} {self[end:].text}")

    def trimmed(self, marks: str = ":,;.!") -> "Span":
        kept = [at for at, key in enumerate(self.keys) if not key or key not in marks]
        return self[kept[0] : kept[-1] + 1] if kept else self[:0]


def _tokens(line: str) -> Iterator[TriggerToken]:
    at = 0
    while found := _TOKEN.search(line, at):
        start, end, text = *found.span(), found[0]
        opener = max(line.rfind(mark, at, start) for mark in "'‘")
        if opener >= 0 and (single := _SINGLE_QUOTES.match(line, opener)):
            yield TriggerToken("quote", single[1].strip(), *single.span())
            end = single.end()
        elif text in _CLOSERS and (closed := _end_of_pair(line, start)):
            end = closed
            inside = line[start + 1 : end - 1].strip()
            yield TriggerToken("bracket" if text in "([" else "quote", inside, start, end)
        elif text.isdecimal():
            yield TriggerToken("number", text, start, end)
        else:
            key = fold(text).replace("\u2044", "/")
            yield TriggerToken("word" if text[0].isalpha() else "mark", key or text, start, end)
        at = end


def _end_of_pair(line: str, start: int) -> int:
    """0 if it is never closed."""
    opener, depth = line[start], 0
    pair, others = _CLOSERS[opener][0], _CLOSERS[opener][1:]
    for at in range(start + 1, line.rfind(pair) + 1):
        if line[at] == pair and not depth:
            return at + 1
        depth += (line[at] == opener) - (line[at] == pair)
    return min((at for mark in others if (at := line.find(mark, start + 1) + 1)), default=0)


class Phrases:
    """One table of the vocabulary, in every language. The longest phrase wins."""

    def __init__(self, table: str) -> None:
        self.meanings = {
            tuple(fold(phrase).split()): meaning
            for vocabulary in _VOCABULARIES
            for meaning, phrase, _ in vocabulary.table(table)
        }
        self._longest = max(map(len, self.meanings))

    def opening(self, span: Span, *wanted: str) -> tuple[str, Span]:
        """The meaning of its first words, or nothing, and what follows them."""
        keys = span[: self._longest].keys
        for size in range(len(keys), 0, -1):
            meaning = self.meanings.get(keys[:size])
            if meaning and (meaning in wanted or not wanted):
                return meaning, span[size:]
        return "", span

    def whole(self, span: Span) -> str:
        return self.meanings.get(span.keys, "")

    def within(self, span: Span, *wanted: str) -> Iterator[tuple[str, int, int]]:
        """Each meaning found, with its first token and the one after its last."""
        for start in range(len(span)):
            meaning, rest = self.opening(span[start:], *wanted)
            if meaning:
                yield meaning, start, len(span) - len(rest)


NUMBER = Phrases("number")
ORDINAL = Phrases("ordinal")
FRACTION = Phrases("fraction")
SUBJECT = Phrases("subject")
WHEN = Phrases("when")
JOINT = Phrases("joint")
VERB = Phrases("verb")
AFFLICTS = Phrases("afflicts")
ARRIVAL = Phrases("arrival")
OUT = Phrases("out")
PARTY = Phrases("party")
WORD = Phrases("word")

_OF_AMOUNTS = ("damage", "degats", "turns", "tours")  # the importer's vocabulary reads these


@cache
def _known_words() -> list[str]:
    tables = (NUMBER, ORDINAL, FRACTION, WHEN, VERB, AFFLICTS, ARRIVAL, OUT, PARTY, WORD)
    words = {word for table in tables for phrase in table.meanings for word in phrase}
    return sorted(words.union(_OF_AMOUNTS))


def slips_from(typed: str, known: list[str]) -> list[str]:
    """What a folded word may be a slip for, the closest first."""
    if len(typed) < 4 or typed in known:
        return []
    edits = 2 if len(typed) > 7 else 1
    close = process.extract(typed, known, scorer=OSA.distance, score_cutoff=edits, limit=4)
    return [word for word, _, _ in close if word[0] == typed[0]]


def respellings(span: Span) -> Iterator[tuple[Span, str, str]]:
    """With one word corrected, then with all: each span, what was typed and what it became."""
    slips = [
        (token, close)
        for token in span.tokens
        if token.kind == "word" and (close := slips_from(token.key, _known_words()))
    ]
    choices = [[(token, word)] for token, close in slips for word in close]
    for choice in choices + [[(token, close[0]) for token, close in slips]] * (len(slips) > 1):
        text, first = span.text, span.tokens[0].start
        for token, word in reversed(choice):
            text = text[: token.start - first] + word + text[token.end - first :]
        typed = ", ".join(span.line[token.start : token.end] for token, _ in choice)
        yield Span.of(text), typed, ", ".join(word for _, word in choice)
