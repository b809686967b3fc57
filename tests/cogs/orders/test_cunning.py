import pytest

from rules.orders.parts import Cunning
from rules.orders.tactics import TACTICS
from tests.cogs.orders.test_standing_orders import Panel, stored
from tests.support.messages.catalogue import says


@pytest.mark.parametrize("mode", ["classic", "combo"])
async def test_a_cunning_monster_plays_its_own_turn(table, mode):
    await table.set_up(foes=[("Orc", {"tactic": "cunning"})], mode=mode)
    assert await stored(table) == {"Orc": TACTICS["cunning"]}
    for _ in range(2):
        await table.slash(table.one, "pass")
    assert ("Orc", "Aria") in (await table.fight()).attacks


@pytest.mark.parametrize("text", ["cunning", "rusé", "play cunningly", "je joue de ruse"])
async def test_it_can_be_written(table, text):
    await table.set_up()
    assert says(await table.slash(table.one, "orders write", text=text), "tactic-cunning")
    assert await stored(table) == {"Aria": TACTICS["cunning"]}


@pytest.mark.parametrize(
    "text",
    [
        "if I have under 10 HP: flee\notherwise be cunning",
        "si j'ai moins de 10 PV je fuis, sinon rusé",
    ],
)
async def test_it_can_follow_a_players_own_orders(table, text):
    await table.set_up()
    await table.slash(table.one, "orders write", text=text)
    first, second = (await stored(table))["Aria"].orders
    assert (first.then.do, second.when, second.then) == ("flee", (), Cunning())


async def test_the_builder_offers_it(table):
    await table.set_up()
    await table.slash(table.one, "orders edit")
    panel = Panel(table, table.one)
    await panel.pick("Add an order", "Play cunningly")
    await panel.press("Save")
    assert await stored(table) == {"Aria": TACTICS["cunning"]}
