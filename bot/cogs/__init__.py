"""Slash commands and presses: read the options, build a command, hand it on."""

# Importing a module of presses registers its handlers.
from bot.cogs import editor_presses, lobby_presses, turn_presses  # noqa: F401
from bot.cogs.actions import Actions
from bot.cogs.base import Cog
from bot.cogs.bestiary import Bestiary
from bot.cogs.combo import Combos
from bot.cogs.duel import Duels
from bot.cogs.general import General
from bot.cogs.gm import Gm
from bot.cogs.init import Init
from bot.cogs.listeners import Listeners
from bot.cogs.odds import Chances
from bot.cogs.orders import Orders
from bot.cogs.privacy import Privacy
from bot.cogs.server import Server
from bot.cogs.sheet import Sheets

COGS: tuple[type[Cog], ...] = (
    Listeners,
    Init,
    Actions,
    Combos,
    Chances,
    Gm,
    Orders,
    Duels,
    Sheets,
    Bestiary,
    General,
    Server,
    Privacy,
)
