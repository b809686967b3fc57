"""On a map: the words that make a move, and those that say which way it goes."""

from collections.abc import Iterator, Sequence

from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.tokens import LINKS, MENTIONS, VERBS, Fit, Token, at, beyond
from bot.text.names import words_of
from rules.copying import replace

PLACES = frozenset({"square", "cover", "direction", "doorway"})
_SOMEONE = MENTIONS | {"nearest"}
_SMALL = ("article", "on", "square_word")
_FROM = ("from", "depuis")
_OF = ("de", "d")


def with_places(tokens: Sequence[Token]) -> list[Token]:
    """Gives each place a verb of moving, and turns its prepositions into `way` tokens."""
    tokens = [_as_a_move(tokens, index) or token for index, token in enumerate(tokens)]
    inverted = _is_told_backwards(tokens)
    read: list[Token] = []
    verb, named = "", False
    for index, token in enumerate(tokens):
        if token.role in LINKS and token.typed != ":":
            verb, named = "", False
        hides_there = verb == "hide" and token.role == "square"
        if hides_there or (
            verb != "move" and _implies_a_move(tokens, index, idle=not (verb or named))
        ):
            read.append(replace(token, role="move", value="implied", meant="move", fit=Fit.EXACT))
            if verb:  # "I shoot from D4"
                read.append(replace(token, role="way", value="before"))
            verb = "move"
        elif token.role in VERBS | {"ability", "aim"}:
            verb = token.role
        named |= token.role in _SOMEONE
        read += _in_a_move(tokens, index) if verb == "move" else _elsewhere(tokens, index)
        if token.role == "move" and inverted:
            read.append(replace(token, role="way", value="inverted"))
    return read


def _as_a_move(tokens: Sequence[Token], index: int) -> Token | None:
    """A verb such as "go" or "head", when a place follows; "run away", when a foe does."""
    token, said = tokens[index], " ".join(words_of(tokens[index].typed))
    ahead = [t for t in tokens[index + 1 : index + 8] if t.role != "filler" or t.value]
    first, place = at(ahead, 0), beyond(ahead, -1, *_SMALL)
    move = replace(token, role="move", value="", meant=said, fit=Fit.EXACT)
    if token.role == "flee":
        if place.role in _SOMEONE - {"self"} and first.value != "toward":
            plain = said in lexicon().going
            return replace(move, value="away", fit=Fit.EXACT if plain else Fit.GUESS)
        if said in lexicon().retreats:
            return replace(move, value="away", fit=Fit.GUESS if place.role == "end" else Fit.EXACT)
    if token.role == "charge" and (place.role in PLACES or place.value == "away"):
        return move
    if said not in lexicon().going or token.value == "written" or token.lead in ("on", "aim"):
        return None
    toward = place.role in _SOMEONE and first.value == "toward"
    noun = at(tokens, index - 1).meant in ("the", "his", "its", "her")  # "the head"
    goes = toward or place.role in PLACES | {"beside", "way"}
    return move if goes and not noun else None


def _implies_a_move(tokens: Sequence[Token], index: int, *, idle: bool) -> bool:
    """As in "À couvert !", "loin du troll", or "I shoot from D4"."""
    token = tokens[index]
    if token.role == "cover" and token.value == "verb":
        return True
    if (
        token.role in ("square", "cover")
        and beyond(tokens, index, "article", step=-1).meant in _FROM
    ):
        return True
    if token.role == "direction":
        return idle and token.meant != "right" and beyond(tokens, index, step=-1).role != "end"
    if token.role == "square":  # "en F6, boule de feu" is no move
        opens = all(earlier.role in _SMALL for earlier in tokens[:index])
        return opens and not any(t.role == "ability" for t in tokens)
    return idle and (token.role == "cover" or (token.role, token.value) == ("way", "approach"))


def _in_a_move(tokens: Sequence[Token], index: int) -> Iterator[Token]:
    token, following = tokens[index], beyond(tokens, index, "article")
    if (token.role == "beside" and token.value != "idle") or token.meant in ("around", "by"):
        way = token.value if token.value in ("toward", "away") else "unsure"
        yield replace(token, role="way", value="unsure" if following.role == "square" else way)
    elif token.role == "on" and following.role in _SOMEONE | {"square"}:
        yield token
        if token.meant in _FROM:
            yield replace(token, role="way", value="from")
        elif token.value == "toward":
            yield replace(token, role="way", value="toward")
        elif token.meant not in ("on", "onto", "sur", "at"):
            yield replace(token, role="way", value="unsure")
    elif token.meant in _OF and beyond(tokens, index, "article", "square_word").role == "square":
        yield replace(token, role="way", value="from")
    elif token.typed == "m" and at(tokens, index - 1).role == "number":
        yield replace(token, role="metres", value="")
    elif token.role == "self" or token.value in ("me", "se"):
        pass  # "je cours me mettre à couvert"
    elif token.meant == "right" and following.role in ("on", "beside", "cover"):
        pass
    else:
        yield from _unit(tokens, index)


def _elsewhere(tokens: Sequence[Token], index: int) -> Iterator[Token]:
    token = tokens[index]
    if token.role == "direction" and token.meant == "right":
        yield replace(token, role="filler", value="")
    elif token.role in ("direction", "way", "cover", "doorway"):
        yield replace(token, role="unknown", value="")
    elif token.role == "dodge" and token.meant.endswith(" away"):
        yield from (token, replace(token, role="move", value="away", fit=Fit.GUESS))
    else:
        yield from _unit(tokens, index)


def _unit(tokens: Sequence[Token], index: int) -> Iterator[Token]:
    token = tokens[index]
    if token.role != "square_word":
        yield token
    elif at(tokens, index + 1).role != "square":
        counted = at(tokens, index - 1).role == "number"
        yield replace(token, role="metres" if counted else "unknown")


def _is_told_backwards(tokens: Sequence[Token]) -> bool:
    """As in "I shoot after moving" and "avant de tirer, je recule"."""
    for index, token in enumerate(tokens):
        opens = token.lead in ("end", "break")
        if beyond(tokens, index, "subject", "filler").role in VERBS | {"cover"} and (
            (token.meant == "after" and not opens and token.lead not in LINKS)
            or (token.meant.startswith(("before", "avant")) and token.lead == "end")
        ):
            return True
    return False
