"""The fight and entry that the current task last read or wrote, for its log lines."""

from contextvars import ContextVar

position: ContextVar[tuple[int, int] | None] = ContextVar("position", default=None)
