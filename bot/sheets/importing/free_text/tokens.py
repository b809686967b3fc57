"""The description of a weapon, an ability or a piece of armour, cut into known words."""

import re
from functools import lru_cache
from typing import NamedTuple

from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.fields import CHARACTERISTICS
from bot.sheets.importing.free_text.lengths import length_at
from bot.sheets.importing.free_text.tactics.clause import TacticsClause
from bot.sheets.importing.free_text.tactics.saves import save_at
from bot.sheets.importing.free_text.tactics.waits import wait_at

_THROW = r"\d{0,4}d(?:\d{1,5}|%)(?![^\W_x])"
DICE = re.compile(rf"(?<![^\W_]){_THROW}")
_BRACKETED = re.compile(rf"\({_THROW}[-+d\d ]{{0,40}}\)(?: ?[*/] ?|x)\d{{1,4}}")
_NEXT_TERM = re.compile(rf"( ?[-+] ?| ?\* ?|[x/])({_THROW}|\d{{1,7}}(?!\d| ?%|[.,]\d+\b(?!d)))")
# Not arithmetic: "2-7", "1-3d6", "0/1d6". They are cut out whole, to be refused whole.
_RANGE = re.compile(rf"(\d{{1,4}})(?:( ?- ?| to | a )(?:{_THROW}|\d{{1,4}}(?![\w%]))|/{_THROW})")
_DISTANCE = re.compile(r"(?:m|metres?|meters?|ft|feet)\b")
_HALF_BEFORE = re.compile(r"(?:½|1/2|0[.,]5|half|demi)[ x*-]{0,3}(?:de |of )?")
_HALF_AFTER = re.compile(r" ?/ ?2\b")
_COUNT = re.compile(r"x ?(\d{1,7})(?![\w%])|(\d{1,7}) ?x(?![^\W_])")
_NUMBER = re.compile(r"(\+ ?|-)?(\d{1,9})([.,]\d{1,9}(?![\d ]*[^\W\d]))?( ?%)?")
_MORE_WORDS = re.compile(r" \w")
_WORD = re.compile(r"[^\W_]+")
_START = re.compile(r"[^\W_]|[-+/,;|()\[\].“«]")
_QUOTE = re.compile("[“«]([^”»]{1,60})[”»]")
_AMOUNTS = ("damage", "hp", "healing")
_TABLES = {
    "unit": v.UNIT,
    "count": v.COUNT,
    "mark": v.MARK,
    "wording": v.WEAPON_WORDING,
    "ability": v.ABILITY,
    "stat": v.STAT,
    "element": v.ELEMENT,
    "status": v.STATUS,
    "zone": v.ZONE,
    "label": v.LABEL,
    "filler": v.FILLER,
}


class DescriptionToken(NamedTuple):
    """`kind` is a vocabulary's table, or dice, number, length, clause, quote, word or break."""

    kind: str
    key: str
    start: int
    end: int

    @property
    def signed(self) -> bool:
        return self.kind == "number" and self.key[0] in "+-"

    @property
    def characteristic(self) -> bool:
        return self.kind == "stat" and self.key in CHARACTERISTICS


@lru_cache(maxsize=256)
def tokens_of(text: str) -> tuple[DescriptionToken, ...]:
    folded = v.plain(text)
    tokens: list[DescriptionToken] = []
    position = 0
    while start := _START.search(folded, position):
        if quote := _QUOTE.match(text, start.start()):
            tokens.append(DescriptionToken("quote", quote[1].strip(), *quote.span()))
        else:
            tokens.append(_token_at(folded, start.start()))
        position = tokens[-1].end
    return tuple(tokens)


def clause_at(folded: str, at: int = 0) -> TacticsClause | None:
    return wait_at(folded, at) or save_at(folded, at)


def _token_at(folded: str, at: int) -> DescriptionToken:
    if clause := clause_at(folded, at):
        return DescriptionToken("clause", "", at, clause.end)
    if length := length_at(folded, at):
        return DescriptionToken("length", "", at, length.end)
    if found := _BRACKETED.match(folded, at) or DICE.match(folded, at):
        end = _end_of_dice(folded, found.end())
        return DescriptionToken("dice", folded[at:end], at, end)
    if (found := _RANGE.match(folded, at)) and _is_range(folded, found):
        end = _end_of_dice(folded, found.end())
        return DescriptionToken("dice", re.sub(" to | a ", "-", folded[at:end]), at, end)
    if end := _end_of_bonus(folded, at):
        return DescriptionToken("mark", "damage_bonus", at, end)
    if found := _COUNT.match(folded, at):
        return DescriptionToken("count", found[1] or found[2], at, found.end())
    if term := _term_at(folded, at):
        return term
    found = _NUMBER.match(folded, at)
    if (
        found
        and not DICE.match(folded, found.start(2))
        and not _end_of_bonus(folded, found.start(2))
    ):
        number = (found[1] or "").strip() + found[2]
        return DescriptionToken("word" if found[3] else "number", number, at, found.end())
    if found := _WORD.match(folded, at):
        return DescriptionToken("word", found[0], at, found.end())
    return DescriptionToken("break", folded[at], at, at + 1)


def _is_range(folded: str, found: re.Match[str]) -> bool:
    """Between spaces, a dash may just as well separate: "5 - 2 hands"."""
    after = folded[found.end() :].lstrip()
    if _DISTANCE.match(after):
        return False
    unit = _term_at(after, 0)
    apart = DICE.search(found[0]) or (after[:1].isalpha() and not (unit and unit.key in _AMOUNTS))
    return found[2] != " - " or not apart


def _end_of_bonus(folded: str, at: int) -> int:
    """Another game's damage bonus, added whole or halved: "+db", "+1/2 db". 0 if there is none."""
    if not folded[max(0, at - 2) : at].rstrip().endswith("+"):
        return 0
    at = half.end() if (half := _HALF_BEFORE.match(folded, at)) else at
    name = v.OTHER_GAMES.regex.match(folded[at:])
    if not name or v.OTHER_GAMES.key(name[0]) != "bonus":
        return 0
    at += name.end()
    return half.end() if (half := _HALF_AFTER.match(folded, at)) else at


@lru_cache(maxsize=4096)
def _tables_opening_with(letters: str) -> list[tuple[str, v.Terms]]:
    return [(kind, terms) for kind, terms in _TABLES.items() if terms.may_open_with(letters)]


def _term_at(folded: str, at: int) -> DescriptionToken | None:
    best = None
    for kind, terms in _tables_opening_with(folded[at : at + 2]):
        found = terms.regex.match(folded, at)
        if found and (best is None or found.end() > best.end):
            best = DescriptionToken(kind, terms.key(found[0]), at, found.end())
    # "For" is Force in "For +10", and English in "for 3 turns". "Contre" is both too.
    if best and best.kind in ("stat", "unit") and v.FILLER.key(folded[at : best.end]):
        return best._replace(kind="filler") if _MORE_WORDS.match(folded, best.end) else best
    return best


def _end_of_dice(folded: str, end: int) -> int:
    """In "1d8 - 5 PM" the dash separates, and in "1d8 + 5 PV" the plus adds."""
    while (more := _NEXT_TERM.match(folded, end)) and not _end_of_bonus(folded, more.start(2)):
        if more[1] not in "+-*" and more[2].isdigit() and _counts_something_else(folded, more):
            break
        if more[1] == " - " and more[2].isdigit() and _RANGE.match(folded, more.start(2)):
            break  # "1d8 - 30-120 m"
        end = more.end()
    return end


def _counts_something_else(folded: str, number: re.Match[str]) -> bool:
    signed = number.start(1) + number[1].startswith(" ")
    if _term_at(folded, number.start(2)) or any(
        length_at(folded, at) or clause_at(folded, at) for at in (signed, number.start(2))
    ):
        return True
    after = _term_at(folded, number.end() + folded.startswith(" ", number.end()))
    if after is None or after.key in _AMOUNTS:
        return False
    return after.kind in ("unit", "stat")
