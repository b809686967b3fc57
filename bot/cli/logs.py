"""Log lines that name their fight and entry, and hold no secret, even in a traceback."""

import logging
import re
import sys
from collections import Counter
from collections.abc import Collection

from bot.storage.trace import position

_ALIKE_A_MINUTE = 5
_HIDDEN = "[hidden]"
# An interaction's token, in an address or by its own prefix, which is "interaction:" in base 64.
_INTERACTION_TOKEN = re.compile(
    r"(/(?:interactions|webhooks)/\d+/)[^\s/?'\"]+|aW50ZXJhY3Rpb246[\w=-]+"
)


def without(secrets: Collection[str], text: str) -> str:
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, _HIDDEN)
    return _INTERACTION_TOKEN.sub(rf"\1{_HIDDEN}", text)


class RedactingFormatter(logging.Formatter):
    def __init__(self, secrets: Collection[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s%(position)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        at = position.get()
        record.position = " fight={} entry={}".format(*at) if at else ""
        return without(self._secrets, super().format(record))


class RepeatFilter(logging.Filter):
    """An outage or an overload gives the same warning for every fight or request."""

    def __init__(self) -> None:
        super().__init__()
        self._minute = 0
        self._seen: Counter[tuple[str, int]] = Counter()  # in that minute, by line of code

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno != logging.WARNING:
            return True
        if (minute := int(record.created // 60)) != self._minute:
            self._minute, self._seen = minute, Counter()
        source = record.pathname, record.lineno
        self._seen[source] += 1
        if self._seen[source] == _ALIKE_A_MINUTE:
            record.msg = f"{record.getMessage()} (more like this are left out for this minute)"
            record.args = None
        return self._seen[source] <= _ALIKE_A_MINUTE


def start_logging(level: str, secrets: Collection[str] = ()) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(secrets))
    if level != "DEBUG":
        handler.addFilter(RepeatFilter())
    # Libraries stay at warnings: their debug logs hold whole payloads.
    libraries = max(logging.WARNING, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=libraries, handlers=[handler])
    logging.captureWarnings(True)
    logging.getLogger("bot").setLevel(level)
    logging.getLogger("discord.shard").addFilter(_outage_in_one_line)
    sys.excepthook = lambda *error: logging.getLogger("bot").critical("Crashed", exc_info=error)


def _outage_in_one_line(record: logging.LogRecord) -> bool:
    """discord.py connects again by itself, and would print a traceback at each attempt."""
    if record.exc_info and (error := record.exc_info[1]):
        record.msg = f"{record.getMessage()} ({str(error) or type(error).__name__})"
        record.args = record.exc_info = None
    return True
