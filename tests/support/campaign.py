"""Filling forms as Discord's client does, and looking at what is kept."""

from bot.storage.sheets import sheets
from tests.support.messages.reading import said, shown
from tests.support.table import controls


def form_of(result):
    """Each field as it is first shown: a text, or the values chosen in a menu."""
    assert result.modal, "no form was opened"
    return {
        field["custom_id"]: [o["value"] for o in field["options"] if o.get("default")]
        if "options" in field
        else field.get("value") or ""
        for field in (label["component"] for label in result.modal["components"])
    }


async def fill(actor, opened, **answers):
    """Change some answers and send the form. A menu takes a list."""
    assert answers.keys() <= form_of(opened).keys()
    given = {
        key: value if isinstance(value, list) else str(value) for key, value in answers.items()
    }
    result = await actor.submit_modal(opened, form_of(opened) | given)
    assert result.acknowledged
    return result


async def kept(table, name, owner=None):
    async with table.database.read() as connection:
        records = await sheets.records(connection, sheets.sheets.c.name == name)
    found = [record for record in records if owner is None or record.owner_id == owner.id]
    assert len(found) <= 1
    return found[0] if found else None


def offered(message):
    return [shown(o["label"]) for menu in controls(message) for o in menu.get("options", ())]


async def make(table, actor, name, hp=20, command="sheet create"):
    return await fill(actor, await table.slash(actor, command), name=name, hp=hp)


async def set_field(table, actor, character, **answers):
    """Through the first form of the sheet's editor."""
    opened = (await table.slash(actor, "sheet edit", character=character)).response
    first = next(c for c in controls(opened) if ":edit_form:" in c["custom_id"])
    return await fill(actor, await actor.click(opened, custom_id=first["custom_id"]), **answers)


async def end_fight(table, channel=None):
    asked = await table.slash(table.gm, "init end", channel=channel)
    return await table.press(table.gm, "End the fight", asked.response)


class Editor:
    """Walks through the editor in one private message."""

    def __init__(self, table, actor, opened):
        self.table, self.actor, self.message = table, actor, opened.response

    @property
    def text(self):
        return said(self.message)

    async def pick(self, label):
        await self.table.choose(self.actor, self.message, label)

    async def press(self, *labels):
        for label in labels:
            result = await self.table.press(self.actor, label, self.message)
        return result

    async def send(self, label, /, **answers):
        return await fill(self.actor, await self.press(label), **answers)
