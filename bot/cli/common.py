"""What the subcommands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, NoReturn

import typer

BAD_INPUT = 2


class Lang(StrEnum):
    en = "en"
    fr = "fr"


LangOption = Annotated[Lang, typer.Option("--lang", help="French or English.")]


def fail(message: str, status: int = BAD_INPUT) -> NoReturn:
    """Stop with one line on standard error."""
    typer.echo(f"escarmouche: {' '.join(message.split())}", err=True)
    raise typer.Exit(status)


def read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        fail(f"{path}: {error.strerror}")
