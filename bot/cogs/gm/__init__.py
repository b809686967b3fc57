"""`/gm`: everything that a GM does to a fight under way."""

from bot.cogs.gm.fighters import FighterCommands
from bot.cogs.gm.play import PlayCommands


class Gm(FighterCommands, PlayCommands):
    pass
