import pytest

from rules.field.geometry import distance
from tests.support.maps import sketch, squares, universal_vtt
from tests.support.messages.catalogue import says
from tests.support.messages.refusals import assert_refused

pytestmark = pytest.mark.usefixtures("inline_work")


async def metres(table, one, other):
    at = await squares(table)
    return (await table.fight()).map.metres(distance(at[one], at[other]))


async def test_a_plain_field_opens_and_grows_and_late_players_start_with_their_side(table):
    await table.set_up(foes=(), begin=False)
    added = await table.slash(table.gm, "init add", name="Bandit", count=3, distance=40)
    assert says(added, "arrived-at", nearest=40)
    assert [await metres(table, "Aria", f"Bandit {n}") for n in (1, 2, 3)] == [40] * 3
    await table.slash(table.two, "init join", character="Borin")
    assert await metres(table, "Aria", "Borin") == 2
    before = await squares(table)
    far = await table.slash(table.gm, "init add", name="Wolf", distance=121)
    assert says(far, "arrived-at", nearest=120)
    assert (await squares(table)).items() > before.items()
    assert await metres(table, "Aria", "Wolf") == 120


async def test_foes_may_come_before_the_players(table):
    await table.slash(table.gm, "init start")
    await table.slash(table.gm, "init add", name="Bandit", distance=198)
    await table.slash(table.one, "init join", character="Aria")
    assert await metres(table, "Aria", "Bandit") == 198


async def test_a_small_map_gives_the_true_distance_and_nobody_lands_behind_a_wall(table):
    await table.set_up(foes=(), begin=False)
    await sketch(table, ["....."])
    await table.slash(table.gm, "map place", fighters="Aria", at="A1")
    added = await table.slash(table.gm, "init add", name="Wolf", count=2, distance=40)
    assert says(added, "arrived-between", nearest=6, farthest=8)
    assert_refused(
        await table.slash(table.gm, "init add", name="Rat", count=3, distance=2), "map-full"
    )
    wall = [[{"x": 25, "y": 0}, {"x": 25, "y": 99}]]
    await table.slash(
        table.gm, "map set", file=("a", universal_vtt(line_of_sight=wall, portals=[]))
    )
    await table.slash(table.gm, "init add", name="Orc", distance=12)
    assert (await squares(table))["Orc"] < "F"


async def test_a_refusal_opens_no_field(table):
    await table.set_up(foes=(), begin=False)
    for options, reason in (
        ({"distance": 0}, "too-low"),
        ({"distance": 300}, "distance-too-far"),
        ({"distance": 9, "count": 100}, "too-many-fighters"),
        ({"distance": 9, "at": "A1"}, "at-or-distance"),
        ({"at": "A1"}, "no-map"),
    ):
        assert_refused(await table.slash(table.gm, "init add", name="Wolf", **options), reason)
    assert (await table.fight()).map is None
