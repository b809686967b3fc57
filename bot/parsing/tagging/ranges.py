"""Several fighters named at once: "gob 1 à 3", "the first two goblins"."""

from collections.abc import Iterator, Sequence

from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.tokens import Fit, Token, at
from bot.text.names import words_of
from rules.copying import replace
from rules.refusal import Refusal
from rules.visibility.view import Presence

_DASHES = ("-", "–", "—", "..", "...", "…")
_ENDS = (1, -1)  # the first, the last


def stem(name: str) -> tuple[str, ...]:
    return tuple(word for word in words_of(name) if not word.isdecimal())


def rank(name: str) -> int | None:
    return next((int(word) for word in reversed(words_of(name)) if word.isdecimal()), None)


def with_ends(tokens: Sequence[Token], fighters: Sequence[Presence]) -> list[Token]:
    """Spell out "les deux premiers gobelins", before its figures are read."""
    read: list[Token] = []
    index = 0
    while index < len(tokens):
        pair = {token.role: token for token in tokens[index : index + 2]}
        count, end = pair.get("number"), pair.get("ordinal")
        if not (count and end and end.number in _ENDS and (count.number or 0) > 1):
            read.append(tokens[index])
            index += 1
            continue
        length = 3 if at(tokens, index + 2).role == "fighter" else 2
        phrase = tokens[index : index + length]
        read += _end(phrase, count.number or 0, end.number == 1, fighters)
        index += length
    return read


def _end(
    phrase: Sequence[Token], count: int, first: bool, fighters: Sequence[Presence]
) -> Iterator[Token]:
    typed = " ".join(token.typed for token in phrase)
    names = phrase[-1].names or tuple(f.name for f in fighters if rank(f.name) is not None)
    family = sorted(names, key=lambda name: rank(name) or 1, reverse=not first)
    standing = {fighter.name for fighter in fighters if fighter.state == "standing"}
    chosen = [name for name in family if name in standing][:count]
    if len(chosen) < count or len({stem(name) for name in family}) > 1:
        raise Refusal("sentence-needs-target", candidates=tuple(n for n in names if n in standing))
    # Whether the fallen count is anyone's guess.
    fit = phrase[-1].fit if chosen == family[:count] else Fit.GUESS
    for name in chosen if first else reversed(chosen):
        yield replace(phrase[0], role="fighter", typed=typed, names=(name,), number=None, fit=fit)


def with_ranges(tokens: Sequence[Token], text: str, fighters: Sequence[Presence]) -> list[Token]:
    """Add those who stand between the two ends of a range."""
    read: list[Token] = []
    low: Token | None = None
    for token in tokens:
        if token.role == "fighter" and low:
            read += _between(low, token, text[low.end : token.start], fighters)
        if token.role not in ("article", "on", "break"):
            low = token if token.role == "fighter" else None
        read.append(token)
    return read


def _between(low: Token, high: Token, link: str, fighters: Sequence[Presence]) -> Iterator[Token]:
    words = [word for word in words_of(link) if word not in ("le", "la", "the")]
    dash = link.strip() in _DASHES
    if not (dash or " ".join(words) in lexicon().ranges) or len(low.names + high.names) != 2:
        return
    family = stem(low.names[0])
    if stem(high.names[0]) != family:
        return
    least, most = sorted(rank(token.names[0]) or 1 for token in (low, high))
    # A dash between spaces may only part the names of a list.
    fit = Fit.GUESS if dash and link != link.strip() else low.fit
    typed = f"{low.typed}{link}{high.typed}"
    inside = (f.name for f in fighters if f.state == "standing" and stem(f.name) == family)
    for name in sorted(inside, key=lambda name: rank(name) or 1):
        if least < (rank(name) or 1) < most:
            yield replace(high, typed=typed, names=(name,), fit=fit)
