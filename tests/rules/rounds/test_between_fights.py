"""S3: outside a fight, an ability does to hit points, mana and uses what it does within one."""

from random import Random

from rules.copying import replace
from rules.dice import RandomDice
from rules.engine import apply
from rules.gm.commands import Begin
from rules.model.commands import Use
from rules.model.fight import FOES, HEROES, Fight
from rules.model.house import HouseRules
from rules.model.sheet import Sheet
from rules.resolution.arrivals import fresh
from rules.rounds import between_fights


def healer(spell):
    sheet = Sheet(name="Healer", hp=20, mana=9, agility=90, abilities=[spell])
    return replace(fresh(sheet, HEROES), hp=7)


def test_it_gives_what_a_turn_would_but_for_concentration_effects_and_xp():
    healed = set()
    for seed in range(60):
        random = Random(seed)
        spell = {
            "name": "Mend",
            "kind": random.choice(["spell", "item", "skill"]),
            "test": random.choice([None, "magic"]),
            "heal": random.choice(["1d4", "3d8+2"]),
            "effect": random.choice([None, {"name": "Calm", "turns": 2}]),
            "mana": random.randint(0, 9),
            "uses": random.choice([None, 1, 3]),
            "cooldown": random.randint(0, 2),
            "targets": 2,
        }
        house = HouseRules(failed_use_is_spent=random.random() < 0.5)
        ally = replace(fresh(Sheet(name="Ally", hp=15), HEROES), hp=random.randint(0, 14))
        foe = fresh(Sheet(name="Foe", hp=9, agility=1), FOES)
        targets = tuple(random.sample(["Healer", "Ally"], random.randint(0, 2)))
        command = Use(by="Healer", ability="Mend", targets=targets)

        fight = Fight(house=house, fighters=(healer(spell), ally, foe))
        fight, _ = apply(fight, Begin(), RandomDice(0))
        fight, _ = apply(fight, command, RandomDice(seed))
        present = (healer(spell | {"concentration": 3}), ally)
        after, _ = between_fights.use(present, command, house, RandomDice(seed))
        for was, now in zip(present, after, strict=True):
            there = fight.find(now.name)
            assert now == replace(was, hp=there.hp, mana=there.mana, spent=there.spent), seed
        healed.add(after[1].hp > ally.hp)
    assert healed == {True, False}
