"""Odds with moves, cover, parting blows and areas, against every face through `apply`."""

from fractions import Fraction

import pytest

from rules.model.commands import Attack, Run, Stride, Use
from tests.rules.arena import BOW, Arena, part
from tests.rules.odds.test_odds import assert_matches_enumeration, blade, combo

PLAIN = {"rows": ["." * 8] * 3}
CUTS = [5, 30, 40, 45, 50, 60]


def fighter(square, hp=9, **fields):
    return {"at": square, "hp": hp, "weapons": [blade("1d3")], **fields}


def test_a_shot_that_steps_out_and_finds_its_target_in_cover():
    on = {"rows": [".#....", "....+.", "......"]}
    arena = Arena("classic", on=on, H=fighter("A1", weapons=[BOW]), F=fighter("F2"))
    found = assert_matches_enumeration(arena, Attack(by="H", target="F"), CUTS)
    assert found.any_hit == Fraction(30, 100)


@pytest.mark.parametrize("move", [None, Stride(to="H1", after=True)])
def test_a_blow_with_a_parting_blow_before_or_after_it(move):
    others = {"F": fighter("A1", hp=7), "G": fighter("E1")}
    arena = Arena("classic", on=PLAIN, H=fighter("B1", hp=7), **others)
    action = Attack(by="H", target="F" if move else "G", move=move)
    assert assert_matches_enumeration(arena, action, CUTS).toll("H").knock_out


def test_a_run_from_two_foes():
    arena = Arena("classic", on=PLAIN, H=fighter("B1", hp=13), F=fighter("A1"), G=fighter("A2"))
    assert_matches_enumeration(arena, Run(by="H", away=True), CUTS)


@pytest.mark.parametrize("shape", ["burst", "cone", "line"])
@pytest.mark.parametrize("guarded", [False, True])
def test_an_area_that_takes_a_friend(shape, guarded):
    area = {"shape": shape, "size": 10}
    fire = {"name": "Fire", "kind": "spell", "test": "magic", "damage": "1d3", "area": area}
    others = {"Hugo": fighter("D1", hp=2), "F": fighter("F1", hp=3, magic_resistance=30)}
    others |= {"G": fighter("A2")} if guarded else {}
    arena = Arena("classic", on=PLAIN, H=fighter("A1", abilities=[fire]), **others)
    action = Use(by="H", ability="Fire", at="E1", move=Stride(to="C1"))
    assert_matches_enumeration(arena, action, CUTS)


@pytest.mark.parametrize("moves", [[], [part("move")], [part("charge")]], ids=str)
def test_a_combo_that_pursues_moves_or_charges(moves):
    arena = Arena(on=PLAIN, H=fighter("A1"), F=fighter("E1", hp=12))
    arena.act("F", "pass")
    assert_matches_enumeration(
        arena, combo(part("attack", "F"), *moves, repeats=[{}]), [*sorted([35, *CUTS])]
    )


def test_an_ability_on_two_targets_closes_in_on_the_first():
    darts = {"name": "Darts", "kind": "spell", "damage": "1d3", "targets": 2, "range": 4}
    others = {"F": fighter("F1", hp=2), "G": fighter("E3", hp=3), "Guard": fighter("A2")}
    arena = Arena("classic", on=PLAIN, H=fighter("A1", abilities=[darts]), **others)
    assert_matches_enumeration(arena, Use(by="H", ability="Darts", targets=["F", "G"]), CUTS)
