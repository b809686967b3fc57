"""Commands that need no fight."""
