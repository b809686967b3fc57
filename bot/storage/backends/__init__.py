"""What SQLite and PostgreSQL each do in their own way. Both classes have the same methods."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Scope:
    """What a write needs for itself. An empty scope is the whole database."""

    server: int | None = None
    user: int | None = None
    fight: int | None = None
