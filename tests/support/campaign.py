"""Filling forms as Discord's client does, and looking at what is kept."""

from discord import ComponentType

from bot.storage.sheets import sheets
from tests.support.messages.reading import is_refusal, said, shown
from tests.support.table import controls

_NEVER_PREFILLED = (ComponentType.file_upload.value, ComponentType.checkbox.value)


def form_of(result):
    """Each field as it is first shown: a text, or the values chosen in a menu."""
    assert result.modal, "no form was opened"
    return {
        field["custom_id"]: [o["value"] for o in field["options"] if o.get("default")]
        if "options" in field
        else field.get("value") or ""
        for field in _fields(result)
        if field["type"] not in _NEVER_PREFILLED
    }


def _fields(result):
    return [label["component"] for label in result.modal["components"]]


async def fill(actor, opened, **answers):
    """Change some answers and send the form. A menu takes a list, and a file (name, bytes)."""
    assert answers.keys() <= {field["custom_id"] for field in _fields(opened)}
    given = {
        key: value if isinstance(value, list | tuple | bool) else str(value)
        for key, value in answers.items()
    }
    sent = form_of(opened) | given
    for field in _fields(opened):
        if field["type"] == ComponentType.radio_group.value:
            (sent[field["custom_id"]],) = sent[field["custom_id"]]
    result = await actor.submit_modal(opened, sent)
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


async def make(table, actor, name, hp=20, command="sheet create", **boxes):
    """Gives the new sheet's editor, or the refusal."""
    form = await table.slash(actor, command)
    preview = await fill(actor, form, name=name, numbers=f"HP {hp}", **boxes)
    if is_refusal(preview):
        return preview
    return await press_verb(actor, await press_verb(actor, preview, "import"), "edit")


async def press_verb(actor, result, verb):
    """In any language."""
    ids = (control["custom_id"] for control in controls(result.response))
    return await actor.click(result.response, custom_id=next(i for i in ids if f":{verb}:" in i))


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
