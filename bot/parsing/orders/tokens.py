"""From text to tokens: names, phrases of the vocabulary, numbers, and whatever is left."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, takewhile

from bot.parsing.tagging.lexer import Word, split
from bot.parsing.tagging.lexicon import Meaning, Phrase, lexicon
from bot.parsing.tagging.roster import Roster
from bot.parsing.tagging.tokens import NOTHING, Fit, Token
from bot.text.labels import stem
from rules.copying import replace
from rules.model.fighter import Fighter
from rules.model.sheet import names_of
from rules.refusal import Refusal
from rules.visibility.view import FightView

_LONGEST_PHRASE = 7
_SIGNS = {";": "end", "\n": "end", ":": "then", ",": "comma", ".": "stop", "!": "stop"}
_BETWEEN_NAMES = ("then", "next", "else", "or", "and", "comma")
_FRACTION = re.compile(r"([1-9])[/⁄]([2-9]|10)")
_QUOTED = re.compile(r"«[^«»\n]*»|“[^“”\n]*”")


def typed(tokens: Sequence[Token]) -> str:
    return "".join(token.typed for token in tokens).strip()


def roles(tokens: Sequence[Token]) -> set[str]:
    return {token.role for token in tokens}


def parted(tokens: Sequence[Token], *separators: str) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.role in separators:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def trimmed(tokens: Sequence[Token]) -> Sequence[Token]:
    """Without the punctuation and links at either end."""
    kept = [at for at, token in enumerate(tokens) if token.role not in ("comma", "then", "and")]
    return tokens[kept[0] : kept[-1] + 1] if kept else ()


def not_understood(tokens: Sequence[Token]) -> Refusal:
    return Refusal("orders-not-understood", words=typed(tokens))


def names_in(tokens: Sequence[Token]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for token in tokens for name in token.names))


def tokens_of(text: str, view: FightView, actor: Fighter) -> list[Token]:
    """Each is `typed` with the spaces that follow it. What has no role in an order is `other`."""
    sheet = actor.sheet
    gear = names_of((*actor.weapons(view.house), *sheet.martial_arts))
    abilities = names_of(sheet.abilities)
    roster = Roster({"fighter": names_of(view.fighters), "ability": abilities, "gear": gear})
    words, at = split(text), 0
    tokens: list[Token] = []
    while at < len(words):
        # The longest reading wins, and of two as long the first.
        readings = _readings(text, words, at, roster)
        length, (role, value), names = max(readings, key=lambda reading: reading[0])
        end = words[at + length].start if at + length < len(words) else len(text)
        said = text[words[at].start : end]
        plural = said.strip().lower().endswith(("s", "x"))
        tokens.append(Token(role, value, said, names=names, plural=plural))
        at += length
    tidied = list(_tidied([token for token in tokens if token.role != "idle"]))
    return list(_with_full_names(list(_with_abilities(tidied)), names_of(view.fighters)))


def _with_abilities(tokens: Sequence[Token]) -> Iterator[Token]:
    """Names it twice in "Breath when ready" and in "if Breath is ready, use it"."""
    last = None  # the ability named earlier in this order
    clause: list[Token] = []
    is_awaited = False
    for token, following in pairwise([*tokens, NOTHING]):
        if token.role in ("end", "else"):
            last, is_awaited = None, False
        clause = [token] if token.role in ("if", "end", *_BETWEEN_NAMES) else [*clause, token]
        last = token if token.role == "ability" else last
        is_it = token.role == "pronoun" and token.typed.strip() == "it"
        if last and token.role == "ready":
            is_awaited = True
            if clause[0].role == "if" and "ability" not in roles(clause):
                yield replace(last, typed="")
        if last and is_awaited and is_it and "use" in roles(clause):
            yield replace(last, typed=f"{last.typed.strip()} ")
        elif last and is_awaited and token.role == "article" and following.role == "use":
            continue  # "je l'utilise"
        elif last and is_awaited and token.role == "use" and "article" in roles(clause[-2:]):
            yield from (replace(each, typed=f"{each.typed.strip()} ") for each in (token, last))
        else:
            yield token


def _with_full_names(tokens: Sequence[Token], fighters: Sequence[str]) -> Iterator[Token]:
    """In "Goblin 2 then 1", the number is a goblin."""
    family = ""  # while only links have followed a fighter
    previous = NOTHING
    for token, following in pairwise([*tokens, Token("end")]):
        name = f"{family} {token.value}"
        listed = previous.role != "fighter" and following.role in (*_BETWEEN_NAMES, "end", "if")
        if token.role == "number" and family and listed and name in fighters:
            previous = Token("fighter", "", f"{name} ", names=(name,))
        else:
            previous = token
        if previous.role == "fighter":
            family = stem(previous.names[0])
        elif previous.role not in (*_BETWEEN_NAMES, "article"):
            family = ""
        yield previous


def _tidied(tokens: Sequence[Token]) -> Iterator[Token]:
    """A full stop ends an order, unless the next sentence carries it on."""
    previous = NOTHING
    for token, following in pairwise([*tokens, NOTHING]):
        closes = following.role in ("end", "stop", "comma", "then", "next", "else")
        if token.role == "stop":
            carried_on = following.role in ("else", "then", "next") or token.typed in ".!"
            yield Token("comma" if carried_on else "end", "", token.typed)
        elif token.role == "then" and previous.role == "end":
            yield Token("next", "", token.typed)
        elif (
            (token.role, token.value) == ("ordinal", "1") and previous.role == "fighter" and closes
        ):
            continue  # "the Ogre first, then the others"
        else:
            yield token
        previous = token


def _readings(
    text: str, words: Sequence[Word], at: int, roster: Roster
) -> Iterator[tuple[int, Meaning, tuple[str, ...]]]:
    word = words[at]
    found = sorted(roster.find(text, words, at), key=lambda match: match.fit)
    yield from ((m.length, Meaning(m.kind), m.names) for m in found if m.as_written)
    if quoted := _QUOTED.match(text, word.start):
        yield sum(other.start < quoted.end() for other in words[at:]), Meaning("quoted"), ()
    phrase = tuple(other.text for other in words[at : at + _LONGEST_PHRASE])
    phrase = tuple(takewhile(lambda each: each not in ("#", "@"), phrase))  # typed, they are signs
    known = [n for n in range(1, len(phrase) + 1) if phrase[:n] in lexicon().orders]
    yield from ((length, lexicon().orders[phrase[:length]], ()) for length in known)
    yield from _with_number(phrase)
    yield from _with_name(text, words, at, roster)
    worst = Fit.PART if known else Fit.TYPO
    yield from ((m.length, Meaning(m.kind), m.names) for m in found if m.fit <= worst)
    for length in (1, 3):  # "½" and "1/2"
        share = _FRACTION.fullmatch("".join(phrase[:length]))
        if share and len(phrase) >= length and int(share[1]) < int(share[2]):
            yield length, Meaning("fraction", str(100 * int(share[1]) // int(share[2]))), ()
    if word.number is not None:
        for mark in words[at + 1 : at + 2]:
            if mark.start == word.end and lexicon().role(mark.text) == "ordinal_mark":
                yield 2, Meaning("ordinal", str(word.number)), ()
        yield 1, Meaning("number", str(word.number)), ()
    if lexicon().role(word.text) in ("number", "ordinal"):
        yield 1, lexicon().meanings[word.text,], ()
    yield 1, Meaning(_SIGNS.get(word.text, "other")), ()


def _with_number(phrase: Phrase) -> Iterator[tuple[int, Meaning, tuple[str, ...]]]:
    """Phrases with a `#`, whose value is the number in its place."""
    for at, word in enumerate(phrase):
        spelt = lexicon().meanings[word,].value if lexicon().role(word) == "number" else ""
        if number := (word if word.isdecimal() and len(word) < 10 else spelt):
            pattern = (*phrase[:at], "#", *phrase[at + 1 :])
            for length in range(at + 1, len(pattern) + 1):
                if meaning := lexicon().orders.get(pattern[:length]):
                    yield length, Meaning(meaning.role, number), ()


def _with_name(
    text: str, words: Sequence[Word], at: int, roster: Roster
) -> Iterator[tuple[int, Meaning, tuple[str, ...]]]:
    """Phrases with a `@`, whose names are those of the fighter in its place."""
    for start in range(at, min(at + _LONGEST_PHRASE, len(words))):
        before = tuple(word.text for word in words[at:start])
        for match in roster.find(text, words, start) if before in _before_a_name() else ():
            end = start + match.length
            after = tuple(word.text for word in words[end : end + _LONGEST_PHRASE])
            for length in range(len(after) + 1):
                meaning = lexicon().orders.get((*before, "@", *after[:length]))
                if meaning and match.kind == "fighter" and match.fit <= Fit.TYPO:
                    yield end + length - at, meaning, match.names


@cache
def _before_a_name() -> set[Phrase]:
    return {phrase[: phrase.index("@")] for phrase in lexicon().orders if "@" in phrase}
