"""The words that sheets are written in, from one TOML file per language.

Sheets mix languages, so all are read at once. A phrase matches whatever its case, its accents,
its plural in -s or -x and the punctuation between its words.
"""

import re
from functools import lru_cache

from bot.text.names import fold
from bot.text.vocabulary import vocabularies
from bot.text.words import Language

_SIGNS = {"×": "x", "−": "-", "–": "-", "—": "-", "‑": "-"}
_PART = re.compile(r"\d+|[^\W\d_]+|/")
_VOCABULARIES = vocabularies("bot.sheets.importing")


@lru_cache(maxsize=4096)
def _plain_letter(letter: str) -> str:
    folded = " " if letter.isspace() else _SIGNS.get(letter) or fold(letter)
    return folded if len(folded) == 1 else letter.lower()[0]


@lru_cache(maxsize=256)
def plain(text: str) -> str:
    """Folded letter for letter, so that a position in the result is one in `text` too."""
    return "".join(map(_plain_letter, text))


@lru_cache(maxsize=1024)
def _stems(text: str) -> tuple[str, ...]:
    parts = _PART.findall(plain(text))
    return tuple(stem if len(stem := part.rstrip("sx")) > 2 else part for part in parts)


def _pattern(stems: tuple[str, ...]) -> str:
    pattern = ""
    for before, stem in zip(("", *stems), stems, strict=False):
        if before:
            pattern += r"[ ._'&-]{1,3}" if (before + stem).isalpha() else "[ -]?"
        pattern += stem + ("[sx]{0,2}" if len(stem) > 2 and stem[-1] not in "sx" else "")
    return pattern


class Terms:
    """One table of the vocabulary. `regex` applies to `plain` text; the longest phrase wins."""

    def __init__(self, table: str) -> None:
        self._first: dict[tuple[str, Language], str] = {}
        self._meanings: dict[tuple[str, ...], tuple[str, Language]] = {}
        for language, vocabulary in _VOCABULARIES.items():
            for key, phrase, _ in vocabulary.table(table):
                self._meanings.setdefault(_stems(phrase), (key, language))
                self._first.setdefault((key, language), phrase)
        self.pattern = self.pattern_of(*(key for key, _ in self._first))
        self.regex = re.compile(self.pattern)

    def pattern_of(self, *keys: str) -> str:
        """For the phrases of these meanings only."""
        meant = (stems for stems, (key, _) in self._meanings.items() if key in keys)
        longest_first = sorted(meant, key=lambda stems: -len(" ".join(stems)))
        phrases = "|".join(map(_pattern, longest_first))
        return rf"(?:(?<![^\W\d_])|(?=/))(?:{phrases})(?![^\W\d_])"

    def key(self, text: str) -> str:
        """What the whole of `text` means, or nothing."""
        return self._meanings.get(_stems(text), ("",))[0]

    def may_open_with(self, letters: str) -> bool:
        return any(letters.startswith(stems[0][: len(letters)]) for stems in self._meanings)

    def within(self, text: str) -> list[str]:
        return [self.key(phrase) for phrase in self.regex.findall(plain(text))]

    def language(self, text: str) -> Language:
        """The language of the first phrase in `text`, by default English."""
        found = self.regex.search(plain(text))
        return self._meanings[_stems(found[0])][1] if found else "en"

    def word(self, key: str, language: Language) -> str:
        return self._first[key, language]


STAT = Terms("stat")
STAT_SUFFIX = Terms("stat_suffix")
STAT_UNIT = Terms("stat_unit")
LABEL = Terms("label")
TITLE = Terms("title")
MONEY = Terms("money")
COIN = Terms("coin")
BLANK = Terms("blank")
YES = Terms("yes")
DOUBLED = Terms("doubled")
CONDITION = Terms("condition")
RULE = Terms("rule")
DAMAGE_TYPE = Terms("damage_type")
CROWD = Terms("crowd")
LATER_FORM = Terms("later_form")
PHASE = Terms("phase")
OTHER_GAMES = Terms("other_games")
UNIT = Terms("unit")
LENGTH = Terms("length")
LENGTH_UNIT = Terms("length_unit")
COUNT = Terms("count")
WAIT = Terms("wait")
TIME = Terms("time")
FIGURE = Terms("figure")
SAVE = Terms("save")
ON_SAVE = Terms("on_save")
SUCCESS = Terms("success")
MARK = Terms("mark")
FILLER = Terms("filler")
WEAPON_WORDING = Terms("weapon_wording")
WEAPON = Terms("weapon")
ZONE = Terms("zone")
ARMOUR = Terms("armour")
SHIELD = Terms("shield")
SKILL = Terms("skill")
ABILITY = Terms("ability")
ITEM = Terms("item")
TALENT = Terms("talent")
ELEMENT = Terms("element")
STATUS = Terms("status")


def element_key(typed: str) -> str:
    """One key for an element in any language: `Feu` and `flames` are both `fire`."""
    return ELEMENT.key(typed) or fold(typed)


def is_shield(name: str) -> bool:
    """Of a piece of armour. A "Shield ring" is worn, and needs no hand."""
    worn = ITEM.within(name) or set(ARMOUR.within(name)) - {"anywhere"}
    return bool(SHIELD.within(name)) and not worn


def is_blank(text: str) -> bool:
    """Empty, a dash, or a word such as "none"."""
    return not plain(text).strip(" -/.ø∅") or bool(BLANK.key(text))
