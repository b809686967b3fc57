"""`escarmouche replay`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import Lang, LangOption, reading


def replay(
    file: Annotated[Path, typer.Argument(help="A scenario file.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    lang: LangOption = Lang.en,
) -> None:
    """Tell the fight in a scenario file. Needs no token and no database."""
    from bot.scenarios import document, result
    from bot.scenarios.replay import replay as play

    words = lang.words
    with reading(file, words) as data:
        played = play(document.read(data))
    if as_json:
        typer.echo(json.dumps(result.as_json(played), ensure_ascii=False, indent=1))
    else:
        typer.echo("\n".join(result.as_story(played, words)))
