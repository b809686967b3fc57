"""What must hold of any orders in any fight."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

from rules.actions.use import is_free
from rules.dice import RandomDice
from rules.engine import apply
from rules.model.combo.parts import Combo
from rules.model.combo.plan import targets_named
from rules.model.viewer import GM, Viewer
from rules.orders import tactics
from rules.orders.commands import carry_on, default_action
from rules.orders.decision import decide
from rules.orders.parts import Orders
from rules.visibility.view import view
from tests.rules.orders.random_orders import random_orders, with_moves
from tests.rules.strategies import SEEDS, play_through, random_sheet, seeded

pytestmark = [
    pytest.mark.parametrize("mode", ["classic", "combo"]),
    pytest.mark.parametrize("on_map", [False, True], ids=["no map", "map"]),
]


def decisions(seed, mode, on_map):
    """Each fight that awaits a fighter, and that fighter."""
    fights = (step.after for step in play_through(seed, mode, on_map=on_map) if not step.refusal)
    return [(fight, fight.find(fight.turn)) for fight in fights if fight.turn]


def as_seen_by_its_owner(fight, actor):
    shown = view(fight, GM if actor.seat is None else Viewer(seats=frozenset({actor.seat})))
    return shown, shown.find(actor.name).details


def aimed_at(command):
    if isinstance(command, Combo):
        return targets_named(command)
    return [command.target] if command.do == "attack" else getattr(command, "targets", ())


@seeded(20)
@given(seed=SEEDS)
def test_whatever_is_chosen_is_legal_and_spares_hidden_foes(mode, on_map, seed):
    rng = Random(seed)
    for fight, actor in decisions(seed, mode, on_map):
        shown, seen = as_seen_by_its_owner(fight, actor)
        orders = with_moves(rng, fight, random_orders(rng, fight, actor))
        assert Orders.model_validate_json(orders.model_dump_json()) == orders
        tactic = rng.choice(list(tactics.TACTICS.values()))
        always = [default_action(shown, seen), tactics.choose(shown, seen, tactic)]
        perhaps = [decide(orders, shown, seen), carry_on(shown, seen)]
        for command in [*always, *filter(None, perhaps)]:
            assert apply(fight, command, RandomDice(seed))[1]
            targets = filter(None, map(fight.find, aimed_at(command)))  # an area may name a square
            assert not [f for f in targets if f.hidden and f.side != actor.side]


@seeded(15)
@given(seed=SEEDS)
def test_no_free_ability_comes_twice_in_a_turn(mode, on_map, seed):
    rng = Random(seed)
    for fight, actor in decisions(seed, mode, on_map):
        orders = rng.choice([random_orders(rng, fight, actor), tactics.TACTICS["balanced"]])
        lenient = replace(fight, house=fight.house.model_copy(update={"free_uses_per_turn": 10}))
        used = []
        while lenient.turn and lenient.clock.calls == fight.clock.calls:
            command = decide(orders, view(lenient, GM), lenient.find(actor.name))
            if command is None or not is_free(actor, command):
                break
            once = command.door if command.do == "door" else command.ability
            assert once not in used
            used.append(once)
            lenient, _ = apply(lenient, command, RandomDice(seed))


def with_other_secrets(rng, fight):
    """Other sheets behind the same health words, and one more foe lying in wait."""

    def changed(fighter):
        if not fighter.secret or fighter.name == fight.turn:
            return fighter
        sheet = random_sheet(rng, fighter.name).model_copy(update={"hp": 100})
        alike = (replace(fighter, sheet=sheet, hp=hp, mana=0) for hp in range(101))
        return rng.choice([f for f in alike if f.health.word == fighter.health.word])

    lurker = replace(
        fight.fighters[0], sheet=random_sheet(rng, "Lurker"), side="foes", seat=None, hidden=True
    )
    return replace(fight, fighters=(*map(changed, fight.fighters), lurker))


@seeded(15)
@given(seed=SEEDS)
def test_secrets_do_not_change_what_a_player_s_orders_choose(mode, on_map, seed):
    rng = Random(seed)
    for fight, actor in decisions(seed, mode, on_map):
        if actor.seat is not None:
            other = with_other_secrets(rng, fight)
            for orders in (random_orders(rng, other, actor), tactics.TACTICS["aggressive"]):
                here, there = (as_seen_by_its_owner(each, actor) for each in (fight, other))
                assert decide(orders, *here) == decide(orders, *there)
