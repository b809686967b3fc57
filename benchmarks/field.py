"""What a large map adds to an action and to a forecast: `python -m benchmarks.field`.

All times are of CPU. Drawing is measured by `benchmarks.board`.
"""

import asyncio
import time
from itertools import count
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from typing import get_args

from benchmarks.population import GM, entrants
from bot.caller import Caller, FightRef
from bot.fights.transaction import FightTransaction
from bot.fights.write_path import Fights
from bot.storage.database import Database
from rules.actions import options
from rules.dice import RandomDice
from rules.engine import Command, apply
from rules.field import grid
from rules.forecast.trial import Trial, simulate
from rules.gm.commands import Add, Begin, SetMap
from rules.model.battle_map import BattleMap, Door
from rules.model.commands import Attack, Run, Stride
from rules.model.fight import Fight
from rules.model.house import SERVER_DEFAULTS
from rules.model.values import Mode
from rules.orders.commands import if_legal

SIDE, WALLS, FIGHTERS = 60, 2_000, 20
ACTIONS, RUNS = 200, 40
_ROOM = 10  # squares
STARTS = {"in one room": ("U22:V29", "AC22:AD29"), "66 m apart": ("L28:P33", "AS28:AW33")}


def dungeon(starts: tuple[str, str]) -> BattleMap:
    """Rooms with a wide way through each wall, a few doors, and pillars for the other segments."""
    rng, walls, doors = Random(0), [], []
    for line in range(_ROOM, SIDE, _ROOM):
        for start in range(0, SIDE, _ROOM):
            for turned in (False, True):
                gap = start + rng.randint(1, _ROOM - 4)
                for n in range(start, start + _ROOM):
                    piece = (n, line, n + 1, line) if turned else (line, n, line, n + 1)
                    if not gap <= n < gap + 3:
                        walls.append(piece)
                    elif n == gap and rng.random() < 0.2:
                        doors.append(Door(line=piece))
    pieces: list[tuple[float, ...]] = [*walls]
    while len(pieces) < WALLS:
        x, y = rng.uniform(0, SIDE), rng.uniform(0, SIDE)
        corners = [(x + dx * 0.2, y + dy * 0.2) for dx, dy in _OCTAGON]
        pieces += [(*corners[n - 1], *corner) for n, corner in enumerate(corners)]
    rows = ["".join(rng.choices("." * 22 + "~~+", k=SIDE)) for _ in range(SIDE)]
    return BattleMap(rows=rows, walls=pieces[:WALLS], doors=doors, starts=starts)


_OCTAGON = ((-1, -2), (1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1))


def _opening(battle_map: BattleMap | None, *, endless: bool) -> list[Command]:
    joining = [Add(fighter=entrant) for entrant in entrants(FIGHTERS, endless=endless)]
    return [*([SetMap(map=battle_map)] if battle_map else []), *joining]


def _next_action(fight: Fight, rng: Random) -> Command:
    """On a map each has its move: a blow that closes in, or is followed by one; or else a run."""
    called = fight.find(fight.turn)
    assert called is not None
    foes = options.foes(fight, called)
    if fight.map is None:
        return Attack(by=called.name, target=rng.choice(foes).name)
    for foe in rng.sample(foes, 3):
        for move in (Stride(cover=True, after=True), Stride()):
            blow = Attack(by=called.name, target=foe.name, move=move)
            if if_legal(fight, called, blow):
                return blow
    return Run(by=called.name, toward=rng.choice(foes).name)


def _script(battle_map: BattleMap | None) -> list[Command]:
    """Worked out beforehand, so that choosing is not timed."""
    rng, dice, fight = Random(0), RandomDice(0), Fight(house=SERVER_DEFAULTS)
    played = [*_opening(battle_map, endless=True), Begin()]
    for command in played:
        fight, _ = apply(fight, command, dice)
    for _ in range(ACTIONS):
        played.append(_next_action(fight, rng))
        fight, _ = apply(fight, played[-1], dice)
    return played


async def action_seconds(battle_map: BattleMap | None) -> list[float]:
    """Of each action, through the write path and SQLite."""

    async def play(transaction: FightTransaction, command: Command) -> None:
        transaction.play(command)

    def gm() -> Caller:
        place = {"guild_id": 1, "channel_id": 1}
        return Caller(user_id=GM, request_id=next(requests), language="en", now=0, **place)

    script, requests, laps = _script(battle_map), count(1), []
    grid.forget()
    with TemporaryDirectory() as folder:
        database = await Database.open(f"sqlite:///{Path(folder) / 'bench.db'}")
        fights = Fights(database, RandomDice(0))
        opened = await fights.open(gm(), None, Fight(house=SERVER_DEFAULTS))
        assert opened is not None
        for command in script:
            started = time.process_time()
            await fights.change(gm(), FightRef(opened.fight_id), play, command)
            laps.append(time.process_time() - started)
        await database.close()
    return laps[-ACTIONS:]


def forecast_seconds(battle_map: BattleMap | None, mode: Mode) -> tuple[float, float]:
    """For one run, and the rounds that it lasts."""
    fight = Fight(mode=mode, house=SERVER_DEFAULTS)
    for command in _opening(battle_map, endless=False):
        fight, _ = apply(fight, command, RandomDice(0))
    grid.forget()
    started = time.process_time()
    tally = simulate(Trial(fight), range(RUNS))
    return (time.process_time() - started) / RUNS, tally.rounds


def main() -> None:
    battle_map = dungeon(STARTS["66 m apart"])
    print(f"{SIDE} x {SIDE} squares, {WALLS} wall segments, {FIGHTERS} fighters")
    bare, mapped = (asyncio.run(action_seconds(each)) for each in (None, battle_map))
    print(
        f"an action: {1000 * mean(mapped):.1f} ms against {1000 * mean(bare):.1f} ms, "
        f"{mean(mapped) / mean(bare):.1f} times (target: 2); slowest {1000 * max(mapped):.0f} ms"
    )
    for mode in get_args(Mode):
        short, few = forecast_seconds(None, mode)
        print(f"a {mode} forecast with no map: {1000 * short:.0f} ms a run of {few:.1f} rounds")
        for name, starts in STARTS.items():
            long, many = forecast_seconds(dungeon(starts), mode)
            print(
                f"  {name}: {1000 * long:.0f} ms a run of {many:.1f} rounds, "
                f"{long / short:.1f} times (target: 3)"
            )


if __name__ == "__main__":
    main()
