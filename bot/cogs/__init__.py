"""Slash commands and presses: read the options, build a command, hand it on."""

from importlib import import_module
from pkgutil import walk_packages

from bot.cogs.gm import Gm
from bot.cogs.listeners import Listeners
from bot.cogs.map.commands import MapCommands
from bot.cogs.orders.commands import OrdersCommands
from bot.cogs.party import Party
from bot.cogs.party.give import Giving
from bot.cogs.registry import Cog
from bot.cogs.server import config, general, privacy
from bot.cogs.setup import duel, init
from bot.cogs.sheets import bestiary, sheet
from bot.cogs.turn import actions, combo, odds

COGS: tuple[type[Cog], ...] = (
    Listeners,
    init.Init,
    actions.Actions,
    combo.Combos,
    odds.Chances,
    Gm,
    MapCommands,
    OrdersCommands,
    duel.Duels,
    sheet.Sheets,
    bestiary.Bestiary,
    Party,
    Giving,
    general.General,
    config.Server,
    privacy.Privacy,
)


# Importing a module registers its `on_press` handlers, and some modules hold nothing else.
for _module in walk_packages(__path__, f"{__name__}."):
    import_module(_module.name)
