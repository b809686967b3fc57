"""`escarmouche sheet`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import BAD_INPUT, Lang, LangOption, reading


def sheet(
    file: Annotated[Path, typer.Argument(help="Stat blocks as text, or a CSV, xlsx or JSON file.")],
    lang: LangOption = Lang.en,
) -> None:
    """Print the sheets in a file as JSON, defaults filled in. Warnings go to standard error."""
    from bot.sheets.importing.reading import read_file
    from bot.sheets.importing.wording import faults, warnings
    from rules.model.house import SERVER_DEFAULTS

    words = lang.words
    with reading(file, words) as data:
        imported = read_file(data, file.name, words.language)
    for row in imported.bad_rows:
        for line in faults(row, words):
            typer.echo(f"escarmouche: {file}: {line}", err=True)
    if imported.bad_rows:
        raise typer.Exit(BAD_INPUT)
    for line in warnings(imported, words):
        typer.echo(f"{file}: {line}", err=True)
    house = SERVER_DEFAULTS.model_dump()
    filled = []
    for each in imported.sheets:
        fields = each.model_dump() | {"wielding": each.first_wielding}
        filled.append(fields | {k: house.get(f"default_{k}") for k in fields if fields[k] is None})
    typer.echo(json.dumps(filled, ensure_ascii=False, indent=1))
