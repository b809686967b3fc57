"""Whose weapon, item or limb a word is: "the orc's weapon", "du pied", "épée à la main"."""

import re
from collections.abc import Sequence

from bot.parsing.sentences.context import Context
from bot.parsing.tagging.lexer import APOSTROPHES
from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.tokens import DEFENCES, MENTIONS, VERBS, Token, at, beyond
from rules.copying import replace
from rules.model.sheet import FISTS
from rules.refusal import Refusal

_GENITIVE = re.compile(rf"[{APOSTROPHES}]s?\s+", re.IGNORECASE)
_OF = ("de", "d", "du", "des", "of", "from")
_IN = ("a", "dans", "in", "into")
_THEIRS = ("son", "sa", "his", "its", "their")
_MINE = ("mon", "ma", "mes", "my")
_LIMBS = ("head", "foot", "leg", "arm", "hand")


def with_belongings(tokens: Sequence[Token], text: str, context: Context) -> list[Token]:
    read: list[Token] = []
    verb, speaker = "", False
    for index, token in enumerate(tokens):
        verb = token.role if token.role in VERBS | {"aim"} else verb
        speaker |= token.role == "subject" and token.meant in lexicon().speaker
        theirs = speaker and token.role == "weapon_word" and at(tokens, index - 1).meant in _THEIRS
        if _is_held(tokens, index, context):
            continue
        if token.role == "flag" and verb in ("attack", "aim") and _is_aimed_at(tokens, index):
            read.append(replace(token, role="zone", value="hand"))
        elif _is_no_target(tokens, index, text):
            read.append(replace(token, role="unknown", names=()))
        elif token.role == "zone" and _is_struck_with(tokens, index):
            if not any(each.role in MENTIONS for each in tokens):  # "je tape du pied"
                context.doubt("action", token.typed)
            read.append(replace(token, role="kind", value="fists"))
        elif token.role == "fighter" and _GENITIVE.match(text, token.end):
            read.append(replace(token, value="owner"))
        elif theirs or _is_anothers(tokens, index, text, context):
            read += _anothers(token, verb, context)
        else:
            read.append(token)
    return read


def _is_held(tokens: Sequence[Token], index: int, context: Context) -> bool:
    """As in "L'épée au poing". After "un coup de dague", "à la main" is more likely an aim."""
    token = tokens[index]
    weapon = beyond(tokens, index, "article", step=-1)
    if weapon.role != "weapon" or at(tokens, index - 1).role != "article":
        return False
    if token.role != "zone" or token.value != "hand":
        return token.role == "weapon" and token.names == (FISTS,)
    if weapon.lead in ("attack", "with") or at(tokens, tokens.index(weapon) - 2).meant == "a":
        context.doubt("aim", token.typed)
        return False
    return True


def _is_no_target(tokens: Sequence[Token], index: int, text: str) -> bool:
    """The limb of "I cut my hand"; the owner in "le loup du chef"."""
    token, before = tokens[index], at(tokens, index - 1)
    if token.role == "zone":
        return before.meant in _MINE and not _is_struck_with(tokens, index)
    if token.role != "fighter":
        return False
    if before.role == "fighter":  # "the guard's wolf", "the guard captain"
        compound = at(tokens, index - 2).meant == "the" and before.end + 1 == token.start
        return compound or bool(_GENITIVE.fullmatch(text, before.end, token.start))
    other = beyond(tokens, index, "article", step=-1)
    between = tokens[tokens.index(other) + 1 : index] if other.role == "fighter" else ()
    return any(each.meant in (*_OF, "in") for each in between)


def _is_aimed_at(tokens: Sequence[Token], index: int) -> bool:
    """The hand of "à la main gauche" and "in his left hand", but not of "de la main gauche"."""
    token, before = tokens[index], at(tokens, index - 1)
    if token.value not in ("main_hand", "off_hand") or token.lead in ("with", "weapon"):
        return False
    if token.lead in ("aim", "on") or at(tokens, index + 1).meant in _OF:
        return True
    possessed = before.role == "fighter" and before.end + 1 < token.start - 1  # "the orc's"
    return possessed or not {before.meant, at(tokens, index - 2).meant}.isdisjoint(_IN)


def _is_struck_with(tokens: Sequence[Token], index: int) -> bool:
    token = tokens[index]
    by_means_of = at(tokens, index - 1).meant in _OF or at(tokens, index - 2).meant == "de"
    return token.value in _LIMBS and (
        token.lead == "with" or (by_means_of and token.lead in ("fighter", "pronoun", "attack"))
    )


def _is_anothers(tokens: Sequence[Token], index: int, text: str, context: Context) -> bool:
    token, before = tokens[index], at(tokens, index - 1)
    if token.role not in ("weapon", "weapon_word", "ability"):
        return False
    if before.role == "fighter" and _GENITIVE.fullmatch(text, before.end, token.start):
        return context.actor.name not in before.names
    owner = beyond(tokens, index + 1, "article")
    owned = at(tokens, index + 1).meant in _OF and owner.role == "fighter"
    # "Bdf du gob 1 au gob 3" is a range.
    ranged = owned and beyond(tokens, tokens.index(owner), "article", "on").role == "fighter"
    return owned and not ranged and context.actor.name not in owner.names


def _anothers(token: Token, verb: str, context: Context) -> list[Token]:
    if verb in DEFENCES | {"brace", "disarm"}:
        return []  # "je pare l'épée de l'orc"
    if verb in ("attack", "aim") and token.role != "ability" and token.lead != "with":
        return [replace(token, role="zone", value="object", names=())]
    raise Refusal("sentence-not-yours", name=token.typed, actor=context.actor.name)
