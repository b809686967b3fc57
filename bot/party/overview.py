"""Every character of a server, a page at a time, for its GMs."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.party import approvals, members
from bot.sheets.library import Library
from bot.storage.sheets import sheets
from bot.storage.sheets.sheets import Record
from bot.storage.users import former_members

PAGE_SIZE = 8


@dataclass(frozen=True)
class OverviewLine:
    record: Record
    in_play: bool  # active, the companion of an active one, or in a fight
    departed: bool  # its player
    fighting_in: int | None  # a channel


@dataclass(frozen=True)
class OverviewPage:
    lines: Sequence[OverviewLine]  # those in play first
    number: int  # from 0
    count: int
    characters: int
    requests: int  # that wait for a GM


async def page(library: Library, wanted: int) -> OverviewPage:
    library.caller.require_server_gm()
    connection, here = library.connection, members.known(library)
    departed = await former_members.of_server(connection, library.caller.guild_id)
    columns = sheets.sheets.c
    in_play = sheets.in_play_or_of(0) | sheets.active_or_unchosen() | columns.fight_id.is_not(None)
    played = await sheets.listed(connection, here & in_play)
    playing = {each.id for each in played if each.owner_id not in departed}
    ids = [each.id for each in await sheets.listed(connection, here)]
    ids.sort(key=lambda sheet_id: sheet_id not in playing)
    count = max(1, -(-len(ids) // PAGE_SIZE))
    number, lines = min(wanted, count - 1), []
    for sheet_id in ids[number * PAGE_SIZE :][:PAGE_SIZE]:
        record = await library.get(sheet_id)
        fight = await library.fighting_in(record)
        standing = sheet_id in playing, record.owner_id in departed
        lines.append(OverviewLine(record, *standing, fight.channel_id if fight else None))
    return OverviewPage(lines, number, count, len(ids), await approvals.count(library))
