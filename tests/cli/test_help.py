import pytest
from typer.testing import CliRunner

from bot.cli import app

COMMANDS = [[command.callback.__name__] for command in app.registered_commands]


@pytest.mark.parametrize("command", [[], *COMMANDS], ids=str)
def test_a_flag_is_shown_as_taking_no_value(command):
    shown = CliRunner().invoke(app, [*command, "--help"]).stdout
    assert "--help" in shown
    assert "bool" not in shown.lower()
