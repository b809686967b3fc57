"""Automatic play, queued doors, undo and corrections on a map, through the real bot."""

import pytest

from rules.gm.commands import Paint, SetMap
from rules.model.battle_map import BattleMap
from rules.model.commands import Attack
from tests.support.gm import gm
from tests.support.messages.catalogue import says
from tests.support.messages.reading import said
from tests.support.table import controls

BRUTE = {"hp": 137, "agility": 1, "intelligence": 1}
CHASM = BattleMap(rows=["..." + "#" + "..."] * 3)
PLAIN = BattleMap(rows=["." * 8] * 3)


async def on_map(table, battle_map, foes, hero="Borin", **places):
    await table.set_up(hero, foes=foes, begin=False)
    await table.gm_plays(SetMap(map=battle_map, places=places))
    await table.slash(table.gm, "init begin")


@pytest.mark.parametrize("lurker", [False, True])
async def test_play_pauses_when_nobody_can_reach_anybody(table, lurker):
    ghost = [("Ghost", {**BRUTE, "agility": 20, "hidden": True, "auto": True})] * lurker
    foes = [("Brute", {**BRUTE, "auto": True}), *ghost]
    await on_map(table, CHASM, foes, Borin="A1", Brute="G3")
    await table.slash(table.one, "pass")
    assert says(table.told, "prompt-stalemate")
    assert "Ghost" not in table.told
    assert (table.pinged(), (await table.fight()).turn) == ({table.gm.id}, "Brute")
    await table.restart()
    await table.gm_plays(Paint(squares="D1:D3", ground="open"))
    assert not says(table.told, "prompt-stalemate")
    assert (await table.fighter("Brute")).at != "G3"


async def test_told_to_carry_on_play_does_not_pause_again_for_the_same_stalemate(table):
    await on_map(table, CHASM, [("Brute", {**BRUTE, "auto": True})], Borin="A1", Brute="G3")
    await table.slash(table.one, "pass")
    await table.press(table.gm, "Carry on")
    await table.slash(table.one, "pass")
    fight = await table.fight()
    assert (fight.clock.round, fight.turn) == (3, "Borin")


async def test_undo_takes_back_a_move_and_the_automatic_moves_that_followed(table):
    await on_map(table, PLAIN, [("Brute", {**BRUTE, "auto": True})], Borin="A1", Brute="H1")
    before = await table.fight()
    await table.slash(table.one, "pass")
    assert (await table.fighter("Brute")).at == "B1"
    await table.slash(table.gm, "gm undo")
    assert await table.fight() == before


async def test_a_parting_blow_is_corrected_apart_and_the_move_stands(table):
    foes = [("Brute", BRUTE), ("Guard", BRUTE)]
    await on_map(table, PLAIN, foes, Borin="B1", Guard="A1", Brute="E1")
    whole = (await table.fighter("Borin")).hp
    await table.gm_plays(Attack(by="Borin", target="Brute"))
    assert (await table.fighter("Borin")).hp < whole
    previews = await gm(table, "correct", entry=(await table.row()).last_entry)
    raise AssertionError(said(previews), controls(previews.response))
