import pytest

from tests.support.maps import YARD, plain, squares
from tests.support.messages.catalogue import says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.panel import GmAtPanel

pytestmark = pytest.mark.usefixtures("inline_work")


async def test_the_panel_does_everything_to_the_map(table):
    await table.set_up()
    panel = await GmAtPanel(table).open()
    assert not panel.offers("map-paint")
    await panel.do("map-choose", map=["crypt"])
    assert (await table.fight()).map.style == "crypt"
    await panel.do("map-file", file=("yard.png", plain()), columns=5)
    assert (await table.fight()).map.picture
    await panel.do("map-sketch", sketch="\n".join(YARD), keep=[])
    await panel.do("map-paint", squares="A1:B1", ground=["cover"])
    await panel.do("map-doors", new__door="A2 B2")
    await panel.do("map-doors", doors=["A2/B2"])
    battle_map = (await table.fight()).map
    assert (battle_map.rows[0], battle_map.picture) == ("++........", None)
    assert [door.open for door in battle_map.doors] == [True]
    await panel.pick("Goblin 1", "Goblin 2")
    await panel.do("place", at="J4:J5")
    assert list((await squares(table)).values())[1:] == ["J4", "J5"]
    assert "· J5" in said(panel.message)
    assert (await panel.do("map-show")).followups[0].attachments
    assert says(await panel.do("map-save", map__name="Yard"), "map-saved", name="Yard")
    await panel.do("map-off")
    await panel.do("undo")
    assert (await table.fight()).map == battle_map


async def test_a_file_that_is_refused_can_be_sent_again(table):
    await table.set_up()
    panel = await GmAtPanel(table).open()
    (refused,) = (await panel.do("map-file", file=("yard.png", plain()), cell="3")).followups
    assert_refused(refused, "map-needs-columns")
    await panel.fill(
        await table.press(table.gm, "Correct it", refused), file=("yard.png", plain()), columns=5
    )
    assert (await table.fight()).map.cell == 3
