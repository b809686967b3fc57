"""The history of players' characters. A change that waits for a GM is one of its rows too."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import sqlalchemy as sa

from bot.storage import codec
from bot.storage.connection import Connection
from bot.storage.sheets.sheets import CharacterState, Where, sheets
from bot.storage.tables import metadata

ChangeCause = Literal[
    "edit",
    "import",
    "copy",
    "hero",
    "companion",
    "delete",
    "rest",
    "reward",
    "purchase",
    "transfer",
    "use",
    "fight",
    "revert",
]
ChangeStatus = Literal["applied", "waiting", "refused", "withdrawn", "reverted"]

_STATE = codec.Stored[CharacterState](CharacterState, refuse_damage=True)

sheet_changes = sa.Table(
    "sheet_changes",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
    sa.Column("channel_id", sa.BigInteger, nullable=False),
    sa.Column("author_id", sa.BigInteger, index=True),
    sa.Column("request_id", sa.BigInteger, index=True),
    sa.Column("created_at", sa.BigInteger, nullable=False),
    sa.Column("cause", sa.Text, nullable=False),
    sa.Column("reverts", sa.Integer),  # the change that it takes back
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("decider_id", sa.BigInteger, index=True),  # the GM who approved or refused it
    sa.Column("decided_at", sa.BigInteger),
    sa.Column("notice_channel_id", sa.BigInteger),
    sa.Column("notice_id", sa.BigInteger),  # the message that told the GMs of a request
    sa.Column("joining", sa.Text),  # the id of a button that joins the fight it was made for
    sqlite_autoincrement=True,
)

changed_sheets = sa.Table(
    "changed_sheets",
    metadata,
    sa.Column("change_id", sa.ForeignKey("sheet_changes.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("sheet_id", sa.Integer, primary_key=True, index=True),  # it outlives its sheet
    sa.Column("owner_id", sa.BigInteger, nullable=False, index=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("before", sa.Text),
    sa.Column("after", sa.Text),
)


@dataclass(frozen=True)
class ChangedSheet:
    sheet_id: int
    owner_id: int
    before: CharacterState | None  # None for a new character
    after: CharacterState | None  # None for a deleted one

    @property
    def name(self) -> str:
        state = self.after or self.before
        assert state is not None
        return state.sheet.name


@dataclass(frozen=True, kw_only=True)
class SheetChange:
    """All that one transaction did to characters, such as both sides of a transfer."""

    id: int = 0
    guild_id: int
    channel_id: int
    author_id: int | None  # None for the clock, and for a user who was erased
    request_id: int | None
    created_at: int
    cause: ChangeCause
    reverts: int | None = None
    status: ChangeStatus
    decider_id: int | None = None
    decided_at: int | None = None
    notice_channel_id: int | None = None
    notice_id: int | None = None
    joining: str | None = None
    parts: tuple[ChangedSheet, ...]


async def add(connection: Connection, change: SheetChange) -> int:
    columns = {key: value for key, value in vars(change).items() if key not in ("id", "parts")}
    added = await connection.execute(
        sa.insert(sheet_changes).returning(sheet_changes.c.id), columns
    )
    change_id: int = added.scalar_one()
    await add_parts(connection, change_id, change.parts)
    return change_id


async def add_parts(connection: Connection, change_id: int, parts: Sequence[ChangedSheet]) -> None:
    rows = [
        {
            **vars(part),
            "change_id": change_id,
            "version": codec.VERSION,
            "before": part.before and _STATE.dump(part.before, exclude_defaults=True),
            "after": part.after and _STATE.dump(part.after, exclude_defaults=True),
        }
        for part in parts
    ]
    await connection.execute(sa.insert(changed_sheets), rows)


async def has_request(connection: Connection, request_id: int) -> bool:
    query = sa.select(sheet_changes.c.id).filter_by(request_id=request_id).limit(1)
    return await connection.scalar(query) is not None


def touching(*where: Where) -> Where:
    """The changes with a part that meets these conditions."""
    return sheet_changes.c.id.in_(sa.select(changed_sheets.c.change_id).where(*where))


def of_a_deleted_character() -> Where:
    """For `touching`: the part that deleted a character, which has not come back."""
    back = sa.exists().where(sheets.c.id == changed_sheets.c.sheet_id)
    return changed_sheets.c.after.is_(None) & ~back


async def count(connection: Connection, guild_id: int, *where: Where) -> int:
    query = sa.select(sa.func.count(sheet_changes.c.id)).filter_by(guild_id=guild_id)
    return await connection.scalar(query.where(*where)) or 0


async def mark_reverted(connection: Connection, change_id: int) -> None:
    update = sa.update(sheet_changes).filter_by(id=change_id).values(status="reverted")
    await connection.execute(update)


async def latest(
    connection: Connection, guild_id: int, *where: Where, most: int, skip: int = 0
) -> list[SheetChange]:
    """Those that wait, then the newest first. A request dates from its answer."""
    column = sheet_changes.c
    when = sa.func.coalesce(column.decided_at, column.created_at)
    query = sa.select(sheet_changes).filter_by(guild_id=guild_id).where(touching(), *where)
    query = query.order_by(column.status != "waiting", when.desc(), column.id.desc())
    query = query.limit(most).offset(skip)
    found = (await connection.execute(query)).mappings().all()
    among = changed_sheets.c.change_id.in_([row["id"] for row in found])
    parts: dict[int, list[ChangedSheet]] = defaultdict(list)
    for row in await connection.execute(
        sa.select(changed_sheets).where(among).order_by(changed_sheets.c.sheet_id)
    ):
        before, after = (
            text and _STATE.load(text, row.version) for text in (row.before, row.after)
        )
        parts[row.change_id].append(ChangedSheet(row.sheet_id, row.owner_id, before, after))
    return [SheetChange(**row, parts=tuple(parts[row["id"]])) for row in found]


async def erase(connection: Connection, user_id: int) -> None:
    """The changes that are only about this user's characters, and the ids of their requests."""
    owner = changed_sheets.c.owner_id
    of_another = sa.exists().where(
        changed_sheets.c.change_id == sheet_changes.c.id, owner != user_id
    )
    await connection.execute(
        sa.delete(sheet_changes).where(touching(owner == user_id), ~of_another)
    )
    authored = sa.update(sheet_changes).filter_by(author_id=user_id)
    await connection.execute(authored.values(request_id=None))
