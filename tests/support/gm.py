"""A small fight for the GM's commands, and ways to read what it leaves."""

from rules.dice import ScriptedDice
from rules.engine import apply
from rules.model.fight import Fight
from tests.support.messages.reading import is_refusal, said
from tests.support.table import labels


async def ogre_fight(table, *more, **scene):
    """Aria, then Borin, then an Ogre with 137 secret hit points."""
    ogre = ("Brute", {"hp": 137, "agility": 1, "intelligence": 1})
    await table.set_up("Aria", "Borin", foes=[ogre, *more], **scene)


async def gm(table, subcommand, /, **options):
    """The answer, which is always private."""
    result = await table.slash(table.gm, f"gm {subcommand}", **options)
    assert result.response.ephemeral
    assert not is_refusal(result), said(result)
    return result


async def whole_log(table, reader):
    """Every page, oldest first, by pressing the buttons."""
    page = (await table.slash(reader, "init log")).response
    pages = [said(page)]
    while "◀ Older" in labels(page):
        page = (await table.press(reader, "◀ Older", page)).response
        pages.insert(0, said(page))
    return "\n".join(pages)


async def replayed(table):
    """The fight that the log's surviving commands and dice lead to."""
    entries, now = await table.entries(), await table.fight()
    opened = entries[0].events[0] if now.scene.refereed else now
    fight = Fight(mode=opened.mode, house=now.house, scene=opened.scene)
    for entry in entries:
        if entry.command and entry.undone_by is None:
            fight, _ = apply(fight, entry.command, ScriptedDice(entry.dice))
    return fight
