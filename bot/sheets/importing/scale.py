"""Characteristics from games that rate them from 3 to 18, where these rules have percentages."""

from statistics import median

from bot.sheets.importing.fields import CHARACTERISTICS
from bot.sheets.importing.result import Imported, Place, Problem, ReadSheet
from rules import limits
from rules.copying import replace
from rules.model.sheet import Sheet
from rules.model.triggers import Consequence

FACTOR = 5
_LOW = "low-scale"
_HUMAN_BEST = 18
_MONSTER_BEST = 30


def doubts(sheet: Sheet) -> list[Problem]:
    """A warning if the stated characteristics are mostly of that scale, and can be multiplied."""
    scores = [score for score in _stated(sheet).values() if score]
    if not scores or max(scores) * FACTOR > limits.CHARACTERISTIC:
        return []
    monstrous = min(scores) <= _HUMAN_BEST and max(scores) <= _MONSTER_BEST
    low = median(scores) <= _HUMAN_BEST or (monstrous and any(n % FACTOR for n in scores))
    return [Problem(Place(), _LOW, {"factor": FACTOR})] if low else []


def multiplied(imported: Imported) -> Imported | None:
    """The import with its doubtful sheets brought to percentages, if it has any."""
    read = tuple(map(_multiplied, imported.read))
    if read == imported.read:
        return None
    changed = {a.sheet.name: (a.sheet, b.sheet) for a, b in zip(imported.read, read, strict=True)}
    read = tuple(replace(each, sheet=_with_summons(each.sheet, changed)) for each in read)
    return replace(imported, read=read)


def _with_summons(sheet: Sheet, changed: dict[str, tuple[Sheet, Sheet]]) -> Sheet:
    """Its triggers' copies of the import's other sheets change with them."""

    def follow(does: Consequence) -> Consequence:
        if not does.summon or does.summon.name not in changed:
            return does
        before, after = changed[does.summon.name]
        same = all(getattr(does.summon, key) == getattr(before, key) for key in CHARACTERISTICS)
        copy = does.summon.model_copy(update=_stated(after) if same else {})
        return does.model_copy(update={"summon": _with_summons(copy, changed)})

    triggers = tuple(t.model_copy(update={"do": tuple(map(follow, t.do))}) for t in sheet.triggers)
    return sheet.model_copy(update={"triggers": triggers}) if triggers else sheet


def _multiplied(read: ReadSheet) -> ReadSheet:
    if not any(warning.reason == _LOW for warning in read.warnings):
        return read
    scores = {key: score * FACTOR for key, score in _stated(read.sheet).items()}
    warnings = (replace(w, reason="multiplied") if w.reason == _LOW else w for w in read.warnings)
    return replace(read, sheet=read.sheet.model_copy(update=scores), warnings=tuple(warnings))


def _stated(sheet: Sheet) -> dict[str, int]:
    return {key: getattr(sheet, key) for key in CHARACTERISTICS if key in sheet.model_fields_set}
