"""Numbers as sheets write them: `65 %`, `24/30`, `50+15=65`, `1 200`, `12.0`, `2d8+4`, `10-11`."""

import re
from decimal import Decimal
from typing import NamedTuple

from bot.sheets.importing.fields import CHARACTERISTICS, NUMBERS
from bot.sheets.importing.result import Place, Problem
from bot.sheets.importing.vocabulary import STAT, STAT_UNIT, UNIT, ZONE, plain
from rules.dice import expression
from rules.refusal import Refusal

_NUMBER = r"\d{1,9}(?:[.,']\d{1,20}| \d{3}(?!\d)){0,2}(?![\d]|d[\d%])(?: ?%)?"
_ADDED = rf" ?\(?\+ ?{_NUMBER}\)?(?: ?\([^\W\d][^()\d]{{0,30}}\))?"
_TAKEN = rf" ?\(?- ?{_NUMBER}\)?"
_RANGE = r"(\d{1,7})(?: ?- ?| to | a )(\d{1,7})"
_SUM_OF_DICE = r"\d{0,3}d\d{1,4}(?: ?[-+] ?\d{1,4}(?:d\d{1,4})?(?!\d)){0,4}"
TIMES = r"(?: ?[x*] ?\d{1,2}(?!\d))?"
_DICE = rf"(?:\({_SUM_OF_DICE}{TIMES}\)|{_SUM_OF_DICE}){TIMES}"
_MEAN = r"\d{1,7}(?:-\d{1,7})?(?![\w%])"
# Dice, and perhaps their average after them.
ROLLED = rf"{_DICE}(?: ?\({_MEAN}\)|[ |=]{{1,5}}{_MEAN})?"
_LOCATED = rf"\d{{1,4}} ?\(?(?:[^\W\d]+ )?{ZONE.pattern}[^\d,;/|()]{{0,12}}\)?"
_LISTED = r"\d{1,4}(?:(?: ?/ ?|[,;] |[-,])\d{1,2}(?![\w%])){2,20}"
SEVERAL = rf"{_LISTED}|{_LOCATED}(?:[ ,;/]{{1,3}}{_LOCATED}){{1,20}}"
# In a line of text, where a dash or a slash may just as well separate two stats.
WRITTEN = (
    rf"[+-]?{_NUMBER}(?:(?: ?\([^()\d]{{1,30}}\))?(?:{_ADDED}|{_TAKEN}){{1,6}} ?= ?{_NUMBER}"
    rf"|(?: ?\+ ?{_NUMBER}){{1,6}}|(?:-| to | a ){_NUMBER}| - {_NUMBER}(?! ?[^\W\d])"
    rf"| ?(?:/|sur|of|out of|->|=>|→) ?{_NUMBER}(?! ?{STAT.pattern}(?![ :=.]{{0,4}}\d)))?"
    r"(?: ?\([-+\d %=]{1,30}\))?"
)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?:([ .,'])\d{3})+")
_DECIMAL = re.compile(r"[+-]?\d{1,12}(?:[.,]\d{1,20})?(?:e[+-]?\d{1,2})?")
_D20_BEST = 30
_PERCENTAGES = (*CHARACTERISTICS, "ac", "magic_resistance", "resistance")


class ReadNumber(NamedTuple):
    value: int
    sure: bool = True
    average: bool = False

    def doubts(self, text: str, place: Place) -> list[Problem]:
        reason = "average" if self.average else "" if self.sure else "guessed-number"
        return [Problem(place, reason, {"text": text, "value": self.value})] if reason else []


def read_number(text: str, field: str) -> ReadNumber:
    """Refuses what is no whole number, or could be two."""
    written = " ".join(plain(text).lstrip("'").replace("%", " ").split())
    for units in (STAT_UNIT, UNIT):
        written = units.regex.sub("", written).strip()
    try:
        return _compound(written, field)
    except ValueError:
        raise Refusal("import-not-a-number", text=text) from None
    except ArithmeticError:
        raise Refusal("import-two-numbers", text=text) from None


def _compound(written: str, field: str) -> ReadNumber:
    if field in NUMBERS and (spread := _spread(written, field)):
        return spread
    if "=" in written.replace("=>", "") and not written.endswith(")"):
        terms, total = written.rsplit("=", 1)
        value = _single(total, field).value
        return ReadNumber(value, sure=_sum(terms) == value)
    if aside := re.fullmatch(r"([^()]+)\(([-+\d =]+)\)", written):
        value, sure, average = _compound(aside[1].strip(), field)
        bonuses = (value // 10, (value - 10) // 2) if value <= _D20_BEST else (value // 10,)
        return ReadNumber(
            value, sure and _sum(aside[2].split("=")[0]) in (value, *bonuses), average
        )
    if len(pair := re.split("/|sur|out of|of", written)) == 2:
        return _fraction(_single(pair[0], field).value, _single(pair[1], field).value, field)
    if len(pair := re.split("->|=>|→", written)) == 2:
        return ReadNumber(_single(pair[1], field).value, sure=False)
    if re.fullmatch(r"\d+(?: ?\+ ?\d+)+", written):
        return ReadNumber(_sum(written))
    return _single(written, field)


def _spread(written: str, field: str) -> ReadNumber | None:
    """Dice or a range give their average, rounded down, unless it is written beside them."""
    if rolled := re.fullmatch(rf"({_DICE})[ |=(]*({_MEAN})?\)?", written):
        if rolled[2]:
            return _compound(rolled[2], field)
        dice = expression.parse(rolled[1])
        return ReadNumber((dice.lowest + dice.highest) // 2, average=True)
    if stated := re.fullmatch(rf"({_MEAN}) ?\({_DICE}\){TIMES}", written):
        return _compound(stated[1], field)
    if (ends := re.fullmatch(_RANGE, written)) and int(ends[1]) < int(ends[2]):
        return ReadNumber((int(ends[1]) + int(ends[2])) // 2, average=True)
    if re.fullmatch(SEVERAL, written) and not _GROUPED.fullmatch(written):
        first, *others = map(int, re.findall(r"\d+", written))
        if field in CHARACTERISTICS and others == [first // 2, first // 5]:
            return ReadNumber(first)  # with its half and its fifth
        raise Refusal(
            "import-several-numbers" if field == "hp" else "import-two-numbers", text=written
        )
    return None


def _fraction(current: int, most: int, field: str) -> ReadNumber:
    if field in ("hp", "mana", "uses") and current <= most:
        return ReadNumber(most)
    if field in _PERCENTAGES and most in (100, current):
        return ReadNumber(current)
    raise ArithmeticError


def _sum(terms: str) -> int:
    numbers = re.findall(r"[+-]?\d+", terms.replace(" ", ""))
    if not numbers:
        raise ValueError
    return sum(map(int, numbers))


def _single(written: str, field: str) -> ReadNumber:
    written = re.sub("^([+-]) ", r"\1", written.strip())
    if grouped := _GROUPED.fullmatch(written):
        separator = grouped[1]
        # No percentage reaches the thousands, so there "45.000" has three decimals.
        if separator in " '" or field not in _PERCENTAGES:
            return ReadNumber(int(written.replace(separator, "")), sure=separator in " '")
    if not _DECIMAL.fullmatch(written):
        raise ValueError
    number = Decimal(written.replace(",", "."))
    if number == int(number):
        return ReadNumber(int(number))
    if field in _PERCENTAGES and abs(number) < 1 and number * 100 == int(number * 100):
        return ReadNumber(int(number * 100), sure=False)
    raise ValueError
