"""Automatic play, queued doors, undo and corrections on a map, through the real bot."""

import pytest

from rules.gm.commands import Paint, SetDoor, SetMap
from rules.model.battle_map import BattleMap
from rules.model.commands import Attack
from tests.support.campaign import offered
from tests.support.gm import gm, replayed
from tests.support.messages.catalogue import says
from tests.support.messages.reading import said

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
    foes = [("Brute", BRUTE), ("Guard", {**BRUTE, "damage": "1d6"})]
    await on_map(table, PLAIN, foes, Borin="B1", Guard="A1", Brute="E1")
    whole = (await table.fighter("Borin")).hp
    await table.gm_plays(Attack(by="Borin", target="Brute"))
    assert (await table.fighter("Borin")).hp < whole
    menu = (await gm(table, "correct", entry=(await table.row()).last_entry)).response
    parting, blow = offered(menu)
    assert ("Guard attacks" in parting, "Borin attacks" in blow) == (True, True)
    preview = await table.choose(table.gm, menu, parting)
    await table.press(table.gm, "Correct", preview.response)
    fight = await table.fight()
    assert (fight.find("Borin").hp, fight.find("Borin").at) == (whole, "D1")
    assert fight.find("Brute").hp < BRUTE["hp"]
    preview = await gm(table, "correct", entry=(await table.row()).last_entry - 1)
    assert says(said(preview), "correction-lost-move", name="Borin")
    assert await replayed(table) == fight


@pytest.mark.parametrize("opened_meanwhile", [False, True])
async def test_a_queued_door_comes_before_the_queued_action(table, opened_meanwhile):
    walled = BattleMap(rows=["...."], doors=[{"line": [1, 0, 1, 1]}])
    await on_map(table, walled, [("Brute", {**BRUTE, "agility": 200})], Borin="A1", Brute="D1")
    await table.slash(table.one, "brace")
    own = (await table.slash(table.one, "orders next")).response
    await table.press(table.one, "Move", own)
    await table.press(table.one, "🚪 Open", table.messages(viewer=table.one)[-1])
    queued = (await table.row()).schedule.early["Borin"]
    assert [step[0].do for step in queued.steps()] == ["door", "brace"]
    if opened_meanwhile:
        await table.gm_plays(SetDoor(door=0, open=True))
    await table.slash(table.gm, "pass")
    fight = await table.fight()
    assert (fight.map.doors[0].open, fight.find("Borin").stance) == (True, "brace")


@pytest.mark.parametrize(
    ("text", "warned"), [("if a foe is adjacent: keep away", True), ("hold position", False)]
)
async def test_an_order_that_moves_away_warns_of_the_parting_blow(table, text, warned):
    await on_map(table, PLAIN, [("Brute", BRUTE)], Borin="A1", Brute="H1")
    told = said(await table.slash(table.one, "orders write", text=text))
    assert text.split(": ")[-1] in told
    assert bool(says(told, "standing-parting-blow")) == warned
