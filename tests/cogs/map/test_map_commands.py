import pytest

from bot.cogs.map import acts
from bot.maps import reading
from tests.support.campaign import fill
from tests.support.maps import YARD, plain, share_of, sketch, squares, universal_vtt
from tests.support.messages.catalogue import says
from tests.support.messages.reading import said
from tests.support.messages.refusals import accepted, assert_refused
from tests.support.portraits import RED
from tests.support.table import labels

pytestmark = pytest.mark.usefixtures("inline_work")


async def battle_map(table):
    return (await table.fight()).map


async def test_a_ready_made_map_is_chosen_in_either_language_and_taken_away(table):
    await table.set_up(map="tavern")
    assert (await battle_map(table)).name == (
        await table.suggest(table.gm, "map set", "name", "tav")
    )[0]["value"]
    assert "Map" in labels(table.trackers()[0])
    accepted(await table.slash(table.gm, "map set", name="crypte"))
    assert (await battle_map(table)).doors
    assert all((await squares(table)).values())
    assert_refused(await table.slash(table.gm, "map set", name="moon"), "unknown-map")
    await table.slash(table.gm, "map off")
    assert set((await squares(table)).values()) == {None}
    assert "Map" not in labels(table.trackers()[0])
    for command in ("map show", "map off", "map door"):
        assert_refused(await table.slash(table.gm, command), "no-map")


async def test_each_change_is_private_and_one_step_to_undo(table):
    await table.set_up()
    await sketch(table)
    for command, options in (
        ("map place", {"fighters": "goblins", "at": "a4-b5"}),
        ("map paint", {"squares": "c1 : d2, J5 E2", "ground": "solid"}),
        ("map door", {"door": "e1 f1"}),
        ("map set", {"name": "arena"}),
        ("map set", {"file": ("inn.dd2vtt", universal_vtt())}),
        ("map off", {}),
        ("init add", {"name": "Wolf", "distance": 6}),
        ("init add", {"name": "Wolf", "at": "a1", "count": 2}),
    ):
        before = await table.fight()
        assert accepted(await table.slash(table.gm, command, **options)).response.ephemeral
        assert await table.fight() != before
        await table.slash(table.gm, "gm undo")
        assert ((await table.fight()).fighters, await battle_map(table)) == (
            before.fighters,
            before.map,
        )


async def test_placing_and_painting(table):
    await table.set_up()
    await sketch(table, cell="1,5 m")
    await table.slash(table.gm, "map place", fighters="goblins", at="A4:A5")
    await table.slash(table.gm, "map place", fighters="Aria", at="j1")
    assert await squares(table) == {"Aria": "J1", "Goblin 1": "A4", "Goblin 2": "A5"}
    for at, reason in (("E2", "square-is-solid"), ("K1", "off-the-map"), ("door", "not-a-square")):
        assert_refused(await table.slash(table.gm, "map place", fighters="Aria", at=at), reason)
    await table.slash(table.gm, "map paint", squares="I1:J2", ground="drop")
    assert ((await battle_map(table)).rows[1], (await battle_map(table)).cell) == (
        "....#...__",
        1.5,
    )
    assert (await squares(table))["Aria"] == "H1"
    again = await table.slash(table.gm, "map paint", squares="I1", ground="drop")
    assert_refused(again, "map-unchanged")


async def test_a_refused_sketch_is_not_lost_and_a_redrawn_one_keeps_places_and_doors(table):
    await table.set_up()
    refused = await sketch(table, ["....", "..", "…."])
    assert_refused(refused, "sketch-ragged", expected=4)
    form = await table.press(table.gm, "Correct it", refused.response)
    assert repr("....\n..\n….") in str(form.modal)
    await fill(table.gm, form, sketch="\n".join(YARD))
    await table.slash(table.gm, "map door", door="A1/A2")
    await table.slash(table.gm, "map place", fighters="Aria", at="J5")
    assert repr("\n".join(YARD)) in str((await table.slash(table.gm, "map set")).modal)
    before = await squares(table)
    accepted(await sketch(table, [*YARD, "#" * 10], keep=["keep"]))
    assert (await squares(table), len((await battle_map(table)).doors)) == (before, 1)
    await sketch(table, keep=[])
    assert (await squares(table))["Aria"] != "J5"
    assert not (await battle_map(table)).doors


async def test_a_player_uses_only_a_door_at_hand_on_their_turn(table):
    await table.set_up("Aria", "Borin")
    await table.slash(table.gm, "map set", file=("inn.uvtt", universal_vtt()))
    await table.slash(table.gm, "gm turn", fighter="Aria")
    await table.slash(table.gm, "map place", fighters="Aria", at="A1")
    assert await table.suggest(table.one, "map door", "door") == []
    assert_refused(await table.slash(table.one, "map door"), "no-door-at-hand")
    assert_refused(await table.slash(table.one, "map door", door="F4"), "door-too-far")
    assert_refused(await table.slash(table.one, "map door", door="A1 A2"), "no-such-door")
    await table.slash(table.gm, "map place", fighters="Aria, Borin", at="E4")
    assert_refused(await table.slash(table.two, "map door"), "door-out-of-turn")
    (offered,) = await table.suggest(table.one, "map door", "door")
    accepted(await table.slash(table.one, "map door", door=offered["name"]))
    assert ((await battle_map(table)).doors[0].open, (await table.fight()).turn) == (True, "Aria")
    await table.slash(table.gm, "map door", door="f4")
    assert [door.open for door in (await battle_map(table)).doors] == [False]
    assert_refused(await table.slash(table.gm, "map door", door="A1 C1"), "door-needs-two-squares")


async def test_a_picture_is_drawn_under_the_board_and_a_large_file_is_not_fetched(
    table, pictures, monkeypatch
):
    await table.set_up()
    file = ("yard.png", plain())
    assert_refused(await table.slash(table.gm, "map set", file=file), "map-needs-columns")
    await table.slash(table.gm, "map set", file=file, columns=10)
    assert await share_of(RED, table.trackers()[0]) > 0.1
    assert await share_of(RED, (await table.slash(table.two, "map show")).response) > 0.1
    monkeypatch.delattr(acts, "fetched")
    monkeypatch.setattr(reading, "MEGABYTES", 1)
    large = await table.slash(table.gm, "map set", file=("a.dd2vtt", bytes((1 << 20) + 1)))
    assert_refused(large, "map-file-too-large", limit=1)


async def test_show_is_private_and_only_the_gm_sees_the_hidden(table):
    await table.set_up(foes=[("Goblin", 1)])
    await sketch(table)
    await table.slash(table.gm, "init add", name="Wolf", hidden=True, at="J5")
    await table.slash(table.gm, "map place", fighters="Aria", at="A1")
    shown = await table.press(table.one, "Map", table.trackers()[0])
    assert shown.response.ephemeral
    assert shown.response.attachments
    assert says(shown, "map-reach", name="Aria", square="A1")
    assert "Wolf" not in said(shown)
    assert "Wolf (J5)" in said(await table.slash(table.gm, "map show"))
    await table.without_pictures()
    as_text = await table.slash(table.one, "map show")
    assert "1 @ * * * . . . . . ." in said(as_text)
    assert "5 . . . . _ _ . . . ." in said(as_text)
    assert "Aria · A1" in said(as_text)
    await table.slash(table.gm, "map place", fighters="Aria", at="B1")
    assert "· B1" in table.tracker


async def test_the_largest_map_is_shown_as_text_in_a_file(table):
    await table.without_pictures()
    await table.set_up(foes=[("Goblin", 99)], begin=False)
    await table.slash(table.gm, "map set", file=("big.txt", (b"." * 100 + b"\n") * 100))
    shown = await table.slash(table.one, "map show")
    assert (await shown.response.attachments[0].read()).count(b"@") == 100
    await table.press(table.one, "2/", shown.response)
    assert "Goblin 99 · " in said(shown)
    assert accepted(await table.slash(table.gm, "map set")).modal
