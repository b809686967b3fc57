"""Standing orders as text, in French or English.

`tokens` reads the words; `reader` cuts them into orders; `conditions` and `deeds` read the two
halves of each, the latter through the sentence parser; `wording` writes orders out.
"""

from bot.parsing.orders.reader import read_orders
from bot.parsing.orders.wording import describe_orders

__all__ = ["describe_orders", "read_orders"]
