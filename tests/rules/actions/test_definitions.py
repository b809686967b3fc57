from typing import get_args

import pytest
from hypothesis import given

from rules import actions, rounds
from rules.action_names import KNOWN_MANOEUVRES, NAMED_MANOEUVRES
from rules.dice import RandomDice
from rules.engine import apply
from rules.model.combo.parts import Base
from rules.model.commands import Action
from rules.model.viewer import viewer_of
from rules.visibility.view import view
from tests.rules.arena import BOW, SWORD, Arena
from tests.rules.strategies import playthroughs, seeded


def tags(union, field):
    return {
        tag for kind in get_args(union) for tag in get_args(kind.model_fields[field].annotation)
    }


def test_every_command_and_base_action_has_one_definition():
    assert set(actions.CLASSIC) == tags(Action, "do") - {"manoeuvre"} | set(NAMED_MANOEUVRES)
    assert set(actions.COMBO) == tags(get_args(Base)[0], "action") | set(KNOWN_MANOEUVRES)


@pytest.mark.parametrize("mode", ["classic", "combo"])
def test_every_legal_action_can_be_played(mode):
    played = set()

    @seeded(12)
    @given(playthroughs(mode))
    def check(steps):
        for fight in (step.after for step in steps[::4] if step.after.turn):
            actor = fight.find(fight.turn)
            for command in rounds.legal_actions(view(fight, viewer_of(actor)), actor):
                apply(fight, command, RandomDice(0))
                played.add(actions.name_of(command))

    check()
    assert played == set(actions.CLASSIC) - {"move", "door", "hide"}  # which need a map


def test_what_the_pool_cannot_pay_for_is_not_legal():
    slow = {"agility": 0, "intelligence": 0, "modifiers": {}, "weapons": [SWORD, BOW]}
    fight = Arena("combo", house={"pool_die": 1}, H=slow, F={})
    legal = {command.do for command in rounds.legal_actions(fight.fight, fight["H"])}
    assert legal == {"attack", "dodge", "pass", "surrender"}
