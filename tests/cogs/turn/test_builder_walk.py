"""Whatever the builder offers can be tapped, and whatever it lets a player declare is accepted."""

import random

import pytest

from tests.support.builder import builder, combo_fight, until_a_player
from tests.support.messages.reading import is_refusal, said
from tests.support.table import controls


@pytest.mark.parametrize("hero", ["Selene", "Nyx"])
async def test_no_tap_in_the_builder_is_refused(table, hero):
    chance, declared = random.Random(hero), 0
    await combo_fight(table, hero)
    hand = await builder(table, table.one)
    for _ in range(40):
        control = chance.choice(controls(hand.message))
        if "options" in control:
            value = chance.choice(control["options"])["value"]
            result = await table.one.select(hand.message, [value], custom_id=control["custom_id"])
        else:
            result = await table.one.click(hand.message, custom_id=control["custom_id"])
        if result.modal:
            result = await table.one.submit_modal(result, {"text": "a *word*"})
        assert not is_refusal(result), said(result)
        if not controls(hand.message):
            declared += 1
            await until_a_player(table)
            hand = await builder(table, table.one)
    assert declared
