"""What the scenes share."""

from tests.support.messages.refusals import accepted

OGRE = ("Ogre", {"hp": 500, "agility": 1, "intelligence": 1})


class Scenes(list):
    """A decorator that lists scenes. Each has a channel of its own.

    A scene returns the message whose buttons are kept, which by default is the channel's latest.
    """

    def __call__(self, play):
        self.append(play)
        return play


async def slash(table, actor, command, **options):
    return accepted(await table.slash(actor, command, **options))


async def gm(table, command, **options):
    return await slash(table, table.gm, f"gm {command}", **options)


async def two_heroes(table, second="Borin", **options):
    """The first player is called."""
    await table.set_up("Aria", second, foes=[OGRE], begin=False, **options)
    await slash(table, table.gm, "init begin", instigator="Aria")


async def challenge(table):
    await slash(table, table.one, "duel", opponent=table.two, character="Aria")


async def duel_under_way(table):
    await slash(table, table.two, "sheet use", character="Borin")
    await challenge(table)
    await table.press(table.two, "Accept")
    await table.press(table.one, "Accept")
    assert (await table.fight()).begun
