"""Puts a frozen database under the bot, and presses the buttons that were showing."""

import gzip
import json
import re
import sqlite3
from contextlib import closing

from tests.support import simulator
from tests.support.messages.refusals import accepted
from tests.support.table import choices

NOTES = {"fights": "notes.json", "unfinished": "unfinished.json"}  # of every release, by database
CAMPAIGN = "campaign"  # a third database, which the first release has not
HOUR = 3600


def notes_of(folder, name):
    return folder / NOTES.get(name, f"{name}.json")


async def thaw(table, folder, name, file):
    notes = json.loads(notes_of(folder, name).read_text(encoding="utf-8"))
    # Later than the freeze, or the simulator would give new interactions the ids of old ones.
    await table.env.advance_time(max(0, notes["frozen_at"] + HOUR - table.env.now().timestamp()))
    thawed = Thawed(table, notes, file)
    await thawed.restore(gzip.decompress((folder / f"{name}.sql.gz").read_bytes()).decode())
    table.url = f"sqlite:///{file}"
    await table.restart()
    return thawed


class Thawed:
    def __init__(self, table, notes, file):
        self.table, self.notes, self.file = table, notes, file
        self.channels = {name: table.guild.create_text_channel(name) for name in notes["fights"]}
        self.posts = {}

    async def restore(self, dump):
        """The frozen server, channels, users and posts become this table's."""
        table, notes = self.table, self.notes
        ids = {notes["guild"]: table.guild.id}
        ids |= {old: getattr(table, name).id for name, old in notes["users"].items()}
        for name, left in notes["fights"].items():
            ids[left["channel"]] = self.channels[name].id
            if post := left.get("post"):
                self.posts[name] = await table.one.send(self.channels[name], post["text"])
                ids[post["id"]] = self.posts[name].id

        def renumbered(text):
            return re.sub(r"\b\d{15,20}\b", lambda n: str(ids.get(int(n[0]), n[0])), text)

        self.notes = json.loads(renumbered(json.dumps(notes)))  # a button can name its user
        with closing(sqlite3.connect(self.file)) as database:
            database.executescript(f"PRAGMA synchronous=OFF; {renumbered(dump)}")

    def rows(self, query, *parameters):
        with closing(sqlite3.connect(self.file)) as database:
            return database.execute(query, parameters).fetchall()

    def visit(self, name):
        self.table.channel = self.channels[name]
        return self.notes["fights"][name]

    async def press(self, name, actor, verb):
        return await self.press_among(self.visit(name)["buttons"], actor, verb)

    async def press_among(self, buttons, actor, verb):
        chosen = next(button for button in buttons if button.split(":")[1] == verb)
        return await simulator.forge_press(actor, self.table.channel, chosen, buttons[chosen])

    async def follow(self, answer, actor, verb):
        return await self.press_among(choices(answer.response), actor, verb)

    async def plays(self, name, actor, verb):
        """What a press adds to the log, as (fighter, action)."""
        self.visit(name)
        before = len(await self.table.entries())
        accepted(await self.press(name, actor, verb))
        commands = [entry.command for entry in (await self.table.entries())[before:]]
        return [(getattr(command, "by", None), command.do) for command in commands if command]
