"""What the cunning tactic makes of a situation. Everyone moves 3 squares, and a sword deals 9."""

from dataclasses import replace

import pytest

from rules import actions
from rules.cunning.rehearsal import rehearse
from rules.model.combo import plan
from rules.model.combo.parts import Combo, Manoeuvre
from rules.model.commands import Attack, Use
from rules.model.house import FORMAT_2_DEFAULTS
from rules.model.viewer import GM
from rules.orders.decision import decide
from rules.orders.tactics import TACTICS
from rules.visibility.view import view
from tests.rules.arena import BOW, STUN, SWORD, Arena, part

MODES = pytest.mark.parametrize("mode", ["classic", "combo"])
PLAIN = {"rows": ["." * 12] * 7}
OGRE = {"hp": 300, "strength": 90, "weapons": [{**SWORD, "damage": "20"}]}
WEAK = {"strength": 10, "weapons": []}


def chosen(arena, name="H"):
    """Those who are called before it pass."""
    while arena.fight.turn != name:
        arena.do("pass", by=arena.fight.turn)
    return decide(TACTICS["cunning"], view(arena.fight, GM), arena[name])


def gist(command):
    if not isinstance(command, Combo):
        return actions.name_of(command), *plan.targets_named(command)
    base = command.base
    return base.name if isinstance(base, Manoeuvre) else base.action, *plan.targets_of(base)


def called(mode, **fighters):
    """H is the first to be called, and nobody has said what they will do."""
    fighters["H"] = {
        **fighters["H"],
        "modifiers": {"initiative": 200 if mode == "classic" else -50},
    }
    return Arena(mode, **fighters)


def test_a_rehearsal_weighs_each_outcome_by_the_rolls_that_lead_to_it():
    armour = [{"name": "Mail", "ac": 20}]
    house = {"zone_effects": FORMAT_2_DEFAULTS.zone_effects}
    arena = Arena("classic", house=house, H={}, F={"armour": armour})
    outcomes = rehearse(arena.fight, Attack(by="H", target="F", aim="head"))
    # One blow in ten that land is a critical, for three times the damage.
    assert outcomes.wounds == {"F": [pytest.approx((0.5 * 0.8, 9 * 1.2))]}
    ((chance, bearer, effect),) = outcomes.effects
    assert (chance, bearer, effect.name) == (pytest.approx(0.5 * 0.8 * 0.2), "F", "Dazed")


def test_a_save_halves_the_damage_and_avoids_the_effect():
    save = {"test": "agility", "half": True}
    blast = {"name": "Blast", "kind": "spell", "damage": "10", "effect": STUN, "save": save}
    arena = Arena("classic", H={"abilities": [blast]}, F={"agility": 40})
    outcomes = rehearse(arena.fight, Use(by="H", ability="Blast", targets=["F"]))
    assert outcomes.wounds == {"F": [pytest.approx((0.6 + 0.4 / 2, 10))]}
    assert outcomes.effects[0][0] == pytest.approx(0.6)


@MODES
@pytest.mark.parametrize("secret", [False, True])
def test_it_finishes_off_the_wounded(mode, secret):
    arena = called(mode, H={}, F1={"secret": secret}, F2={"secret": secret}, F3={"secret": secret})
    arena.do("hp", target="F2", change=-45)
    assert gist(chosen(arena)) == ("attack", "F2")


@MODES
def test_a_taunt_outweighs_an_easy_kill(mode):
    arena = called(mode, H={}, F1={}, F2={"hp": 1})
    arena.do("effect", target="H", effect={"name": "Goaded", "taunt": True}, source="F1")
    assert gist(chosen(arena))[1:] == ("F1",)


@MODES
def test_it_raises_a_fallen_ally(mode):
    mend = {"name": "Mend", "kind": "spell", "heal": "15"}
    arena = called(mode, H={"abilities": [mend]}, H2={}, F={"secret": True})
    assert gist(chosen(arena)) == ("attack", "F")
    arena.do("hp", target="H2", change=-50)
    assert gist(chosen(arena)) == ("use", "H2")


@MODES
def test_it_shoves_a_giant_over_an_edge_but_not_on_open_ground(mode):
    def against_a_giant(rows):
        giant = {"at": "C2", "hp": 300, "strength": 30}
        return gist(chosen(called(mode, on={"rows": rows}, H={"at": "B2"}, F=giant)))

    assert against_a_giant(["..._"] * 3) == ("shove", "F")
    assert against_a_giant(["...."] * 3) == ("attack", "F")


@MODES
def test_a_burst_is_placed_to_spare_a_friend(mode):
    fire = {"name": "Fire", "kind": "spell", "damage": "12", "area": {"shape": "burst", "size": 2}}
    arena = called(
        mode,
        on=PLAIN,
        H={"at": "A4", "abilities": [fire]},
        H2={"at": "F4"},
        F1={"at": "G4"},
        F2={"at": "G5"},
    )
    assert set(rehearse(arena.fight, chosen(arena)).wounds) == {"F1", "F2"}


@MODES
def test_it_concentrates_on_a_strong_spell_and_then_casts_it(mode):
    storm = {"name": "Storm", "kind": "spell", "damage": "40", "concentration": 2, "targets": 2}
    arena = called(mode, H={"abilities": [storm], **WEAK}, F1={}, F2={})
    while arena["F1"].hp == 50 and arena.fight.clock.round < 4:
        arena.do(**chosen(arena).model_dump())
        arena.finish_round()
    assert (arena["F1"].hp, arena["F2"].hp) == (10, 10)


def test_a_weak_fighter_dodges_the_ogre_while_its_friends_shoot():
    archers = {f"H{n}": {"at": f"A{n}", "weapons": [BOW]} for n in (1, 2, 3)}
    arena = called("classic", on=PLAIN, H={"at": "J4", **WEAK}, F={"at": "K4", **OGRE}, **archers)
    assert gist(chosen(arena))[0] in ("dodge", "disarm")
    arena.do("disarm", target="F")
    arena.do("effect", target="F", effect=STUN)
    assert gist(chosen(arena))[0] == "attack"


def test_a_sturdy_fighter_guards_the_ally_whom_a_foe_has_named():
    sturdy = {"hp": 200, "constitution": 80, "agility": 5, "intelligence": 5, "dexterity": 5}
    arena = Arena(H=sturdy | WEAK | {"modifiers": {"initiative": 300}}, H2={"hp": 15}, F=OGRE)
    arena.combo("F", part("attack", "H2"))
    assert gist(chosen(arena)) == ("guard", "H2")


def test_it_counters_a_long_combo_that_is_aimed_at_it():
    claws = {"weapons": [{"name": "Claws", "kind": "unarmed", "damage": "15"}]}
    arena = Arena(H=WEAK | {"agility": 80}, H2={}, F=OGRE | claws)
    arena.combo("F", part("attack", "H"), repeats=[{}] * 3)
    assert gist(chosen(arena)) == ("counter", "F")


def test_it_empties_its_pool_rather_than_leave_a_point():
    arena = called("combo", H={}, F={"hp": 500})
    fighters = (replace(f, pool=4) for f in arena.fight.fighters)
    arena.fight = replace(arena.fight, fighters=tuple(fighters))
    arena.do(**chosen(arena).model_dump())
    assert arena["H"].pool == 0


def test_an_archer_shoots_and_takes_cover():
    on = {"rows": ["............", ".+..........", "............"]}
    arena = called(
        "classic",
        on=on,
        H={"at": "C1", "weapons": [BOW], "agility": 5},
        F={"at": "L2", "weapons": [BOW]},
    )
    arena.do(**chosen(arena).model_dump())
    assert arena.told("attacked")
    assert arena["H"].at in ("A2", "B2")


def test_it_aims_where_zones_have_effects():
    house = {"zone_effects": FORMAT_2_DEFAULTS.zone_effects}
    assert chosen(called("classic", house=house, H={}, F={})).aim
    assert not chosen(called("classic", H={}, F={})).aim


def test_a_nimble_fighter_hides_and_then_strikes():
    arena = called("classic", scene={"hiding_places": True}, H={"agility": 90}, F={})
    assert gist(chosen(arena)) == ("hide",)
    arena.dice(hide=[10])
    arena.do(**chosen(arena).model_dump())
    assert gist(chosen(arena)) == ("attack", "F")


@MODES
def test_a_monster_searches_for_a_hero_that_only_its_gm_can_see(mode):
    arena = Arena(mode, H={"hidden": True, "seat": 1}, F={})
    assert gist(chosen(arena, "F")) == ("search",)


@MODES
def test_across_a_chasm_it_keeps_to_its_bow_however_good_its_sword(mode):
    arms = {"weapons": [{**SWORD, "damage": "30"}, BOW], "agility": 5}
    arena = called(mode, on={"rows": [".._.."] * 3}, H={"at": "B2", **arms}, F={"at": "D2"})
    for _ in range(4):
        arena.do(**chosen(arena).model_dump())
    assert len(arena.told("weapon_changed")) == 1
    assert arena.told("attacked")
