"""Items and spells that a sheet names, but that would do nothing in a fight, or never miss."""

from bot.sheets.importing.result import Place, Problem
from bot.sheets.ready_things import works
from rules.actions.options import is_meant_for_foes
from rules.model.sheet import Ability, Sheet

INERT = "inert"
ONLY_CARRIED = "only-carried"  # in the inventory, though named like a weapon, armour or a remedy


def doubts(sheet: Sheet) -> list[Problem]:
    names = tuple(each.name for each in sheet.abilities if not works(each))
    return [Problem(Place(), INERT, {"names": names})] if names else []


def never_missing(sheet: Sheet) -> list[Ability]:
    hostile = filter(is_meant_for_foes, sheet.abilities)
    return [each for each in hostile if not (each.tested_on or each.save)]
