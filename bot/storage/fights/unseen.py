"""Orders and queued actions follow a secret rename, so their own player may not read every name."""

import json
from collections.abc import Container
from contextlib import suppress
from typing import Any

from sqlalchemy import select

from bot.storage.connection import Connection
from bot.storage.fights import fight_rows
from bot.storage.tables import entries
from rules.model.sheet import names_of
from rules.refusal import Refusal
from rules.visibility.view import view

MASK = "…"


async def names(connection: Connection, fight_id: int, user_id: int) -> set[str]:
    """Of the fighters that this user cannot see, with those that were renamed and have left."""
    renames = select(entries.c.command).where(
        entries.c.fight_id == fight_id, entries.c.command.contains('"do":"rename"')
    )
    found = {json.loads(command)["name"] for command in await connection.scalars(renames)}
    with suppress(Refusal):  # a damaged fight shows nobody
        if row := await fight_rows.by_id(connection, fight_id):
            in_sight = view(row.fight, fight_rows.viewer_for(row, user_id)).fighters
            return found.union(names_of(row.fight.fighters)).difference(names_of(in_sight))
    return found


def masked(value: Any, unseen: Container[str]) -> Any:
    """Stored JSON without those names."""
    if isinstance(value, dict):
        return {key: masked(inner, unseen) for key, inner in value.items()}
    if isinstance(value, list):
        return [masked(inner, unseen) for inner in value]
    return MASK if value in unseen else value
