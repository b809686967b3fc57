"""A fallback, from the command that names it to the resolution."""

import json

import pytest

from rules.gm.commands import ChangeHp
from rules.model.combo.events import Retargeted
from rules.model.events import Attacked, Healed
from tests.support.exports import exported
from tests.support.messages.catalogue import says
from tests.support.messages.refusals import assert_refused
from tests.support.pace import OGRE, SLOW

RATS = ("Rat", {**SLOW, "hp": 1, "count": 3, "auto": True})


async def events(table, kind):
    return [e for entry in await table.entries() for e in entry.events if isinstance(e, kind)]


@pytest.mark.parametrize("queued", [False, True])
async def test_it_serves_in_a_combos_resolution(table, queued):
    await table.set_up("Aria", "Borin", foes=[RATS], mode="combo", begin=False)
    await table.slash(table.gm, "init begin", instigator="Aria")
    assert (await table.fight()).turn == "Borin"
    if queued:
        await table.slash(table.gm, "gm turn", fighter="Aria")
        first = await table.slash(table.two, "attack", target="Rat 1", fallback="Rat 3")
    else:
        first = await table.slash(table.two, "attack", target="Rat 1", fallback="Rat 3")
        assert "Rat 3" not in table.told
    assert first.response.ephemeral
    assert says(first, "early-fallback", name="Rat 3")
    await table.slash(table.one, "attack", target="Rat 1")
    blows = [e.target.name for e in await events(table, Attacked) if e.who.name == "Borin"]
    assert (blows, len(await events(table, Retargeted))) == (["Rat 3"], 1)
    steps = json.loads(await exported(table, table.gm, "scenario"))["steps"]
    assert [step["fallback"] for step in steps if "fallback" in step] == ["Rat 3"]


async def test_a_healing_stays_on_an_ally_who_has_fallen(table):
    await table.set_up("Aria", "Oswin", foes=[OGRE], begin=False)
    await table.slash(table.gm, "init begin", instigator="Aria")
    await table.gm_plays(ChangeHp(target="Aria", change=-1))
    await table.slash(table.two, "use", ability="Healing", target="Aria", fallback="Oswin")
    await table.gm_plays(ChangeHp(target="Aria", change=-900))
    assert [e.who.name for e in await events(table, Healed)] == ["Aria"]


async def test_a_healings_fallback_never_becomes_an_attacks(table):
    await table.set_up("Aria", "Oswin", foes=[RATS], begin=False)
    await table.slash(table.gm, "init begin", instigator="Aria")
    await table.gm_plays(ChangeHp(target="Oswin", change=-1))
    await table.slash(table.two, "use", ability="Healing", target="Oswin", fallback="Aria")
    changed = await table.slash(table.two, "attack", target="Rat 1")
    assert says(changed, "early-fallback-unused", name="Aria")
    await table.slash(table.one, "attack", target="Rat 1")
    assert says(table.told, "told-foiled", name="Oswin")


async def test_one_that_could_never_serve_is_refused(table):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    refused = await table.slash(table.two, "attack", target="Ogre", fallback="Borin")
    assert_refused(refused, "target-self")
    assert (await table.row()).schedule.early == {}
