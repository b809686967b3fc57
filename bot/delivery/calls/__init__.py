"""Calls to Discord: how many may be made, when to try again, and whether one is needed."""
