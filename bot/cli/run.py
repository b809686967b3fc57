"""`escarmouche run`"""

import asyncio
import signal
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer
from pydantic import ValidationError

from bot.cli.common import fail
from bot.cli.logs import start_logging, without

if TYPE_CHECKING:
    from bot.settings import Settings

CANNOT_RUN = 1


def run(
    register: Annotated[
        bool, typer.Option("--register", help="Register the commands even if they look unchanged.")
    ] = False,
) -> None:
    """Run the bot. Needs DISCORD_TOKEN, in the environment or in a .env file."""
    with suppress(KeyboardInterrupt):
        asyncio.run(_run(register=register))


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


def stop_signal() -> asyncio.Event:
    """Set by SIGTERM or Ctrl-C."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows, where Ctrl-C cancels the main task instead
            loop.add_signal_handler(number, stop.set)
    return stop


async def _run(*, register: bool) -> None:
    stop = stop_signal()  # before the imports, which take seconds on a small machine
    settings = load_settings()
    if settings.discord_token is None:
        fail(
            "DISCORD_TOKEN is not set: put it in .env (see .env.example), "
            "or try the bot without one with `escarmouche demo`",
            CANNOT_RUN,
        )
    start_logging(settings.log_level, settings.secrets)

    from bot.cli.serving import serve

    token = settings.discord_token.get_secret_value()
    if problem := await serve(settings, token, stop, register=register):
        fail(without(settings.secrets, problem), CANNOT_RUN)
