"""Sentences and standing orders, read from what players type."""
