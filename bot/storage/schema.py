"""Bringing a database up to this release's schema."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.storage.errors import UnusableDatabase


def migrations_folder() -> Path:
    """Inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parents[1]
    packaged = package / "migrations"
    return packaged if packaged.is_dir() else package.parent / "migrations"


@cache
def revisions() -> tuple[str, ...]:
    """Oldest first."""
    scripts = ScriptDirectory(migrations_folder()).walk_revisions()
    return tuple(script.revision for script in scripts)[::-1]


def revision_of(connection: Connection) -> str | None:
    """None for a new database. One from a newer release is refused."""
    heads = MigrationContext.configure(connection).get_current_heads()
    if not set(heads) <= set(revisions()):
        raise UnusableDatabase("it was written by a newer release of Escarmouche")
    return next(iter(heads), None)


def is_current(connection: Connection) -> bool:
    return revision_of(connection) == revisions()[-1]


def migrate(connection: Connection, revision: str = "head") -> None:
    if not is_current(connection):
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(migrations_folder()).replace("%", "%%"))
        command.upgrade(config, revision)
    # With nothing to migrate, a read-only database would otherwise fail only at the first fight.
    connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
