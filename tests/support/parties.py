"""Characters put straight into the database, and the history that commands then leave."""

from bot.storage.sheets import changes, sheets
from rules.model.sheet import Sheet
from tests.support import simulator


async def seed(table, *characters):
    """Each is (owner's id, sheet's fields, columns). One is active unless it has a master."""

    async def write():
        async with table.database.write(server=table.guild.id) as connection:
            return [
                await sheets.add(
                    connection,
                    [sheets.Packed.of(Sheet.model_validate({"hp": 20} | fields))],
                    guild_id=table.guild.id,
                    owner_id=owner_id,
                    shelf="characters",
                    **{"active": "master_id" not in columns} | columns,
                )
                for owner_id, fields, columns in characters
            ]

    return [sheet_id for (sheet_id,) in await simulator.as_the_bot(table.env, write())]


async def recorded(table, cause):
    """Oldest first."""
    async with table.database.read() as connection:
        found = await changes.latest(connection, table.guild.id, most=100)
    return [change for change in reversed(found) if change.cause == cause]


async def send_again(table):
    """The last interaction, as when Discord delivers it twice."""
    sent = [p for _, name, p in table.env.backend.transcript if name == "INTERACTION_CREATE"]
    table.env.backend.emit("INTERACTION_CREATE", sent[-1])
    await table.env.settle()
