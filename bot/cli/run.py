"""`escarmouche run`"""

import asyncio
import logging
import signal
from contextlib import suppress
from typing import TYPE_CHECKING

from pydantic import ValidationError

from bot.cli.common import fail

if TYPE_CHECKING:
    from bot.settings import Settings

CANNOT_RUN = 1


def run() -> None:
    """Run the bot. Needs DISCORD_TOKEN, in the environment or in a .env file."""
    with suppress(KeyboardInterrupt):
        asyncio.run(_run())


def load_settings() -> "Settings":
    from bot.settings import Settings

    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        place = f"{str(fault['loc'][0]).upper()}: " if fault["loc"] else ""
        fail(place + fault["msg"].removeprefix("Value error, "), CANNOT_RUN)
    except (OSError, UnicodeError) as error:
        fail(f"cannot read .env (save it as UTF-8): {error}", CANNOT_RUN)


def start_logging(level: str) -> None:
    # Libraries stay at warnings: their debug logs hold whole payloads, interaction tokens included.
    libraries = max(logging.WARNING, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=libraries, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("bot").setLevel(level)
    logging.getLogger("discord.shard").addFilter(_outage_in_one_line)


def _outage_in_one_line(record: logging.LogRecord) -> bool:
    """discord.py connects again by itself, and would print a traceback at each attempt."""
    if record.exc_info and (error := record.exc_info[1]):
        record.msg = f"{record.getMessage()} ({str(error) or type(error).__name__})"
        record.args = record.exc_info = None
    return True


def stop_signal() -> asyncio.Event:
    """Set by SIGTERM or Ctrl-C."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows, where Ctrl-C cancels the main task instead
            loop.add_signal_handler(number, stop.set)
    return stop


async def _run() -> None:
    stop = stop_signal()  # before the imports, which take seconds on a small machine
    settings = load_settings()
    if settings.discord_token is None:
        fail(
            "DISCORD_TOKEN is not set: put it in .env (see .env.example), "
            "or try the bot without one with `escarmouche demo`",
            CANNOT_RUN,
        )
    start_logging(settings.log_level)

    from bot.cli.serving import serve

    if problem := await serve(settings, settings.discord_token.get_secret_value(), stop):
        fail(problem, CANNOT_RUN)
