"""The `escarmouche` command. Each subcommand imports what it needs, so the others start fast."""

import io
import sys

import typer

from bot.cli.backup import backup, restore
from bot.cli.demo import demo
from bot.cli.forecast import forecast
from bot.cli.map import map
from bot.cli.replay import replay
from bot.cli.run import load_settings, run
from bot.cli.sheet import sheet

app = typer.Typer(
    help="A Discord bot that referees tabletop role-playing fights. With no command, it runs "
    "the bot if there is a token and the demo if there is none.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # the boxed help shows every flag as taking a <bool>
)
app.command()(run)
app.command()(demo)
app.command()(replay)
app.command()(forecast)
app.command()(sheet)
app.command()(map)
app.command()(backup)
app.command()(restore)


@app.callback(invoke_without_command=True)
def default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        if load_settings().discord_token:
            run()
        else:
            typer.echo("DISCORD_TOKEN is not set, so this is the demo.")
            demo()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would otherwise fail on the first emoji written to a pipe.
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    app(prog_name="escarmouche")
