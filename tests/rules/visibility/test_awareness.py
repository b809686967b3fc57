"""Who has noticed whom: section 11 of the rules."""

import pytest

from rules.model.events import seen
from rules.model.house import FORMAT_2_DEFAULTS
from rules.model.viewer import PUBLIC
from rules.refusal import Refusal
from rules.visibility.view import view
from tests.rules.arena import BOW, STUN, Arena, part

HOUSE = FORMAT_2_DEFAULTS.model_dump()
HIDDEN = {"hidden": True}
BOTH = pytest.mark.parametrize("mode", ["classic", "combo"])


def arena(mode="classic", **keys):
    return Arena(mode, house=HOUSE, **keys)


def test_a_repeat_is_a_sneak_attack_on_each_foe_still_unaware():
    fight = arena("combo", H=HIDDEN, F={}, F2={}, F3={})
    fight.combo("H", part("attack", "F"), repeats=[{}, {"target": "F2"}])
    assert [event.sneak for event in fight.told("attacked")] == [True, False, True]


def test_only_a_foe_who_has_noticed_it_can_target_or_counter_it():
    fight = arena("combo", H=HIDDEN, F={}, F2={})
    fight.do("hide", target="H", noticed_by=["F"])
    assert fight.refusal("F2", "attack", target="H").reason == "target-unnoticed"
    fight.act("F2", "dodge")
    fight.act("F", "dodge")
    fight.combo("H", part("attack", "F2"), repeats=[{"target": "F"}])
    assert [name for name, _ in fight.rolls("counter")] == ["F"]


@BOTH
def test_one_who_loses_its_turn_raises_no_alarm(mode):
    fight = arena(mode, H=HIDDEN, F={}, F2={})
    fight.do("effect", target="F", effect=STUN)
    fight.act("H", "attack", target="F")
    if mode == "classic":
        fight.finish_round()
    assert (fight["H"].hidden, fight["H"].noticed_by) == (True, ("F",))
    fight.finish_round()
    assert not fight["H"].hidden
    assert [event.who.name for event in fight.told("alarm_raised")] == ["F"]


def test_hiding_ends_when_the_last_unaware_foe_is_gone():
    fight = arena(H=HIDDEN, F={}, F2={}, F3={})
    fight.do("hide", target="H", noticed_by=["F"])
    fight.do("hp", target="F2", change=-50)
    assert fight["H"].hidden
    fight.do("remove", target="F3")
    assert not fight["H"].hidden


def test_a_blow_on_a_friend_is_no_sneak_attack_and_tells_no_foe():
    fight = arena(H=HIDDEN, H2={}, F={})
    fight.act("H", "attack", target="H2")
    assert fight["H"].hidden
    assert not fight.told("attacked")[0].sneak


def test_on_a_map_only_those_near_with_a_clear_line_notice_a_blow():
    foes = {"F": {"at": "H1"}, "F2": {"at": "C1"}, "F3": {"at": "A3"}, "F4": {"at": "F1"}}
    archer = {"at": "A1", "weapons": [BOW], **HIDDEN}
    fight = arena(on={"rows": ["........", "#.......", "........"]}, H=archer, H2={}, **foes)
    fight.act("H", "attack", target="F")
    assert fight["H"].noticed_by == ("F", "F2")


@pytest.mark.parametrize(
    ("row", "effect", "stays"), [("...", False, False), ("+..", False, True), ("...", True, True)]
)
def test_only_cover_or_an_effect_keeps_it_hidden_near_a_foe(row, effect, stays):
    fight = arena(on={"rows": [row]}, H={"at": "A1", **HIDDEN}, F={"at": "C1"})
    if effect:
        fight.do("effect", target="H", effect={"name": "Invisible", "hidden": True})
    fight.act("H", "pass")
    assert fight["H"].hidden == stays


def test_a_search_serves_the_searcher_and_on_a_map_needs_a_clear_line():
    lurkers = {"F": {"at": "F1", **HIDDEN}, "F2": {"at": "A3", **HIDDEN}}
    heroes = {"H": {"at": "A1", "seat": 1}, "H2": {"at": "B1", "seat": 2}}
    fight = arena(on={"rows": ["......", "##....", "......"]}, **heroes, **lurkers)
    assert [f.name for f in view(fight.fight, PUBLIC).fighters] == ["H", "H2"]
    fight.dice(search=[10])
    events = fight.act("H", "search")
    assert (fight["F"].noticed_by, fight["F2"].noticed_by, fight["H"].xp) == (("H",), (), 1)
    assert [f.name for f in view(fight.fight, PUBLIC).fighters] == ["H", "H2", "F"]
    assert "noticed" in [event.kind for event in seen(events, PUBLIC)]


def test_players_are_not_shown_one_whom_only_the_gms_fighters_have_noticed():
    fight = arena(F=HIDDEN, H={"seat": 1}, H2={})
    fight.dice(attack=[20])
    events = fight.act("F", "attack", target="H2")
    assert view(fight.fight, PUBLIC).find("F") is None
    assert "'F'" not in repr(seen(events, PUBLIC))
    fight.act("H", "pass")
    assert not fight["F"].hidden


@BOTH
def test_hiding_starts_afresh_and_earns_xp(mode):
    fight = arena(mode, scene={"hiding_places": True}, H=HIDDEN, F={}, F2={})
    fight.do("hide", target="H", noticed_by=["F"])
    fight.dice(hide=[50])
    fight.act("H", "manoeuvre", name="hide")
    assert (fight["H"].hidden, fight["H"].noticed_by, fight["H"].xp) == (True, (), 1)


def test_hiding_in_plain_view_is_refused_or_in_a_combo_lost():
    assert arena(H={}, F={}).refusal("H", "manoeuvre", name="hide").reason == "no-hiding-places"
    placed = {"on": {"rows": ["......"]}, "H": {"at": "A1"}, "F": {"at": "F1"}}
    assert arena(**placed).refusal("H", "manoeuvre", name="hide").details == {"names": ("F",)}
    fight = arena("combo", **placed)
    fight.act("H", "manoeuvre", name="hide")
    assert [event.reason for event in fight.told("action_lost")] == ["in_sight"]


def test_who_has_noticed_follows_a_new_name():
    fight = arena(H=HIDDEN, F={}, F2={})
    fight.do("hide", target="H", noticed_by=["F"])
    fight.do("rename", target="F", name="Sentry")
    assert fight["H"].noticed_by == ("Sentry",)


@pytest.mark.parametrize(
    ("names", "reason"),
    [(["F", "F2"], "noticed-by-all"), (["H2"], "not-a-foe"), (["X"], "no-such-fighter")],
)
def test_the_gm_cannot_name_just_anyone_as_having_noticed(names, reason):
    with pytest.raises(Refusal, match=reason):
        arena(H={}, H2={}, F={}, F2={}).do("hide", target="H", noticed_by=names)
