"""Carrying out orders on a map: closing in, doors, weapons that reach, and areas."""
