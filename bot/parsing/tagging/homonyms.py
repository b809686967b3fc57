"""Choosing between readings of the same words: a Lance or the verb, the Guard or a stance."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.tokens import HAND_VERBS, NAMES, VERBS, Fit, Token
from rules.copying import replace

Option = tuple[int, Token]  # with how many words it covers

# The kinds of name that each word calls for, the likeliest first.
_EXPECTED: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("on", "beside", "charge"), ("fighter",)),
    **dict.fromkeys(("grapple", "disarm", "trip", "shove", "guard"), ("fighter",)),
    **dict.fromkeys(HAND_VERBS, ("weapon",)),
    **dict.fromkeys(("concentrate", "ritual"), ("ability",)),
    "attack": ("fighter", "weapon"),
    "with": ("weapon", "art", "ability", "fighter"),
    "use": ("ability", "art", "weapon"),
    "draw_or_spell": ("ability", "weapon"),
}
_COMBO_ONLY = ("charge", "counter", "move", "attention", "ritual")


@dataclass(frozen=True, kw_only=True)
class Surroundings:
    """Where the words stand in the sentence."""

    before: str  # the role just before; none at the start
    lead: Token  # the token before, articles aside
    following: str  # the role of the next word, if the vocabulary has it
    capital: bool
    first_verb: bool  # no verb has come yet
    takes_combos: bool

    @property
    def expected(self) -> tuple[str, ...]:
        lead = self.lead
        if lead.role == "with" and lead.lead == "flag":  # "de concert avec"
            return ("fighter",)
        if lead.role == "with" and lead.value == "using":
            return ("art", "ability", "weapon")
        return _EXPECTED.get(lead.role, ())

    @property
    def in_a_list(self) -> bool:
        return self.lead.role == "and" and self.lead.lead == "fighter"


def choose(options: Sequence[Option], place: Surroundings) -> Option:
    """The longest without a guess, then what the word before calls for, then the closest."""
    options = [option for option in options if option[1].fit < Fit.GUESS] or options
    if called := _as_called_for(options, place):
        return called
    length = max(length for length, _ in options)
    rivals = sorted((t for size, t in options if size == length), key=lambda token: token.fit)
    best = rivals[0]
    word = next((token for token in rivals if token.role not in NAMES), None)
    named = [token for token in rivals if token.role in NAMES]
    if word and (not named or word.role in ("article", "on", "subject", "number")):
        return length, word
    for kind in place.expected:
        for token in named:
            if token.role == kind and token.fit <= best.fit + (best is word):
                return length, token
    if word and word.fit <= named[0].fit:
        return length, _name_or_word(named[0], word, place) if named[0].fit == Fit.EXACT else word
    tied = sum(token.fit == best.fit for token in named) > 1
    return length, replace(best, fit=Fit.GUESS) if tied else best


def _as_called_for(options: Sequence[Option], place: Surroundings) -> Option | None:
    """A name written just as on the sheet, where one of its kind is due."""
    longest = max((length for length, token in options if token.role in NAMES), default=0)
    for kind in ("fighter",) if place.in_a_list else place.expected:
        for length, token in options:
            if (length, token.role, token.value) == (longest, kind, "written"):
                return length, token
    return None


def _name_or_word(name: Token, word: Token, place: Surroundings) -> Token:
    if name.value == "written" and place.capital and place.before:
        return name
    if name.role == "fighter":
        opens = not place.before and place.capital and place.following in VERBS
        return name if opens or (place.before == "article" and word.role != "zone") else word
    if name.role == "weapon":
        armed = word.role == "kind" or (place.before == "article" and word.role in VERBS)
        return name if armed and place.lead.role != "aim" else word
    if word.role not in VERBS:
        idle = word.role in ("points", "filler", "unknown", "beside")
        opens = place.first_verb and place.following == "on"
        return name if (idle or opens) and place.before != "number" else word
    if word.role != "use" and lexicon().rules_words.isdisjoint(word.meant.split()):
        return name  # Lunge, Sweep: the rules have another word for their own action
    if not place.first_verb:
        return word
    if not place.takes_combos and word.role in _COMBO_ONLY:
        return name
    if word.role == "use" or place.before == "article":  # "Soin sur Borin"
        return name
    return word if place.before == "subject" else replace(word, fit=Fit.GUESS)
