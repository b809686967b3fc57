"""Orders are read as if every ally stood, but one who is out of the fight has no square."""

import pytest

from tests.support.maps import sketch, squares
from tests.support.messages.reading import is_refusal

ORDERS = ("attack the nearest", "heal Borin", "give my dagger to Borin", "flee", "take cover")


@pytest.mark.parametrize("mode", ["classic", "combo"])
@pytest.mark.parametrize("gone", ["Aria", "Borin", "Goblin 1"])
async def test_orders_are_read_when_someone_has_left_the_map(table, mode, gone):
    await table.set_up("Aria", "Borin", mode=mode, begin=False)
    await sketch(table)
    await table.slash(table.gm, "init begin")
    await table.slash(table.gm, "gm out", target=gone, reason="dead")
    assert (await squares(table))[gone] is None

    for text in (*ORDERS, "attack Goblin 1", "use a potion on Borin"):
        await table.slash(table.one, "orders write", text=text)  # an error would be logged
    assert not is_refusal(await table.slash(table.one, "orders write", text=ORDERS[0]))
