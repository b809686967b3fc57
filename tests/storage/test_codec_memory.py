import json
from dataclasses import replace

import pytest

from bot.storage import codec
from bot.storage.errors import Unreadable
from rules.model.fight import Fight
from rules.model.fighter import Fighter
from rules.model.sheet import Armour, Sheet

AWKWARD = (',{"sheet":{', '],"departed":[', '"fighters":[{"sheet":{', "\\", "sheet")


def fighter(name, **sheet):
    return Fighter(sheet=Sheet(name=name, hp=9, **sheet), side=name, hp=9, mana=0)


def load(stored):
    return codec.load_fight(stored, codec.VERSION)


def test_only_the_fighters_that_changed_are_decoded_again():
    fight = Fight(fighters=(fighter("Aria"), fighter("Orc")))
    hurt = replace(fight, fighters=(fight.fighters[0], replace(fight.fighters[1], hp=2)))
    before, after = load(codec.dump_fight(fight)), load(codec.dump_fight(hurt))
    assert (before, after) == (fight, hurt)
    assert after.fighters[0] is before.fighters[0]


@pytest.mark.parametrize("present", [0, 1, len(AWKWARD)])
def test_names_that_look_like_the_layout_come_back_as_they_were(present):
    everyone = tuple(fighter(name, resistances=dict.fromkeys(AWKWARD, 1)) for name in AWKWARD)
    fight = Fight(fighters=everyone[:present], departed=everyone[present:])
    assert load(codec.dump_fight(fight)) == fight


def test_another_layout_of_the_same_json_is_read_too():
    fight = Fight(fighters=(fighter("Aria"), fighter("Orc")))
    assert load(json.dumps(json.loads(codec.dump_fight(fight)), indent=1)) == fight


def test_a_huge_fighter_is_not_kept_in_memory():
    fight = Fight(
        fighters=(
            fighter(
                "Golem",
                armour=[Armour(name='"' * 40, ac=1)] * 50,
                resistances={f"{n:040}": 1 for n in range(50)},
            ),
        )
    )
    first, second = (load(codec.dump_fight(fight)) for _ in range(2))
    assert first == second == fight
    assert first.fighters[0] is not second.fighters[0]


def test_damage_to_one_fighter_is_still_found():
    stored = codec.dump_fight(Fight(fighters=(fighter("Aria"), fighter("Orc"))))
    load(stored)
    with pytest.raises(Unreadable):
        load(stored.replace('"side":"Orc"', '"side":7'))
