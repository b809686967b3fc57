"""Kept sheets: their cards, their editor, imports."""
