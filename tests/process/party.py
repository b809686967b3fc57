"""A fight at the stand-in with real dice, in which one player has every human turn."""

import sqlite3
from contextlib import closing

from tests.standin.driver import User, button, until


def query(folder, statement):
    with closing(sqlite3.connect(folder / "fights.sqlite3")) as database:
        return database.execute(statement).fetchone()[0]


def times_played(folder, interaction):
    return query(folder, f"SELECT count(*) FROM entries WHERE request_id = {interaction.id}")


def all_told(folder):
    return query(folder, "SELECT count(*) FROM outbox") == 0


class Party:
    def __init__(self, standin, channel):
        self.channel = channel
        self.gm, self.player = User(standin, channel), User(standin, channel)

    @classmethod
    async def fighting(cls, standin, channel=None):
        """The foe is too weak to win and too tough to fall, so the dice end no test early."""
        party = cls(standin, channel or await standin.add_channel())
        foe = {"name": "Dummy", "hp": 900, "strength": 1, "damage": "1", "auto": True}
        await party.told(party.gm.slash("init start"))
        await party.told(party.player.slash("init join", character="Aria"))
        await party.told(party.gm.slash("init add", **foe))
        await party.told(party.gm.slash("init begin", instigator="Aria"))
        return party

    @property
    def story(self):
        """The public messages with buttons, but for the tracker."""
        offers = ("join", "attack", "end")
        return [m for m in self.channel.public if any(button(m, verb) for verb in offers)]

    async def told(self, action):
        """Does something, and waits until the channel has been told."""
        before = len(self.story)
        interaction = await action
        await until(lambda: len(self.story) > before)
        return interaction

    def attack(self, message=None, *, wait=True):
        message = message or self.story[-1]
        return self.player.press(message, button(message, "attack"), wait=wait)
