"""Turns of phrase in which a verb is not the speaker's action, is left unsaid, or is described."""

import re
from collections.abc import Sequence

from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.tokens import (
    DEFENCES,
    DESCRIBED,
    LINKS,
    MANOEUVRES,
    NOTHING,
    STRIKES,
    VERBS,
    Fit,
    Token,
    at,
    beyond,
)
from rules.copying import replace

_SMALL = ("article", "filler", "sign", "subject", "with", "on")
_ENDS = LINKS | {"end"}
_HOSTILE = STRIKES | {"disarm", "trip", "shove", "grab", "charge"}
_VERB_LIKE = VERBS | {"aim", "combo", "mode", "test", "intends"}
_INFINITIVES = ("er", "ir")
_PARTICIPLE = re.compile(r"(é|[^i]ed)$", re.IGNORECASE)


def with_idioms(tokens: Sequence[Token]) -> list[Token]:
    read = [_read(tokens, index) for index in range(len(tokens))]
    held = any(token.role == "filler" and token.value == "held" for token in read)
    if held and not any(token.role in VERBS | {"fighter", "zone"} for token in read):
        return [Token("ready"), *read]  # "épée et dague en main"
    return read


def _read(tokens: Sequence[Token], index: int) -> Token:
    token = tokens[index]
    if token.role == "subject" and token.lead in ("on", "with", "beside"):
        return token if token.meant in lexicon().first_person else replace(token, role="pronoun")
    if token.role in ("on", "with") and beyond(tokens, index, "article").role in _ENDS:
        labels = at(tokens, index + 1).typed == ":"  # "target: orc"
        return token if labels else replace(token, role="unknown")
    if token.role == "weapon" and at(tokens, index - 1).role == "subject":  # "I bow to the orc"
        return replace(token, fit=Fit.GUESS)
    if token.role == "fighter" and at(tokens, index - 1).meant in ("je", "i"):  # "je garde"
        return replace(token, role="unknown", names=())
    if token.role == "zone" and at(tokens, index - 1).typed in ("de", "en", "à"):
        return replace(token, role="unknown")  # "de face", "à pied": an aim has its article
    if token.role == "but" and token.lead == "all":  # "everyone but the orc"
        return replace(token, role="not")
    if token.meant == "no" and beyond(tokens, index, "break", step=-1).role == "fighter":
        return replace(token, role="retract")
    if token.role == "intends":
        return replace(token, role="filler" if _defends(_next_verb(tokens, index)) else "unknown")
    if token.role == "filler":
        return _filler(tokens, index)
    if token.role not in VERBS:
        return token
    undone = token.value == "paid" and _readies_an_action(tokens, index)
    if undone or _is_caused(tokens, index) or _is_praised(tokens, index):
        return replace(token, role="unknown", fit=Fit.EXACT)
    if token.value == "avoid" and _governs_a_verb(tokens, index):
        return replace(token, role="not")
    if (token.role, token.value) == ("flee", "guess") and at(tokens, index + 1).value == "toward":
        return replace(token, role="move", value="")  # "je file vers l'orc"
    remark = token.lead == "end" and _PARTICIPLE.search(token.typed)  # "esquivé !"
    if remark or token.value == "guess" or _is_not_the_speakers(tokens, index):
        return replace(token, fit=Fit.GUESS)
    return token


def _filler(tokens: Sequence[Token], index: int) -> Token:
    """A helper or a clitic that goes with no verb says something of its own."""
    token, verb = tokens[index], _next_verb(tokens, index)
    before = beyond(tokens, index, "not", step=-1)
    if token.meant == "tout" and at(tokens, index + 1).meant == "sauf":
        return replace(token, role="all")
    if token.value in ("helper", "causes"):
        qualifies = at(tokens, index - 1).role in VERBS | {"mode", "test", "ability", "art"}
        qualifies |= _defends(beyond(tokens, index, "article", step=-1))  # "the next blow"
        passive = token.meant in lexicon().passive and _is_done_to(tokens, index)
        helps = verb is not NOTHING or (qualifies and token.value == "helper")
        return token if helps and not passive else replace(token, role="unknown")
    if token.value not in ("me", "se") or before.role == "number":  # "6 m"
        return token
    if token.value == "me" and (verb is NOTHING or before.role in VERBS | {"on"}):
        return replace(token, role="self", value="") if token.meant == "me" else token
    # "L'orc m'a mordue" tells of the orc. With a verb of the rules, `clauses` says so.
    opens = before.role == "fighter" and before.lead in _ENDS and verb is not at(tokens, index + 1)
    acts = before.role == "subject" or opens
    others = token.value == "me" and acts and not _is_first_person(before)
    reflexive = verb is at(tokens, index + 1) and verb.role in _HOSTILE and before.role != "fighter"
    idiom = at(tokens, index + 1).meant in ("en", "y")  # "je m'en tape"
    return replace(token, role="unknown") if others or reflexive or idiom else token


def _next_verb(tokens: Sequence[Token], index: int) -> Token:
    """Within the clause."""
    for token in tokens[index + 1 : index + 12]:
        if token.role in _VERB_LIKE:
            return token
        if token.role in LINKS and token.typed != ":":
            break
    return NOTHING


def _defends(verb: Token) -> bool:
    return verb.role in DEFENCES | {"brace"}


def _is_first_person(token: Token) -> bool:
    return token.meant in lexicon().first_person


def _readies_an_action(tokens: Sequence[Token], index: int) -> bool:
    following = beyond(tokens, index, "article", "number")
    return following.role in VERBS | {"ability"} and not _defends(following)


def _is_done_to(tokens: Sequence[Token], index: int) -> bool:
    following = at(tokens, index + 1)
    return following.role in VERBS and not following.meant.split()[0].endswith("ing")


def _is_not_the_speakers(tokens: Sequence[Token], index: int) -> bool:
    """As in "I'm hit", "Attaquez !", and "I sort", where the verb is one only in French."""
    token, before = tokens[index], at(tokens, index - 1)
    if before.role != "subject":
        return token.typed.lower().endswith("ez")
    if before.meant in lexicon().passive and _is_done_to(tokens, index - 1):
        return True
    known = lexicon()
    return not (
        token.meant in known.rules_words or known.share_a_language(before.meant, token.meant)
    )


def _is_caused(tokens: Sequence[Token], index: int) -> bool:
    """As in "Je fais fuir l'orc", "I make him flee"; but "je fais boire" gives a potion."""
    token, before = tokens[index], at(tokens, index - 1)
    if before.role in ("pronoun", "all"):
        return at(tokens, index - 2).value == "causes"
    return before.value == "causes" and token.role != "use" and token.meant.endswith(_INFINITIVES)


def _is_praised(tokens: Sequence[Token], index: int) -> bool:
    before = at(tokens, index - 1)
    return before.value == "praise" and before.lead in ("end", "break", "fighter")


def _governs_a_verb(tokens: Sequence[Token], index: int) -> bool:
    """As in "J'évite de frapper", "I avoid hitting"; not "j'évite l'attaque"."""
    following = beyond(tokens, index, "article", "pronoun")
    gerund = following.meant.endswith("ing") and following is at(tokens, index + 1)
    infinitive = at(tokens, index + 1).meant in ("de", "d")
    return following.role in VERBS | {"aim"} and (gerund or infinitive)


def with_descriptions(tokens: list[Token], text: str) -> list[Token]:
    """The player's own words after "manoeuvre", "ritual" or "improvise", typed without quotes."""
    for index, token in enumerate(tokens):
        if token.role not in DESCRIBED:
            continue
        first = index + 1 + (at(tokens, index + 1).role == "break")
        if _speaks_for_itself(token.role, beyond(tokens, first - 1, *_SMALL).role):
            continue
        last = len(tokens) if token.role == "improvise" else _end(tokens, first)
        if last > first:
            described = text[tokens[first].start : tokens[last - 1].end]
            return [*tokens[: index + 1], Token("text", described, described), *tokens[last:]]
    return tokens


def _speaks_for_itself(verb: str, following: str) -> bool:
    known = {"manoeuvre": (*MANOEUVRES, "grapple"), "ritual": ("ability",)}
    return following == "text" or following in known.get(verb, ())


def _end(tokens: Sequence[Token], first: int) -> int:
    last = first
    while (role := at(tokens, last).role) not in ("end", "break", "question", "test"):
        if role == "fighter" and tokens[last].lead == "on":
            break
        last += 1
    while last > first and role in ("test", "fighter") and tokens[last - 1].role in _SMALL:
        last -= 1
    return last
