"""Any fight that went through the write path replays, from its export, to the same state."""

import json
from contextlib import suppress
from itertools import count
from random import Random
from typing import get_args

import pytest
from typer.testing import CliRunner

from bot.caller import Caller, FightRef
from bot.cli import app
from bot.fights.history import corrections, undo
from bot.fights.history.full_log import FullLog
from bot.fights.play import operations
from bot.fights.write_path import Fights
from bot.reports import story
from bot.scenarios import document
from bot.scenarios.export import export
from bot.scenarios.replay import replay
from bot.storage.database import Database
from bot.storage.fights import fight_rows
from rules.dice import RandomDice
from rules.gm.commands import Add, Begin, SetMap, SetScene
from rules.model.fight import Fight, Scene
from rules.model.house import HouseRules
from rules.model.values import Terrain
from rules.refusal import Refusal
from tests.rules.field.random_maps import Furnisher, random_map
from tests.rules.strategies import COMMAND, next_command, random_effect, random_entrant

SEEDS = range(6)


def random_scene(rng):
    return Scene(terrain=rng.choice(get_args(Terrain)), auto_flee=rng.random() < 0.3)


async def random_move(transaction, rng, number, furnisher):
    def play(command):
        step = furnisher.furnished(transaction.fight, command) if furnisher else command
        transaction.play(COMMAND.validate_python(step))

    draw, fight, last = rng.random(), transaction.fight, transaction.row.last_entry
    if furnisher and not fight.map and len(fight.fighters) >= furnisher.rng.choice([0, 2, 3]):
        transaction.play(SetMap(map=random_map(furnisher.rng)))
    elif draw < 0.1:
        await undo.undo(transaction)
    elif draw < 0.15:
        transaction.play(SetScene(scene=random_scene(rng)))
    elif draw < 0.25 and fight.begun:
        entry = rng.randint(max(1, last - 5), last)
        planned = rng.choice(await corrections.previews(transaction, entry))
        await corrections.correct(transaction, planned.number, planned.digest, planned.action)
    elif fight.begun or draw >= 0.7:
        play(next_command(rng, fight, number))
        if not transaction.fight.scene.refereed:  # no GM can turn their fight into a duel
            raise Refusal("gm-only")
    elif len(fight.fighters) > 2:
        transaction.play(Begin(instigator=rng.choice([None, fight.fighters[0].name])))
    else:
        carried = {"wounds": rng.choice([0, 2]), "character": number, "auto": rng.random() < 0.3}
        play(Add(fighter=random_entrant(rng, number).model_copy(update=carried)))


@pytest.mark.parametrize("mode", ["classic", "combo"])
@pytest.mark.parametrize("on_map", [False, True], ids=["no map", "map"])
@pytest.mark.parametrize("seed", SEEDS)
async def test_an_exported_fight_replays_to_the_same_state(
    database_url, tmp_path, seed, mode, on_map
):
    rng, requests = Random(f"{seed}{mode}"), count(1)
    furnisher = Furnisher(seed) if on_map else None
    database = await Database.open(database_url)
    fights = Fights(database, RandomDice(seed))

    def gm():
        return Caller(
            user_id=1, guild_id=1, channel_id=1, request_id=next(requests), language="en", now=0
        )

    async def state():
        async with database.read() as connection:
            return (await fight_rows.latest_in(connection, 1)).fight

    try:
        house = HouseRules(
            critical_success=rng.randint(0, 20), zone_effects={"head": random_effect(rng)}
        )
        opened = await fights.open(
            gm(), None, Fight(mode=mode, house=house, scene=random_scene(rng))
        )
        for number in range(1, 60):
            with suppress(Refusal):
                await fights.change(
                    gm(), FightRef(opened.fight_id), random_move, rng, number, furnisher
                )
        if seed % 2:
            await fights.change(gm(), FightRef(opened.fight_id), operations.end)
        full_log, final = FullLog(database, gm()), await state()
        file, told = export(await full_log.played()), await full_log.story()
    finally:
        await database.close()

    played = replay(document.read(file))
    assert played.fight == final
    assert not played.unused_dice
    assert not any(isinstance(step, Refusal) for step in played.steps)
    (path := tmp_path / "fight.json").write_bytes(file)
    printed = json.loads(CliRunner().invoke(app, ["replay", str(path), "--json"]).stdout)
    assert {name: f["hp"] for name, f in printed["fighters"].items()} == {
        fighter.name: fighter.hp for fighter in final.fighters
    }
    assert b"## Round 1" in story.written(told, "markdown", "fr")
    assert all(0 <= share <= 1 for line in told.recap.health for share in line.known)
