"""What must hold of any fight, in either mode."""

import pytest
from hypothesis import given
from pydantic import TypeAdapter

from bot.text.narration import narrate
from bot.text.refusals import explain
from bot.text.verdicts import story_cards
from bot.text.words import LANGUAGES, Words
from rules import rounds
from rules.copying import replace
from rules.dice import RandomDice, ScriptedDice
from rules.engine import apply
from rules.field import places
from rules.model.combo.events import Declared, Moved, Ranked
from rules.model.commands import FighterCommand
from rules.model.events import Event, HealthChanged, Rolled, seen
from rules.model.fight import Fight
from rules.model.gm_events import EffectLifted, SheetEvent
from rules.model.sheet import Ability, names_of
from rules.model.triggers import Trigger
from rules.model.viewer import GM, PUBLIC, Viewer
from rules.orders import tactics
from rules.refusal import Refusal
from rules.visibility.view import view
from tests.rules.strategies import COMMAND, SEEDS, play_through, seeded

pytestmark = [
    pytest.mark.parametrize("mode", ["classic", "combo"]),
    pytest.mark.parametrize("on_map", [False, True], ids=["no map", "map"]),
]

FIGHT = TypeAdapter(Fight)
EVENTS = {kind: TypeAdapter(cls) for kind, cls in Event.kinds.items()}


def any_fight(seed, mode, on_map):
    return play_through(seed, mode, on_map=on_map, tactical=seed % 3 != 1)


def reloaded(adapter, value):
    return adapter.validate_json(adapter.dump_json(value))


def players(fight):
    seats = [fighter.seat for fighter in fight.fighters if fighter.seat is not None]
    return [PUBLIC, *(Viewer(seats=frozenset({seat})) for seat in seats[:1])]


@seeded(60)
@given(seed=SEEDS)
def test_play_stops_only_for_a_decision_or_for_the_gm(mode, on_map, seed):
    for step in any_fight(seed, mode, on_map):
        fight = step.after
        standing = [fighter for fighter in fight.fighters if fighter.standing]
        if fight.turn:
            assert fight.find(fight.turn).standing
        elif fight.begun and not fight.decided:
            for fighter in standing:
                assert any(a.effect.skip and a.turns_left is None for a in fighter.effects)
        assert all(0 <= f.hp <= f.sheet.hp and f.mana >= 0 for f in fight.fighters)
        assert set(fight.clock.interrupted) <= set(fight.clock.waiting)
        for fighter in fight.fighters:
            assert set(fighter.wielding) <= set(names_of(fighter.weapons(fight.house)))
        if fight.turn and any(isinstance(event, Declared) for event in step.events):
            assert fight.clock.calls > step.before.clock.calls


@seeded(30)
@given(seed=SEEDS)
def test_a_refusal_draws_no_die_and_is_foreseen_by_the_check(mode, on_map, seed):
    for step in any_fight(seed, mode, on_map):
        if step.refusal:
            assert step.faces == {}
            assert all(explain(step.refusal, Words(language)) for language in LANGUAGES)
        if isinstance(step.command, FighterCommand):
            actor, foreseen = step.before.find(step.command.by), None
            try:
                rounds.check(view(step.before, GM), actor, step.command)
            except Refusal as refusal:
                foreseen = refusal.reason
            assert foreseen == (step.refusal and step.refusal.reason)


@seeded(15)
@given(seed=SEEDS)
def test_a_fight_saved_and_loaded_at_every_step_plays_the_same(mode, on_map, seed):
    played = any_fight(seed, mode, on_map)
    fight = played[0].before
    for step in played:
        fight, command = reloaded(FIGHT, fight), reloaded(COMMAND, step.command)
        if step.refusal:
            with pytest.raises(Refusal):
                apply(fight, command, ScriptedDice({}))
        else:
            fight, events = apply(fight, command, ScriptedDice(step.faces))
            assert tuple(reloaded(EVENTS[event.kind], event) for event in events) == step.events
        assert fight == step.after


@seeded(25)
@given(seed=SEEDS)
def test_automatic_play_is_always_legal(mode, on_map, seed):
    for step in any_fight(seed, mode, on_map):
        fight = step.after
        if actor := fight.find(fight.turn):
            own = GM if actor.seat is None else Viewer(seats=frozenset({actor.seat}))
            shown = view(fight, own)
            choice = tactics.choose(shown, shown.find(actor.name).details)
            _, events = apply(fight, choice, RandomDice(seed))
            assert events


@seeded(15)
@given(seed=SEEDS)
def test_every_event_is_told_in_both_languages(mode, on_map, seed):
    for step in any_fight(seed, mode, on_map):
        for language in LANGUAGES:
            told = narrate(seen(step.events, GM), Words(language))
            assert bool(told) == bool(step.events)
            assert len(narrate(seen(step.events, PUBLIC), Words(language))) <= len(told)
            for viewer in (GM, PUBLIC):
                cards = story_cards(seen(step.events, viewer), Words(language))
                assert all(card.lines for card in cards)


@seeded(25)
@given(seed=SEEDS)
def test_players_never_learn_a_secret(mode, on_map, seed):
    for step in any_fight(seed, mode, on_map):
        fight = step.after
        unseen = {f.name for f in fight.fighters if not PUBLIC.sees(f)}
        all_along = {
            f.name for f in step.before.fighters if f.name in unseen and not PUBLIC.sees(f)
        }
        all_along -= {event.who.name for event in step.events if event.kind == "revealed"}
        for viewer in players(fight):
            shown, events = view(fight, viewer), seen(step.events, viewer)
            assert not [name for name in unseen if name in repr(shown)]
            assert not [name for name in all_along if name in repr(events)]
            for fighter in shown.fighters:
                if fight.find(fighter.name).secret and not fighter.mine:
                    assert (fighter.details, fighter.pool, fighter.health.hp) == (None,) * 3
                if fighter.declaration and not fighter.mine:
                    assert fighter.declaration.combo is None
                    assert not fight.find(fighter.name).concealed
            of_others = seen(step.events, PUBLIC)
            assert not [event for event in of_others if betrays_numbers(event)]
        if getattr(step.command, "do", "") == "test" and step.command.secret:
            assert (fight, seen(step.events, players(fight)[-1])) == (step.before, ())


def with_more_secrets(fight, command):
    """Each secret fighter has a breath that is recharging, and a wrath that triggers unlock."""
    breath = Ability(name="Breath", kind="skill", recharge=50)
    wrath = Ability(name="Wrath", kind="skill", locked=True)
    whens = ("is_hit", "hits", {"every": 1})
    triggers = [Trigger(when=when, do=[{"unlock": "Wrath"}]) for when in whens]

    def altered(fighter):
        if not fighter.secret or getattr(command, "target", None) == fighter.name:
            return fighter
        sheet = fighter.sheet
        more = {
            "abilities": (*sheet.abilities, breath, wrath),
            "triggers": (*sheet.triggers, *triggers),
        }
        recharging = (*fighter.recharging, "Breath")
        return replace(fighter, sheet=sheet.model_copy(update=more), recharging=recharging)

    return replace(fight, fighters=tuple(map(altered, fight.fighters)))


class SameRecharges(RandomDice):
    """So that one more recharge shifts no other die."""

    def roll(self, purpose, sides):
        return 30 if purpose == "recharge" else super().roll(purpose, sides)


@seeded(10)
@given(seed=SEEDS)
def test_a_secret_fighters_recharges_and_triggers_leave_no_trace(mode, on_map, seed):
    for step in play_through(seed, mode, on_map=on_map, tactical=True):
        if step.refusal:
            continue
        fights = (step.before, with_more_secrets(step.before, step.command))
        outcomes = (apply(fight, step.command, SameRecharges(seed)) for fight in fights)
        one, other = ((view(after, PUBLIC), seen(events, PUBLIC)) for after, events in outcomes)
        assert one == other


@seeded(10)
@given(seed=SEEDS)
def test_whoever_is_out_takes_no_part_and_only_foes_notice(mode, on_map, seed):
    for fight in (step.after for step in play_through(seed, mode, on_map=on_map, tactical=True)):
        for fighter in fight.fighters:
            if fighter.out:
                assert not any((fighter.at, fighter.effects, fighter.hidden, fighter.stance))
                assert fighter.name not in (fight.turn, *(plan.by for plan in fight.plans))
            assert fighter.hidden or not (fighter.noticed_by or fighter.spotted)
            if fight.begun:
                assert all(fight.find(name).side != fighter.side for name in fighter.noticed_by)
        assert all(fight.find(guard).standing for guard, _ in fight.guards)
        if on_map and fight.map:
            assert all(bool(fighter.at) != fighter.gone for fighter in fight.fighters)
            squares = [fighter.at for fighter in fight.fighters if fighter.standing]
            assert len(set(squares)) == len(squares) or not places.room(fight)
            assert not {"drop", "solid"} & set(map(fight.map.ground, squares))


def betrays_numbers(event):
    match event:
        case Rolled(purpose="recharge"):
            return event.who.secret
        case Rolled():
            return event.who.secret and (event.roll, event.threshold, event.terms) != (
                None,
                None,
                (),
            )
        case HealthChanged():
            by_secret = event.by and event.by.secret and event.working
            numbers = event.health.hp is not None or getattr(event, "excess", 0)
            return by_secret or (event.who.secret and numbers)
        case SheetEvent():
            return event.who.secret
        case EffectLifted():
            return event.remainder is not None
        case Moved():
            return event.who.secret and event.metres is not None and event.to is None
        case Ranked():
            return any(r.who.secret and (r.pool, r.face) != (None, None) for r in event.ranks)
    return False
