"""A duel between the two players."""

from tests.support.table import labels


async def duel(table, first="Aria", second="Borin", **options):
    await table.slash(table.one, "duel", opponent=table.two, character=first, **options)
    accept = "Accepter" if "Accepter" in labels(table.latest) else "Accept"
    await table.press(table.two, second, (await table.press(table.two, accept)).response)
    await table.press(table.one, accept)


async def end_duel(table, member):
    asked = await table.slash(member, "init end")
    return await table.press(member, "End the duel", asked.response)
