"""Dice expressions, and each of their limits from both sides."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import RandomDice, ScriptedDice
from rules.dice.amounts import check_amount
from rules.dice.expression import parse
from rules.refusal import Refusal
from tests.rules.strategies import seeded


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("1D100", [42], 42),
        ("d%", [100], 100),
        ("2d6 + 3 × 2", [1, 6], 13),
        ("(2d6+1)*2", [1, 6], 16),
        ("1d6/2", [5], 2),
        ("-1d4 − 1", [3], -4),
        ("4", [], 4),
    ],
)
def test_totals(text, faces, total):
    assert parse(text).roll(ScriptedDice({"damage": faces}), "damage").total == total


@pytest.mark.parametrize(
    ("within", "past", "reason"),
    [
        ("1+" * 49 + "10", "1+" * 50 + "1", "dice-too-long"),
        ("50d6+50d6", "50d6+51d6", "dice-too-many"),
        ("1d1000", "1d1001", "dice-sides"),
        ("1d1", "1d0", "dice-sides"),
        ("1d6", "0d6", "dice-none"),
        ("(" * 10 + "1" + ")" * 10, "(" * 11 + "1" + ")" * 11, "dice-too-deep"),
        ("1d1000*1000", "1d1000*1000+1", "dice-too-large"),
        ("6/1d2", "6/(1d2-1)", "dice-division"),
        ("(1)", "(1", "dice-unclosed"),
        ("1+1", "1+", "dice-incomplete"),
        ("1d6", "1d6 fire", "dice-unexpected"),
    ],
)
def test_limits(within, past, reason):
    assert parse(within).text == within
    with pytest.raises(Refusal, match=reason):
        parse(past)


@seeded(300)
@given(st.lists(st.sampled_from([*"+-*/()d%² ", "0", "3", "2d6", "1d1000"]), max_size=7))
def test_any_text_is_refused_or_rolls_within_its_bounds(pieces):
    try:
        parsed = parse("".join(pieces))
    except Refusal:
        return
    assert parsed.lowest <= parsed.roll(RandomDice(1), "damage").total <= parsed.highest
    assert parse(parsed.text) == parsed


@pytest.mark.parametrize(
    ("text", "reason", "instead"),
    [
        ("2-7", "dice-range", "1d6+1"),
        ("2 – 12", "dice-range", "2d6"),
        ("0-3", "dice-range", "1d4-1"),
        ("10-11", "dice-range", "1d2+9"),
        ("1-6+2", "dice-range", "1d6"),
        ("1-3d6", "dice-range", "3d6"),
        ("1d6-3d6", "dice-range", "3d6"),
        ("4d6/2d6/1d6", "dice-list", "4d6"),
        ("1d8+1/1d10+1", "dice-list", "1d8+1"),
        ("10/5/2", "dice-list", "10"),
        ("4d6/2/1", "dice-list", "4d6"),
        ("-1d6", "amount-not-positive", None),
        ("1d8/10", "amount-not-positive", None),
    ],
)
def test_what_is_not_meant_as_arithmetic_is_no_amount(text, reason, instead):
    parse(text)
    with pytest.raises(Refusal, match=reason) as raised:
        check_amount(text)
    assert raised.value.details.get("instead") == instead


@pytest.mark.parametrize(
    "text",
    [
        "0",
        "7",
        "14/2",
        "(9+5)/2",
        "1d6-1",
        "1d3-1d4",
        "1d8+1-1d6",
        "1d6/2",
        "(2d6+1)*2",
        "1d6+-1",
        "1d8+1d4/2",
    ],
)
def test_true_arithmetic_is_an_amount(text):
    assert check_amount(text) == parse(text)
