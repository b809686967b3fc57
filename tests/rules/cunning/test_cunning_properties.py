"""What must hold of the cunning tactic in any fight."""

import os
import subprocess
import sys
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from rules.cunning import choice, judging
from rules.dice import RandomDice
from rules.engine import apply
from rules.forecast.trial import Trial, simulate
from rules.model.viewer import GM, viewer_of
from rules.orders.decision import decide
from rules.orders.tactics import TACTICS
from rules.visibility.view import view
from tests.rules.arena import BOW, Arena, part
from tests.rules.orders.test_orders_properties import with_other_secrets
from tests.rules.strategies import play_through, random_sheet

MODES = pytest.mark.parametrize("mode", ["classic", "combo"])
MAPS = pytest.mark.parametrize("on_map", [False, True], ids=["no map", "map"])
CUNNING = partial(decide, TACTICS["cunning"])


def decisions(seeds, mode, on_map, most=6):
    for seed in seeds:
        steps = play_through(seed, mode, on_map=on_map)
        fights = [step.after for step in steps if not step.refusal and step.after.turn]
        yield from fights[:: 1 + len(fights) // most]


def chosen(fight, viewer=None):
    actor = fight.find(fight.turn)
    return choice.choose(view(fight, viewer or viewer_of(actor)), actor)


@MODES
@MAPS
def test_its_choice_is_legal(mode, on_map):
    commands = [(fight, chosen(fight)) for fight in decisions(range(3), mode, on_map)]
    assert any(command for _, command in commands)
    for fight, command in commands:
        assert command is None or apply(fight, command, RandomDice(0))[1]


@MODES
@MAPS
def test_even_in_the_gms_view_no_secret_changes_its_choice(mode, on_map):
    for fight in decisions(range(10, 12), mode, on_map):
        actor, rng = fight.find(fight.turn), Random(0)
        others = with_other_secrets(rng, fight).fighters
        kept = (old if old.side == actor.side else new for old, new in zip(fight.fighters, others))  # noqa: B905
        lurker = replace(
            actor, sheet=random_sheet(rng, "Lurker"), side="others", hidden=True, noticed_by=()
        )
        assert chosen(replace(fight, fighters=(*kept, lurker)), GM) == chosen(fight, GM)


def test_it_does_not_know_which_spell_a_foe_has_declared():
    spells = [
        {"name": "Doom", "kind": "spell", "damage": "500"},
        {"name": "Spark", "kind": "spell", "damage": "1"},
    ]
    beliefs = []
    for spell in ("Doom", "Spark"):
        arena = Arena(F={}, H={"abilities": spells, "seat": 1})
        arena.combo("H", part("use", ability=spell, targets=["F"]))
        beliefs.append(choice.belief.of(view(arena.fight, GM), arena["F"]))
    assert beliefs[0] == beliefs[1]
    assert beliefs[0].heard["H"].action == "magic"


_A_FIGHT = """
from bot.sheets.ready_made import collection
from rules.forecast.trial import Trial, simulate
from rules.gm.commands import Entrant
from rules.model.battle_map import BattleMap
from rules.model.fight import Fight
from rules.model.house import SERVER_DEFAULTS
from rules.orders import tactics

def aloud(view, actor):
    print(command := tactics.choose(view, actor, tactics.TACTICS["cunning"]))
    return command

sheets = [hero.sheet for hero in collection("heroes", "en").values()]
entrants = tuple(Entrant(side="AB"[n % 2], sheet=sheet) for n, sheet in enumerate(sheets))
fight = Fight(mode="combo", house=SERVER_DEFAULTS, map=BattleMap(rows=["..+...+.."] * 5))
choosers = {sheet.name: aloud for sheet in sheets}
simulate(Trial(fight, choosers=choosers, reinforcements=entrants, most_rounds=2), range(1))
"""


def test_the_hash_seed_changes_no_choice():
    printed = {
        subprocess.check_output(
            [sys.executable, "-c", _A_FIGHT], env=os.environ | {"PYTHONHASHSEED": seed}, text=True
        )
        for seed in ("1", "2")
    }
    assert len(printed) == 1
    assert "target=" in printed.pop()


@MODES
def test_a_hundred_fighters_with_fifty_abilities_take_no_more_plays(mode, monkeypatch):
    fire = {"kind": "spell", "damage": "2d6", "area": {"shape": "burst", "size": 6}}
    abilities = [{"name": f"Fire {n}", **fire} for n in range(50)]
    crowd = {f"{'HF'[n % 2]}{n}": {"modifiers": {}} for n in range(99)}
    arena = Arena(mode, on={"rows": ["." * 16] * 12}, **crowd, H={"abilities": abilities})
    plays, rehearse = [], judging.rehearse
    monkeypatch.setattr(judging, "rehearse", lambda *args: plays.append(args) or rehearse(*args))
    actor = replace(arena["H"], pool=9)
    assert choice.choose(view(arena.fight, GM), actor)
    assert 0 < len(plays) <= choice.MOST_PLAYS // 3


@MODES
@pytest.mark.parametrize(
    "on",
    [
        None,
        {"rows": ["...+..#..+.."] * 2 + ["............"]},
        {
            "rows": ["." * 8] * 3,
            "walls": [[4, 0, 4, 1], [4, 2, 4, 3]],
            "doors": [{"line": [4, 1, 4, 2]}],
        },
    ],
    ids=["no map", "cover", "a closed door"],
)
def test_two_wary_sides_still_finish_their_fight(mode, on):
    mend = {"name": "Mend", "kind": "skill", "heal": "6"}
    wary = {"hp": 14, "agility": 90, "weapons": [BOW], "abilities": [mend]}
    left, right = ({"at": "A1"}, {"at": "H1"}) if on else ({}, {})
    arena = Arena(
        mode, scene={"hiding_places": True}, on=on, H=wary | left | {"seat": 1}, F=wary | right
    )
    trial = Trial(arena.fight, choosers=dict.fromkeys("HF", CUNNING), most_rounds=60)
    assert not simulate(trial, range(1)).stopped
