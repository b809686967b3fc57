"""A target's save, and what success leaves: "Con save negates", "jet d'Agilité pour moitié"."""

import re

from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.fields import CHARACTERISTICS
from bot.sheets.importing.free_text.tactics.clause import TacticsClause
from bot.text.words import Language
from rules.model.sheet import Save

_STAT = rf"(?P<stat>{v.STAT.pattern_of(*CHARACTERISTICS)})"
_SAVE = rf"(?P<save>{v.SAVE.pattern_of('save')})"
_TEST = rf"(?P<save>){v.MARK.pattern_of('test')}"
_DIFFICULTY = rf"{v.SAVE.pattern_of('difficulty')} ?\d{{1,3}}"
_BEFORE, _AFTER = rf"(?:{_DIFFICULTY} )?", rf"(?: {_DIFFICULTY}| \({_DIFFICULTY}\))?"
_OF = rf"{_AFTER}(?: ?: ?| (?:de |d['’]|en |sur |on )?)"
_UNRATED = r"(?! ?[-+:=]? ?\d{1,3}(?![\dd]))"  # not the "Save: Con +5" of another game's sheet
# A word after "half" may change its meaning: "half speed", "half damage on a miss".
_OUTCOME = (
    rf"(?:{v.SUCCESS.pattern} )?(?:(?P<half>{v.ON_SAVE.pattern_of('half')})"
    rf"(?: {v.SUCCESS.pattern})?(?![ '’-]?[^\W\d])"
    rf"|{v.ON_SAVE.pattern_of('none')}(?: {v.SUCCESS.pattern})?)"
)
# With these after it, a plain test is the target's.
_STAKES = rf"(?= \(?{_OUTCOME}| (?:or|ou) (?:\w+ ){{0,2}}{v.STATUS.pattern})"
_SAVES = [
    re.compile(_BEFORE + phrase)
    for phrase in (
        rf"{_STAT}\.?{_AFTER} {_SAVE}{_AFTER}",
        rf"{_SAVE}{_OF}{_STAT}{_UNRATED}{_AFTER}",
        rf"{_STAT} {_TEST}{_AFTER}{_STAKES}",
        rf"{_TEST}{_OF}{_STAT}{_AFTER}{_STAKES}",
    )
]
_ON_SAVE = re.compile(_OUTCOME)
_UNUSED = re.compile(_DIFFICULTY)


def save_at(folded: str, at: int = 0) -> TacticsClause | None:
    """A `save`, whose value is a characteristic, or an `on_save`, whose value is half or none."""
    for pattern in _SAVES:
        if (found := pattern.match(folded, at)) and _is_meant(found):
            unused = _UNUSED.search(folded, at, found.end())
            span = unused.span() if unused else None
            return TacticsClause("save", v.STAT.key(found["stat"]), found.end(), unused=span)
    if found := _ON_SAVE.match(folded, at):
        return TacticsClause("on_save", "half" if found["half"] else "none", found.end())
    return None


def save_phrase(save: Save, language: Language) -> str:
    words = [v.STAT.word(save.test, language), v.SAVE.word("save", language)]
    outcome = v.ON_SAVE.word("half" if save.half else "none", language)
    return " ".join([*(words if language == "en" else words[::-1]), outcome])


def _is_meant(found: re.Match[str]) -> bool:
    """The "for" of "save for half" is not Force, and "Saves: Dex, Con" lists a creature's own."""
    if found["stat"] == "for" and not found[0].startswith(("j", "sauv", "test de", "dd")):
        return False
    return not re.search(r"^jets|[ew]s$", found["save"])
