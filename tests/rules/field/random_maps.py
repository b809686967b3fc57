"""Small maps with every kind of ground, and walls that graze corners and centres."""

from random import Random

from rules.field import bits
from rules.field.grid import grid_of
from rules.model.battle_map import SYMBOLS, BattleMap
from rules.model.commands import Goal
from rules.model.sheet import names_of
from rules.model.squares import square_at


def _line(rng, width, height):
    grain = rng.choice([1, 1, 1, 2, 10])
    x, y = (rng.randint(0, side * grain) for side in (width, height))
    dx, dy = (rng.randint(-2 * grain, 2 * grain) for _ in "xy")
    dx, dy = rng.choice([(dx, 0), (0, dy), (dx, dy)])
    return [n / grain for n in (x, y, x + dx, y + dy)]


def random_map(rng, most=9, narrowest=3):
    width, height = rng.randint(narrowest, most + 2), rng.randint(3, most)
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


class Furnisher:
    """Adds what a map brings to the commands of a seeded fight, from a source of its own."""

    def __init__(self, seed):
        self.rng = Random(f"map {seed}")

    def furnished(self, fight, command):
        """The command with moves and areas, or now and then one that only a map has. As JSON."""
        rng, step = self.rng, command.model_dump()
        if step["do"] == "add":
            self._equip(fight, step["fighter"])
        if not fight.begun:
            return step
        if rng.random() < (0.08 if fight.map else 0.5):
            return self._gm_step(fight)
        if step["do"] == "effect":
            step["effect"] = self._hobbling(step["effect"])
        if "by" not in step or fight.map is None:
            return step
        if rng.random() < 0.1:
            return {"by": step["by"], "do": "move", **self._goal(fight)}
        if fight.map.doors and rng.random() < 0.15:
            return {"by": step["by"], "do": "door", **self._door(fight)}
        for part in (step.get("base", step), *step.get("complements", ())):
            if part.get("action") == "move" and not part.keys() & Goal.model_fields.keys():
                part |= self._goal(fight)
            if part.get("targets") and rng.random() < 0.4:
                part |= {"targets": [], "at": self._square(fight)}
        if step["do"] not in ("combo", "move", "door", "surrender") and rng.random() < 0.4:
            step["move"] = {**self._goal(fight), "after": rng.random() < 0.4}
        return step

    def _equip(self, fight, entrant):
        rng, sheet = self.rng, entrant["sheet"]
        if fight.map and rng.random() < 0.7:
            grid = grid_of(fight.map)
            entrant["at"] = grid.name(rng.choice(list(bits.members(grid.footing))))
        for means in (*sheet["weapons"], *sheet["abilities"]):
            means["range"] = rng.choice([None, None, 4, 8])
            means["effect"] = means["effect"] and self._hobbling(means["effect"])
        for ability in sheet["abilities"]:
            area = {"shape": rng.choice(["burst", "cone", "line"]), "size": rng.choice([2, 4, 8])}
            ability["area"] = rng.choice([None, area])

    def _hobbling(self, effect):
        slowed = {**effect, "modifiers": {"speed": self.rng.choice([-99, -3, 4])}}
        return self.rng.choice([effect, slowed, {**effect, "name": "Held"}])

    def _square(self, fight):
        """Seldom off the map."""
        sides = (fight.map.width, fight.map.height) if fight.map else (3, 3)
        return square_at(*(self.rng.randrange(side + (self.rng.random() < 0.1)) for side in sides))

    def _someone(self, fight):
        return self.rng.choice(names_of(fight.fighters) or ["Personne"])

    def _goal(self, fight):
        named = {self.rng.choice(["toward", "away"]): self._someone(fight)}
        to = {"to": self._square(fight)}
        return self.rng.choice([{}, named, named, to, to, {"away": True}, {"cover": True}])

    def _door(self, fight):
        doors = len(fight.map.doors) if fight.map else 0
        return {"door": self.rng.randint(0, doors), "open": self.rng.random() < 0.6}

    def _gm_step(self, fight):
        rng, block = self.rng, f"{self._square(fight)}:{self._square(fight)}"
        places = {self._someone(fight): "A1"} if rng.random() < 0.3 else {}
        laid = {"do": "map", "map": random_map(rng), "places": places}
        steps = [
            laid,
            {"do": "map", "map": None},
            {"do": "place", "target": self._someone(fight), "at": self._square(fight)},
            {"do": "paint", "squares": block, "ground": rng.choice(list(SYMBOLS))},
            {"do": "set_door", **self._door(fight)},
        ]
        return rng.choices(steps, [1, 0.5, 4, 3, 2])[0] if fight.map else laid
