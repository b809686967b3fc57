"""Standing orders as text, in French or English.

`tokens` reads the words; `cutting` parts them into orders, and each into its `timing`, its
`conditions` and its action, which `deeds` reads through the sentence parser; `leftovers` finds
the words that made no difference; `reader` puts it together, with `doubts` that the player must
confirm; `wording` writes orders out.
"""

from bot.parsing.orders.doubts import OrderDoubt
from bot.parsing.orders.reader import OrdersReading, read, read_orders
from bot.parsing.orders.wording import describe_move, describe_orders

__all__ = ["OrderDoubt", "OrdersReading", "describe_move", "describe_orders", "read", "read_orders"]
