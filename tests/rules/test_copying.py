from dataclasses import dataclass
from functools import cached_property

import pytest

from rules.copying import replace
from rules.model.commands import Attack
from rules.model.fight import Clock
from rules.model.fighter import Fighter
from rules.model.sheet import Sheet


def test_a_misspelt_field_is_refused():
    assert replace(Clock(calls=3), round=2) == Clock(calls=3, round=2)
    with pytest.raises(TypeError, match="rounds"):
        replace(Clock(), rounds=2)
    with pytest.raises(TypeError, match="targets"):
        Attack(by="H", target="F").model_copy(update={"targets": ("G",)})


@pytest.mark.parametrize("slots", [False, True])
def test_a_copy_is_checked_like_the_original(slots):
    @dataclass(frozen=True, slots=slots)
    class Positive:
        number: int

        def __post_init__(self):
            if self.number < 1:
                raise ValueError("not positive")

    assert replace(Positive(1), number=2) == Positive(2)
    with pytest.raises(ValueError, match="not positive"):
        replace(Positive(1), number=0)


def test_a_copy_does_not_keep_what_the_original_had_worked_out():
    @dataclass(frozen=True)
    class Doubled:
        number: int

        @cached_property
        def twice(self):
            return 2 * self.number

    first = Doubled(1)
    assert (first.twice, replace(first, number=5).twice) == (2, 10)


def test_a_copy_of_a_fighter_works_out_its_name_and_state_again():
    orc = Fighter(sheet=Sheet(name="Orc", hp=5), side="foes", hp=5, mana=0)
    ogre = replace(orc, hp=0, sheet=Sheet(name="Ogre", hp=5))
    assert (orc.name, orc.state, orc.standing) == ("Orc", "standing", True)
    assert (ogre.name, ogre.state, ogre.standing) == ("Ogre", "down", False)
    with pytest.raises(TypeError, match="health"):
        replace(orc, health=0)
