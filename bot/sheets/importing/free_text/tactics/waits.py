"""When an ability can be used again: "recharge 5-6", "cooldown 2", "tous les 3 tours"."""

import re

from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.free_text.tactics.clause import TacticsClause
from rules import limits

EVERY = "every"  # what a cooldown is `about` when it was written as a period
UNCLEAR = "wait"  # what an unread one is `about`
_FACES = 6

_TURNS = v.TIME.pattern_of("turns")
_WAIT = v.WAIT.pattern_of("recharge", "cooldown")
_FIGURE = rf"\d{{1,6}}|{v.FIGURE.pattern}"
# Whatever its figures, a phrase is cut out whole, so that none of them is taken for damage.
_FIGURES = (
    rf"\d{{0,4}}d\d{{1,4}}(?:[-+]\d{{1,4}})?|{v.FIGURE.pattern}"
    r"|\d{1,6}(?:[.,]\d{1,3}(?![\dd])|(?:(?:[-/]| to | a | or | ou )\d{1,3}| - 6)(?![\dd]))*\+?"
)
_LABEL_FIRST = re.compile(
    rf"(?P<label>{_WAIT})(?: ?[:=] ?| (?:de |of )?|)(?P<figures>{_FIGURES})"
    rf"(?P<unit> ?%|[ -]?{v.TIME.pattern})?"
    rf"(?: (?:sur|on) (?:an? |un )?1?d(?P<die>\d{{1,3}})| ?{v.MARK.pattern_of('per_turn')})?"
)
_FIGURE_FIRST = re.compile(
    rf"(?P<figures>\d{{1,6}})(?P<unit> ?%|[ -]{_TURNS}) (?:de |d['’]|of )?(?P<label>{_WAIT})"
    r"(?P<die>)(?![ :=]{0,3}\d)"
)
_PERIOD = re.compile(rf"(?P<label>{v.WAIT.pattern_of(EVERY)}) (?P<figure>{_FIGURE})(?: {_TURNS})?")
_ALTERNATE = re.compile(v.WAIT.pattern_of("alternate"))
_UP_TO_SIX = re.compile(r"([1-6])(?:\+|(?: ?- ?| to | a )6)|(5) (?:or|ou) 6")


def wait_at(folded: str, at: int = 0) -> TacticsClause | None:
    if found := _ALTERNATE.match(folded, at):
        return TacticsClause("cooldown", "1", found.end(), EVERY)
    if (found := _PERIOD.match(folded, at)) and v.TIME.within(found[0]):
        # To act every third turn is to wait for two.
        return _cooldown(_number(found["figure"]) - 1, found.end(), EVERY)
    if not (found := _LABEL_FIRST.match(folded, at) or _FIGURE_FIRST.match(folded, at)):
        return None
    figures, unit, end = found["figures"], found["unit"] or "", found.end()
    recharges = v.WAIT.key(found["label"]) == "recharge"
    if v.TIME.key(unit) == "turns" or not (unit or recharges or found["die"]):
        return _cooldown(_number(figures), end)
    chance = _number(figures) if "%" in unit else 0 if unit else _chance_on_a_die(figures)
    if recharges and 0 < chance <= 100 and int(found["die"] or _FACES) == _FACES:
        return TacticsClause("recharge", str(chance), end)
    return TacticsClause("unread", "", end, UNCLEAR)


def wait_in(text: str, key: str) -> TacticsClause | None:
    """The whole of a cell or of a field, whose heading says `recharge` or `cooldown`.

    A bare recharge that no die shows is a percentage.
    """
    typed = v.plain(" ".join(text.split())).strip("'. ")
    typed = re.sub(r"(?<=\d)[.,]0+(?!\d)", "", typed)
    if key == "recharge" and typed.isdecimal() and _number(typed) > _FACES:
        typed += "%"
    for folded in (f"{v.WAIT.word(key, 'en')} {typed}", typed):
        if (found := wait_at(folded)) and found.key != "unread" and found.end == len(folded):
            return found
    return None


def _number(figure: str) -> int:
    """-1 for dice, a range or a fraction."""
    return int(figure) if re.fullmatch(r"\d{1,6}", figure) else int(v.FIGURE.key(figure) or -1)


def _cooldown(turns: int, end: int, about: str = "") -> TacticsClause:
    if not 0 <= turns <= limits.TURNS:
        return TacticsClause("unread", "", end, UNCLEAR)
    return TacticsClause("cooldown", str(turns), end, about)


def _chance_on_a_die(figures: str) -> int:
    """0 if these are not a die's highest faces. A bare 3 could as well be three turns."""
    if span := _UP_TO_SIX.fullmatch(figures):
        faces = _FACES + 1 - int(span[1] or span[2])
    else:
        listed = re.split("[-/]", figures)
        faces = len(listed) if listed == list("123456"[-len(listed) :]) else 0
    return round(100 * faces / _FACES)
