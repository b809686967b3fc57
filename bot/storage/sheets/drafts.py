"""What someone has begun and not confirmed: a form that was refused, an import to review."""

import json
from typing import Any

from sqlalchemy import BigInteger, Column, Integer, Table, Text, delete, insert, select, update

from bot.storage import codec
from bot.storage.connection import Connection
from bot.storage.tables import metadata

_LIFETIME = 7 * 24 * 3600
_PER_USER = 10  # of each kind

drafts = Table(
    "drafts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False, index=True),
    Column("version", Integer, nullable=False),
    Column("content", Text, nullable=False),
    sqlite_autoincrement=True,
)


class Drafts:
    """One member's, of one kind. The oldest go as new ones come."""

    def __init__(self, connection: Connection, guild_id: int, user_id: int, kind: str) -> None:
        self._connection = connection
        self._key = {"guild_id": guild_id, "user_id": user_id, "kind": kind}
        self._own = [drafts.c[column] == value for column, value in self._key.items()]

    async def keep(self, content: dict[str, Any], now: int) -> int:
        own = select(drafts.c.id).where(*self._own).order_by(drafts.c.id.desc())
        old = drafts.c.id.in_(own.offset(_PER_USER - 1)) | (drafts.c.created_at < now - _LIFETIME)
        await self._connection.execute(delete(drafts).where(old))
        kept = insert(drafts).values(
            **self._key, created_at=now, version=codec.VERSION, content=json.dumps(content)
        )
        return int((await self._connection.execute(kept.returning(drafts.c.id))).scalar_one())

    async def get(self, draft_id: int, shape: type = dict) -> dict[str, Any] | None:
        """`shape` is the class that the content stands for, if it is more than what was typed."""
        query = select(drafts).where(drafts.c.id == draft_id, *self._own)
        row = (await self._connection.execute(query)).first()
        if row is None:
            return None
        return dict(json.loads(codec.upgraded(shape, row.content, row.version)))

    async def change(self, draft_id: int, content: dict[str, Any]) -> None:
        own = update(drafts).where(drafts.c.id == draft_id, *self._own)
        await self._connection.execute(own.values(content=json.dumps(content)))

    async def drop(self, draft_id: int) -> None:
        await self._connection.execute(delete(drafts).where(drafts.c.id == draft_id, *self._own))
