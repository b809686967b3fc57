"""Odds copy a fight piece by piece. A new piece of state must not be left behind unnoticed."""

from dataclasses import make_dataclass

import pytest

from rules.dice import ScriptedDice
from rules.model.fight import Fight
from rules.odds import stage
from rules.resolution.mutable_fight import MutableFight


def test_a_field_that_is_neither_copied_nor_declared_blank_is_an_error():
    grown = make_dataclass("Grown", [("mode", str), ("plans", tuple, ()), ("map", object, None)])
    with pytest.raises(TypeError, match=r"\['map'\]"):
        stage.rebuilding(grown, blank="plans")(mode="classic")


def test_what_a_step_can_change_is_carried_to_the_next_step():
    """If this fails, carry the new attribute in `branching.World`, or list it as needless."""
    carried = {"roster", "plans", "acting", "guards"}
    needless = {"_fight", "_dice", "departed", "mode", "house", "scene", "clock", "next_mode"}
    needless |= {"agenda", "events", "reactions", "reaction_depth", "attacks"}
    needless |= {"hurt_by", "triggers"}  # for XP, and for the start of a round
    needless |= {"firings", "trigger_depth"}  # a step leaves no trigger waiting
    needless |= {"map"}  # only a door changes it, and nothing follows that
    assert set(vars(MutableFight(Fight(), ScriptedDice({})))) == carried | needless
