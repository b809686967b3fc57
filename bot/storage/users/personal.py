"""Everything that is stored about a user: finding it, and erasing it.

A new column that holds a user's id needs a line in `USER_COLUMNS`; a test checks for it.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from sqlalchemy import BigInteger, Column, delete, select, tuple_, union, update

from bot.storage.connection import Connection
from bot.storage.fights import unseen
from bot.storage.fights.posts import played_posts
from bot.storage.sheets import changes
from bot.storage.tables import entries, metadata, seats
from bot.text.data_addresses import data_address


@dataclass(frozen=True)
class UserColumn:
    unlink: bool = False  # the row is part of other people's story, so only the id goes
    secret: tuple[str, ...] = ()  # columns left out of an export: a GM's secrets, or other people's
    context: tuple[str, ...] = ()  # columns of the row's parent, which an export adds to it


# The messages about a change lead to its other users.
_MESSAGES = ("request_id", "notice_channel_id", "notice_id", "joining")


USER_COLUMNS = {
    "sheets.owner_id": UserColumn(),
    "sheet_changes.author_id": UserColumn(unlink=True, secret=("decider_id", *_MESSAGES)),
    "sheet_changes.decider_id": UserColumn(unlink=True, secret=("author_id", *_MESSAGES)),
    "changed_sheets.owner_id": UserColumn(context=("guild_id", "created_at", "cause", "status")),
    "called_tests.author_id": UserColumn(),
    "called_rolls.user_id": UserColumn(context=("guild_id", "created_at", "question")),
    "encounters.owner_id": UserColumn(),
    "maps.owner_id": UserColumn(),
    "pictures.owner_id": UserColumn(),
    "drafts.user_id": UserColumn(),
    "slips.user_id": UserColumn(),
    "favourite_combos.user_id": UserColumn(),
    "former_members.user_id": UserColumn(),
    "habits.user_id": UserColumn(),
    "standing_orders.user_id": UserColumn(secret=("ended_by", "after_entry")),
    "seats.user_id": UserColumn(unlink=True),
    "entries.author_id": UserColumn(unlink=True, secret=("number", "undone_by", "dice", "events")),
}


def _declared() -> Iterator[tuple[Column[Any], UserColumn]]:
    for table in metadata.sorted_tables:
        for column in table.c:
            if use := USER_COLUMNS.get(f"{table.name}.{column.name}"):
                yield column, use


async def fights_of(connection: Connection, user_id: int) -> list[int]:
    """A former GM has entries and no seat."""
    seated = select(seats.c.fight_id).where(seats.c.user_id == user_id)
    written = select(entries.c.fight_id).where(entries.c.author_id == user_id)
    return sorted(await connection.scalars(union(seated, written)))


async def rows_of(connection: Connection, user_id: int) -> dict[str, list[dict[str, Any]]]:
    """By table."""
    found: dict[str, list[dict[str, Any]]] = {}
    for column, use in _declared():
        table = column.table
        shown = [each for each in table.c if each.name not in use.secret]
        mine = [column == user_id]
        if use.context:
            (key,) = table.foreign_keys
            shown += key.column.table.c[use.context]
            mine.append(key.parent == key.column)
        query = select(*shown).where(*mine).order_by(*table.primary_key)
        found.setdefault(table.name, []).extend(
            {each.name: _exported(each, value) for each, value in zip(shown, row, strict=True)}
            for row in await connection.execute(query)
        )
    for given in found["standing_orders"]:
        secret = await unseen.names(connection, given["fight_id"], user_id)
        given["orders"] = unseen.masked(given["orders"], secret)
    for asked in found["called_rolls"]:
        _keep_the_question(asked)
    return found


def _keep_the_question(asked: dict[str, Any]) -> None:
    """What was tested, without its author's words; and of a secret test, no result."""
    question = asked.pop("question")
    known = isinstance(question, dict)
    asked["on"] = question.get("on") if known else None
    if not known or question.get("secret"):
        del asked["attempt"]


def _exported(column: Column[Any], value: Any) -> Any:
    """Many readers of JSON would round a Discord id that was a number."""
    if isinstance(column.type, BigInteger) and column.name.endswith("_id") and value is not None:
        return str(value)
    if isinstance(value, bytes):
        return data_address(value)
    if isinstance(value, str) and value.startswith(('{"', "[{")):
        with suppress(ValueError):
            return json.loads(value)
    return value


async def erase_rows(connection: Connection, user_id: int) -> None:
    # An entry's request can be a message, which would lead back to its author.
    own = entries.c.author_id == user_id
    requests = select(entries.c.fight_id, entries.c.request_id).where(own)
    posts = tuple_(played_posts.c.fight_id, played_posts.c.message_id)
    await connection.execute(delete(played_posts).where(posts.in_(requests)))
    await connection.execute(update(entries).where(own).values(request_id=None))
    await changes.erase(connection, user_id)
    for column, use in _declared():
        table = column.table
        change = update(table).values({column: None}) if use.unlink else delete(table)
        await connection.execute(change.where(column == user_id))
