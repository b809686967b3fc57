"""A server whose players' changes wait for its GMs."""

from bot.storage.sheets import changes, sheets
from tests.support.campaign import press_verb
from tests.support.table import controls


async def under_approval(table, **options):
    """`table.gm` becomes a member with the GM role, which is returned."""
    role = table.guild.create_role("GM", mentionable=True)
    table.gm = table.guild.add_member(table.env.create_user("referee"), roles=[role])
    await table.slash(table.manager, "config gm_role", role=role)
    await table.slash(table.manager, "config approval", changes="approved", **options)
    return role


async def history(table):
    """Oldest first."""
    async with table.database.read() as connection:
        return (await changes.latest(connection, table.guild.id, most=100))[::-1]


async def waiting(table):
    return [change for change in await history(table) if change.status == "waiting"]


async def every_character(table):
    async with table.database.read() as connection:
        return {r.id: (r.state, r.active) for r in await sheets.records(connection)}


def notices(table, channel=None):
    """Those that still have their button."""
    return [
        message
        for message in table.messages(channel)
        if any(":request:" in c["custom_id"] and c["style"] == 1 for c in controls(message))
    ]


async def review(table, gm=None, channel=None):
    """From the latest notice."""
    notice = notices(table, channel)[-1]
    return await (gm or table.gm).click(notice, custom_id=controls(notice)[0]["custom_id"])


async def approve(table, gm=None):
    return await press_verb(gm or table.gm, await review(table, gm), "request-approve")
