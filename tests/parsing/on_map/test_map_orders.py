"""Standing orders that move."""

from dataclasses import replace

import pytest

from bot.parsing.orders import describe_orders
from bot.parsing.orders.reader import read
from bot.text.words import LANGUAGES, Words
from rules.orders.parts import (
    ANY_FOE,
    Among,
    Called,
    Go,
    OrderedMove,
    Plain,
    StatusIs,
    Strike,
    UseNamed,
)
from rules.refusal import Refusal
from tests.parsing.on_map.field import line_up

NEAREST, ORC = Among(group="foes", pick="nearest"), Called(names=("Orc",))
AWAY, COVER = OrderedMove(goal="away"), OrderedMove(goal="cover")
STAY = OrderedMove(goal="stay")
ORDERS = {
    "charge the nearest": Strike(target=NEAREST, charge=True),
    "keep away and shoot": Strike(weapon="Arc", move=AWAY),
    "mets-toi à couvert et tire sur le plus proche": Strike(
        target=NEAREST, weapon="Arc", move=COVER
    ),
    "si j'ai moins de 10 PV, je m'éloigne": Go(move=AWAY),
    "hold position and attack the nearest": Strike(target=NEAREST, move=STAY),
    "ne bouge pas et tire sur le plus proche": Strike(target=NEAREST, weapon="Arc", move=STAY),
    "attaque l'orc sans bouger": Strike(target=ORC, move=STAY),
    "ne bouge pas": Go(move=STAY),
    "je vais au contact": Go(move=OrderedMove(goal="toward", whom=NEAREST)),
    "go to D4": Go(move=OrderedMove(goal="to", square="D4")),
    "close in": Go(move=OrderedMove(goal="toward", whom=NEAREST)),
    "close in and attack the orc": Strike(target=ORC, move=OrderedMove(goal="toward")),
    "move toward the orc and attack it": Strike(
        target=ORC, move=OrderedMove(goal="toward", whom=ORC)
    ),
    "take cover and dodge": Plain(do="dodge", move=COVER),
    "keep away from the nearest foe and heal the nearest ally": UseNamed(
        ability="Soin",
        target=Among(group="allies", pick="nearest"),
        move=OrderedMove(goal="away", whom=NEAREST),
    ),
}


def assert_reads_back(orders, view, actor):
    for language in LANGUAGES:
        again = read("\n".join(describe_orders(orders, Words(language).plain)), view, actor)
        assert (again.orders, again.doubts) == (orders, ())


@pytest.mark.parametrize("mode", ["classic", "combo"])
@pytest.mark.parametrize("text", ORDERS)
def test_an_order_is_read_and_reads_back(text, mode):
    reading = read(text, *line_up(mode))
    assert ([order.then for order in reading.orders.orders], reading.doubts) == ([ORDERS[text]], ())
    assert_reads_back(reading.orders, *line_up(mode))


@pytest.mark.parametrize(
    "text",
    ["shoot the nearest then back away", "combo: 2 moves toward the nearest", "fireball at F6"],
)
def test_a_combo_keeps_what_an_order_cannot_say(text):
    reading = read(text, *line_up("combo"))
    assert (reading.orders.orders[0].then.do, reading.doubts) == ("combo", ())
    assert_reads_back(reading.orders, *line_up("combo"))


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("shoot the orc then take cover", "move-first"),
        ("go behind the orc", "guess"),
        ("move 4 m toward the orc", "guess"),
    ],
)
def test_what_an_order_would_change_is_asked(text, doubt):
    assert [each.kind for each in read(text, *line_up("classic")).doubts] == [doubt]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("go to Z9", "off-the-map"),
        ("fireball at F6", "orders-area-at-square"),
        ("attack the orc from D4", "orders-move-apart"),
        ("take cover and flee", "moves-none"),
    ],
)
def test_what_cannot_be_an_order_is_refused(text, reason):
    with pytest.raises(Refusal) as refused:
        read(text, *line_up("classic"))
    assert refused.value.reason == reason


@pytest.mark.parametrize("text", ORDERS)
def test_with_no_map_the_player_is_told(text):
    view, aria = line_up("classic")
    reading = read(text, replace(view, map=None), aria)
    assert reading.orders.orders[0].then == ORDERS[text]
    assert [doubt.kind for doubt in reading.doubts] == ["no-map"]


def test_a_charge_is_ordered_whatever_is_in_hand():
    (order,) = read("charge the nearest", *line_up("classic", "bow")).orders.orders
    assert order.then == ORDERS["charge the nearest"]


@pytest.mark.parametrize(
    ("text", "who", "negated"),
    [
        ("si un ennemi est au contact : recule; sinon tire sur le plus proche", ANY_FOE, False),
        ("if a foe is adjacent: attack with sword; else shoot", ANY_FOE, False),
        ("if a foe is adjacent, attack it", ANY_FOE, False),
        ("si je suis au contact, j'esquive", ANY_FOE, False),
        ("shoot unless a foe is next to me", ANY_FOE, True),
        ("si l'orc n'est pas au contact, tire", ORC, True),
    ],
)
def test_a_foe_in_contact_is_a_condition(text, who, negated):
    reading = read(text, *line_up("classic"))
    assert reading.orders.orders[0].when == (StatusIs(who=who, status="adjacent", negated=negated),)
    assert reading.doubts == ()
    assert_reads_back(reading.orders, *line_up("classic"))


def test_contact_with_no_map_is_asked():
    view, aria = line_up("classic")
    reading = read("if a foe is adjacent: dodge", replace(view, map=None), aria)
    assert [doubt.kind for doubt in reading.doubts] == ["contact"]
