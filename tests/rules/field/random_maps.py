"""Small maps with every kind of ground, and walls that graze corners and centres."""

from rules.model.battle_map import BattleMap


def _line(rng, width, height):
    grain = rng.choice([1, 1, 1, 2, 10])
    x, y = (rng.randint(0, side * grain) for side in (width, height))
    dx, dy = (rng.randint(-2 * grain, 2 * grain) for _ in "xy")
    dx, dy = rng.choice([(dx, 0), (0, dy), (dx, dy)])
    return [n / grain for n in (x, y, x + dx, y + dy)]


def random_map(rng, most=9):
    width, height = rng.randint(1, most + 2), rng.randint(3, most)
    symbols = rng.choice(["." * 4 + "~+_#", "." * 14 + "~~++_#", "." * 8 + "+"])
    rows = ["".join(rng.choices(symbols, k=width)) for _ in range(height)]
    for y in rng.sample(range(height), 3):  # room for a few fighters
        rows[y] = "." + rows[y][1:]
    doors = [
        {"line": _line(rng, width, height), "open": rng.random() < 0.3}
        for _ in range(rng.choice([0, 1, 4]))
    ]
    walls = [_line(rng, width, height) for _ in range(rng.choice([0, 3, 10]))]
    return BattleMap(rows=rows, cell=rng.choice([1, 1.5, 2, 2]), walls=walls, doors=doors)
