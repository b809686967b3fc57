"""`/orders`: everything that lets a fight by post go on without its players."""

from bot.cogs.orders.catching_up import CatchingUpCommands
from bot.cogs.orders.next_action import QueuedActionCommands
from bot.cogs.orders.preferences import PreferenceCommands
from bot.cogs.orders.standing import StandingCommands


class OrdersCommands(
    QueuedActionCommands, PreferenceCommands, StandingCommands, CatchingUpCommands
):
    pass
