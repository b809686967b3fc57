"""The portraits of summoned sheets. Their keys mean something on one server only."""

from collections.abc import Mapping

from bot.text.names import fold
from rules.model.sheet import Sheet
from rules.model.triggers import Consequence, summoned_by


def with_summoned(sheet: Sheet, keys: Mapping[str, str | None]) -> Sheet:
    """Each sheet that it summons has the portrait given here for its folded name, or none."""

    def pictured(what: Consequence) -> Consequence:
        if what.summon is None:
            return what
        inner = with_summoned(what.summon, keys)
        portrait = keys.get(fold(inner.name))
        return what.model_copy(update={"summon": inner.model_copy(update={"portrait": portrait})})

    if not any(summoned_by(sheet.triggers)):
        return sheet
    triggers = (t.model_copy(update={"do": tuple(map(pictured, t.do))}) for t in sheet.triggers)
    return sheet.model_copy(update={"triggers": tuple(triggers)})
