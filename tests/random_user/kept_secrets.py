"""A hidden foe's name and a secret foe's hit points, until the game gives them away."""

import json
import re
from dataclasses import dataclass, field

from bot.storage.fights import fight_rows
from bot.storage.tables import fights
from tests.support.messages.reading import markup


@dataclass
class Secrets:
    """Each scene has its own, so that one that the random GM reveals is soon replaced."""

    name: str
    hp: int
    initiated: set  # whoever has been GM of a fight that holds them
    _out: set = field(default_factory=set)

    @classmethod
    def number(cls, number, gm):
        letters = "".join(chr(ord("a") + int(digit)) for digit in str(number))
        return cls(f"Lurk{letters}ling", 73_310 + number, {gm.id})

    async def follow(self, database):
        """From the fighters' own flags, and not from the view that is being checked."""
        async with database.read() as connection:
            holding = fights.c.state.contains(self.name) | fights.c.state.contains(str(self.hp))
            ids = await connection.scalars(fights.select().where(holding))
            rows = [await fight_rows.by_id(connection, fight_id) for fight_id in ids]
        for row in rows:
            self.initiated.update(row.gm_ids)
            for fighter in row.fight.fighters:
                played = fighter.seat is not None
                if self.name in fighter.name and (played or fighter.spotted or not fighter.hidden):
                    self._out.add("name")
                if fighter.sheet.hp == self.hp and (played or not fighter.secret):
                    self._out.add("hp")

    def found_in(self, text):
        thousands, units = divmod(self.hp, 1000)
        patterns = {"name": self.name, "hp": rf"\b{thousands}\W?{units}\b"}
        kept = (pattern for kind, pattern in patterns.items() if kind not in self._out)
        return [found[0] for pattern in kept if (found := re.search(pattern, text, re.I))]


def everything_in(message):
    return json.dumps([markup(message), message.components], ensure_ascii=False)
