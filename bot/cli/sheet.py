"""`escarmouche sheet`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import BAD_INPUT, Lang, LangOption, fail, read_file


def sheet(
    file: Annotated[Path, typer.Argument(help="Stat blocks as text, or a CSV, xlsx or JSON file.")],
    lang: LangOption = Lang.en,
) -> None:
    """Print the sheets in a file as JSON, defaults filled in. Warnings go to standard error."""
    from bot.sheets import importing
    from bot.sheets.importing.wording import faults, warnings
    from bot.text.refusals import explain
    from bot.text.words import Words, language_of
    from rules.model.house import HouseRules
    from rules.refusal import Refusal

    words = Words(language_of(lang)).plain
    try:
        imported = importing.read_file(read_file(file), file.name)
    except Refusal as refusal:
        fail(f"{file}: {explain(refusal, words)}")
    for row in imported.bad_rows:
        for line in faults(row, words):
            typer.echo(f"escarmouche: {file}: {line}", err=True)
    if imported.bad_rows:
        raise typer.Exit(BAD_INPUT)
    for line in warnings(imported, words):
        typer.echo(f"{file}: {line}", err=True)
    house = HouseRules()
    filled = [
        each.model_dump()
        | {
            "wielding": each.first_wielding,
            "speed": house.default_speed if each.speed is None else each.speed,
            "attention": house.default_attention if each.attention is None else each.attention,
        }
        for each in imported.sheets
    ]
    typer.echo(json.dumps(filled, ensure_ascii=False, indent=1))
