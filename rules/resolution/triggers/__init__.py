"""Triggers fire where their cause happens, and run once it is complete."""
