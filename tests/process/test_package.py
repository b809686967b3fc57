"""`make test-wheel` runs this against the wheel; otherwise it checks the checkout."""

import subprocess
from pathlib import Path

from tests.standin.process import CHECKOUT, INSTALLED, PYTHON, environment

WHERE = """
import bot, rules
from bot.storage.schema import migrations_folder
print(*bot.__path__, *rules.__path__, migrations_folder(), sep="\\n")
"""


def files(folder):
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path for path in found if not path.parts[-1].startswith(".") and path.suffix != ".pyc"}


def test_every_module_catalogue_and_migration_is_where_the_bot_looks(tmp_path):
    command = [PYTHON, "-c", WHERE]
    printed = subprocess.check_output(command, cwd=tmp_path, env=environment(tmp_path), text=True)
    for name, found in zip(("bot", "rules", "migrations"), printed.splitlines(), strict=True):
        assert (Path(found) == CHECKOUT / name) == (not INSTALLED)
        assert files(CHECKOUT / name) - files(Path(found)) == set()
