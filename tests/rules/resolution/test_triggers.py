"""When triggers fire, in what order, and what they do: section 13 of the rules."""

import pytest
from pydantic import ValidationError

from rules import limits
from rules.forecast.trial import Trial, simulate
from rules.model.house import FORMAT_2_DEFAULTS
from rules.model.triggers import Trigger
from rules.refusal import Refusal
from tests.rules.arena import STUN, Arena, part

HOUSE = FORMAT_2_DEFAULTS.model_dump()
BOTH = pytest.mark.parametrize("mode", ["classic", "combo"])
IMP = {"name": "Imp", "hp": 3}
ASLEEP = {**STUN, "turns": None}


def arena(mode="classic", **keys):
    return Arena(mode, house=HOUSE, **keys)


def listed(*triggers):
    return [{"when": when, "do": do} for when, *do in triggers]


def having(*triggers, **fields):
    return {"triggers": listed(*triggers), **fields}


def say(text):
    return {"say": text}


def said(fight):
    return [event.text for event in fight.told("line_told")]


def test_they_wait_for_the_riposte_then_run_in_joining_order_and_as_listed():
    foe = having(({"hp_below": 100}, say("low")), ("is_hit", say("hit")))
    fight = arena(F=foe, H=having(("hits", say("hits"))))
    fight.dice(brace=[20], attack=[20], riposte=[10])
    fight.act("F", "brace")
    kinds = [event.kind for event in fight.act("H", "attack", target="F")]
    assert said(fight) == ["low", "hit", "hits"]
    assert "damaged" not in kinds[kinds.index("triggered") :]


def test_a_threshold_is_strict_fires_once_and_not_on_going_down():
    fight = arena(H={}, F=having(({"hp_below": 50}, say("a")), ({"hp_below": 10}, say("b"))))
    for change, lines in ((-25, ""), (-1, "a"), (20, "a"), (-20, "a"), (-50, "a"), (2, "ab")):
        fight.do("hp", target="F", change=change)
        assert said(fight) == list(lines)


def test_the_blow_that_downs_fires_down_alone_and_the_fight_waits_for_it():
    foe = having(("is_hit", say("hit")), ("down", {"summon": IMP, "count": 2}), hp=1)
    fight = arena(H={}, F=foe)
    fight.dice(attack=[20])
    fight.act("H", "attack", target="F")
    assert (said(fight), fight.told("decided")) == ([], [])
    assert fight.fight.order == ("H", "F", "Imp 1", "Imp 2")


def test_a_fall_fires_nothing():
    foe = having(("down", say("down")), at="B1")
    fight = arena(on={"rows": [".._"]}, H={"at": "A1"}, F=foe)
    fight.dice(manoeuvre=[20])
    fight.act("H", "manoeuvre", name="shove", target="F")
    assert (fight["F"].out, said(fight)) == ("fallen", [])


def test_they_fire_each_other_five_deep_at_most():
    def chain(**fields):
        steps = range(100, 20, -20)
        return having(
            *(({"hp_below": n}, {"damage": "10", "on": "other"}) for n in steps), **fields
        )

    fight = arena(H=chain(), F=chain())
    fight.dice(attack=[20])
    fight.act("H", "attack", target="F")
    assert [event.who.name for event in fight.told("triggered")] == ["F", "H", "F", "H", "F"]


def test_damage_by_a_trigger_earns_the_xp_and_ends_the_combo():
    fight = arena(
        "combo",
        H={"hp": 2, "xp_value": 4},
        H2={},
        F=having(("is_hit", {"damage": "2", "on": "other"})),
    )
    fight.dice(attack=[20, 20])
    fight.combo("H", part("attack", "F"), repeats=[{}])
    assert (len(fight.hits), fight["F"].xp) == (1, 4)


def test_outside_a_blow_the_other_is_whoever_caused_the_damage():
    fight = arena(H={}, F=having(({"hp_below": 100}, {"effect": {"name": "Curse"}, "on": "other"})))
    fight.do("effect", target="F", effect={"name": "Poison", "damage": "1"}, source="H")
    fight.act("H", "pass")
    assert [(active.name, active.source) for active in fight["H"].effects] == [("Curse", "F")]


@BOTH
def test_round_triggers_run_before_the_order_is_set_the_fights_own_first(mode):
    foes = {"F": having(({"every": 2}, say("F"))), "F2": having(({"round": 2}, say("F2")))}
    fight = arena(mode, H=having(({"round": 1}, say("H"))), **foes)
    fight.do("triggers", triggers=listed(({"round": 2}, say("fight"), {"summon": IMP})))
    fight.do("hp", target="F2", change=-50)
    fight.finish_round()
    assert "Imp 1" in fight.fight.order
    assert (fight["Imp 1"].side, bool(fight["Imp 1"].pool)) == ("foes", mode == "combo")
    for _ in range(2):
        fight.finish_round()
    assert said(fight) == ["H", "fight", "F", "F"]


def test_those_summoned_take_the_first_free_numbers_and_the_nearest_squares_that_are_left():
    foe = having(({"hp_below": 50}, {"summon": IMP, "count": 3}), at="D1", secret=True)
    fight = arena(on={"rows": ["....."]}, H={"at": "A1"}, F=foe, **{"Imp 2": {"at": "B1"}})
    fight.do("hp", target="F", change=-30)
    assert [(f.name, f.at, f.secret) for f in fight.fight.fighters[3:]] == [
        ("Imp 1", "C1", True),
        ("Imp 3", "E1", True),
    ]
    assert [event.count for event in fight.told("summons_failed")] == [1]


def test_summons_stop_at_the_limit_and_names_stay_within_theirs():
    many = {"summon": {**IMP, "name": "x" * limits.NAME}, "count": limits.FIGHTERS}
    fight = arena(H={}, F=having(({"round": 1}, many)))
    assert len(fight.fight.fighters) == limits.FIGHTERS
    assert max(len(fighter.name) for fighter in fight.fight.fighters) == limits.NAME


def test_one_summoned_by_a_parting_blow_does_not_share_the_movers_square():
    foe = having(("hits", {"summon": IMP, "at": "E1"}), at="A1")
    fight = arena(on={"rows": ["......"]}, H={"at": "B1"}, F=foe)
    fight.dice(attack=[20])
    fight.act("H", "move", to="E1")
    assert (fight["Imp 1"].at, fight["H"].at) == ("E1", "D1")


def test_summons_do_not_multiply_a_sheets_triggers_without_bound():
    chatty = {**IMP, **having(*[({"every": 1}, *[say("hi")] * 20)] * 10)}
    summons = ({"summon": chatty, "count": 90}, {"summon": IMP, "count": 2})
    fight = arena(H=having(({"round": 1}, *summons)), F={})
    # The summoner's sheet holds a copy too, and those with no trigger still come.
    assert [event.count for event in fight.told("summons_failed")] == [87]
    assert len(fight.fight.fighters) == 2 + 3 + 2


@pytest.mark.parametrize(
    ("reason", "state", "xp"), [("fled", "fled", 1), ("surrendered", "out", 4)]
)
def test_a_trigger_makes_it_flee_or_surrender(reason, state, xp):
    fight = arena(H={}, F=having(({"hp_below": 90}, {"out": reason}), xp_value=3))
    fight.dice(attack=[20])
    fight.act("H", "attack", target="F")
    assert (fight["F"].state, fight["H"].xp, fight.fight.winner) == (state, xp, "heroes")


@BOTH
def test_play_waits_for_the_gm_after_ten_idle_rounds_and_goes_on_from_there(mode):
    poison = {"name": "Poison", "damage": "1"}
    fight = arena(mode, H={}, F={})
    fight.do("effect", target="F", effect=poison)
    for name in ("F", "H"):
        fight.do("effect", target=name, effect={**STUN, "turns": 500})
    while fight.fight.turn:
        fight.do("skip")
    assert (fight.fight.clock.round, fight["F"].hp) == (11, 39)
    fight.do("end_effect", target="H", effect="Stun")
    assert (fight.fight.clock.round, fight.fight.turn, fight["F"].hp) == (12, "H", 39)


@BOTH
def test_a_sleep_that_triggers_renew_stops_play_even_with_no_limit_on_idle_rounds(mode):
    # Bounded by its hit points, so that a regression fails and does not hang.
    dozing = having(({"every": 1}, {"effect": {**STUN, "turns": 2}}, {"damage": "1"}), hp=500)
    fight = Arena(mode, house={**HOUSE, "idle_rounds": 0}, H=dozing, F=dozing)
    assert [event.rounds for event in fight.told("stalled")] == [limits.IDLE_ROUNDS]
    assert not fight.fight.turn
    assert not fight.fight.decided


@pytest.mark.parametrize(
    ("do", "round_", "turn"), [(say("snore"), 1, None), ({"summon": IMP}, 4, "Imp 1")]
)
def test_an_endless_sleep_waits_at_once_unless_a_trigger_can_change_things(do, round_, turn):
    fight = arena(H={}, F=having(({"round": 4}, do)))
    for name in ("F", "H"):
        fight.do("effect", target=name, effect=ASLEEP)
    fight.do("skip")
    assert (fight.fight.clock.round, fight.fight.turn) == (round_, turn)


def test_one_that_has_fired_stays_spent_when_the_gm_adds_another():
    first, second = ({"hp_below": 50}, say("first")), ({"hp_below": 60}, say("second"))
    fight = arena(H={}, F=having(first))
    fight.do("hp", target="F", change=-30)
    fight.do("triggers", target="F", triggers=listed(second, first))
    assert said(fight) == ["first", "second"]


def test_forecasts_play_them():
    def wins(*triggers):
        return simulate(Trial(arena(H={}, F=having(*triggers)).fight), range(20)).wins["heroes"]

    assert wins(({"every": 1}, {"heal": "50"})) == 0 < wins() < 1
    assert wins(({"round": 2}, {"out": "surrendered"})) == 1


@pytest.mark.parametrize(
    "trigger",
    [
        {"when": {"round": 1, "every": 2}, "do": [say("x")]},
        {"when": "down", "do": [{"say": "x", "damage": "1"}]},
        {"when": "down", "do": [{"say": "x", "count": 2}]},
        {"when": "down", "do": [{}]},
    ],
)
def test_a_trigger_says_one_thing_at_a_time(trigger):
    with pytest.raises(ValidationError, match="trigger-"):
        Trigger.model_validate(trigger)


@pytest.mark.parametrize("trigger", [("down", say("x")), ({"round": 2}, {"damage": "1"})])
def test_a_fights_own_only_summon_or_say_at_a_round(trigger):
    with pytest.raises(Refusal, match="fight-trigger"):
        arena(H={}, F={}).do("triggers", triggers=listed(trigger))


@pytest.mark.parametrize(("secret", "squares"), [(False, ("C1", "D1")), (True, ("D1", "C1"))])
def test_only_a_hidden_fighter_that_is_a_secret_gives_way_to_one_summoned(secret, squares):
    foe = having(({"round": 1}, {"summon": IMP}), at="B1")
    lurker = {"at": "C1", "hidden": True, "secret": secret}
    fight = arena(on={"rows": ["...."]}, H={"at": "A1"}, F=foe, F2=lurker)
    assert (fight["F2"].at, fight["Imp 1"].at) == squares


def test_losing_an_item_drops_its_unlocking_and_leaves_the_others_spent_or_not():
    wand = {"name": "Wand", "kind": "magic_item", "damage": "1", "locked": True}
    triggers = (
        ({"hp_below": 10}, {"unlock": "Wand"}),
        ({"hp_below": 90}, say("spent")),
        ({"hp_below": 50}, {"unlock": "Wand"}, say("waiting")),
    )
    fight = arena(H={}, F=having(*triggers, abilities=[wand]))
    fight.do("hp", target="F", change=-10)
    fight.do("take", target="F", item="Wand")
    assert [len(trigger.do) for trigger in fight["F"].sheet.triggers] == [1, 1]
    fight.do("hp", target="F", change=-20)
    assert said(fight) == ["spent", "waiting"]
