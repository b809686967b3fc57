"""Every word of an order is accounted for: it is understood, asked about, or refused."""

from contextlib import suppress
from dataclasses import replace

import pytest

from bot.parsing.orders import describe_orders, read
from bot.text.words import Words
from rules.model.viewer import Viewer
from rules.orders.precedence import first_blocked, in_working_order
from rules.orders.tactics import TACTICS
from rules.refusal import Refusal
from rules.visibility.view import view
from tests.parsing.orders.test_orders_text import ALL_WORDS, HERO
from tests.rules.arena import Arena

FRIENDS = ("Aria", "Séléné")
FOES = {"Orc": {"secret": True}, "Goblin 1": {}, "Goblin 2": {}}


@pytest.fixture(scope="module", params=["classic", "combo"])
def seen(request):
    """In round 5."""
    fight = Arena(request.param, Hero=HERO, **{n: {} for n in FRIENDS}, **FOES).fight
    sided = (replace(f, side="heroes") if f.name in FRIENDS else f for f in fight.fighters)
    shown = view(replace(fight, fighters=tuple(sided)), Viewer(seats=frozenset({1})))
    return replace(shown, round=5)


def reading(text, seen, next_turn=None):
    return read(text, seen, seen.find("Hero").details, next_turn)


def in_words(orders):
    return " | ".join(describe_orders(orders, Words("en").plain))


POTION = "if I have under 10 HP: use Potion on myself"
IF_HE_FALLS = "attack Goblin 1 | if Goblin 1 is out of the fight: attack Goblin 2"
AT_TEN = "if I have at most 10 HP: flee"
EITHER = "if I have under 10 HP: flee | if Aria is out of the fight: flee"
UNDERSTOOD = {
    "flee in 3 rounds": "if it is round 8 or later: flee",
    "dans trois tours je fuis": "if it is round 8 or later: flee",
    "boule de feu dans 2 tours": "if it is round 7: use Boule de feu on a foe",
    "dodge for two rounds; attack": "if it is round 6 or earlier: dodge | attack a foe",
    "j'esquive deux tours puis j'encaisse pendant 2 tours puis j'attaque": (
        "if it is round 6 or earlier: dodge | if it is round 8 or earlier: brace | attack a foe"
    ),
    "every 2 rounds, dodge": "if the round is odd: dodge",
    "tous les 3 tours, j'esquive": "every 3 rounds from round 5: dodge",
    "j'attaque la cible d'Aria": "attack Aria's target",
    "attack Selene's attacker": "attack Séléné's attacker",
    "j'attaque celui qui m'attaque": "attack my attacker",
    "soins sur la cible de l'orc": "use Soins on Orc's target",
    "Aria under half: attack her attacker": "if Aria has under 50% HP: attack Aria's attacker",
    "j'attaque le gobelin 1, s'il tombe le gobelin 2": IF_HE_FALLS,
    "attack goblin 1. If he dies, attack goblin 2": IF_HE_FALLS,
    "attack goblin 1, or goblin 2 if it is down": IF_HE_FALLS,
    "attack goblin 1 if he is standing, then goblin 2": (
        "if Goblin 1 is standing: attack Goblin 1 | attack Goblin 2"
    ),
    "attack the orc until it's dead, then goblin 1": (
        "if Orc is not out of the fight: attack Orc | attack Goblin 1"
    ),
    "if Goblin 1 is dead, attack": "if Goblin 1 is out of the fight: attack a foe",
    "if the goblins are dead: flee": "if none of Goblin 1 or Goblin 2 is standing: flee",
    "the weakest goblin": "attack the most wounded Goblin",
    "j'attaque le gobelin le plus blessé": "attack the most wounded Goblin",
    "if I drop below 10 HP, drink a potion": POTION,
    "si pv<10 potion, sinon j'esquive": f"{POTION} | dodge",
    "attack unless I'm under 30%": "if I have at least 30% HP: attack a foe",
    "goblin 1 then goblin 2": "attack Goblin 1 | attack Goblin 2",
    "focus the goblins first, then the orc": "attack Goblin 1 or Goblin 2 | attack Orc",
    "go after whoever hit Selene last": "attack Séléné's attacker",
    "If Aria goes down, heal her": "if Aria is out of the fight: use my best healing on Aria",
    "si Aria est sous 50% je me soigne": "if Aria has under 50% HP: use my best healing on myself",
    "if Aria is under 50%, I drink a potion": "if Aria has under 50% HP: use Potion on myself",
    "tant que j'ai du mana, éclair sur l'orc": "if I have mana: use Éclair de mana on Orc",
    "attack the orc for 2 rounds then goblin 1": (
        "if it is round 6 or earlier: attack Orc | attack Goblin 1"
    ),
    "attack goblin 2 then 1": "attack Goblin 2 | attack Goblin 1",
    "j'attaque le gobelin 2 puis le 1": "attack Goblin 2 | attack Goblin 1",
    "si je n'ai plus que 10 PV, je fuis": AT_TEN,
    "je fuis s'il ne me reste que 10 PV": AT_TEN,
    "si je tombe à 10 PV, je fuis": AT_TEN,
    "flee if I'm down to 10 HP": AT_TEN,
    "si je tombe sous 10 PV, potion": POTION,
    "si Aria tombe à 30 %, je fuis": "if Aria has at most 30% HP: flee",
    "flee if below 10 HP or if Aria is down": EITHER,
    "si j'ai moins de 10 PV ou qu'Aria tombe, je fuis": EITHER,
    "under 10 HP or out of mana: flee, else attack": (
        "if I have under 10 HP: flee | if I am out of mana: flee | attack a foe"
    ),
    "if I am under 10 HP, or if Aria is down, flee": EITHER,
    "under 1/3 HP: potion": "if I have under 33% HP: use Potion on myself",
    "sous ¼ de mes PV, je fuis": "if I have under 25% HP: flee",
    "j'esquive au 7e tour": "if it is round 7: dodge",
    "dodge on the 7th round": "if it is round 7: dodge",
    "j'attaque le 2e gobelin": "attack Goblin 2",
    "if I'm hurt, flee": "if I am hurt: flee",
    "if an ally is hurt, dodge": "if an ally is hurt: dodge",
    "if Aria is unhurt, attack": "if Aria is unhurt: attack a foe",
    "attack, else flee": "attack a foe | flee",
    "rage then attack": "use Rage on myself | attack a foe",
}


@pytest.mark.parametrize("typed", UNDERSTOOD)
def test_what_is_wholly_understood_needs_no_tap_and_reads_back(seen, typed):
    found = reading(typed, seen)
    assert (in_words(found.orders), found.doubts) == (UNDERSTOOD[typed], ())
    assert first_blocked(found.orders, seen.find("Hero").details) is None
    for words in ALL_WORDS:
        assert reading("\n".join(describe_orders(found.orders, words)), seen) == found


def test_a_duration_starts_with_the_next_turn(seen):
    found = reading("dodge for 2 rounds", seen, next_turn=6)
    assert in_words(found.orders) == "if it is round 7 or earlier: dodge"


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        ("attack Aria", "ally"),
        ("attack the orc's target", "ally"),
        ("soins sur l'orc", "foe"),
        ("if Goblin 1 is dead, attack Goblin 1", "fallen"),
        ("if the orc has under 10 HP: flee", "secret"),
        ("soins sur Aria sous 50%", "whose"),
        ("under 30%: dodge for 2 rounds", "from-now"),
        ("attack the orc then flee", "sequence"),
        ("j'esquive au 2e tour", "past"),
    ],
)
def test_a_guess_or_an_unlikely_order_is_asked_about(seen, typed, kind):
    assert kind in [doubt.kind for doubt in reading(typed, seen).doubts]
    assert all(words(f"orders-doubt-{kind}", words="1") for words in ALL_WORDS)


@pytest.mark.parametrize(
    "typed",
    [
        "attack the orc once",
        "attack the orc next to Aria",
        "dodge for a while",
        "attack occasionally",
        "j'attaque l'orc prudemment",
        "potion une seule fois",
        "if Goblin 1 is dead, attack him",
        "flee later",
    ],
)
def test_a_word_that_makes_no_difference_is_never_dropped_in_silence(seen, typed):
    with suppress(Refusal):
        assert reading(typed, seen).doubts


@pytest.mark.parametrize(
    ("typed", "working"),
    [
        ("attack the weakest. Under 10 HP: potion", f"{POTION} | attack the most wounded foe"),
        ("attack the orc but potion if hp < 10", f"{POTION} | attack Orc"),
        ("under 20 HP: dodge; under 10 HP: potion", f"{POTION} | if I have under 20 HP: dodge"),
        ("attack; attack the orc", "attack Orc | attack a foe"),
        ("dodge; attack", "attack a foe | dodge"),
    ],
)
def test_an_order_that_is_never_reached_is_moved_up(seen, typed, working):
    orders, actor = reading(typed, seen).orders, seen.find("Hero").details
    assert first_blocked(orders, actor) == (1, 0)
    assert in_words(sorted_ := in_working_order(orders, actor)) == working
    assert first_blocked(sorted_, actor) is None


def test_the_ready_made_tactics_are_in_working_order(seen):
    assert not any(first_blocked(each, seen.find("Hero").details) for each in TACTICS.values())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("dodge, then attack the orc", "if it is round 5: dodge | attack Orc"),
        ("j'esquive. Puis j'attaque", "if it is round 5: dodge | attack a foe"),
        (
            "under 10 HP: flee, else dodge then attack",
            "if I have under 10 HP: flee | if it is round 5: dodge | attack a foe",
        ),
        ("dodge\nthen attack", "if it is round 5: dodge | attack a foe"),
        ("potion then attack", "if it is round 5: use Potion on myself | attack a foe"),
        (
            "dodge for 2 rounds, then brace, then flee",
            "if it is round 6 or earlier: dodge | if it is round 7: brace | flee",
        ),
    ],
)
def test_an_action_before_then_is_offered_for_one_turn(seen, typed, meant):
    found = reading(typed, seen)
    assert (in_words(found.orders), [doubt.kind for doubt in found.doubts]) == (meant, ["once"])
    assert in_working_order(found.orders, seen.find("Hero").details) == found.orders


@pytest.mark.parametrize("typed", ["attack the goblins before the orc", "attack goblin 2 then g1"])
def test_a_priority_is_never_saved_as_two_blows(seen, typed):
    with suppress(Refusal):
        found = reading(typed, seen)
        assert found.doubts or "combo" not in in_words(found.orders)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("j'attaque le moins blessé", "orders-no-such-pick"),
        ("j'attaque le moins costaud", "orders-no-such-pick"),
        ("attack the strongest", "orders-no-such-pick"),
        ("if Aria is down: dodge, then attack", "orders-no-sequence"),
        ("under 10 HP or Aria is down: potion, else flee", "orders-cases-alone"),
        ("flee if Aria is down or under 10 HP", "orders-unclear-condition"),
        ("attack unless I am hurt or Aria is down", "orders-not-understood"),
    ],
)
def test_what_orders_cannot_say_is_refused_with_its_reason(seen, typed, reason):
    with pytest.raises(Refusal) as refused:
        reading(typed, seen)
    assert refused.value.reason == reason
