"""Bringing a database up to this release's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection


class UnusableDatabase(Exception):
    """Its message is one line for whoever starts the bot."""


def migrations_folder() -> Path:
    """Inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parents[1]
    packaged = package / "migrations"
    return packaged if packaged.is_dir() else package.parent / "migrations"


def migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(migrations_folder()).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise UnusableDatabase("it was written by a newer release of Escarmouche")
    command.upgrade(config, "head")
    # With nothing to migrate, a read-only database would otherwise fail only at the first fight.
    connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
