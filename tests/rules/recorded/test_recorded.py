import json
import lzma

import pytest

from bot.storage import codec
from rules.dice import RandomDice
from rules.engine import apply
from rules.refusal import Refusal
from tests.rules.recorded.record import FIGHTS, FILE, MODES, digest, outcome


def replayed(recorded):
    version, dice, outcomes = recorded["version"], RandomDice(recorded["seed"]), []
    fight = codec.FIGHT.load(recorded["opening"], version)
    for stored in recorded["commands"]:
        try:
            fight, events = apply(fight, codec.COMMAND.load(stored, version), dice)
        except Refusal as refusal:
            outcomes.append(outcome((), refusal))
        else:
            outcomes.append(outcome(events, None))
    return digest(outcomes, fight)


@pytest.mark.parametrize("mode", MODES)
def test_recorded_fights_have_the_same_events_and_refusals(mode):
    with lzma.open(FILE, "rt") as lines:
        fights = [each for each in map(json.loads, lines) if each["mode"] == mode]
    assert len(fights) == FIGHTS
    assert [each["seed"] for each in fights if replayed(each) != each["digest"]] == []
