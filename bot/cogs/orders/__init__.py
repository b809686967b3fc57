"""`/orders`: everything that lets a fight by post go on without its players."""

from bot.cogs.orders import builder_presses  # noqa: F401  (registers its handlers)
from bot.cogs.orders.catching_up import CatchingUpCommands
from bot.cogs.orders.early import EarlyCommands
from bot.cogs.orders.habits import HabitCommands
from bot.cogs.orders.standing import StandingCommands


class Orders(
    EarlyCommands,
    HabitCommands,
    StandingCommands,
    CatchingUpCommands,
):
    pass
