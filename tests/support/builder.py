"""A player at the combo builder, and fights in combo rounds."""

from tests.support import simulator
from tests.support.messages.reading import said, shown
from tests.support.table import controls, labels


async def combo_fight(table, *heroes, foes=2, **options):
    """Sturdy foes with a low initiative declare first; this stops at the first player."""
    dummy = {"count": foes, "hp": 900, "agility": 5, "intelligence": 5, **options}
    table.dice.load(pool=[10] * len(heroes or "A"))
    await table.set_up(*heroes, foes=(("Orc", dummy),), mode="combo")
    await until_a_player(table)


async def until_a_player(table):
    while (fight := await table.fight()).find(fight.turn).seat is None:
        await table.slash(table.gm, "pass")


async def last_combo(table):
    return next(e.command for e in reversed(await table.entries()) if e.command.do == "combo")


class Hand:
    """Follows one private message from tap to tap."""

    def __init__(self, table, player, opened):
        self.table, self.player = table, player
        assert opened.response.ephemeral
        self._id = opened.response.id

    @property
    def message(self):
        env = self.table.env
        return simulator.handle(env, env.backend.get_message(self.table.channel.id, self._id))

    @property
    def text(self):
        return said(self.message)

    @property
    def buttons(self):
        return labels(self.message)

    @property
    def options(self):
        return [shown(o["label"]) for c in controls(self.message) for o in c.get("options", ())]

    async def do(self, *steps):
        """Each step is a menu's option, or else the start of a button's label."""
        for step in steps:
            if step in self.options:
                result = await self.table.choose(self.player, self.message, step)
            else:
                result = await self.table.press(self.player, step, self.message)
        return result

    async def fill(self, step, text):
        return await self.player.submit_modal(await self.do(step), {"text": text})


async def builder(table, player, **options):
    return Hand(table, player, await table.slash(player, "combo", **options))
