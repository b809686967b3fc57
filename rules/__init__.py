"""The game: pure, with no Discord, database, clock, I/O or user-facing text.

Nothing here is public Python interface yet: programs use the command line and scenario files.
"""

__all__: list[str] = []
