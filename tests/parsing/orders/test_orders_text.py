"""Orders as players type them, and as they are read back."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.parsing.orders import describe_orders, read_orders
from bot.text.refusals import explain
from bot.text.words import LANGUAGES, Words
from rules.model.fight import Fight
from rules.model.viewer import Viewer
from rules.orders.tactics import TACTICS
from rules.refusal import Refusal
from rules.visibility.view import view
from tests.rules.arena import SWORD, Arena
from tests.rules.orders.random_orders import random_orders
from tests.rules.strategies import SEEDS, seeded

HERO = {
    "seat": 1,
    "mana": 9,
    "weapons": [SWORD, {"name": "Arc", "kind": "fast_missile", "damage": "3"}],
    "martial_arts": [{"name": "Botte secrète", "active": True}],
    "abilities": [
        {"name": "Potion", "kind": "item", "heal": "9", "uses": 1},
        {"name": "Soins", "kind": "spell", "heal": "5", "mana": 2},
        {"name": "Boule de feu", "kind": "spell", "damage": "9", "targets": 3, "concentration": 2},
        {"name": "Rage", "kind": "skill", "free": True, "effect": {"name": "Rage"}},
        {"name": "Éclair de mana", "kind": "spell", "damage": "4", "components": True},
    ],
}
OTHERS = {name: {} for name in ("Hugo", "Ogre", "Gobelin 1", "Gobelin 2", "*Roi*, si; sinon")}
FIGHTS: dict[str, Fight] = {
    mode: Arena(mode, Hero=HERO, Spectre={"hidden": True}, **OTHERS).fight
    for mode in ("classic", "combo")
}
VIEWS = {mode: view(fight, Viewer(seats=frozenset({1}))) for mode, fight in FIGHTS.items()}
ALL_WORDS = [words for language in LANGUAGES for words in (Words(language), Words(language).plain)]
MODES = pytest.mark.parametrize("mode", VIEWS)


def read(text, mode="combo"):
    return read_orders(text, VIEWS[mode], VIEWS[mode].find("Hero").details)


def understood(text, mode="combo"):
    return " | ".join(describe_orders(read(text, mode), Words("en").plain))


def refusal(text, mode="combo"):
    with pytest.raises(Refusal) as caught:
        read(text, mode)
    return caught.value


POTION_ELSE_FLEE = "if I have under 30% HP: use Potion on myself | if I have under 30% HP: flee"
HEAL_ELSE_ATTACK = (
    "if an ally has under 50% HP: use Soins on the most wounded ally | attack the most wounded foe"
)
OGRE_ELSE_WEAKEST = "attack Ogre | attack the most wounded foe"


@MODES
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("under 30% hit points: potion, else flee", POTION_ELSE_FLEE),
        ("sous 30 % de PV : potion, sinon fuir", POTION_ELSE_FLEE),
        ("si pv<30% alors je bois une potion sinon je fuis", POTION_ELSE_FLEE),
        ("1. potion sous 30%\n2. flee if my hp drops below 30 percent.", POTION_ELSE_FLEE),
        ("attack the Ogre, else the most wounded foe", OGRE_ELSE_WEAKEST),
        ("jattaque l'ogre ; à défaut le plus faible", OGRE_ELSE_WEAKEST),
        (
            "si un allié est à moins de la moitié, soins sur lui ; sinon j'attaque le plus blessé",
            HEAL_ELSE_ATTACK,
        ),
        ("un de mes alliés sous 50% : soins, sinon attaque le plus blessé", HEAL_ELSE_ATTACK),
        ("si l'ogre se concentre je l'attaque", "if Ogre is concentrating: attack Ogre"),
        (
            "si un ennemi se concentre, attaque-le à l'arc en visant la tête",
            "if a foe is concentrating: attack a foe who is concentrating with Arc"
            " aiming at the head",
        ),
        (
            "attack Ogre if he is standing, otherwise dodge",
            "if Ogre is standing: attack Ogre | dodge",
        ),
        (
            "from round 2: bdf on Ogre, else attack him",
            "if it is round 2 or later: use Boule de feu on Ogre"
            " | if it is round 2 or later: attack Ogre",
        ),
        (
            "si Hugo tombe, je lui donne une potion",
            "if Hugo is out of the fight: use Potion on Hugo",
        ),
        ("au premier round, rage", "if it is round 1: use Rage on myself"),
        ("si un allié est mourant : rage", "if an ally has at most 20% HP: use Rage on myself"),
        ("si j'ai plus de mana : attaque", "if I am out of mana: attack a foe"),
        (
            "s'il me reste plus de 5 de mana et qu'aucun allié n'est à terre : éclair",
            "if I have over 5 mana and no ally is out of the fight: use Éclair de mana on a foe",
        ),
        ("un tour sur deux j'encaisse", "if the round is odd: brace"),
        ("attaque les gobelins", "attack Gobelin 1 or Gobelin 2"),
        ("bdf sur gob 1 et 2", "use Boule de feu on Gobelin 1 and Gobelin 2"),
        ("soins sur le plus blessé", "use Soins on the most wounded of us"),
        ("attaque l'ogre. Si pv < 10, fuis", "attack Ogre | if I have under 10 HP: flee"),
    ],
)
def test_typed_orders(typed, meant, mode):
    assert understood(typed, mode) == meant


def test_a_combo_may_leave_its_target_open():
    typed = "deux coups d'épée sur l'ogre, mode offensif, sinon le plus blessé"
    each = "combo: attack {} with Sword ×2, offensive mode"
    assert understood(typed).split(" | ") == [*map(each.format, ["Ogre", "the most wounded foe"])]
    assert refusal(typed, "classic").reason == "combo-in-classic"


@MODES
@pytest.mark.parametrize(
    ("typed", "reason", "named"),
    [
        ("sous 30 % de fatigue : potion", "orders-unknown-words", "fatigue"),
        ("esquive ; danse la gigue", "orders-not-understood", "danse la gigue"),
        ("attaque le spectre", "sentence-unknown-fighter", "spectre"),
        ("si le spectre est debout : fuir", "orders-unknown-words", "spectre"),
        ("si le gobelin est debout : fuir", "sentence-ambiguous", "Gobelin 2"),
        ("j'attaque le gobelin 1 le plus blessé", "orders-not-understood", "1 le plus"),
        ("sous 30 : potion", "orders-unclear-condition", "sous 30"),
        ("if my allies are hurt: flee", "orders-unclear-condition", "my allies"),
        ("if a foe is not standing: flee", "orders-unclear-condition", "not standing"),
        ("si pv < 30% ou mana < 2 et round 3 : fuir", "orders-unclear-condition", "ou mana"),
        ("si l'ogre se concentre sur Hugo : attaque", "orders-unclear-condition", "sur Hugo"),
        ("sous 130 % : fuir", "too-high", "100"),
        ("sous 30 % de PV", "orders-needs-action", "action"),
        ("sous 30 % : potion\nsinon fuir", "orders-else-flee", "30"),
        ("attack him", "orders-who", "attack him"),
        ("attack Ogre in the head using Botte secrète", "aim-with-martial-art", "Botte"),
        ("dodge;" * 11, "orders-too-many", "10"),
        ("if round 1 and round 2 and round 3 and round 4: pass", "orders-too-many-conditions", "3"),
        (" ;\n", "orders-empty", "30"),
        ("a" * 4001, "too-long", "000"),
    ],
)
def test_what_is_unclear_is_refused_by_name(typed, reason, named, mode):
    refused = refusal(typed, mode)
    assert refused.reason == reason
    refused.details.pop("place", None)
    assert all(named in explain(refused, words) for words in ALL_WORDS)


@pytest.mark.parametrize("tactic", TACTICS)
def test_a_tactic_is_read_by_name_and_in_full(tactic):
    for words in ALL_WORDS:
        assert read(words(f"tactic-{tactic}").lower()) == TACTICS[tactic]
        assert read("\n".join(describe_orders(TACTICS[tactic], words))) == TACTICS[tactic]


@MODES
@seeded(60)
@given(seed=SEEDS)
def test_orders_read_back_as_themselves(mode, seed):
    orders = random_orders(Random(seed), VIEWS[mode], FIGHTS[mode].find("Hero"), combos=False)
    for words in ALL_WORDS:
        lines = describe_orders(orders, words)
        assert len(lines) == len(orders.orders)
        assert read("\n".join(lines), mode) == orders, lines


@seeded(150)
@given(seed=SEEDS)
def test_a_combo_that_was_accepted_reads_back_as_itself(seed):
    fight = FIGHTS["combo"]
    seen = replace(fight, fighters=tuple(f for f in fight.fighters if not f.hidden))
    drawn = random_orders(Random(seed), seen, fight.find("Hero"), most=1)
    try:
        orders = read("\n".join(describe_orders(drawn, Words("en"))))
    except Refusal:
        assert drawn.orders[0].then.do == "combo"  # many random ones could never be legal
        return
    for words in ALL_WORDS:
        lines = describe_orders(orders, words)
        assert read("\n".join(lines)) == orders, lines


SCRAPS = """si sinon if else : , ; . et ou sous 30 % pv mana round allié ennemi le plus blessé lui
Ogre gobelins Hugo potion soins attaque fuir combo sur pas aucun debout « » meilleur soin moi eux
deux coups contre attention \ue000 \ue002 99999999999"""


@MODES
@seeded(200)
@given(scraps=st.lists(st.sampled_from(SCRAPS.split()), max_size=9))
def test_any_text_gives_orders_or_a_refusal_in_words(mode, scraps):
    try:
        lines = describe_orders(read(" ".join(scraps), mode), Words("fr"))
    except Refusal as refused:
        lines = [explain(refused, words) for words in ALL_WORDS]
    assert lines
    assert all(lines)
