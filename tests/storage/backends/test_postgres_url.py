"""URLs as hosts hand them out either work, or are refused by the name of a parameter."""

import ssl

import pytest
from sqlalchemy import make_url

from bot.storage.backends.postgres_url import PostgresAddress
from bot.storage.database import Database, backend_for
from bot.storage.errors import UnusableDatabase
from tests.support import postgres

NEVER_REACHED = "postgresql://user:secret@127.0.0.1/name"


async def setting(database, name):
    async with database.read() as connection:
        return (await connection.exec_driver_sql(f"SHOW {name}")).scalar()


@pytest.mark.parametrize(
    ("query", "name", "value"),
    [
        ("connect_timeout=10&sslmode=prefer", "application_name", "escarmouche"),
        ("connect_timeout=0&application_name=bot%40home", "application_name", "bot@home"),
        ("fallback_application_name=spare", "application_name", "spare"),
        ("channel_binding=prefer&gssencmode=disable&sslsni=1", "client_encoding", "UTF8"),
        ("keepalives=1&keepalives_idle=30&keepalives_count=5", "tcp_keepalives_idle", "10"),
        ("keepalives_interval=9&tcp_user_timeout=1", "tcp_keepalives_interval", "5"),
        ("options=-c%20work_mem%3D7MB&target_session_attrs=read-write", "work_mem", "7MB"),
        ("search_path=public&client_encoding=utf8", "search_path", "public"),
    ],
)
async def test_the_usual_parameters_work(postgres_url, query, name, value):
    database = await Database.open(f"{postgres_url}?{query}")
    try:
        assert await setting(database, name) == value
    finally:
        await database.close()


@pytest.mark.parametrize(
    "query",
    [
        "channel_binding=require&sslmode=disable",
        "gssencmode=require",
        "require_auth=scram-sha-256",
        "requirepeer=postgres",
        "sslcertmode=require",
        "sslcrldir=/etc/revoked",
        "sslMode=require",
        "ssl=true&sslmode=prefer",
        "ssl=verify-full&sslmode=require",
        "sslrootcert=system&sslmode=require",
        "connect_timeout=soon",
        "pgbouncer=true",
    ],
)
def test_what_cannot_be_honoured_is_refused_by_name_before_connecting(query):
    with pytest.raises(UnusableDatabase, match=query.partition("=")[0]) as refusal:
        backend_for(f"{NEVER_REACHED}?{query}")
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize("query", ["sslmode=require", "ssl=true", "requiressl=1"])
async def test_a_server_without_tls_is_refused_when_tls_is_required(postgres_url, query):
    with pytest.raises(UnusableDatabase, match="SSL"):
        await Database.open(f"{postgres_url}?{query}")


async def test_the_server_names_a_parameter_that_nobody_knows(postgres_url):
    with pytest.raises(UnusableDatabase, match="connection_limit"):
        await Database.open(f"{postgres_url}?connection_limit=3")


@pytest.mark.parametrize("query", ["sslrootcert=system", "sslmode=require&channel_binding=require"])
def test_the_systems_certificates_come_with_a_check_of_the_host(tmp_path, monkeypatch, query):
    bundle = tmp_path / "roots.pem"
    bundle.touch()
    monkeypatch.setenv(ssl.get_default_verify_paths().openssl_cafile_env, str(bundle))
    address = PostgresAddress.of(make_url(f"{NEVER_REACHED}?{query}&connect_timeout=9"))
    assert make_url(address.dsn).query == {"sslmode": "verify-full", "sslrootcert": str(bundle)}
    assert address.timeout == 9


async def test_connections_that_the_server_closed_are_replaced_unnoticed(postgres_url):
    database = await Database.open(postgres_url)
    try:
        for _ in range(2):
            assert await setting(database, "application_name") == "escarmouche"
            async with database.write(server=1):
                pass
            await postgres.cut_off(postgres_url)
        assert (database.commits, database.failures) == (2, {})
    finally:
        await database.close()
