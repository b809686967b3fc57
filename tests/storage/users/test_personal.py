"""A table that is added later must be reached by export, erasure and a server's purge."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData, Table

import bot.client  # noqa: F401  (declares every table that the running bot uses)
from bot.storage.tables import metadata
from bot.storage.users.personal import USER_COLUMNS

NOT_A_USER = {
    *("guild_id", "channel_id", "gm_role_id", "application_id"),
    *("message_id", "tracker_id", "last_told_id", "twin_id", "request_id", "sheet_id"),
    *("notice_id", "notice_channel_id", "requests_channel_id"),
}
OF_NO_SERVER_OR_USER = {"registrations"}


def undeclared_user_columns(tables):
    return {
        str(column)
        for table in tables
        for column in table.c
        if column.name.endswith("_id") or "user" in column.name
        if not column.foreign_keys and column.name not in NOT_A_USER
    } - USER_COLUMNS.keys()


def goes_with_its_server(table):
    parents = (key.column.table for key in table.foreign_keys if key.ondelete == "CASCADE")
    return "guild_id" in table.c or any(goes_with_its_server(p) for p in parents if p is not table)


def goes_with_its_user(table):
    """Only what has nothing to do with any server."""
    uses = filter(None, (USER_COLUMNS.get(str(column)) for column in table.c))
    local = table.foreign_keys or "channel_id" in table.c
    return not local and any(not use.unlink for use in uses)


def never_deleted(tables):
    kept = {t.name for t in tables if not (goes_with_its_server(t) or goes_with_its_user(t))}
    return kept - OF_NO_SERVER_OR_USER


def test_every_column_of_user_ids_is_declared():
    assert not undeclared_user_columns(metadata.sorted_tables), "add it to personal.USER_COLUMNS"


def test_every_table_goes_with_its_server_or_its_user():
    assert not never_deleted(metadata.sorted_tables), "give it a guild_id, or use fight_key()"


def test_every_declaration_fits_its_table():
    for name, use in USER_COLUMNS.items():
        table, column = name.split(".")
        columns = metadata.tables[table].c
        assert columns[column].nullable or not use.unlink
        assert set(use.secret) <= set(columns.keys())


def test_the_checks_notice_a_forgotten_table():
    other = MetaData()
    Table("fights", other, Column("id", Integer, primary_key=True), Column("guild_id", BigInteger))
    Table(
        "votes", other, Column("fight_id", ForeignKey("fights.id")), Column("voter_id", BigInteger)
    )
    assert undeclared_user_columns(other.sorted_tables) == {"votes.voter_id"}
    assert never_deleted(other.sorted_tables) == {"votes"}
