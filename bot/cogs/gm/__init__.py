"""`/gm`: everything that a GM does to a fight under way."""

from bot.cogs.gm.condition import ConditionCommands
from bot.cogs.gm.fighters import FighterCommands
from bot.cogs.gm.play import PlayCommands


class Gm(ConditionCommands, FighterCommands, PlayCommands):
    pass
