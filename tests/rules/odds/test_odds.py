"""The odds against three oracles: icepool, every face through `apply`, and seeded play."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from math import sqrt

import pytest
from hypothesis import given
from icepool import d

from rules.dice import RandomDice
from rules.engine import apply
from rules.model.commands import (
    Attack,
    Dodge,
    FighterCommand,
    ManoeuvreCommand,
    Pass,
    Use,
    plain_command,
)
from rules.model.events import Damaged
from rules.model.sheet import Armour
from rules.model.viewer import GM, Viewer
from rules.odds import odds, spread
from rules.refusal import Refusal
from rules.visibility.view import view
from tests.rules.arena import BOW, Arena, part
from tests.rules.strategies import COMMAND, play_through, playthroughs, seeded

PLAYER = Viewer(seats=frozenset({1}))
MAIL = [{"name": "Mail", "zone": "head", "ac": 30}]
FIRE = {"name": "Fire", "kind": "spell", "test": "magic", "damage": "1d4", "targets": 100}


def blade(damage, name="Sword"):
    return {"name": name, "kind": "one_handed", "damage": damage}


def combo(base, *complements, by="H", **keys):
    fields = {"do": "combo", "by": by, "base": base, "complements": complements, **keys}
    return COMMAND.validate_python(fields)


def of(arena, action, viewer=GM):
    return odds(view(arena.fight, viewer), action)


def every_ending(fight, command, cuts):
    """Each way through `apply`, with its chance. The d100s between two cuts count as one face."""
    bands = [(high, Fraction(high - low, 100)) for low, high in pairwise([0, *cuts, 100])]
    waiting = [()]

    class Dice:
        def __init__(self, taken):
            self.taken, self.drawn, self.chance = taken, 0, Fraction(1)

        def roll(self, purpose, sides):
            if purpose == "pool":
                return 1
            even = [(face, Fraction(1, sides)) for face in range(1, sides + 1)]
            faces = bands if sides == 100 else even
            if self.drawn == len(self.taken):
                waiting.extend((*self.taken, index) for index in range(1, len(faces)))
                self.taken += (0,)
            face, chance = faces[self.taken[self.drawn]]
            self.drawn, self.chance = self.drawn + 1, self.chance * chance
            return face

    while waiting:
        dice = Dice(waiting.pop())
        after, events = apply(fight, command, dice)
        yield dice.chance, after, [event for event in events if isinstance(event, Damaged)]


def assert_matches_enumeration(arena, action, cuts):
    found, damage, down, hit = of(arena, action), Counter(), Counter(), 0
    for chance, after, wounds in every_ending(arena.fight, action, cuts):
        hit += chance * any(w.cause == "blow" and w.by.name == action.by for w in wounds)
        for wound in wounds:
            damage[wound.who.name] += chance * wound.amount
        down.update({f.name: chance for f in after.fighters if not f.standing})
    assert found.gaps == set()
    assert {toll.name: toll.damage for toll in found.tolls} == damage
    assert {toll.name: toll.knock_out for toll in found.tolls if toll.knock_out} == down
    assert down
    assert (found.any_hit or 0) == hit
    return found


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("3d6+2", 3 @ d(6) + 2),
        ("(2d6-7)*1d4", (2 @ d(6) - 7) * d(4)),
        ("1d20/1d3-1d%", d(20) // d(3) - d(100)),
        ("20d100", 20 @ d(100)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_dice_have_icepools_distribution(text, die):
    assert spread.of_dice(text).ways == dict(die.items())


def test_an_aimed_blow_under_house_rules_agrees_with_icepool():
    house = {"critical_success": 12, "bonus_divisor": 20, "aim_head": 5}
    hero = {"weapons": [blade("2d6-5")], "strength": 64, "dexterity": 71}
    arena = Arena("classic", house=house, H=hero, F={"hp": 9, "armour": MAIL, "weapons": [BOW]})
    multiplier = d(100).map(lambda roll: 3 if roll <= 12 else int(roll <= 64 + 10))
    damage = multiplier * (d(100) > 30) * (2 @ d(6) - 5 + 3).clip(0, None)
    found = of(arena, Attack(by="H", target="F", aim="head"))
    (blow,) = found.attempts
    assert (blow.test, blow.critical) == (Fraction(74, 100), Fraction(12, 100))
    assert blow.success == found.any_hit == Fraction(74 * 70, 100**2)
    assert blow.on_zone == blow.success * Fraction(71 - 5 - 30, 100)
    assert found.damage == damage.mean()
    assert found.toll("F").knock_out == damage.probability(">=", 9)


def test_repeats_that_move_on_from_a_fallen_target_agree_with_every_face():
    arena = Arena(H={"weapons": [blade("1d2")]}, F={"hp": 7}, G={"hp": 13})
    for name in "GF":
        arena.act(name, "pass")
    action = combo(part("attack", "F"), repeats=[{}, {}])
    found = assert_matches_enumeration(arena, action, [5, 20, 30, 40, 50])
    assert [blow.success * 100 for blow in found.attempts] == [50, 40, 30]
    assert found.attempts[1].made < 1


def test_two_weapons_against_a_counter_agree_with_every_face():
    hero = {"weapons": [blade("1d2"), blade("1d3", "Axe")], "wielding": ["Sword", "Axe"]}
    arena = Arena(H=hero, F={"hp": 13, "armour": MAIL})
    arena.combo("F", part("counter", "H"))
    found = assert_matches_enumeration(arena, combo(part("two_weapons", "F")), [5, 25, 30, 35, 65])
    assert found.countered == Fraction(65, 100)


def test_a_brace_and_its_riposte_agree_with_every_face():
    arena = Arena("classic", F={"hp": 3}, H={"hp": 5, "weapons": [blade("1d6")]})
    arena.dice(brace=[40])
    arena.do("brace", by="F")
    found = assert_matches_enumeration(arena, Attack(by="H", target="F"), [5, 33, 50])
    assert found.toll("H").knock_out > 0


def test_a_spell_on_several_targets_one_of_whom_counters_agrees_with_every_face():
    arena = Arena(H={"abilities": [FIRE]}, F={"hp": 3, "magic_resistance": 20}, G={"hp": 4})
    arena.combo("G", part("counter"))
    arena.act("F", "pass")
    found = assert_matches_enumeration(
        arena, Use(by="H", ability="Fire", targets=("F", "G")), [5, 20, 50]
    )
    assert [(a.made * 100, a.success * 100) for a in found.attempts] == [(50, 40), (50, 50)]


def test_a_ritual_has_odds_in_its_last_round_only():
    for turns, damage in ((1, Fraction(3, 2)), (2, 0)):
        arena = Arena(H={"abilities": [FIRE | {"concentration": turns}]}, F={})
        assert of(arena, combo(part("ritual", ability="Fire", targets=["F"]))).damage == damage


def test_healing_one_who_is_down():
    cure = {"name": "Cure", "kind": "spell", "test": "magic", "heal": "1d6"}
    arena = Arena("classic", H={"abilities": [cure]}, Hurt={}, F={})
    arena.do("hp", target="Hurt", change=-50)
    found = of(arena, Use(by="H", ability="Cure", targets=("Hurt",)))
    assert (found.healing, found.toll("Hurt").knock_out) == (Fraction(7, 4), None)


@pytest.mark.parametrize(
    ("scene", "action", "percent"),
    [
        ({}, Dodge(by="H"), 60),
        ({}, plain_command("H", "brace"), 50),
        ({"terrain": "flat"}, plain_command("H", "flee"), 95),
        ({"terrain": "impassable"}, plain_command("H", "flee"), 0),
        ({"auto_flee": True}, plain_command("H", "flee"), 100),
    ],
)
@pytest.mark.parametrize("mode", ["classic", "combo"])
def test_defences_and_flight_whoevers_turn_it_is(mode, scene, action, percent):
    arena = Arena(mode, scene=scene, F={}, H={"agility": 70}, G={})
    assert [attempt.success * 100 for attempt in of(arena, action).attempts] == [percent]


def test_a_counter_is_better_against_the_foe_attended_to():
    action = combo(part("counter"), part("mode", name="defensive"), attention={"F": 2})
    found = of(Arena(H={}, F={}, G={}), action)
    assert [(a.target, a.success * 100) for a in found.attempts] == [(None, 60), ("F", 70)]


def test_the_gms_edge_serves_the_first_test_only():
    arena = Arena(H={}, F={})
    arena.do("edge", target="H", modifier=25)
    found = of(arena, combo(part("attack", "F"), repeats=[{}]))
    assert [blow.success * 100 for blow in found.attempts] == [75, 40]


def test_a_dodging_target_cannot_be_hit():
    arena = Arena("classic", F={}, H={})
    arena.dice(dodge=[40])
    arena.do("dodge", by="F")
    assert of(arena, Attack(by="H", target="F")).any_hit == 0


def test_a_player_is_told_what_is_left_out():
    arena = Arena(H={"seat": 1}, F={"secret": True, "armour": MAIL, "hp": 5})
    arena.combo("F", part("counter"))
    attack = Attack(by="H", target="F")
    mine, gms = of(arena, attack, PLAYER), of(arena, attack)
    assert (mine.any_hit, mine.toll("F").knock_out) == (Fraction(1, 2), None)
    assert mine.gaps == {"defences", "counters"}
    assert (gms.any_hit, gms.gaps) == (Fraction(1, 2) ** 2 * Fraction(7, 10), set())
    with pytest.raises(Refusal, match="odds-of-a-secret"):
        of(arena, Attack(by="F", target="H"), PLAYER)


def test_a_hidden_target_is_refused_as_one_that_does_not_exist():
    arena = Arena("classic", H={"seat": 1}, F={"hidden": True}, G={})
    with pytest.raises(Refusal, match="no-such-fighter"):
        of(arena, Attack(by="H", target="F"), PLAYER)


def fighter_commands(played):
    return [p for p in played if isinstance(p.command, FighterCommand) and not p.refusal]


@pytest.mark.parametrize("mode", ["classic", "combo"])
def test_whatever_can_be_played_has_odds_that_keep_secrets(mode):
    def with_other_secrets(fighter):
        armour = (Armour(name="Plate", ac=60),)
        sheet = fighter.sheet.model_copy(update={"armour": armour, "agility": 3, "weapons": ()})
        return replace(fighter, sheet=sheet) if fighter.secret and fighter.seat is None else fighter

    @seeded(20)
    @given(playthroughs(mode))
    def check(played):
        for step in fighter_commands(played):
            fight, action = step.before, step.command
            found = odds(view(fight, GM), action)
            assert found.gaps == set()
            assert all(0 <= a.success <= 1 and 0 < a.made <= 1 for a in found.attempts)
            if (seat := fight.find(action.by).seat) is not None:
                other = replace(fight, fighters=tuple(map(with_other_secrets, fight.fighters)))
                seen, other_seen = (
                    view(f, Viewer(seats=frozenset({seat}))) for f in (fight, other)
                )
                assert answer(seen, action) == answer(other_seen, action)

    check()


def answer(seen, action):
    try:
        return odds(seen, action)
    except Refusal as refusal:  # It named an ally that the GM hides.
        return refusal.reason


def test_expected_damage_agrees_with_seeded_play():
    steps = [p for seed in range(8) for p in fighter_commands(play_through(seed, "classic"))]
    blows = [p for p in steps if isinstance(p.command, Attack | Use) and p.before.mode == "classic"]
    assert len(blows) >= 20
    dice, runs = RandomDice(1), 300
    for step in blows[:30]:
        tolls = odds(view(step.before, GM), step.command).tolls
        wounds = (apply(step.before, step.command, dice)[1] for _ in range(runs))
        dealt = [
            sum(
                e.amount
                for e in events
                if isinstance(e, Damaged) and e.cause in ("blow", "ability")
            )
            for events in wounds
        ]
        mean = sum(dealt) / runs
        error = sqrt(sum((amount - mean) ** 2 for amount in dealt)) / runs
        expected = sum(toll.damage for toll in tolls if toll.name in targets(step.command, tolls))
        assert abs(expected - mean) <= 4 * error + 0.05


def targets(command, tolls):
    """A riposte is not the action's damage."""
    return [command.target] if isinstance(command, Attack) else [toll.name for toll in tolls]


def crowd(damage):
    hero = {
        "weapons": [blade(damage), blade(damage, "Axe")],
        "wielding": ["Sword", "Axe"],
        "modifiers": {"combo_cost": -1000},
        "abilities": [FIRE | {"damage": damage}],
    }
    return Arena(H=hero, **{f"F{n}": {"armour": MAIL, "magic_resistance": 10} for n in range(99)})


def test_figures_are_left_out_rather_than_worked_at_for_ever():
    six = combo(part("two_weapons", "F0"), repeats=[{}, {}])
    everyone = Use(by="H", ability="Fire", targets=[f"F{n}" for n in range(99)])
    ordinary, huge = crowd("1d8"), crowd("100d1000")
    assert of(ordinary, six).gaps == of(ordinary, everyone).gaps == set()
    for action, attempts in ((six, 6), (everyone, 99)):
        found = of(huge, action)
        assert (found.gaps, found.damage, len(found.attempts)) == ({"amounts"}, None, attempts)
        assert found.toll("F0").knock_out is None
    endless = combo(part("two_weapons", "F0"), repeats=[{"target": f"F{n}"} for n in range(50)])
    assert of(ordinary, endless).gaps == {"everything"}
    assert of(ordinary, Pass(by="H")).attempts == ()


def boss(hp, *triggers, **fields):
    return {"hp": hp, "triggers": [{"when": when, "do": do} for when, *do in triggers], **fields}


def test_a_phase_that_starts_between_two_blows_agrees_with_every_face():
    evasive = {"effect": {"name": "Evasive", "modifiers": {"ac": 90}}}
    twice, hero = combo(part("attack", "F"), repeats=[{}]), {"weapons": [blade("1d4")]}
    plain = of(Arena(H=hero, F=boss(13)), twice)
    arena = Arena(H=hero, F=boss(13, ({"hp_below": 50}, evasive)))
    arena.act("F", "pass")
    found = assert_matches_enumeration(arena, twice, (5, 40, 50, 90, 95))
    assert found.toll("F").knock_out < plain.toll("F").knock_out - Fraction(1, 10)


@pytest.mark.parametrize(
    "triggers",
    [
        [("is_hit", {"damage": "1d3", "on": "other"})],
        [({"hp_below": 40}, {"out": "fled"}), ({"hp_below": 70}, {"heal": "1d2"})],
        [("down", {"heal": "1d3"}), ({"hp_below": 20}, {"damage": "1d4", "on": "other"})],
        [("down", {"damage": "1d6", "on": "other"})],
    ],
    ids=["thorns", "two thresholds", "it rises once", "it bursts"],
)
def test_triggers_agree_with_every_face(triggers):
    arena = Arena(H={"hp": 3, "weapons": [blade("1d2")]}, F=boss(10, *triggers))
    arena.act("F", "pass")
    assert_matches_enumeration(arena, combo(part("attack", "F"), repeats=[{}]), (5, 40, 50, 95))


def test_a_repeat_that_moves_on_to_one_just_summoned_counts_its_damage():
    arena = Arena(
        H={"weapons": [blade("1d2")]}, F=boss(6, ("down", {"summon": {"name": "Imp", "hp": 99}}))
    )
    arena.act("F", "pass")
    found = assert_matches_enumeration(
        arena, combo(part("attack", "F"), repeats=[{}]), (5, 30, 40, 50, 95)
    )
    assert found.toll("Imp 1").damage > 0


def test_a_save_for_half_and_a_weakness_agree_with_every_face():
    fire = {"name": "Fire", "kind": "spell", "test": "magic", "damage": "1d6", "element": "fire"}
    fire |= {"targets": 2, "save": {"test": "agility", "half": True}}
    foes = {"F": {"hp": 5, "agility": 30}, "F2": {"hp": 9, "weaknesses": ["Fire"]}}
    arena = Arena("classic", H={"abilities": [fire]}, **foes)
    use = Use(by="H", ability="Fire", targets=("F", "F2"))
    found = assert_matches_enumeration(arena, use, (5, 30, 50, 95))
    assert [attempt.success for attempt in found.attempts] == [Fraction(35, 100), Fraction(1, 4)]


def test_a_secret_fighters_triggers_change_no_odds_of_a_players():
    thorns = ("is_hit", {"damage": "9", "on": "other"})
    attack, player = Attack(by="H", target="F"), Viewer(seats=frozenset({1}))
    arenas = [Arena("classic", H={"seat": 1}, F=boss(99, *t, secret=True)) for t in ([], [thorns])]
    assert of(arenas[0], attack, player) == of(arenas[1], attack, player)
    assert of(arenas[1], attack).toll("H").damage == Fraction(9, 2)


def test_an_answer_to_an_ability_on_several_is_said_to_be_left_out():
    blast = {"name": "Blast", "kind": "spell", "damage": "3", "targets": 2}
    bursts = boss(3, ("down", {"damage": "2", "on": "other"}))
    arena = Arena("classic", H={"abilities": [blast]}, F=bursts, F2={})
    assert of(arena, Use(by="H", ability="Blast", targets=("F", "F2"))).gaps == {"triggers"}
    assert of(arena, Use(by="H", ability="Blast", targets=("F",))).toll("H").damage == 2


@pytest.mark.parametrize("mode", ["classic", "combo"])
def test_a_shove_over_an_edge_a_guard_and_hiding(mode):
    fighters = {"H": {"at": "B1"}, "H2": {"at": "A1"}, "F": {"at": "C1", "strength": 30}}
    arena = Arena(mode, on={"rows": ["..._"]}, **fighters)
    shove = of(arena, ManoeuvreCommand(by="H", name="shove", target="F"))
    assert shove.attempts[0].success == shove.toll("F").knock_out == Fraction(35, 100)
    guard = of(arena, ManoeuvreCommand(by="H", name="guard", target="H2"))
    assert [(a.name, a.success) for a in guard.attempts] == [("guard", Fraction(1, 2))]
    arena = Arena(mode, scene={"hiding_places": True}, H={"agility": 70}, F={})
    assert of(arena, ManoeuvreCommand(by="H", name="hide")).attempts[0].success == Fraction(7, 10)


def test_the_odds_of_a_blow_at_a_guarded_foe_are_against_its_guard():
    arena = Arena("classic", F={"armour": [{"name": "Mail", "ac": 40}]}, H={}, F2={})
    arena.act("F", "manoeuvre", name="guard", target="F2")
    (blow,) = of(arena, Attack(by="H", target="F2")).attempts
    assert (blow.target, blow.success) == ("F", Fraction(3, 10))
