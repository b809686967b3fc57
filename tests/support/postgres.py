"""Databases on the throwaway cluster that `.ci/with-postgres` starts."""

import os
from contextlib import asynccontextmanager
from functools import partial
from secrets import token_hex

import asyncpg
import pytest

from bot.storage.database import Database

SERVER = os.environ.get("TEST_POSTGRES_URL")

_TEMPLATE = f"template_{os.getpid()}"


def name_of(url):
    return url.rpartition("/")[2]


def _url(name):
    return f"{SERVER.rpartition('/')[0]}/{name}"


@asynccontextmanager
async def connected(url):
    connection = await asyncpg.connect(url)
    try:
        yield connection
    finally:
        await connection.close()


async def ask(url, statement):
    async with connected(url) as connection:
        return await connection.fetchval(statement)


administer = partial(ask, SERVER)


async def cut_off(url):
    """Ends every connection to one test's database."""
    sessions = f"FROM pg_stat_activity WHERE datname = '{name_of(url)}'"
    await administer(f"SELECT count(pg_terminate_backend(pid, 5000)) {sessions}")


@asynccontextmanager
async def new_database(*, migrated):
    if not SERVER:
        pytest.skip("needs PostgreSQL: make test-postgres")
    if migrated and not await administer(f"SELECT 1 FROM pg_database WHERE datname='{_TEMPLATE}'"):
        await administer(f"CREATE DATABASE {_TEMPLATE}")
        await (await Database.open(_url(_TEMPLATE))).close()
    name = f"test_{token_hex(6)}"
    await administer(f"CREATE DATABASE {name} TEMPLATE {_TEMPLATE if migrated else 'template0'}")
    try:
        yield _url(name)
    finally:
        await administer(f"DROP DATABASE {name} WITH (FORCE)")
