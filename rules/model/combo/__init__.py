"""A combo as it is declared, kept for the round and announced."""
