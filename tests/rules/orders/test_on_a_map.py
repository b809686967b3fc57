"""Tactics and orders on a map, case by case. Everyone moves 3 squares, and runs 6."""

import pytest

from rules.field.geometry import distance
from rules.forecast.even import EvenFight
from rules.forecast.trial import Trial, simulate
from rules.gm.commands import Entrant
from rules.model.combo import plan
from rules.model.combo.parts import Charge, Move
from rules.model.commands import Attack, Stride, Use
from rules.model.sheet import Sheet
from rules.model.viewer import GM
from rules.orders import fallbacks, parts, tactics
from rules.orders.commands import carry_on
from rules.orders.conditions import holds
from rules.orders.decision import decide
from rules.orders.on_map import stalemate
from rules.orders.outlook import Outlook
from rules.orders.parts import Among, Called, Go, OrderedMove, Plain, Strike
from rules.refusal import Refusal
from rules.visibility.view import view
from tests.rules.arena import BOW, SWORD, Arena

MODES = pytest.mark.parametrize("mode", ["classic", "combo"])
PLAIN = {"rows": ["." * 20] * 7}
CHASM = {"rows": ["...__..."] * 3}
# Two rooms, with a door between D2 and E2.
ROOMS = {
    "rows": ["." * 8] * 3,
    "walls": [[4, 0, 4, 1], [4, 2, 4, 3]],
    "doors": [{"line": [4, 1, 4, 2]}],
}
MEND = {"name": "Mend", "kind": "spell", "heal": "5", "melee": True}


def at(square, **fields):
    return {"at": square, **fields}


def archer(square):
    return at(square, weapons=[BOW])


def mage(square, shape="burst", size=2, **more):
    fire = {"name": "Fire", "kind": "spell", "damage": "3", "area": {"shape": shape, "size": size}}
    return at(square, abilities=[fire | more], weapons=[])


def chosen(arena, *deeds):
    seen = view(arena.fight, GM)
    orders = parts.Orders(orders=[parts.Order(then=deed) for deed in deeds])
    return decide(orders, seen, arena["H"]) if deeds else tactics.choose(seen, arena["H"])


def play(arena, *deeds, rounds=1):
    """H plays its orders, or else the default tactic, and the others pass."""
    last = arena.fight.clock.round + rounds
    while arena.fight.turn and arena.fight.clock.round < last:
        if arena.fight.turn == "H" and (command := chosen(arena, *deeds)):
            arena.do(**command.model_dump())
        else:
            arena.do("pass", by=arena.fight.turn)
    return arena


@MODES
def test_a_fighter_goes_round_a_wall_and_strikes(mode):
    rows = [".#.", ".#.", ".#.", ".#.", ".#.", ".#.", "..."]
    arena = play(Arena(mode, on={"rows": rows}, H=at("A1"), F=at("C1")), rounds=3)
    assert arena["H"].at == "C2"
    assert arena.rolls("attack")


def test_with_nothing_in_reach_it_runs_at_the_nearest_by_foot():
    rows = [".#" + "." * 10, *[".#" + "#" * 9 + "."], "." * 12]
    arena = Arena("classic", on={"rows": rows}, H=at("A1"), Near=at("C1"), Far=at("J3"))
    assert chosen(arena).toward == "Far"


def test_a_combo_pays_for_its_charge_or_its_moves_before_its_repeats():
    charging = chosen(Arena(on=PLAIN, H=at("A1"), F=at("F1")))
    assert (charging.complements, len(charging.repeats)) == ((Charge(),), 1)
    walking = chosen(Arena(on={"rows": ["..~....."]}, H=at("A1"), F=at("G1")))
    assert (walking.complements, len(walking.repeats)) == ((Move(), Move()), 1)


@MODES
def test_a_door_that_is_in_the_way_is_opened(mode):
    arena = play(Arena(mode, on=ROOMS, H=at("A1"), F=at("H3")), rounds=3)
    assert arena.fight.map.doors[0].open
    assert arena.rolls("attack")


def test_a_hidden_fighter_of_the_gms_opens_no_door():
    arena = play(Arena("classic", on=ROOMS, H=at("D2", hidden=True), F=at("H3")), rounds=2)
    assert not arena.fight.map.doors[0].open


@MODES
def test_a_bow_is_drawn_across_a_chasm_and_a_sword_in_contact(mode):
    arena = play(Arena(mode, on=CHASM, H=at("A1", weapons=[SWORD, BOW]), F=at("H1")), rounds=2)
    assert {event.weapon for event in arena.told("attacked")} == {"Bow"}
    arena.do("place", target="F", at="A2")
    assert play(arena, rounds=2).told("attacked")[-1].weapon == "Sword"


@MODES
def test_an_archer_shoots_from_cover_and_stays_there(mode):
    rows = ["." * 12, "..+" + "." * 9, "." * 12]
    arena = play(Arena(mode, on={"rows": rows}, H=archer("A1"), F=archer("L2")), rounds=2)
    assert (arena["H"].at, len(arena.told("moved"))) == ("B2", 1)
    assert len(arena.rolls("attack")) >= 2


@MODES
def test_only_a_named_target_is_worth_a_parting_blow(mode):
    arena = Arena(mode, on=PLAIN, H=at("B1"), Guard=at("A1"), Weak=at("E1"))
    arena.do("hp", target="Weak", change=-40)
    weakest = chosen(arena, Strike(target=Among(group="foes", pick="most_wounded")))
    named = chosen(arena, Strike(target=Called(names=["Weak"])))
    assert [getattr(c, "base", c).target for c in (weakest, named)] == ["Guard", "Weak"]


@MODES
def test_healing_goes_to_the_worst_off_within_reach(mode):
    arena = Arena(
        mode, on=PLAIN, H=at("A1", abilities=[MEND]), Hugo=at("D1"), Hal=at("T7"), F=at("T1")
    )
    arena.do("hp", target="Hugo", change=-30)
    arena.do("hp", target="Hal", change=-45)
    play(arena)
    assert (arena["Hugo"].hp, arena["Hal"].hp) == (25, 5)


@MODES
@pytest.mark.parametrize(
    ("shape", "size", "caught"),
    [("burst", 2, {"F", "G"}), ("cone", 12, {"F", "G"}), ("line", 12, {"F", "G"})],
)
def test_an_area_catches_the_most_foes_and_no_friend(mode, shape, size, caught):
    others = {"Hugo": at("E5"), "F": at("E4"), "G": at("G4"), "Lone": at("A7")}
    arena = Arena(mode, on=PLAIN, H=mage("A4", shape, size), **others)
    arena.dice(ability=[30])
    assert {name for name, _ in play(arena).hits} == caught


def test_an_area_is_aimed_anew_once_a_friend_has_walked_into_it():
    arena = Arena("classic", on=PLAIN, H=mage("A4", concentration=1), Hugo=at("A1"), F=at("G4"))
    play(arena).do("place", target="Hugo", at="F4")
    assert carry_on(arena.fight, arena["H"]) is None
    assert play(arena).hits == [("F", 3)]


@MODES
def test_keep_away_and_shoot(mode):
    arena = Arena(mode, on=PLAIN, H=archer("H4"), F=at("K4"))
    play(arena, Strike(move=OrderedMove(goal="away")))
    assert distance(arena["H"].at, "K4") == 6
    assert arena.rolls("attack")


@MODES
def test_a_move_gives_way_to_the_next_order_once_it_is_made(mode):
    arena = Arena(mode, on=ROOMS, H=at("A1"), F=at("A3"))
    orders = Go(move=OrderedMove(goal="to", square="H1")), Plain(do="brace")
    assert play(arena, *orders, rounds=3)["H"].at == "H1"
    assert arena.rolls("brace")


@MODES
def test_with_no_map_the_moves_are_dropped(mode):
    arena, away = Arena(mode, H={}, F={}, G={}), OrderedMove(goal="away")
    nearest = Strike(target=Among(group="foes", pick="nearest"), move=away, charge=True)
    assert chosen(arena, Go(move=away), nearest) == chosen(arena, Strike())


def test_a_queued_action_follows_what_has_moved_since():
    arena = Arena("classic", on=PLAIN, H=mage("A1"), F=at("T1"), G=at("C1"), Gone=at("C7"))
    arena.do("remove", target="Gone")

    def played(command, fallback=None):
        return fallbacks.as_playable(arena.fight, arena["H"], command, fallback)

    assert played(Attack(by="H", target="F"), "G").target == "G"
    with pytest.raises(Refusal, match="too-far"):
        played(Attack(by="H", target="F"))
    assert played(Attack(by="H", target="G", move=Stride(away="Gone", after=True))).move is None
    assert played(Use(by="H", ability="Fire", at="E1"), "G").at == "E1"
    assert played(Use(by="H", ability="Fire", at="Gone"), "G").at == "G"


@pytest.mark.parametrize(
    ("on", "hero", "stuck"),
    [
        (CHASM, at("A1"), True),
        (CHASM, at("A1", weapons=[SWORD, BOW]), False),
        (CHASM, mage("A1"), False),
        (CHASM, mage("A1", mana=1), True),
        (ROOMS, at("A1"), False),
        ({"rows": ["...#...."] * 3}, archer("A1"), True),
    ],
)
def test_a_stalemate_is_when_nobody_can_reach_anybody(on, hero, stuck):
    fight = Arena("classic", on=on, H=hero, F=at("H3")).fight
    assert stalemate.holds(fight, fight.fighters) == stuck
    tally = simulate(Trial(fight), range(3))
    assert (tally.unfinished, tally.rounds == 1) == (stuck, stuck)


def test_an_even_fight_brings_no_more_monsters_than_the_map_holds():
    fight = Arena("classic", on={"rows": ["....."]}, H=at("A1", hp=500), F=at("E1")).fight
    search = EvenFight(Trial(fight), Entrant(side="foes", sheet=Sheet(name="Rat", hp=1)))
    while (number := search.next_count) is not None:
        search = search.knowing(number, simulate(search.trial_with(number), range(2)))
    assert max(search.tried) == 3


@MODES
@pytest.mark.parametrize(("foe", "strikes"), [("I4", True), ("K4", False)])
def test_holding_a_position_never_gives_chase(mode, foe, strikes):
    arena = Arena(mode, on=PLAIN, H=at("H4"), F=at(foe))
    command = chosen(arena, Strike(move=OrderedMove(goal="stay")))
    assert command is not None
    assert (bool(plan.targets_named(command)), list(plan.moves_in(command))) == (strikes, [])
    assert chosen(arena, Go(move=OrderedMove(goal="stay"))) == chosen(arena, Plain(do="pass"))


@pytest.mark.parametrize(("foe", "adjacent"), [("E1", False), ("C2", True), ("A1", False)])
def test_a_foe_is_adjacent_only_in_contact(foe, adjacent):
    arena = Arena("classic", on=ROOMS, H=at("D1"), F=at(foe))
    condition = parts.StatusIs(who=parts.ANY_FOE, status="adjacent")
    assert holds(condition, Outlook(view(arena.fight, GM), arena["H"])) == adjacent
