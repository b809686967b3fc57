"""What the subcommands share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from rules.refusal import Refusal

if TYPE_CHECKING:
    from bot.text.words import Words

BAD_INPUT = 2


class Lang(StrEnum):
    en = "en"
    fr = "fr"

    @property
    def words(self) -> "Words":
        from bot.text.words import Words, language_of

        return Words(language_of(self)).plain


LangOption = Annotated[Lang, typer.Option("--lang", help="French or English.")]


def fail(message: str, status: int = BAD_INPUT) -> NoReturn:
    """Stop with one line on standard error."""
    typer.echo(f"escarmouche: {' '.join(message.split())}", err=True)
    raise typer.Exit(status)


@contextmanager
def reading(
    path: Path, words: "Words", check_size: Callable[[int], None] | None = None
) -> Iterator[bytes]:
    """The file's content. A refusal stops the command, under the file's name."""
    from bot.text.refusals import explain

    try:
        try:
            if check_size:
                check_size(path.stat().st_size)
            data = path.read_bytes()
        except OSError as error:
            fail(f"{path}: {error.strerror}")
        yield data
    except Refusal as refusal:
        fail(f"{path}: {explain(refusal, words)}")
