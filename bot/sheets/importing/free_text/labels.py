"""Where a stat or a label stands in a folded line: ours, or another game's."""

import re

from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.free_text.numbers import ROLLED, SEVERAL, TIMES, WRITTEN

_SUFFIX = v.STAT_SUFFIX.pattern
_LABEL = (
    rf"(?:{_SUFFIX}\.? )?(?:(?P<before>{v.ELEMENT.pattern}) (?P<resisted>{v.LABEL.pattern})"
    rf"|(?P<stat>{v.STAT.pattern})"
    rf"|(?P<resists>{v.LABEL.pattern})\.? (?:{v.FILLER.pattern}[ ']){{0,2}}"
    rf"(?P<after>{v.ELEMENT.pattern}))"
    rf"(?:\.? {_SUFFIX})?(?: ?\([^()\d]{{1,20}}\))?"
)
_WHOLE_LABEL = re.compile(rf"{_LABEL}[ .:%]*")
_GAP = r"(?:[ :=.|>→\[(]|- ){0,8}"
_UNIT = rf" ?(?!{v.STAT.pattern}(?![.,;|)]|$)){v.STAT_UNIT.pattern}"
_VALUE = rf"{ROLLED}|{SEVERAL}|{WRITTEN}"
LABEL_FIRST = re.compile(rf"{_LABEL}{_GAP}?(?P<value>{_VALUE})(?:{_UNIT}){{0,2}}[\])]?")
# A stat of another game, known or not, among ours.
_OTHER_STAT = re.compile(
    rf"(?P<label>{v.OTHER_GAMES.pattern}|[^\W\d]{{1,20}}(?: [^\W\d]{{1,20}})??)[ :=.]{{1,4}}"
    rf"(?P<value>[+-]?{ROLLED}|{WRITTEN}|-|n/a|none)(?![^\W_])(?: ?\([^()]{{1,30}}\){TIMES})?"
)
OTHER_LABEL = re.compile(rf"{v.OTHER_GAMES.pattern} {{0,2}}:")
VALUE_FIRST = re.compile(
    rf"(?<![\w+-])(?P<value>{WRITTEN}) ?(?:{v.FILLER.pattern}[ '])?{_LABEL}(?! ?:)"
)
NO_VALUE = re.compile(rf"{_LABEL} {{0,2}}[:=] {{0,2}}(?P<value>[^|,;+ ][^|,; ]*)")
KEYED = re.compile(
    rf"(?P<whole>(?:{v.MARK.pattern} )??(?P<label>{v.LABEL.pattern})(?: {v.MARK.pattern})??)"
    r"(?: ?\d{1,2}| ?\([^()]{1,20}\))? {0,2}(?:[:=|]|- |(?<=  )(?=[^\W\d]))"
)
_LABELS_FIRST = re.compile(rf"{v.STAT.pattern}[ :=]{{1,3}}\d+ ?%?(?: ?[,;|.]|$)")
_MIXED = re.compile(r"\d(?!d[\d%])[^\W\d_]|\b[oil]\d")
_LETTERS = re.compile(r"[^\W\d_][^\W_]*")
# A letter that looks like a digit, where no number is found: "STR l5", "3O HP".
_LOOKALIKE = re.compile(
    rf"{v.STAT.pattern}{_GAP}[oil]\d{{1,6}}\b"
    rf"|\b\d{{1,6}}[oil]\d{{0,6}} {v.STAT.pattern}(?!{_GAP}\d)"
)
_LEAST_RATING = 10  # a smaller number after a name is its rank in a group


def stat_named(text: str) -> tuple[str, str] | None:
    """The field and, for a resistance, the element that the whole of `text` names."""
    found = _WHOLE_LABEL.fullmatch(v.plain(text).strip())
    return meaning_of(found) if found else None


def meaning_of(found: re.Match[str]) -> tuple[str, str] | None:
    if found["stat"]:
        return v.STAT.key(found["stat"]), ""
    if v.LABEL.key(found["resisted"] or found["resists"]) != "resistances":
        return None
    return "resistance", v.ELEMENT.key(found["before"] or found["after"])


def opens_stat(folded: str, at: int) -> bool:
    if joined := v.FILLER.regex.match(folded, at):
        at = joined.end() + 1 if v.FILLER.key(joined[0]) == "and" else at
    patterns = (LABEL_FIRST, VALUE_FIRST, KEYED)
    return any(each.match(folded, at) for each in patterns) or bool(other_stats_end(folded, at))


def other_stats_end(folded: str, at: int) -> int:
    """Where a run such as "SIZ 70 POW 50" ends, if one of our stats comes next; or else 0."""
    while not LABEL_FIRST.match(folded, at) and (other := _OTHER_STAT.match(folded, at)):
        if KEYED.match(folded, at) or v.CONDITION.within(other["label"]):
            break
        at = other.end() + len(folded[other.end() :]) - len(folded[other.end() :].lstrip(" ,;|/"))
        ours = LABEL_FIRST.match(folded, at)
        if ours and ours["value"][0] not in "+-":
            return other.end()
    return 0


def opens_with_other_stat(folded: str) -> bool:
    """ "SIZ 70 DEX 45" does, and "Goblin 2 HP 12" does not."""
    found = _OTHER_STAT.match(folded)
    if not found or not other_stats_end(folded, 0):
        return False
    rated = found["value"].isdigit() and int(found["value"]) >= _LEAST_RATING
    return bool(v.OTHER_GAMES.key(found["label"])) or (rated and not values_come_first(folded))


def values_come_first(folded: str) -> bool:
    """ "Orc 12 HP 35 STR" ends with a label, where "Orc 2 HP 12 STR 35" ends with a value."""
    return not _LABELS_FIRST.search(folded)


def other_unit(folded: str, at: int) -> int:
    """The end of a unit such as "ft", which keeps the number before it from being read."""
    found = v.OTHER_GAMES.regex.match(folded, at + folded.startswith(" ", at))
    return found.end() if found and v.OTHER_GAMES.key(found[0]) == "unit" else 0


def run_into_letters(text: str) -> list[str]:
    """The stats in a line whose number has a letter in it: "STR 6O"."""
    folded = v.plain(text)
    if not _MIXED.search(folded):
        return []
    spans = [found.span() for found in _LOOKALIKE.finditer(folded)]
    for found in LABEL_FIRST.finditer(folded):
        end = found.end()
        letters = folded[end - 1].isdigit() and _LETTERS.match(folded, end)
        if letters and not (opens_stat(folded, end) or other_unit(folded, end)):
            spans.append((found.start(), letters.end()))
    return [text[start:end] for start, end in sorted(spans)]
