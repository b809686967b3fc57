"""The purse and the inventory: which names mean coins, and which mean the same line."""
