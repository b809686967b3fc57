"""A server's characters, by name. A name is known to all, and a sheet to its player and the GMs."""

import re

from bot.sheets import characters
from bot.sheets.library import Library, typed_id
from bot.storage.sheets import sheets
from bot.storage.sheets.sheets import Listed, Record, Where
from bot.text import lookup
from bot.text.names import fold
from rules.model.sheet import named, names_of
from rules.refusal import Refusal

_MENTION = re.compile(r"<@!?([0-9]{1,18}|[1-8][0-9]{18})>")  # what fits a 64-bit column
_MOST_COMPARED = 200


def known(library: Library) -> Where:
    """Of other players, a player knows only the active characters and their companions."""
    caller = library.caller
    here = sheets.in_collection(caller.guild_id, "characters")
    return here if caller.is_server_gm else here & sheets.in_play_or_of(caller.user_id)


async def likeliest(library: Library, typed: str, most: int) -> list[Listed]:
    user_id = library.caller.user_id
    return await sheets.likeliest(library.connection, known(library), typed, user_id, most)


async def active_of(library: Library, user_id: int) -> Record | None:
    return characters.active_among(await library.of_owner(user_id).characters())


async def own(library: Library, typed: str | None) -> Record:
    """One of the caller's characters, by default the active one."""
    records = await library.characters()
    if not (active := characters.active_among(records)):
        raise Refusal("no-character")
    if not (typed and typed.strip()):
        return active
    if record := named(records, lookup.one_of(typed, names_of(records))):
        return record
    raise Refusal("not-your-character", name=typed, own=names_of(records))


async def require_first_time(library: Library) -> None:
    if await library.recorder.is_repeat():
        raise Refusal("party-already-done")


async def find(library: Library, typed: str, besides: Record | None = None) -> Record:
    """By name, by `#12` among namesakes, or by its player's mention. Show only what is due.

    Among namesakes, `besides` is not the one meant.
    """
    typed = typed.strip()
    if mentioned := _MENTION.fullmatch(typed):
        if record := await active_of(library, int(mentioned[1])):
            return record
        raise Refusal("player-has-no-character")
    sheet_id = typed_id(typed) or await _id_by_name(library, typed, besides)
    for record in await sheets.records(
        library.connection, known(library), sheets.sheets.c.id == sheet_id
    ):
        return record
    raise Refusal("no-such-character", name=typed)


async def _id_by_name(library: Library, typed: str, besides: Record | None) -> int | None:
    listed = await likeliest(library, typed, _MOST_COMPARED)
    name = lookup.one_of(typed, dict.fromkeys(names_of(listed)))
    namesakes = [each for each in listed if name and fold(each.name) == fold(name)]
    namesakes = [each for each in namesakes if not besides or each.id != besides.id] or namesakes
    if len(namesakes) > 1:
        raise Refusal("several-characters", name=namesakes[0].name)
    return namesakes[0].id if namesakes else None
