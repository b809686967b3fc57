"""Items and spells that a sheet names, but that would do nothing in a fight."""

from bot.sheets.importing.result import Place, Problem
from bot.sheets.ready_things import works
from rules.model.sheet import Sheet

INERT = "inert"


def doubts(sheet: Sheet) -> list[Problem]:
    names = tuple(each.name for each in sheet.abilities if not works(each))
    return [Problem(Place(), INERT, {"names": names})] if names else []
