"""Copying every row from one database to another at the same revision, whatever its tables."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from bot.storage.servers.registrations import registrations

# The second is about Discord's present state, which a restore does not take back in time.
_BOOKKEEPING = ("alembic_version", registrations.name)
_BATCH = 500
_SQLITE_COUNTERS = sa.table("sqlite_sequence", sa.column("name"), sa.column("seq"))


def tables_of(connection: sa.Connection) -> list[sa.Table]:
    """As the database describes them, each after those that it refers to."""
    found = sa.MetaData()

    @sa.event.listens_for(found, "column_reflect")
    def portable(_inspector: Any, _table: sa.Table, described: dict[str, Any]) -> None:
        with suppress(NotImplementedError):  # a column that another program made
            described["type"] = described["type"].as_generic()

    found.reflect(connection)
    return [each for each in found.sorted_tables if each.name not in _BOOKKEEPING]


def holds_rows(connection: sa.Connection, tables: Sequence[sa.Table]) -> bool:
    return any(connection.scalar(sa.select(sa.select(each).exists())) for each in tables)


def replace_rows(source: sa.Connection, target: sa.Connection, tables: Sequence[sa.Table]) -> None:
    for each in reversed(tables):
        target.execute(sa.delete(each))
    for each in tables:
        _copy(source, target, each)
    raise_counters(target, counters(source, tables))


def _copy(source: sa.Connection, target: sa.Connection, copied: sa.Table) -> None:
    # A row may refer to a later one of its own table, so those columns are filled in afterwards.
    inward = [key.parent for key in copied.foreign_keys if key.column.table is copied]
    blank = dict.fromkeys(each.name for each in inward)
    with source.execute(sa.select(copied).execution_options(yield_per=_BATCH)) as rows:
        for batch in rows.mappings().partitions():
            target.execute(sa.insert(copied), [{**row, **blank} for row in batch])
    for link in inward:
        keys = [key.label(f"key_{key.name}") for key in copied.primary_key]
        links = source.execute(sa.select(link, *keys).where(link.is_not(None))).mappings().all()
        same_row = [key == sa.bindparam(f"key_{key.name}") for key in copied.primary_key]
        if links:
            target.execute(sa.update(copied).where(*same_row), [dict(row) for row in links])


def counters(connection: sa.Connection, tables: Sequence[sa.Table]) -> dict[sa.Table, int]:
    """The last id that each table gave out, even to a row since deleted: buttons may carry it."""
    found = {}
    for each in tables:
        key = each.autoincrement_column
        if key is None:
            continue
        if connection.dialect.name == "sqlite":
            given = sa.select(_SQLITE_COUNTERS.c.seq).filter_by(name=each.name)
        else:
            given = sa.select(sa.func.pg_sequence_last_value(_sequence(each)))
        highest = connection.scalar(sa.select(sa.func.max(key)))
        found[each] = max(connection.scalar(given) or 0, highest or 0)
    return found


def raise_counters(connection: sa.Connection, floors: dict[sa.Table, int]) -> None:
    for each, now in counters(connection, list(floors)).items():
        if not (last := max(now, floors[each])):
            continue
        if connection.dialect.name == "sqlite":
            connection.execute(sa.delete(_SQLITE_COUNTERS).filter_by(name=each.name))
            connection.execute(sa.insert(_SQLITE_COUNTERS).values(name=each.name, seq=last))
        else:
            connection.execute(sa.select(sa.func.setval(_sequence(each), last)))


def _sequence(numbered: sa.Table) -> Any:
    """NULL if the table has none, which the functions on sequences pass over."""
    (key,) = numbered.primary_key
    return sa.func.pg_get_serial_sequence(numbered.name, key.name)
