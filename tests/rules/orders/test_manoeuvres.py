"""Orders to hide, guard, wrestle, hand over and surrender, and what tactics make of the same."""

from dataclasses import replace

import pytest

from rules import actions
from rules.engine import apply
from rules.model.combo.parts import Combo
from rules.model.combo.plan import moves_in, targets_named
from rules.model.commands import Goal, ManoeuvreCommand
from rules.model.sheet import HELD
from rules.model.viewer import GM
from rules.orders import fallbacks, parts, tactics
from rules.orders.decision import decide
from rules.orders.parts import Among, Called, Give, Order, OrderedManoeuvre, Plain, Strike, UseNamed
from rules.orders.renaming import renamed
from rules.visibility.view import view
from tests.rules.arena import Arena

MODES = pytest.mark.parametrize("mode", ["classic", "combo"])
GROUNDS = pytest.mark.parametrize("on", [None, {"rows": ["+.........", *[".........."] * 2]}])
POTION = {"name": "Potion", "kind": "item", "heal": "5", "uses": 3}
BREATH = {"name": "Breath", "kind": "skill", "damage": "3"}
SQUARES = {"Hero": "C2", "Hugo": "E1", "Hilda": "B3", "Orc": "F2", "Rat": "J2"}
ORC = Called(names=["Orc"])
GUARD_HUGO = OrderedManoeuvre(do="guard", target=Called(names=["Hugo"]))


def arena(mode, on=None, squares=SQUARES, **sheets):
    fighters = {n: {"at": at if on else None, **sheets.get(n, {})} for n, at in squares.items()}
    return Arena(
        mode, on=on, house={"alarm": "next_turn"}, scene={"hiding_places": True}, **fighters
    )


def chosen(fight, by, *deeds):
    orders = [each if isinstance(each, Order) else Order(then=each) for each in deeds]
    return decide(parts.Orders(orders=orders), view(fight.fight, GM), fight[by])


def by_tactic(fight, by, tactic=None):
    return tactics.choose(view(fight.fight, GM), fight[by], tactics.TACTICS.get(tactic))


def gist(command):
    if isinstance(command, Combo):
        return getattr(command.base, "name", command.base.action), *targets_named(command)[:1]
    return command and (actions.name_of(command), *targets_named(command))


def play_round(fight, by, command, **faces):
    fight.dice(**faces)
    while fight.fight.turn != by:
        fight.do("pass", by=fight.fight.turn)
    number = fight.fight.clock.round
    fight.fight, _ = apply(fight.fight, command, fight)
    if fight.fight.clock.round == number:
        fight.finish_round()


def change(fight, name, **fields):
    fighters = (replace(f, **fields) if f.name == name else f for f in fight.fight.fighters)
    fight.fight = replace(fight.fight, fighters=tuple(fighters))


@MODES
@GROUNDS
@pytest.mark.parametrize("do", ["trip", "grapple", "disarm"])
def test_a_manoeuvre_gives_way_once_it_has_worked(mode, on, do):
    fight = arena(mode, on, Orc={"modifiers": {"initiative": 200}})
    deeds = (OrderedManoeuvre(do=do, target=ORC), Strike(target=ORC))
    command = chosen(fight, "Hero", *deeds)
    assert gist(command) == (do, "Orc")
    play_round(fight, "Hero", command, manoeuvre=[20], grapple=[20])
    assert gist(chosen(fight, "Hero", *deeds)) == ("attack", "Orc")


@MODES
@GROUNDS
def test_the_weakest_ally_is_guarded_and_never_oneself(mode, on):
    fight = arena(mode, on)
    fight.do("hp", target="Hero", change=-40)
    fight.do("hp", target="Hugo", change=-10)
    guard = OrderedManoeuvre(do="guard", target=Among(group="team", pick="most_wounded"))
    play_round(fight, "Hero", chosen(fight, "Hero", guard, Strike()))
    assert gist(chosen(fight, "Hero", guard)) == ("guard", "Hugo")


@MODES
@GROUNDS
def test_an_item_is_handed_over_only_to_someone_who_has_none(mode, on):
    fight = arena(mode, on, Hero={"abilities": [POTION]})
    give = Give(item="Potion", target=Called(names=["Hugo"]))
    play_round(fight, "Hero", chosen(fight, "Hero", give))
    assert [ability.uses for ability in fight["Hugo"].sheet.abilities] == [1]
    assert chosen(fight, "Hero", give) is None


@MODES
@GROUNDS
def test_it_hides_from_cover_if_it_must_and_then_strikes_the_unaware(mode, on):
    fight = arena(mode, on)
    deeds = (Plain(do="hide"), Strike())
    play_round(fight, "Hero", chosen(fight, "Hero", *deeds), hide=[20])
    assert (fight["Hero"].hidden, fight["Hero"].at) == (True, on and "A1")
    assert gist(chosen(fight, "Hero", *deeds))[0] != "hide"
    if not on:
        for aware, unaware in (("Orc", "Rat"), ("Rat", "Orc")):
            change(fight, "Hero", noticed_by=(aware,))
            assert gist(chosen(fight, "Hero", *deeds)) == ("attack", unaware)


@MODES
@pytest.mark.parametrize("on", [None, {"rows": [".........."] * 3}])
def test_with_nowhere_to_hide_the_next_order_is_played(mode, on):
    fight = arena(mode, on)
    fight.do("scene", scene={})
    assert gist(chosen(fight, "Hero", Plain(do="hide"), Strike(target=ORC))) == ("attack", "Orc")


@MODES
def test_a_queued_hide_takes_the_cover_that_it_has_come_to_need(mode):
    fight = arena(mode, {"rows": ["+.........", *[".........."] * 2]})
    queued = ManoeuvreCommand(by="Hero", name="hide")
    played = fallbacks.as_playable(view(fight.fight, GM), fight["Hero"], queued, None)
    assert [Goal(**move.goal) for move in moves_in(played)] == [Goal(cover=True)]


@pytest.mark.parametrize(
    ("mode", "tactic"),
    [("combo", None), *(("classic", t) for t in ("aggressive", "cautious", "support", "coward"))],
)
def test_a_breath_is_used_as_soon_as_it_is_unlocked_or_recharged(mode, tactic):
    fight = arena(mode, Orc={"abilities": [{**BREATH, "locked": True, "recharge": 33}]})
    ready = Order(when=[parts.AbilityIs(ability="Breath")], then=Plain(do="brace"))
    named = UseNamed(ability="Breath", target=parts.ANY_FOE)
    fight.finish_round()  # an even round, when other abilities rest
    for fields, is_ready in (
        ({}, False),
        ({"unlocked": ("Breath",)}, True),
        ({"recharging": ("Breath",)}, False),
    ):
        change(fight, "Orc", **fields)
        assert gist(by_tactic(fight, "Orc", tactic))[0] == ("use" if is_ready else "attack")
        assert [bool(chosen(fight, "Orc", each)) for each in (ready, named)] == [is_ready] * 2


@MODES
@GROUNDS
@pytest.mark.parametrize("tactic", [None, "aggressive"])
def test_an_automatic_fighter_goes_for_its_taunter(mode, on, tactic):
    fight = arena(mode, on, {**SQUARES, "Hugo": "E2", "Hilda": "C3"})
    change(fight, "Orc", auto=True)
    fight.do("hp", target="Hugo", change=-30)
    fight.do("effect", target="Orc", effect={"name": "Goaded", "taunt": True}, source="Hilda")
    assert gist(by_tactic(fight, "Orc", tactic)) == ("attack", "Hilda")


def test_a_taunt_overrides_no_target_that_a_player_has_named():
    fight = arena("classic")
    fight.do("effect", target="Hero", effect={"name": "Goaded", "taunt": True}, source="Rat")
    assert gist(chosen(fight, "Hero", Strike(target=ORC))) == ("attack", "Orc")


def test_a_taunter_beyond_a_chasm_does_not_keep_it_from_the_foe_at_hand():
    fight = arena(
        "classic", {"rows": ["..__......"] * 3}, {"Hilda": "A1", "Hugo": "E2", "Orc": "F2"}
    )
    fight.do("effect", target="Orc", effect={"name": "Goaded", "taunt": True}, source="Hilda")
    assert gist(by_tactic(fight, "Orc")) == ("attack", "Hugo")


@MODES
def test_a_coward_flees_and_surrenders_once_that_has_failed(mode):
    fight = arena(mode)
    fight.do("hp", target="Orc", change=-30)
    flight = by_tactic(fight, "Orc", "coward")
    assert gist(flight) == ("flee",)
    play_round(fight, "Orc", flight)
    play_round(fight, "Orc", by_tactic(fight, "Orc", "coward"))
    assert fight["Orc"].out == "surrendered"


def test_a_held_coward_surrenders_but_not_one_whose_pool_is_only_low():
    fight = arena("combo")
    fight.do("effect", target="Orc", effect={"name": HELD})
    for name in ("Orc", "Rat"):
        change(fight, name, hp=5, pool=1)
    assert gist(by_tactic(fight, "Orc", "coward")) == ("surrender",)
    assert gist(by_tactic(fight, "Rat", "coward"))[0] == "attack"


@MODES
@pytest.mark.parametrize("deed", [GUARD_HUGO, Give(item="Potion", target=GUARD_HUGO.target)])
def test_help_follows_a_renamed_ally_and_when_queued_falls_back_on_another(mode, deed):
    fight = arena(mode, Hero={"abilities": [POTION]})
    orders = renamed(parts.Orders(orders=[Order(then=deed)]), {"Hugo": "Hilda"}.get)
    assert gist(chosen(fight, "Hero", *orders.orders)) == (deed.do, "Hilda")
    queued = chosen(fight, "Hero", deed)
    fight.do("hp", target="Hugo", change=-50)
    seen, hero = view(fight.fight, GM), fight["Hero"]
    assert not fallbacks.suits(seen, hero, queued, "Orc")
    assert gist(fallbacks.as_playable(seen, hero, queued, "Hilda")) == (deed.do, "Hilda")


WALLED = {"rows": ["....#.....", "....#.....", ".........."]}


@MODES
@pytest.mark.parametrize("tactic", [None, "aggressive"])
def test_an_unaware_sentry_keeps_its_post_and_one_that_has_fought_looks_around(mode, tactic):
    def choice(hideout, attacks):
        fight = arena(mode, WALLED, {"Hero": hideout, "Orc": "H1"}, Hero={"hidden": True})
        fight.fight = replace(fight.fight, attacks=attacks)
        return by_tactic(fight, "Orc", tactic)

    unaware, alerted = choice("A1", ()), choice("A1", (("Orc", "Hero"),))
    assert (gist(unaware), moves_in(unaware)) == (("search",), [])
    assert (gist(alerted), len(moves_in(alerted))) == (("search",), 1)
    assert choice("D2", (("Orc", "Hero"),)) == alerted  # wherever the foe really is
