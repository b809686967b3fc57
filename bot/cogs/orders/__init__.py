"""`/orders`: everything that lets a fight by post go on without its players."""

from bot.cogs.orders.habits import HabitCommands


class Orders(
    HabitCommands,
):
    pass
