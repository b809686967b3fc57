"""The words of a post, each with its place and whether it tells of the speaker's own deed."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import inf

from bot.parsing.sentences.reader import Sentence, refined
from bot.parsing.tagging.lexer import split
from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.tokens import LINKS, VERBS, Fit, Token, at, beyond
from rules.copying import replace
from rules.refusal import Refusal

_STOPS = frozenset(".!?\n;…")
_ASIDE = 25  # characters: about the reach of "I could", or of "je garde"
_LONGEST_CUE = 6  # words


@dataclass(frozen=True)
class PlacedWord:
    token: Token
    line: int  # which sentence of the post
    clause: int  # within it
    theirs: bool  # it tells of what someone else does or holds
    denied: bool
    is_cue: bool = False  # it only suggests what its token says


def placed(sentence: Sentence, tagged: Sequence[Token], text: str) -> list[PlacedWord]:
    lines: list[list[Token]] = [[]]
    for token in tagged:
        lines[-1].append(token)
        if token.typed in _STOPS:
            lines.append([])
    speaks = any(t.role == "subject" and t.meant in lexicon().first_person for t in tagged)
    words: list[PlacedWord] = []
    for number, line in enumerate(filter(None, lines)):
        cues = list(_cues(line, text))
        with suppress(Refusal):  # a figure that fits nobody
            line = refined(line, text, sentence.view)
        drops = [range(t.start, t.start + len(t.typed)) for t in line if t.role == "drop"]
        cues = [cue for cue in cues if not any(cue.start in drop for drop in drops)]
        tokens = [
            t for t in line if not (t.fit == Fit.GUESS and t.misspelt and t.role != "fighter")
        ]
        words += _with_cues(list(_in_line(tokens, number, sentence.actor.name, speaks)), cues)
    return words


def _in_line(tokens: Sequence[Token], line: int, actor: str, speaks: bool) -> Iterator[PlacedWord]:
    """Follow who acts. In a post that says "I", "he" is someone else."""
    theirs = denied = False
    clause = 0
    for index, token in enumerate(tokens):
        before = beyond(tokens, index, "article", step=-1)
        if token.role == "subject":
            theirs, denied = speaks and token.meant not in lexicon().first_person, False
        elif token.role == "fighter" and actor in token.names:
            theirs = False
        elif token.role == "fighter" and before.role in LINKS | {"end"}:
            listed = before.role == "and" and before.lead == "fighter"
            theirs |= not listed and at(tokens, index + 1).role not in LINKS | {"end"}
        denied = token.role in ("not", "without") or (denied and token.role not in LINKS)
        denied |= token.role in VERBS and at(tokens, index + 1).role == "not_after"
        clause += token.role in LINKS
        others = token.role != "fighter" and (theirs or _is_anothers(tokens, index, actor))
        yield PlacedWord(token, line, clause, others, denied)


def _is_anothers(tokens: Sequence[Token], index: int, actor: str) -> bool:
    """As in "The orc's blade" and "le coup de l'orc"."""
    owner = at(tokens, index - 1)
    if at(tokens, index + 1).meant in ("de", "d", "du") and owner.role == "article":
        owner = beyond(tokens, index + 1, "article")
    possessed = tokens[index].role in VERBS | {"weapon", "kind", "ability"}
    return possessed and owner.role == "fighter" and actor not in owner.names


def _cues(line: Sequence[Token], text: str) -> Iterator[Token]:
    """None from speech, which is one `break`."""
    speech = [range(token.start, token.end) for token in line if token.role == "break"]
    offset = line[0].start
    words = split(text[offset : line[-1].end])
    for index, word in enumerate(words):
        start = offset + word.start
        phrase = tuple(each.text for each in words[index : index + _LONGEST_CUE])
        for length in range(len(phrase), 0, -1):
            cue = lexicon().cues.get(phrase[:length])
            if cue and not any(start in span for span in speech):
                yield Token(*cue, start=start, meant=" ".join(phrase[:length]))
                break


def _with_cues(words: list[PlacedWord], cues: Sequence[Token]) -> list[PlacedWord]:
    """Each stands where its words do. What follows an `aside` in its clause is not done."""
    starts = [word.token.start for word in words]
    for cue in cues if words else ():
        near = words[max(0, bisect_right(starts, cue.start) - 1)]
        # "Without looking back" and "ne bouge pas" are cues as they stand.
        denied = near.denied and cue.role not in ("flee", "wait")
        words.append(PlacedWord(cue, near.line, near.clause, near.theirs, denied, is_cue=True))
    asides = {w.clause: w.token.start for w in words if w.token.role == "aside"}
    return [
        replace(word, denied=True)
        if word.token.role != "fighter"
        and 0 < word.token.start - asides.get(word.clause, inf) < _ASIDE
        else word
        for word in sorted(words, key=lambda word: word.token.start)
    ]
