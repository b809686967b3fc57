"""`escarmouche backup` and `escarmouche restore`"""

import asyncio
import os
from collections.abc import Coroutine
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.common import fail
from bot.cli.logs import without
from bot.cli.run import CANNOT_RUN, load_settings

if TYPE_CHECKING:
    from bot.settings import Settings
    from bot.storage.backup import Outcome


def backup(
    target: Annotated[
        str, typer.Argument(help="A new file, or a folder in which to name one by the time.")
    ] = ".",
) -> None:
    """Save the whole database to one file. The bot can keep running."""
    from bot.storage.backup import back_up

    settings = load_settings()
    dated = f"escarmouche-{datetime.now(UTC):%Y%m%d-%H%M%S}.sqlite3.gz"
    file = Path(target)
    if file.is_dir():
        file /= dated
    elif target.endswith(("/", os.sep)):
        fail(f"there is no folder {target}: create it first", CANNOT_RUN)
    if file.exists():
        fail(f"{file} already exists: choose another name", CANNOT_RUN)
    outcome = _carry_out(back_up(settings.database_url, file), settings)
    typer.echo(f"Backed up {outcome.place} to {file} (fights: {outcome.fights})")


def restore(
    file: Annotated[Path, typer.Argument(help="A backup, or a SQLite database.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace a database that is not empty.")
    ] = False,
) -> None:
    """Put a backup into the database that DATABASE_URL names. Stop the bot first."""
    from bot.storage.backup import restore as put_back

    settings = load_settings()
    outcome = _carry_out(put_back(settings.database_url, file, replace=replace), settings)
    typer.echo(f"Restored {file} into {outcome.place} (fights: {outcome.fights})")
    if outcome.set_aside:
        typer.echo(f"What was there before is now in {outcome.set_aside}")


def _carry_out(work: "Coroutine[Any, Any, Outcome]", settings: "Settings") -> "Outcome":
    from bot.storage.errors import UnusableDatabase

    try:
        return asyncio.run(work)
    except UnusableDatabase as error:
        fail(without(settings.secrets, str(error)), CANNOT_RUN)
