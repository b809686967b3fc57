"""The `escarmouche` command. Each subcommand imports what it needs, so the others start fast."""

import io
import sys

import typer

from bot.cli.replay import replay

app = typer.Typer(
    help="A Discord bot that referees tabletop role-playing fights.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(replay)


@app.callback()
def default() -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would otherwise fail on the first emoji written to a pipe.
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    app(prog_name="escarmouche")
