"""How a fight may end, from many seeded endings played through the real rules."""
