"""Targets that are said to be alike have the same odds."""

from itertools import pairwise

import pytest

from rules.copying import replace
from rules.model.commands import Use
from rules.model.viewer import PUBLIC
from rules.odds import odds
from rules.odds.likeness import likenesses
from rules.orders import likely
from rules.refusal import Refusal
from rules.visibility.view import view
from tests.rules.strategies import play_through


def turns_with_secret_foes(mode, seeds):
    """Views of random fights, in which most of the called fighter's foes are made secret."""
    for seed in seeds:
        for played in play_through(seed, mode, 30, tactical=seed % 2 == 1)[8::3]:
            fight = played.after
            if actor := fight.find(fight.turn):
                fighters = tuple(
                    replace(f, secret=f.side != actor.side and (rank + seed) % 7 > 0)
                    for rank, f in enumerate(fight.fighters)
                )
                seen = view(replace(fight, fighters=fighters), PUBLIC)
                if (called := seen.find(actor.name)) and called.details:
                    yield seen, called.details


def nameless_odds(seen, actor, target):
    commands = [likely.attack(seen, actor, target, blows) for blows in (1, 2)]
    commands += [
        Use(by=actor.name, ability=a.name, targets=(target,)) for a in actor.sheet.abilities
    ]
    for command in commands:
        try:
            yield repr(odds(seen, command)).replace(repr(target), "target")
        except Refusal as refusal:
            yield refusal.reason


@pytest.mark.parametrize("mode", ["classic", "combo"])
def test_alike_targets_have_the_same_odds(mode):
    compared = 0
    for seen, actor in turns_with_secret_foes(mode, range(30)):
        alike = likenesses(seen, actor)
        for one, other in pairwise(sorted(alike, key=lambda name: repr(alike[name]))):
            if alike[one] == alike[other]:
                compared += 1
                assert [*nameless_odds(seen, actor, one)] == [*nameless_odds(seen, actor, other)]
    assert compared > 5
