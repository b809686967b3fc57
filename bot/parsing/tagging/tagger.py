"""From words to tokens: each run of words is a name, a phrase of the vocabulary, or unknown."""

import re
from collections.abc import Iterator

from bot.parsing.tagging.homonyms import Option, Surroundings, choose
from bot.parsing.tagging.lexer import Word, split
from bot.parsing.tagging.lexicon import Phrase, lexicon
from bot.parsing.tagging.on_map.squares import SQUARE, square_token
from bot.parsing.tagging.roster import Roster
from bot.parsing.tagging.spelling import corrected
from bot.parsing.tagging.tokens import DESCRIBED, LINKS, NOTHING, VERBS, Fit, Token
from rules.copying import replace

_BREAKS = frozenset(",;.:!\n·•—–-|")
_QUOTES = {"«": "»", "“": "”", '"': '"'}
_DICE = re.compile(r"(?<!\w)\d{0,3}[dD]\d{1,4}(?: ?[-+] ?\d{1,4})?(?!\w)")
_VOWELS = tuple("aeiouyh")


class Tagger:
    def __init__(
        self, text: str, roster: Roster, *, takes_combos: bool, on_map: bool = False
    ) -> None:
        self._text, self._roster, self._takes_combos = text, roster, takes_combos
        self._words = [part for word in split(text) for part in self._unglued(word)]
        self._on_map = on_map
        self._squares = {found.start(): found[0] for found in SQUARE.finditer(text) if on_map}
        self._tokens: list[Token] = []
        self._lead = NOTHING
        self._verb_seen = False
        self._particle = -1  # of the last verb that stands apart from it

    def tokens(self) -> list[Token]:
        at = 0
        while at < len(self._words):
            length, token = self._next(at)
            start, end = self._words[at].start, self._words[at + length - 1].end
            typed = self._text[start:end]
            token = replace(token, typed=typed, start=start, end=end, lead=self._lead.role)
            self._tokens.append(token)
            if token.role not in ("article", "filler", "sign") and typed != ":":
                self._lead = token
            self._verb_seen |= token.role in VERBS
            at += length
        return self._tokens

    def _unglued(self, word: Word) -> list[Word]:
        """Put back a missing apostrophe: jattaque, lorc."""
        known, text = lexicon(), word.text
        if not text.isalpha() or text in known.ordinary or (best := self._fit(text)) <= Fit.CLOSE:
            return [word]
        for prefix in (*known.subjects, *known.elisions):
            rest = text.removeprefix(prefix)
            elided = len(rest) > 2 and rest.startswith(_VOWELS) and known.role(rest) != "number"
            if rest == text or not (elided or (prefix in known.subjects and len(rest) > 1)):
                continue
            # After "m" or "s", a typo too is more likely another word: "mordue" is no "m'orque".
            loosest = Fit.GUESS if prefix in (*known.subjects, "l") else Fit.TYPO
            if self._fit(rest) < min(best, loosest):
                cuts = [1, len(prefix)] if prefix[1:] not in ("", "e") else [len(prefix)]
                spans = zip([0, *cuts], [*cuts, len(text)], strict=True)
                return [Word(text[a:b], word.start + a, word.start + b) for a, b in spans]
        return [word]

    def _fit(self, typed: str) -> int:
        word, fit = corrected(typed)
        listed = word in lexicon().words
        return min([fit if listed else Fit.GUESS + 1, *self._roster.fits(typed).values()])

    def _next(self, at: int) -> Option:
        word = self._words[at]
        if at == self._particle:
            return 1, Token("filler")
        quote = self._quote(at)
        if quote and quote[1].role == "text":
            return quote
        names = list(self._names(at))
        if typed := self._squares.get(word.start):
            named = any(size > 1 and name.fit < Fit.GUESS for size, name in names)
            if square := square_token(typed, self._tokens, self._lead, named=named):
                return 2, square
        if dice := _DICE.match(self._text, word.start):
            length = sum(each.end <= dice.end() for each in self._words[at : at + 8])
            if all(size < length for size, _ in names):
                return length, Token("dice", "".join(dice[0].lower().split()))
        if options := [*names, *self._phrases(at)]:
            return choose(options, self._place(at))
        if word.text in _BREAKS:
            return 1, Token("break")
        if not any(map(str.isalnum, word.text)):
            return quote or (1, Token("sign"))
        return 1, Token("unknown")

    def _names(self, at: int) -> Iterator[Option]:
        matches = self._roster.find(self._text, self._words, at)
        # "Gobelin en D2" is not Gobelin 2.
        covered = range(
            at + 1, at + max((m.length for m in matches if not m.as_written), default=0)
        )
        if cut := next((i for i in covered if self._words[i].start in self._squares), None):
            matches = self._roster.find(self._text, self._words[:cut], at)
        for match in matches:
            value = "written" if match.as_written else ""
            yield match.length, Token(match.kind, value, names=match.names, fit=match.fit)

    def _place(self, at: int) -> Surroundings:
        following = self._words[at + 1].text if at + 1 < len(self._words) else ""
        return Surroundings(
            before=self._tokens[-1].role if self._tokens else "",
            lead=self._lead,
            following=lexicon().role(following) or "",
            capital=self._text[self._words[at].start].isupper(),
            first_verb=not self._verb_seen,
            takes_combos=self._takes_combos,
        )

    def _phrases(self, at: int) -> list[Option]:
        """On a map, its own words come before the others."""
        found = list(self._phrase(at))
        typed = tuple(word.text for word in self._words[at : at + 8]) if self._on_map else ()
        longest = max((size for size, token in found if not token.fit), default=1)
        for size in range(len(typed), longest - 1, -1):
            if meaning := lexicon().on_map.get(typed[:size]):
                return [(size, Token(*meaning, meant=" ".join(typed[:size])))]
        return found

    def _phrase(self, at: int) -> Iterator[Option]:
        if (figure := self._words[at].number) is not None:
            yield 1, Token("number", number=figure)
        known, worst, longest = lexicon(), Fit.EXACT, None
        phrase: Phrase = ()
        for word in self._words[at : at + 8]:
            spelt, fit = corrected(word.text)
            phrase, worst = (*phrase, spelt), max(worst, fit)
            if phrase not in known.openings:
                break
            if meaning := known.meanings.get(phrase):
                number = int(meaning.value) if meaning.value.lstrip("-").isdecimal() else None
                token = Token(*meaning, fit=worst, meant=" ".join(phrase), number=number)
                longest = len(phrase), token
        if found := self._parted_verb(at) if not longest or longest[0] == 1 else None:
            yield 1, found
        elif longest:
            yield longest

    def _parted_verb(self, at: int) -> Token | None:
        """As in "Knock the goblin down"."""
        known, verb = lexicon(), self._words[at].text
        for index, word in enumerate(self._words[at + 2 : at + 6], at + 2):
            if word.text in _BREAKS or known.role(word.text) in LINKS:
                break
            meaning = known.meanings.get((verb, word.text))
            if meaning and word.text in known.particles:
                self._particle = index
                return Token(*meaning, meant=verb)
        return None

    def _quote(self, at: int) -> Option | None:
        """Quotes hold a description, a name, the whole sentence, or speech, which is free."""
        words = self._words
        close = self._closing(at) if words[at].text in _QUOTES else None
        if close is None:
            return None
        inside = self._text[words[at].end : words[close].start].strip()
        if self._lead.role in DESCRIBED and inside:
            return close + 1 - at, Token("text", inside)
        matches = self._roster.find(self._text, words, at + 1)
        whole = at == 0 and close == len(words) - 1
        if whole or any(match.length == close - at - 1 for match in matches):
            return None
        return close + 1 - at, Token("break")

    def _closing(self, at: int) -> int | None:
        opening, depth, last = self._words[at].text, 1, None
        for index in range(at + 1, len(self._words)):
            sign = self._words[index].text
            if sign == _QUOTES[opening]:
                depth, last = depth - 1, index
                if not depth:
                    break
            elif sign == opening:
                depth += 1
        return last
