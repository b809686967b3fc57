"""The prompt of a turn, and its private pickers."""
