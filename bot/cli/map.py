"""`escarmouche map`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import Lang, LangOption, fail, reading


def map(
    file: Annotated[
        Path, typer.Argument(help="A sketch as text, a picture, or a Universal VTT file.")
    ],
    picture: Annotated[
        Path | None, typer.Option(metavar="OUT.png", help="Also draw the map, into this file.")
    ] = None,
    columns: Annotated[int | None, typer.Option(help="How many squares wide a picture is.")] = None,
    lang: LangOption = Lang.en,
) -> None:
    """Print a map file as the `map` of a scenario."""
    from io import BytesIO

    from PIL import Image

    from bot.maps.reading import check_size, read_file
    from bot.pictures.map import bare
    from bot.scenarios.document import as_written

    words = lang.words
    with reading(file, words, check_size) as data:
        read = read_file(data, columns)
    if picture:
        drawn = bare(read.map, words.language, read.picture)
        try:
            Image.open(BytesIO(drawn.data)).save(picture)
        except (OSError, ValueError) as error:  # the latter for an extension that is no picture's
            fail(f"{picture}: {getattr(error, 'strerror', None) or error}")
    written = as_written(read.map)
    for door in written.get("doors", ()):
        door.setdefault("open", False)

    def block(value: object) -> str:
        if isinstance(value, list):
            return "[\n    " + ",\n    ".join(json.dumps(item) for item in value) + "\n  ]"
        return json.dumps(value, ensure_ascii=False)

    typer.echo("{\n" + ",\n".join(f'  "{k}": {block(v)}' for k, v in written.items()) + "\n}")
