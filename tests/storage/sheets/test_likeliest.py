from bot.storage.sheets import sheets
from rules.model.sheet import Sheet


async def test_the_best_fits_are_among_the_few_that_are_read(table):
    async def keep(owner_id, *names):
        new = [sheets.Packed.of(Sheet(name=name, hp=1)) for name in names]
        await sheets.add(connection, new, guild_id=1, owner_id=owner_id, shelf="bestiary")

    async with table.database.write() as connection:
        await keep(2, "A sorcerer", "Grey orc", "Orc", "Wolf")
        await keep(1, "Dark force", "Wild orc")
        found = await sheets.likeliest(connection, sheets.in_collection(1, "bestiary"), "ORC", 1, 4)
    assert [entry.name for entry in found] == ["Orc", "Wild orc", "Grey orc", "Dark force"]
