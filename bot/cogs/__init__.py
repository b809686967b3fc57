"""Slash commands and presses: read the options, build a command, hand it on."""

from importlib import import_module
from pkgutil import walk_packages

from bot.cogs.gm import Gm
from bot.cogs.listeners import Listeners
from bot.cogs.orders.commands import OrdersCommands
from bot.cogs.registry import Cog
from bot.cogs.server.config import Server
from bot.cogs.server.general import General
from bot.cogs.server.privacy import Privacy
from bot.cogs.setup.duel import Duels
from bot.cogs.setup.init import Init
from bot.cogs.sheets.bestiary import Bestiary
from bot.cogs.sheets.sheet import Sheets
from bot.cogs.turn.actions import Actions
from bot.cogs.turn.combo import Combos
from bot.cogs.turn.odds import Chances

COGS: tuple[type[Cog], ...] = (
    Listeners,
    Init,
    Actions,
    Combos,
    Chances,
    Gm,
    OrdersCommands,
    Duels,
    Sheets,
    Bestiary,
    General,
    Server,
    Privacy,
)


# Importing a module registers its `on_press` handlers, and some modules hold nothing else.
for _module in walk_packages(__path__, f"{__name__}."):
    import_module(_module.name)
