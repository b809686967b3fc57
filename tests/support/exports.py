"""The files that a fight is exported as."""


def contents(table, message):
    (attachment,) = message.attachments
    return table.env.backend.cdn.get(attachment.url)


async def exported(table, member, form):
    result = await table.slash(member, "init log", export=form)
    assert result.response.ephemeral
    return contents(table, result.response).decode()
