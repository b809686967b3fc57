"""A GM who uses one private panel, and types no command."""

from tests.support.campaign import fill, offered
from tests.support.messages.catalogue import phrase
from tests.support.table import controls, labels


class GmAtPanel:
    def __init__(self, table, gm=None, language="en"):
        self.table, self.gm, self.language = table, gm or table.gm, language
        self.message = None

    async def open(self):
        label = phrase("button-panel", self.language)
        (tracker,) = self.table.trackers()
        self.message = (await self.table.press(self.gm, label, tracker)).response
        return self

    def label(self, act, **variables):
        return phrase(f"gm-act-{act}", self.language, **variables)

    def offers(self, act, **variables):
        return self.label(act, **variables) in (*labels(self.message), *offered(self.message))

    def control(self, act):
        """The id of a button as it is now, to press once it is out of date."""
        found = (c for c in controls(self.message) if c.get("label") == self.label(act))
        return next(found)["custom_id"]

    async def pick(self, *names):
        return self._follow(await self.table.choose(self.gm, self.message, *names))

    async def press(self, label):
        return self._follow(await self.table.press(self.gm, label, self.message))

    async def do(self, act, /, about="", **answers):
        """Use its button or its entry in a menu, then fill in its form if answers are given."""
        label = self.label(act, name=about)
        result = await (self.press if label in labels(self.message) else self.pick)(label)
        return await self.fill(result, **answers) if answers else result

    async def fill(self, opened, /, **answers):
        """A field's key has a hyphen where its argument has two underscores."""
        answers = {key.replace("__", "-"): value for key, value in answers.items()}
        return self._follow(await fill(self.gm, opened, **answers))

    def _follow(self, result):
        self.message = result.response or self.message
        return result
