"""A kept sheet's portrait. No rule reads it, so a fight under way shows the new one at once."""

from bot.caller import Caller
from bot.sheets.library import writing
from bot.storage.database import Database
from bot.storage.sheets import portraits
from bot.storage.sheets.sheets import Record
from rules.copying import replace


async def set_portrait(
    database: Database, caller: Caller, sheet_id: int, picture: bytes | None
) -> Record:
    """None removes it."""
    async with writing(database, caller) as library:
        before = await library.get(sheet_id)
        key = await library.keep_portrait(picture) if picture else None
        sheet = before.sheet.model_copy(update={"portrait": key})
        record = await library.save(replace(before, sheet=sheet))
    if record.fight_id:
        async with database.write(fight=record.fight_id) as connection:
            await portraits.set_in_fight(connection, record.fight_id, record.id, key)
    if before.sheet.portrait:
        async with database.write(server=caller.guild_id) as connection:
            await portraits.drop_unused(connection, caller.guild_id, before.sheet.portrait)
    return record
