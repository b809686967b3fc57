"""Orders and tactics, case by case."""

from dataclasses import replace

import pytest

from rules.model.combo.parts import AttackPart, Combo, Components, Counter, Repeat, Ritual, UsePart
from rules.model.commands import Attack, ChangeWeapon, Concentrate, Dodge, Pass, Use, plain_command
from rules.model.viewer import GM, Viewer
from rules.orders import parts, tactics
from rules.orders.commands import carry_on, default_action, retarget
from rules.orders.decision import decide
from rules.orders.outlook import Outlook
from rules.orders.parts import SELF, Among, Called, Order, Plain, Strike, UseNamed
from rules.visibility.view import view
from tests.rules.arena import BOW, SWORD, Arena, part

POTION = {"name": "Potion", "kind": "item", "heal": "5", "uses": 1}
MEND = {"name": "Mend", "kind": "spell", "heal": "5", "components": True}
STORM = {"name": "Storm", "kind": "spell", "damage": "9", "concentration": 2, "mana": 4}
RAGE = {"name": "Rage", "kind": "skill", "free": True, "effect": {"name": "Rage"}}
HERO = {"seat": 1, "mana": 4, "weapons": [SWORD, BOW], "abilities": [POTION, MEND, STORM, RAGE]}
PLAYER = Viewer(seats=frozenset({1}))
WEAKEST = Among(group="foes", pick="most_wounded")
ORC = Called(names=["Orc"])


def arena(mode="classic", **lost):
    fight = Arena(mode, Hero=HERO, Hugo={}, Orc={"secret": True}, Rat={"secret": True})
    for name, points in lost.items():
        fight.do("hp", target=name, change=-points)
    return fight


def chosen(fight, *orders, viewer=PLAYER, by="Hero"):
    listed = [each if isinstance(each, Order) else Order(then=each) for each in orders]
    return decide(parts.Orders(orders=listed), view(fight.fight, viewer), fight[by])


def in_round(fight, number):
    return replace(view(fight.fight, GM), round=number)


def holds(fight, condition, **keys):
    return chosen(fight, Order(when=[condition], then=Plain(do="pass")), **keys) is not None


def test_an_order_that_cannot_be_carried_out_gives_way_to_the_next():
    low = [parts.HealthIs(compare="under", amount=30)]
    potion = Order(when=low, then=UseNamed(ability="Potion", target=SELF))
    orders = (potion, Order(when=low, then=Plain(do="flee")))
    assert chosen(arena(Hero=35), *orders) is None
    fight = arena(Hero=45)
    assert chosen(fight, *orders) == Use(by="Hero", ability="Potion", targets=["Hero"])
    fight.act("Hero", "use", ability="Potion")
    assert chosen(fight, *orders) == plain_command("Hero", "flee")


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        (parts.HealthIs(who=Among(group="allies"), compare="under", amount=50), True),
        (parts.HealthIs(compare="under", amount=50), False),
        (parts.HealthIs(who=Among(group="foes"), compare="under", amount=50), False),
        (parts.HealthIs(who=Called(names=["Rat"]), compare="over", amount=1, percent=False), False),
        (parts.ManaIs(compare="at_least", amount=4), True),
        (parts.ManaIs(compare="under", amount=100, percent=True), False),
        (parts.RoundIs(compare="exactly", amount=1), True),
        (parts.RoundIs(compare="over", amount=1), False),
        (parts.EveryOtherRound(odd=False), False),
        (parts.StatusIs(who=ORC, status="standing"), False),
        (parts.StatusIs(who=ORC, status="out"), True),
        (parts.StatusIs(who=Called(names=["Gone"]), status="out"), True),
        (parts.StatusIs(who=Among(group="foes"), status="standing", negated=True), False),
    ],
)
def test_conditions(condition, expected):
    assert holds(arena(Hugo=30, Orc=50), condition) == expected


def test_a_player_ranks_secret_foes_by_their_health_words():
    fight = arena(Orc=26, Rat=39)
    assert chosen(fight, Strike(target=WEAKEST)).target == "Orc"
    assert chosen(fight, Strike(target=WEAKEST), viewer=GM).target == "Rat"
    assert chosen(arena(Orc=26, Rat=41), Strike(target=WEAKEST)).target == "Rat"


def test_a_monster_knows_nothing_of_a_hidden_hero():
    fight = Arena("classic", Orc={}, Hero={"hidden": True, "seat": 1})
    hero = Called(names=["Hero"])
    assert not holds(fight, parts.StatusIs(who=hero, status="standing"), viewer=GM, by="Orc")
    assert tactics.choose(in_round(fight, 1), fight["Orc"]).do == "search"


def test_a_ritual_counts_as_concentrating_once_it_is_declared():
    fight = Arena(Hero=HERO, Rat={}, Orc={"mana": 4, "abilities": [STORM]})
    order = Strike(target=Among(group="foes", pick="concentrating"))
    assert chosen(fight, order) is None
    fight.combo("Orc", part("ritual", ability="Storm"))
    assert chosen(fight, order).base.target == "Orc"


def test_it_concentrates_carries_on_and_releases():
    fight, storm = arena(), UseNamed(ability="Storm", target=ORC)
    assert carry_on(fight.fight, fight["Hero"]) is None
    for _ in range(2):
        command = chosen(fight, storm)
        assert command == Concentrate(by="Hero", ability="Storm", targets=["Orc"])
        fight.act(**command.model_dump())
    assert chosen(fight, Strike()) == Use(by="Hero", ability="Storm", targets=["Orc"])
    fight.do("hp", target="Orc", change=-50)
    assert carry_on(fight.fight, fight["Hero"]) is None
    again = UseNamed(ability="Storm", target=WEAKEST)
    assert chosen(fight, Strike(), again) == Use(by="Hero", ability="Storm", targets=["Rat"])


def test_a_ritual_carries_on_at_its_targets():
    fight = arena("combo")
    fight.combo("Hero", part("ritual", ability="Storm", targets=["Rat"]))
    assert carry_on(fight.fight, fight["Hero"]).base == Ritual(ability="Storm", targets=["Rat"])


def test_nothing_is_wasted_on_the_unhurt_or_on_an_effect_already_there():
    fight, rage = arena(), UseNamed(ability="Rage", target=SELF)
    assert chosen(fight, UseNamed(ability="Potion", target=SELF)) is None
    fight.act(**chosen(fight, rage).model_dump())
    fight.finish_round()
    assert chosen(fight, rage) is None


def test_a_weapon_that_is_not_in_hand_is_drawn():
    order = Strike(target=ORC, weapon="Bow", aim="head")
    assert chosen(arena(), order) == ChangeWeapon(by="Hero", wielding=["Bow"])
    combo = chosen(arena("combo"), order)
    assert [each.action for each in combo.complements] == ["ready"]
    assert combo.repeats == (Repeat(aim="head"),)


def test_a_given_combo_takes_its_target_and_what_it_requires():
    mend = Combo(by="Another", base=UsePart(ability="Mend", targets=[""]))
    order = parts.GivenCombo(combo=mend, target=Among(group="team", pick="most_wounded"))
    base = UsePart(ability="Mend", targets=["Hugo"])
    assert chosen(arena("combo", Hugo=50), order) == Combo(
        by="Hero", base=base, complements=[Components()]
    )
    assert chosen(arena(Hugo=50), order) is None


def test_the_default_action_is_a_dodge_if_it_can_be_paid_for():
    classic, combo = arena(), arena("combo")
    assert default_action(classic.fight, classic["Hero"]) == Dodge(by="Hero")
    assert default_action(combo.fight, combo["Hero"]) == Combo(by="Hero", base=Counter())
    combo.do("effect", target="Hero", effect={"name": "Slow", "modifiers": {"combo_cost": 9}})
    assert default_action(combo.fight, combo["Hero"]) == Pass(by="Hero")


def test_retargeting():
    assert retarget(Attack(by="H", target="A"), "A", "B").target == "B"
    assert retarget(Attack(by="H", target="C"), "A", "B").target == "C"
    assert retarget(Use(by="H", ability="X", targets=["A", "B"]), "A", "B").targets == ("B",)

    def combo(name):
        base, repeats = AttackPart(target=name), [Repeat(target="C"), Repeat(target=name)]
        return Combo(by="H", base=base, repeats=repeats, attention={name: 2})

    assert retarget(combo("A"), "A", "B") == combo("B")


@pytest.mark.parametrize(
    ("tactic", "lost", "expected"),
    [
        ("balanced", {"Hugo": 30}, ("use", ("Hugo",))),
        ("balanced", {"Hugo": 15}, ("attack", None)),
        ("support", {"Hugo": 15}, ("use", ("Hugo",))),
        ("aggressive", {"Hero": 45}, ("attack", None)),
        ("coward", {"Hero": 25}, ("flee", None)),
        ("coward", {"Hero": 24}, ("attack", None)),
    ],
)
def test_tactics_differ(tactic, lost, expected):
    fight = Arena("classic", Hero={"abilities": [MEND]}, Hugo={}, Orc={})
    for name, points in lost.items():
        fight.do("hp", target=name, change=-points)
    command = tactics.choose(in_round(fight, 2), fight["Hero"], tactics.TACTICS[tactic])
    assert (command.do, getattr(command, "targets", None)) == expected


def test_a_cautious_fighter_that_is_hurt_dodges_every_other_round():
    fight, orders = arena(Hugo=30), tactics.TACTICS["cautious"]
    played = [
        tactics.choose(in_round(fight, number), fight["Hugo"], orders).do for number in (1, 2)
    ]
    assert played == ["attack", "dodge"]


def attacked(command):
    return command and (command.base if isinstance(command, Combo) else command).target


@pytest.mark.parametrize("mode", ["classic", "combo"])
def test_a_friends_target_and_attacker_are_those_of_the_last_attacks(mode):
    fight = Arena(mode, Hero=HERO, Hugo={}, Orc={}, Rat={})
    target, attacker = (
        Strike(target=parts.Linked(link=link, of="Hugo")) for link in ("target", "attacker")
    )
    assert (chosen(fight, target), chosen(fight, attacker)) == (None, None)
    blows = {"Hugo": "Rat", "Orc": "Hugo"}
    while fight.fight.clock.round == 1:
        by = fight.fight.turn
        fight.do("attack", by=by, target=blows[by]) if by in blows else fight.do("pass", by=by)
    assert (attacked(chosen(fight, target)), attacked(chosen(fight, attacker))) == ("Rat", "Orc")
    assert chosen(fight, Strike(target=parts.Linked(link="target", of="Orc"))) is None
    fight.do("rename", target="Rat", name="Mouse")
    assert attacked(chosen(fight, target)) == "Mouse"
    fight.do("hide", target="Mouse", hidden=True)
    assert chosen(fight, target) is None
    assert view(fight.fight, PLAYER).attacks == (("Orc", "Hugo"),)


def test_an_announced_combo_already_gives_a_target():
    fight = Arena("combo", Hero=HERO, Hugo={}, Orc={}, Rat={})
    fight.combo("Hugo", part("attack", "Rat"))
    assert fight.fight.attacks == ()
    follow = Strike(target=parts.Linked(link="target", of="Hugo"))
    assert Outlook(view(fight.fight, PLAYER), fight["Hero"]).members(follow.target)[0].name == "Rat"


def test_a_family_takes_in_newcomers_and_nobody_else():
    fight = Arena("classic", Hero=HERO, Orc={}, **{"Goblin 1": {}})
    fight.add("Goblin 2")
    fight.do("hp", target="Orc", change=-40)
    fight.do("hp", target="Goblin 2", change=-10)
    weakest = Among(group="foes", pick="most_wounded", family="Goblin")
    assert chosen(fight, Strike(target=weakest)).target == "Goblin 2"


def test_every_few_rounds_counts_from_its_first():
    fight = arena()
    order = Order(when=[parts.EveryFewRounds(rounds=3, first=4)], then=Plain(do="dodge"))
    orders = parts.Orders(orders=[order])
    played = [n for n in range(1, 11) if decide(orders, in_round(fight, n), fight["Hero"])]
    assert played == [4, 7, 10]
