"""The CPU time and the weight of the board: `python -m benchmarks.board`."""

import io
import math
import statistics
import time
from random import Random

from PIL import Image

from bot.pictures import board
from bot.sheets.ready_made import collection
from bot.text.words import FOES, HEROES
from rules.copying import replace
from rules.dice import RandomDice
from rules.engine import apply
from rules.gm.commands import Add, Begin, Entrant
from rules.model.battle_map import BattleMap
from rules.model.fight import Fight
from rules.model.fighter import ActiveEffect, Trail
from rules.model.house import SERVER_DEFAULTS
from rules.model.sheet import Effect
from rules.model.squares import squares_in, xy
from rules.model.viewer import PUBLIC
from rules.visibility.view import FightView, view

SIZES, DRAWS = (5, 10, 100), 200
TARGET_MS, TARGET_KB = 15, 150
BLOCKS, MAP_TARGET_MS, MAP_TARGET_KB = ("U21:AF27", "K11:AN30", "A1:BH60"), 25, 200
EFFECTS = [Effect(name=name) for name in ("Poison", "Saignement", "Hâte", "Étourdissement")]


def portrait(rng: Random) -> bytes:
    """Coloured noise, which is harder to compress than a face."""
    file = io.BytesIO()
    Image.frombytes("RGB", (32, 32), rng.randbytes(3 * 32 * 32)).resize((128, 128)).save(
        file, "JPEG"
    )
    return file.getvalue()


def line_up(count: int) -> Fight:
    """A combo fight of up to five players against secret monsters, each with its own portrait."""
    heroes, monsters = (list(collection(k, "fr").values()) for k in ("heroes", "monsters"))
    fight, players = Fight(mode="combo", house=SERVER_DEFAULTS), min(5, count // 2)
    for number in range(count):
        played = number < players
        sheets = heroes if played else monsters
        sheet = sheets[number % len(sheets)].sheet
        sheet = sheet.model_copy(update={"name": f"{sheet.name} {number}"})
        side, seat = (HEROES, number + 1) if played else (FOES, None)
        entrant = Entrant(side=side, sheet=sheet, seat=seat, secret=not played)
        fight, _ = apply(fight, Add(fighter=entrant), RandomDice(0))
    return apply(fight, Begin(), RandomDice(0))[0]


def shuffled(fight: Fight, rng: Random) -> FightView:
    """Everyone's health, pool, stance and effects change, and so does the turn."""
    fighters = tuple(
        replace(
            fighter,
            hp=rng.randint(1, fighter.sheet.hp),
            pool=rng.randint(0, 150),
            stance=rng.choice([None, "dodge", "brace"]),
            effects=tuple(
                ActiveEffect(effect=effect, turns_left=rng.randint(1, 5))
                for effect in rng.sample(EFFECTS, rng.randint(1, 2))
            ),
        )
        for fighter in fight.fighters
    )
    seen = view(replace(fight, fighters=fighters), PUBLIC)
    return replace(seen, turn=rng.choice(seen.order), round=rng.randint(1, 20))


def large_map(rng: Random) -> BattleMap:
    """60 by 60 squares of every ground, with 2,000 wall segments and 40 doors."""
    rows = ("".join(rng.choices(".~+_#", (80, 7, 6, 2, 5), k=60)) for _ in range(60))
    corners = [(rng.randrange(60), rng.randrange(60), rng.randrange(2)) for _ in range(2_040)]
    lines = [(x, y, x + across, y + 1 - across) for x, y, across in corners]
    doors = [{"line": line, "open": rng.random() < 0.5} for line in lines[2_000:]]
    return BattleMap.model_validate({"rows": tuple(rows), "walls": lines[:2_000], "doors": doors})


def scattered(seen: FightView, battle_map: BattleMap, block: str, rng: Random) -> FightView:
    """Everyone has just moved within the block, whose corners are held. One has cast an area."""
    squares = squares_in(block)
    places = [squares[0], squares[-1], *rng.sample(squares[1:-1], len(seen.fighters) - 2)]

    def near(square: str, reach: int) -> list[str]:
        return [other for other in squares if math.dist(xy(other), xy(square)) <= reach]

    fighters = []
    for fighter, at in zip(seen.fighters, places, strict=True):
        area = tuple(near(at, 2)) if at == places[2] else ()
        trail = Trail(origin=rng.choice(near(at, 4)), area=area)
        fighters.append(replace(fighter, at=at, trail=trail))
    return replace(seen, map=battle_map, fighters=tuple(fighters))


def measure(count: int, draws: int = DRAWS, block: str | None = None) -> str:
    """With a `block`, the fighters are within it on a large map."""
    rng, fight, battle_map = Random(count), line_up(count), large_map(Random(0))
    portraits = {fighter.name: portrait(rng) for fighter in fight.fighters}
    times, weights = [], []
    for _ in range(draws):
        seen = shuffled(fight, rng)
        if block:
            seen = scattered(seen, battle_map, block, rng)
        started = time.process_time()
        weights.append(len(board.draw(seen, portraits, "fr").data) / 1_000)
        times.append((time.process_time() - started) * 1_000)
    where = f" in {block} of a 60 x 60 map" if block else ""
    return (
        f"board of {count}{where}: {statistics.median(times):.1f} ms of CPU at the median, "
        f"{statistics.quantiles(times, n=20)[-1]:.1f} at the 95th percentile, "
        f"{times[0]:.0f} for the first; at most {max(weights):.0f} kB"
    )


if __name__ == "__main__":
    for size in SIZES:
        print(measure(size), f"(target: {TARGET_MS} ms, {TARGET_KB} kB)" * (size == 10))
    for block in BLOCKS:
        print(measure(20, block=block), f"(target: {MAP_TARGET_MS} ms, {MAP_TARGET_KB} kB)")
