"""Sentences and standing orders on a map, through the bot."""

from rules.orders.parts import Among, Go, OrderedMove, Strike
from tests.cogs.orders.test_standing_orders import Panel, stored
from tests.cogs.turn.test_moving import on_map, square
from tests.cogs.turn.test_sentences import attacks, mention
from tests.support.messages.catalogue import says


async def test_a_blow_from_too_far_is_refused_with_the_distance_and_the_run(table):
    await on_map(table, {"Aria": "A3", "Brute": "T3"})
    await mention(table, table.one, "I charge the nearest")
    assert says(table.latest, "refused-too-far", name="Brute", metres=38)
    await table.press(table.one, "Run toward Brute", table.latest)
    assert await square(table) == "G3"


async def test_a_move_and_a_blow_are_played_together(table):
    await on_map(table, {"Aria": "A3", "Brute": "D3"})
    await mention(table, table.one, "je vais en C2 et je frappe la brute")
    assert (await square(table), await attacks(table)) == ("C2", ["Brute"])


async def test_the_builder_offers_moves_a_charge_and_the_nearest(table):
    await on_map(table, {"Aria": "A3", "Brute": "T3"})
    await table.slash(table.one, "orders edit")
    panel = Panel(table, table.one)
    await panel.pick("Add an order", "Attack")
    await panel.pick("Target", "The nearest foe")
    await panel.pick("Move", "Charge")
    await panel.press("Save")
    await panel.pick("Add an order", "Only move…")
    await panel.choose("Take cover")
    await panel.press("Save")
    assert [order.then for order in (await stored(table))["Aria"].orders] == [
        Strike(target=Among(group="foes", pick="nearest"), charge=True),
        Go(move=OrderedMove(goal="cover")),
    ]
