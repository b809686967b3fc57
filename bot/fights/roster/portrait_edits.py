"""A kept sheet's portrait. No rule reads it, so a fight under way shows the new one at once."""

from bot.caller import Caller
from bot.sheets.history import proposals
from bot.sheets.library import writing
from bot.storage.database import Database
from bot.storage.fights import trackers
from bot.storage.sheets import pictures
from bot.storage.sheets.sheets import Record
from rules.copying import replace
from rules.model.sheet import Sheet


async def set_portrait(
    database: Database, caller: Caller, sheet_id: int, picture: bytes | None
) -> Record:
    """None removes it."""
    async with writing(database, caller) as library:
        before = await proposals.to_change(library, sheet_id)
        key = await library.keep_picture(picture) if picture else None
        sheet = before.sheet.model_copy(update={"portrait": key})
        record = await library.save(replace(before, sheet=sheet))
        if record.fight_id:
            await trackers.note_changed(library.connection, record.fight_id)
    await release(database, caller, before.sheet)
    return record


async def release(database: Database, caller: Caller, former: Sheet) -> None:
    """Delete the portrait that this sheet had, unless something else has it."""
    if former.portrait:
        await pictures.drop_unused(database, caller.guild_id, caller.now, former.portrait)
