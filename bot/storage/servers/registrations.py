"""Which set of commands Discord was last given."""

from sqlalchemy import BigInteger, Column, Table, Text, delete, insert, select

from bot.storage.connection import Connection
from bot.storage.tables import metadata

registrations = Table(
    "registrations",
    metadata,
    Column("application_id", BigInteger, primary_key=True, autoincrement=False),
    Column("digest", Text, nullable=False),
)


async def digest_for(connection: Connection, application_id: int) -> str | None:
    query = select(registrations.c.digest).filter_by(application_id=application_id)
    return (await connection.execute(query)).scalar_one_or_none()


async def note(connection: Connection, application_id: int, digest: str | None) -> None:
    await connection.execute(delete(registrations).filter_by(application_id=application_id))
    if digest:
        columns = {"application_id": application_id, "digest": digest}
        await connection.execute(insert(registrations), columns)
