"""What a test is made on: as people type it, and in words."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache

from bot.text import synonyms
from bot.text.fight.arithmetic import signed
from bot.text.markup import Markup
from bot.text.names import fold, matches
from bot.text.words import Words
from rules import limits
from rules.dice.expression import stray_word
from rules.gm.skill_tests import CHARACTERISTICS
from rules.model.events import Term
from rules.refusal import Refusal

_DICE = re.compile(r"^[\s(]*[0-9]|(?<![^\W\d])d[0-9%]", re.IGNORECASE)
_MODIFIER = re.compile(r"\(?([-+−–])\s*([0-9]{1,9})\s*%?\s*\)?\s*$")
_OPENING = re.compile(r"^(?:jet|test) (?:de |d['’]|en |of )|(?<=\S) (?:test|check|roll)$", re.I)


@dataclass(frozen=True)
class TypedTest:
    """`Stealth -10 # past the guard`"""

    name: str
    modifier: int = 0
    comment: str = ""


def is_test(typed: str) -> bool:
    """Whatever could be dice is left to the dice, and to their refusals."""
    formula = typed.partition("#")[0]
    return bool(stray_word(formula)) and not _DICE.search(formula)


def read_test(typed: str, modifier: int = 0) -> TypedTest:
    name, _, comment = typed.partition("#")
    while found := _MODIFIER.search(name):
        modifier += int(found[2]) * (1 if found[1] == "+" else -1)
        name = name[: found.start()]
    if abs(modifier) > limits.MODIFIER:
        raise Refusal("test-modifier", limit=limits.MODIFIER)
    return TypedTest(_OPENING.sub("", " ".join(name.split())), modifier, comment.strip())


def same_skill(name: str, skills: Collection[str]) -> str | None:
    """As this sheet spells it. Another sheet's name is never taken for an abbreviation."""
    if name in skills or name in CHARACTERISTICS:
        return name
    same = [skill for skill in skills if fold(skill) == fold(name)]
    return next(iter(same or (skill for skill in skills if synonyms.alike(name, skill))), None)


def meant(typed: str, skills: Collection[str], words: Words) -> str | None:
    """A characteristic's key or a skill's name. A whole name wins over the start of another."""
    if found := same_skill(typed, skills) or _characteristics().get(fold(typed)):
        return found
    by_name = {**_characteristics(), **{skill: skill for skill in skills}}
    fitting = list(dict.fromkeys(by_name[name] for name in matches(typed, by_name)))
    if len(fitting) > 1:
        names = tuple(label(each, words.plain) for each in fitting)
        raise Refusal("ambiguous", name=typed, candidates=tuple(map(str, names)))
    return fitting[0] if fitting else None


def required(typed: str, skills: Collection[str], owners: Iterable[str], words: Words) -> str:
    """`skills` are those of the `owners`, whose sheets the reader may know."""
    if found := meant(typed, skills, words):
        return found
    raise Refusal("unknown-skill", typed=typed, owners=tuple(owners), known=tuple(skills))


def of_all(listed: Iterable[Iterable[str]]) -> list[str]:
    """Several sheets' skills, each spelt in one way: with a capital if any has it."""
    spelt = sorted({skill for skills in listed for skill in skills}, reverse=True)
    return sorted({fold(skill): skill for skill in spelt}.values(), key=fold)


def is_a_characteristic(name: str) -> bool:
    return fold(name) in _characteristics()


@cache
def _characteristics() -> dict[str, str]:
    """Keys by folded name or abbreviation, in every language."""
    return {
        fold(name): key
        for key in CHARACTERISTICS
        for prefix in ("term", "short")
        for name in synonyms.spellings(f"{prefix}-{key}")
    }


def label(on: str, words: Words, modifier: int = 0) -> Markup:
    """`Stealth −10`"""
    name = words(f"term-{on}") if on in CHARACTERISTICS else on
    return words.join([name, Markup(signed(modifier) if modifier else "")], " ")


def tested_in(terms: tuple[Term, ...]) -> str:
    return terms[0].name or terms[0].source


def test_of(on: str, words: Words) -> Markup:
    """`Stealth test`"""
    if on in CHARACTERISTICS:
        return words(f"test-of-{on}")
    first = fold(on)[:1]
    initial = "vowel" if first in tuple("aeiou") else "h" if first == "h" else "other"
    return words("test-of-skill", skill=on, initial=initial)
