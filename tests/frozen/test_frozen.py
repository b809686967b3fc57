"""Databases left by each release open, and play goes on from the buttons that it posted.

The folders beside this file never change. If a test here fails, mend the upgrade.
"""

import gzip
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import simulator
from tests.support.campaign import kept
from tests.support.table import choices, refusal, said

RELEASES = sorted(notes.parent for notes in Path(__file__).parent.glob("*/notes.json"))
HOUR = 3600


class Thawed:
    def __init__(self, table, notes):
        self.table, self.notes = table, notes
        self.channels = {name: table.guild.create_text_channel(name) for name in notes["fights"]}

    def restore(self, dump, file):
        """The frozen server, channels and users become this table's."""
        table, notes = self.table, self.notes
        ids = {notes["guild"]: table.guild.id}
        ids |= {old: getattr(table, name).id for name, old in notes["users"].items()}
        ids |= {notes["fights"][name]["channel"]: new.id for name, new in self.channels.items()}
        with closing(sqlite3.connect(file)) as database:
            database.executescript(
                re.sub(r"\d{15,}", lambda n: str(ids.get(int(n[0]), n[0])), dump)
            )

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


def accepted(result):
    assert result.acknowledged
    assert "🚫" not in said(result), said(result)
    return result


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
async def old(request, table, tmp_path):
    notes = json.loads((request.param / "notes.json").read_text(encoding="utf-8"))
    # Later than the freeze, or the simulator would give new interactions the ids of old ones.
    await table.env.advance_time(max(0, notes["frozen_at"] + HOUR - table.env.now().timestamp()))
    thawed, file = Thawed(table, notes), tmp_path / "thawed.sqlite3"
    thawed.restore(gzip.decompress((request.param / "fights.sql.gz").read_bytes()).decode(), file)
    table.url = f"sqlite:///{file}"
    await table.restart()
    return thawed


def test_there_is_a_frozen_database():
    assert RELEASES


async def test_everything_is_as_it_was_left(old, table):
    for name in old.notes["fights"].keys() - {"closed"}:
        left = old.visit(name)
        fight = await table.fight()
        assert (fight.turn, {f.name: f.hp for f in fight.fighters}) == (left["turn"], left["hp"])
        for command in ("init status", "init log"):
            accepted(await table.slash(table.one, command))
    old.visit("unsent")
    assert sum("Jamais annoncé" in message.content for message in table.story()) == 1
    assert (await kept(table, "Zélie", table.one)).sheet.hp == 23
    assert "Europe/Paris" in said(await table.slash(table.two, "orders settings"))

    old.visit("closed")
    refusal(await old.press("closed", table.one, "attack"))
    await table.set_up("Zélie", foes=[("Basilic", 1)])
    accepted(await table.slash(table.gm, "init encounter", name="Le pont"))
    row = await table.row()
    assert (row.language, row.fight.mode, row.fight.house.pool_die) == ("fr", "combo", 12)
    assert {fighter.name: fighter.hp for fighter in row.fight.fighters} == {
        "Zélie": 23,
        "Basilic": 77,
        "Ogre": 500,
    }


async def test_every_fight_goes_on_from_its_old_buttons(old, table):
    gm, one, two = table.gm, table.one, table.two
    for name in ("gathering", "combo_gathering"):
        accepted(await old.press(name, gm, "begin"))
        assert (await table.fight()).begun
    assert await old.plays("turn", two, "attack") == [("Borin", "attack")]
    assert await old.plays("duel", one, "attack") == [("Aria", "attack")]
    assert await old.plays("queued", one, "attack") == [("Aria", "attack"), ("Borin", "attack")]
    assert any("Bien avant mon tour" in message.content for message in table.story())
    assert await old.plays("orders", one, "attack") == [("Aria", "attack"), ("Oswin", "brace")]
    assert await old.plays("ruling", gm, "ruling") == [(None, "ruling")]
    assert not (await table.fighter("Aria")).standing

    accepted(await old.follow(await old.press("hidden_turn", gm, "gm-turn"), gm, "act"))
    assert (await table.entries())[-1].command.by == "Spy"

    accepted(await old.press("declaring", gm, "attack"))
    fight = await table.fight()
    assert fight.clock.round == 2
    assert fight.find("Orc").hp < old.visit("declaring")["hp"]["Orc"]
    for button, values in old.visit("building")["buttons"].items():
        accepted(await simulator.forge_press(one, table.channel, button, values))

    earned = (await kept(table, "Aria", one)).xp
    assert earned > 0
    accepted(await old.follow(await old.press("decided", gm, "end"), gm, "close"))
    assert await table.row() is None
    assert (await kept(table, "Aria", one)).xp > earned


async def test_undo_and_the_clock_still_work(old, table):
    old.visit("turn")
    accepted(await table.slash(table.gm, "gm undo"))
    fight = await table.fight()
    assert (fight.turn, fight.find("Ogre").hp) == ("Aria", 500)

    for _ in range(2 * 24 + 2):  # a deadline missed while the bot was off starts again
        await table.env.advance_time(HOUR)
    old.visit("deadline")
    assert any(entry.automatic and entry.command for entry in await table.entries())
    old.visit("paused")
    assert not any(entry.automatic and entry.command for entry in await table.entries())
    accepted(await old.press("paused", table.gm, "carry-on"))
    assert (await table.row()).tempo.wake_at
