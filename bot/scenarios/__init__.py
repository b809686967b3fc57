"""Scenario files: a whole fight, with its dice, in one JSON document."""
