"""The units of meaning that a sentence or a standing order is read into."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from bot.text.names import words_of
from rules.action_names import KNOWN_MANOEUVRES

STRIKES = frozenset({"attack", "two_weapons", "grapple"})
MANOEUVRES = frozenset(KNOWN_MANOEUVRES)
# A combo has one of these at most.
MAIN_VERBS = (
    STRIKES
    | MANOEUVRES
    | {"use", "concentrate", "ritual", "manoeuvre", "improvise", "hand_over", "surrender"}
)
DESCRIBED = frozenset({"manoeuvre", "ritual", "improvise"})  # in the player's own words
HAND_VERBS = frozenset({"ready", "swap", "stow"})
DEFENCES = frozenset({"counter", "dodge", "parry"})
VERBS = (
    MAIN_VERBS
    | HAND_VERBS
    | DEFENCES
    | {"wait", "move", "charge", "attention", "repeat", "grab", "draw_or_spell", "door"}
)
NAMES = frozenset({"fighter", "weapon", "ability", "art"})
MENTIONS = frozenset({"fighter", "self", "pronoun", "all", "other"})
LINKS = frozenset({"break", "and", "then", "but", "plus"})


class Fit(IntEnum):
    """The best first."""

    EXACT = 0
    PART = 1  # some of a name's words, its initials, or a synonym
    CLOSE = 2  # an abbreviation, or spelt as it sounds
    TYPO = 3
    GUESS = 4  # too far to act on without asking


@dataclass(frozen=True)
class Token:
    """`role` is one from the vocabulary, a kind of name, or a reader's own, such as `unknown`."""

    role: str
    value: str = ""
    typed: str = ""
    start: int = 0
    end: int = 0
    fit: Fit = Fit.EXACT
    meant: str = ""  # the word that a misspelt one was taken for
    names: tuple[str, ...] = ()  # those that fit equally well
    number: int | None = None
    plural: bool = False
    lead: str = ""  # the role of the word before, articles aside

    @property
    def misspelt(self) -> bool:
        return self.meant.split() != words_of(self.typed)


NOTHING = Token("end")

_REACH = 20  # tokens; looking further would make a long row of dots cost its square


def at(tokens: Sequence[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else NOTHING


def beyond(tokens: Sequence[Token], index: int, *skipped: str, step: int = 1) -> Token:
    """The nearest token on one side of `index` that has none of these roles."""
    for distance in range(1, _REACH):
        if (token := at(tokens, index + step * distance)).role not in skipped:
            return token
    return NOTHING
