"""Numbers as sheets write them: `65 %`, `24/30`, `50+15=65`, `1 200`, `12.0`."""

import re
from decimal import Decimal
from typing import NamedTuple

from bot.sheets.importing.fields import CHARACTERISTICS
from bot.sheets.importing.vocabulary import STAT, STAT_UNIT, UNIT, plain
from rules.refusal import Refusal

_NUMBER = r"\d{1,9}(?:[.,']\d{1,20}| \d{3}(?!\d)){0,2}(?![\d]|d[\d%])(?: ?%)?"
_ADDED = rf" ?\(?\+ ?{_NUMBER}\)?(?: ?\([^\W\d][^()\d]{{0,30}}\))?"
_TAKEN = rf" ?\(?- ?{_NUMBER}\)?"
# In a line of text, where a dash or a slash may just as well separate two stats.
WRITTEN = (
    rf"[+-]?{_NUMBER}(?:(?: ?\([^()\d]{{1,30}}\))?(?:{_ADDED}|{_TAKEN}){{1,6}} ?= ?{_NUMBER}"
    rf"|(?: ?\+ ?{_NUMBER}){{1,6}}|-{_NUMBER}"
    rf"| ?(?:/|sur|of|out of|->|=>|→) ?{_NUMBER}(?! ?{STAT.pattern}(?![ :=.]{{0,4}}\d)))?"
    r"(?: ?\([-+\d %=]{1,30}\))?"
)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?:([ .,'])\d{3})+")
_DECIMAL = re.compile(r"[+-]?\d{1,12}(?:[.,]\d{1,20})?(?:e[+-]?\d{1,2})?")
_PERCENTAGES = (*CHARACTERISTICS, "ac", "magic_resistance", "resistance")


class ReadNumber(NamedTuple):
    value: int
    sure: bool = True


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
    if "=" in written.replace("=>", "") and not written.endswith(")"):
        terms, total = written.rsplit("=", 1)
        value = _single(total, field).value
        return ReadNumber(value, sure=_sum(terms) == value)
    if aside := re.fullmatch(r"([^()]+)\(([-+\d =]+)\)", written):
        value, sure = _compound(aside[1].strip(), field)
        return ReadNumber(value, sure and _sum(aside[2].split("=")[0]) in (value, value // 10))
    if len(pair := re.split("/|sur|out of|of", written)) == 2:
        return _fraction(_single(pair[0], field).value, _single(pair[1], field).value, field)
    if len(pair := re.split("->|=>|→", written)) == 2:
        return ReadNumber(_single(pair[1], field).value, sure=False)
    if re.fullmatch(r"\d+(?: ?\+ ?\d+)+", written):
        return ReadNumber(_sum(written))
    return _single(written, field)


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
