"""Kept sheets: players' characters, and each server's bestiary."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import sqlalchemy as sa
from pydantic import Field

from bot.storage import codec
from bot.storage.connection import Connection
from bot.storage.tables import metadata
from bot.text.baggage.inventory import stowed
from bot.text.names import fold, words_of
from rules.copying import replace
from rules.model.sheet import Sheet
from rules.model.values import Value

SheetCollection = Literal["characters", "bestiary"]
Where = sa.ColumnElement[bool]

MOST_WORDS = 20  # of a name that is searched for
_SHEET = codec.Stored[Sheet](Sheet)

sheets = sa.Table(
    "sheets",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("guild_id", sa.BigInteger, nullable=False),
    sa.Column("owner_id", sa.BigInteger, index=True),
    sa.Column("shelf", sa.Text, nullable=False),  # the stored name of its collection
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("folded", sa.Text, nullable=False),
    sa.Column("hp", sa.Integer, nullable=False),  # so that a list needs to read no sheet
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("sheet", sa.Text, nullable=False),
    sa.Column("request_id", sa.BigInteger),  # the last that wrote it
    # The rest is for characters only.
    sa.Column("xp", sa.BigInteger, nullable=False, default=0),
    sa.Column("wounds", sa.Integer, nullable=False, default=0),
    sa.Column("mana_spent", sa.Integer, nullable=False, default=0),
    sa.Column("uses_spent", sa.Text, nullable=False, default="{}"),
    sa.Column("active", sa.Boolean, nullable=False, default=False),
    sa.Column("hero", sa.Text),  # the ready-made hero that it is a copy of
    sa.Column("master_id", sa.ForeignKey("sheets.id", ondelete="SET NULL"), index=True),
    sa.Column("fight_id", sa.ForeignKey("fights.id", ondelete="SET NULL"), index=True),
    sa.Column("joined_as", sa.Text),  # its sheet on entering that fight
    sa.Index("sheets_by_name", "guild_id", "shelf", "folded", "owner_id"),
    # Buttons and fighters carry the id, so a deleted sheet's must never come back.
    sqlite_autoincrement=True,
)


class CharacterState(Value):
    """The part of a `Record` whose changes are kept in its history."""

    sheet: Sheet
    xp: int = 0
    wounds: int = 0
    mana_spent: int = 0
    uses_spent: dict[str, int] = Field(default_factory=dict)
    hero: str | None = None
    master_id: int | None = None


@dataclass(frozen=True, kw_only=True)
class Record:
    id: int
    owner_id: int | None
    collection: SheetCollection
    sheet: Sheet
    request_id: int | None = None
    xp: int = 0
    wounds: int = 0
    mana_spent: int = 0
    uses_spent: dict[str, int] = field(default_factory=dict)
    active: bool = False
    hero: str | None = None
    master_id: int | None = None
    fight_id: int | None = None
    joined_as: Sheet | None = None

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def state(self) -> CharacterState:
        fields = {key: getattr(self, key) for key in CharacterState.model_fields}
        fields["uses_spent"] = {name: gone for name, gone in self.uses_spent.items() if gone}
        return CharacterState(**fields)

    def with_items_stowed(self) -> "Record":
        sheet, spent = stowed(self.sheet, self.uses_spent)
        return replace(self, sheet=sheet, uses_spent=spent)

    def with_state(self, state: CharacterState) -> "Record":
        return replace(self, **dict(state))

    @property
    def hp_left(self) -> int:
        return max(0, self.sheet.hp - self.wounds)

    @property
    def mana_left(self) -> int:
        return max(0, self.sheet.mana - self.mana_spent)


@dataclass(frozen=True)
class Listed:
    id: int
    name: str
    hp: int
    owner_id: int | None


@dataclass(frozen=True)
class Packed:
    """A sheet ready to store. Thousands are packed in a worker, so that the bot need not."""

    name: str
    hp: int
    stored: str  # at today's version

    @classmethod
    def of(cls, sheet: Sheet) -> "Packed":
        return cls(sheet.name, sheet.hp, _SHEET.dump(sheet))

    def unpack(self) -> Sheet:
        return _SHEET.load(self.stored, codec.VERSION)

    def renamed(self, name: str) -> "Packed":
        return Packed(name, self.hp, json.dumps(json.loads(self.stored) | {"name": name}))

    @property
    def portrait(self) -> str | None:
        key: str | None = json.loads(self.stored).get("portrait")
        return key

    def with_portrait(self, key: str) -> "Packed":
        return Packed(self.name, self.hp, json.dumps(json.loads(self.stored) | {"portrait": key}))

    @property
    def columns(self) -> dict[str, Any]:
        listed = {"name": self.name, "folded": fold(self.name), "hp": self.hp}
        return {**listed, "version": codec.VERSION, "sheet": self.stored}


def in_collection(guild_id: int, collection: SheetCollection) -> Where:
    return (sheets.c.guild_id == guild_id) & (sheets.c.shelf == collection)


def in_play_or_of(user_id: int) -> Where:
    """Active characters, their companions, and all of one user's."""
    master = sheets.alias()
    follows = sa.exists().where(master.c.id == sheets.c.master_id, master.c.active)
    return sheets.c.active | follows | (sheets.c.owner_id == user_id)


def active_or_unchosen() -> Where:
    """Active characters, and all those of a player who has none marked so."""
    other = sheets.alias()
    same_player = (other.c.guild_id == sheets.c.guild_id) & (other.c.owner_id == sheets.c.owner_id)
    return sheets.c.active | ~sa.exists().where(same_player, other.c.active)


async def records(connection: Connection, *where: Where) -> list[Record]:
    query = sa.select(sheets).where(*where).order_by(sheets.c.id)
    return [_record(row) for row in (await connection.execute(query)).mappings()]


async def likeliest(
    connection: Connection, where: Where, typed: str, owner_id: int, most: int
) -> list[Listed]:
    """The name itself, then those with a word that starts like it; the owner's first in each."""
    folded, words = sheets.c.folded, words_of(typed)[:MOST_WORDS]
    starts = (" " + folded).contains(" " + "".join(words[:1]), autoescape=True)
    last = folded != fold(typed), ~starts, sheets.c.owner_id.is_distinct_from(owner_id)
    return await listed(connection, where, words, *last, most=most)


async def listed(
    connection: Connection,
    where: Where,
    holding: Collection[str] = (),
    *last: Where,
    most: int | None = None,
) -> list[Listed]:
    """In alphabetical order, but for those that meet a condition in `last`.

    `holding` are folded words that a name must contain.
    """
    query = sa.select(sheets.c.id, sheets.c.name, sheets.c.hp, sheets.c.owner_id).where(
        where, *(sheets.c.folded.contains(word, autoescape=True) for word in holding)
    )
    query = query.order_by(*last, sheets.c.folded, sheets.c.id).limit(most)
    return [Listed(*row) for row in await connection.execute(query)]


async def packed(connection: Connection, where: Where) -> list[Packed]:
    query = sa.select(sheets.c.name, sheets.c.hp, sheets.c.sheet, sheets.c.version).where(where)
    rows = await connection.execute(query.order_by(sheets.c.folded, sheets.c.id))
    return [Packed(row.name, row.hp, codec.upgraded(Sheet, row.sheet, row.version)) for row in rows]


async def skill_names(connection: Connection, where: Where) -> list[list[str]]:
    """Those of each sheet, without the cost of validating it."""
    rows = await connection.execute(sa.select(sheets.c.sheet, sheets.c.version).where(where))
    stored = (json.loads(codec.upgraded(Sheet, row.sheet, row.version)) for row in rows)
    return [list(sheet.get("skills", ())) for sheet in stored]


async def count(connection: Connection, *where: Where) -> int:
    return (
        await connection.scalar(sa.select(sa.func.count()).select_from(sheets).where(*where)) or 0
    )


async def add(connection: Connection, new: Sequence[Packed], **columns: object) -> list[int]:
    """The new ids, in no set order."""
    if not new:
        return []
    rows = [{**each.columns, **columns} for each in new]
    return list(
        (await connection.execute(sa.insert(sheets).returning(sheets.c.id), rows)).scalars()
    )


async def overwrite(connection: Connection, by_id: dict[int, Packed]) -> None:
    """For the bestiary. It clears `joined_as`, which the new version would not describe."""
    if by_id:
        rows = [{**each.columns, "joined_as": None, "key": key} for key, each in by_id.items()]
        await connection.execute(sa.update(sheets).where(sheets.c.id == sa.bindparam("key")), rows)


async def save(connection: Connection, record: Record) -> None:
    columns = {
        **vars(record),
        **Packed.of(record.sheet).columns,
        "uses_spent": json.dumps(record.uses_spent),
        "joined_as": record.joined_as and _SHEET.dump(record.joined_as),
    }
    del columns["collection"]
    await connection.execute(sa.update(sheets).where(sheets.c.id == columns.pop("id")), columns)


async def put(
    connection: Connection,
    guild_id: int,
    owner_id: int,
    sheet_id: int,
    state: CharacterState | None,
) -> None:
    """Make a character so, under an id that it had before if it is gone. None deletes it."""
    if state is None:
        await remove(connection, sheet_id)
    elif found := await records(connection, sheets.c.id == sheet_id):
        await save(connection, replace(found[0], **dict(state)))
    else:
        columns = {**dict(state), "uses_spent": json.dumps(state.uses_spent)}
        packed = Packed.of(columns.pop("sheet"))
        owner = {"guild_id": guild_id, "owner_id": owner_id, "shelf": "characters"}
        await add(connection, [packed], id=sheet_id, **owner, **columns)


async def activate(connection: Connection, among: Where, sheet_id: int) -> None:
    chosen = sheets.c.id == sheet_id
    await connection.execute(
        sa.update(sheets).where(among, sheets.c.active != chosen).values(active=chosen)
    )


async def remove(connection: Connection, sheet_id: int) -> None:
    await connection.execute(sa.delete(sheets).where(sheets.c.id == sheet_id))


def _record(row: sa.RowMapping) -> Record:
    stored = {**row, "collection": row["shelf"]}
    columns: dict[str, Any] = {key: stored[key] for key in Record.__dataclass_fields__}
    columns["sheet"] = _SHEET.load(row["sheet"], row["version"])
    columns["uses_spent"] = json.loads(row["uses_spent"])
    columns["joined_as"] = row["joined_as"] and _SHEET.load(row["joined_as"], row["version"])
    record = Record(**columns)
    # Before there were inventories, a rope was an ability. A fight keeps it so until it ends.
    is_older = "inventory" not in record.sheet.model_fields_set
    return record.with_items_stowed() if is_older and record.fight_id is None else record
