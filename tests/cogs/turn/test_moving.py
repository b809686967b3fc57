"""A player on a map: the menu, Move, the warnings and the options."""

import pytest

from rules.gm.commands import GiveItem, PlaceFighter, SetMap
from rules.model.battle_map import BattleMap
from tests.cogs.turn.test_menu import SLOW, offered, until_called
from tests.cogs.turn.test_sentences import mention
from tests.support.builder import Hand
from tests.support.campaign import fill
from tests.support.messages.catalogue import says
from tests.support.messages.pieces import blows_told
from tests.support.messages.reading import said, shown
from tests.support.messages.refusals import assert_refused
from tests.support.table import controls, labels

FIELD = ["." * 20] * 5
BOMB = {
    "name": "Bomb",
    "kind": "item",
    "damage": "5",
    "range": 20,
    "area": {"shape": "burst", "size": 2},
}


async def on_map(table, places, *, rows=FIELD, doors=(), heroes=("Aria",), **scene):
    """Foes are those in `places` who are not heroes."""
    foes = [(name, SLOW) for name in places if name not in heroes]
    await table.set_up(*heroes, foes=foes, begin=False, **scene)
    await table.gm_plays(SetMap(map=BattleMap(rows=rows, doors=doors), places=places))
    await table.slash(table.gm, "init begin")


async def square(table, name="Aria"):
    return (await table.fighter(name)).at


def options_of(message):
    menus = (control for control in controls(message) if "options" in control)
    return {shown(o["label"]): shown(o["description"]) for menu in menus for o in menu["options"]}


async def test_the_menu_gives_distances_closes_in_and_offers_a_run(table):
    await on_map(table, {"Aria": "A3", "Far": "T3", "Near": "E3"})
    menu = offered(table.latest)
    assert list(menu) == ["⚔️ Attack Near · 8 m", "🏃 Run toward Far · 38 m"]
    assert "to D3" in menu["⚔️ Attack Near · 8 m"]
    played = await table.choose(table.one, table.latest, "⚔️ Attack Near · 8 m")
    assert blows_told(played, name="Aria", target="Near")
    assert says(played, "told-moved-to", name="Aria", square="D3", metres=6)


async def test_a_refusal_gives_the_distance_and_offers_the_run(table):
    await on_map(table, {"Aria": "A3", "Brute": "T3"})
    refused = await table.slash(table.one, "attack", target="Brute")
    assert_refused(refused, "too-far", name="Brute", metres=38)
    await table.press(table.one, "🏃 Run toward Brute", refused.response)
    assert (await square(table), (await table.fight()).turn) == ("G3", "Brute")


async def test_leaving_contact_is_warned_of_and_can_be_done_safely(table):
    await on_map(table, {"Aria": "E3", "Brute": "F3"})
    picker = (await table.press(table.one, "Move")).response
    assert "parting blow" in options_of(picker)["Away from the foes"]
    await table.choose(table.one, picker, "Away from the foes")
    assert says(picker, "caution-parting", names="Brute", count=1)
    assert await square(table) == "E3"
    await table.press(table.one, "Withdraw with a dodge", picker)
    aria = await table.fighter("Aria")
    assert (aria.at, aria.hp, aria.stance) == ("C1", 34, "dodge")


async def test_a_parting_blow_is_told_before_the_move_and_its_line_of_roleplay(table):
    await on_map(table, {"Aria": "E3", "Brute": "F3"})
    warned = await table.slash(table.one, "move", to="a3", rp="Out of my way")
    table.dice.load(damage=[6])
    await table.press(table.one, "Do it anyway", warned.response)
    theirs, hers = (shown(embed.description) for embed in table.latest.embeds[:2])
    assert theirs.startswith("⚔️ Brute hits Aria: 5 damage, parting blow")
    assert hers.splitlines() == ["👣 Aria moves to A3 (8 m)", "💬 *Out of my way*"]


async def test_an_action_takes_a_move_before_or_after_in_either_language(table):
    rows = [".+........", "..........", ".........."]
    await on_map(table, {"Aria": "A3", "Brute": "J1"}, rows=rows)
    assert_refused(await table.slash(table.one, "brace", move="the moon"), "unknown-goal")
    assert_refused(await table.slash(table.one, "pass", move="Z9"), "off-the-map", square="Z9")
    await table.slash(table.one, "brace", move="Couvert")
    assert await square(table) in ("A1", "B1", "A2")
    await table.slash(table.gm, "pass")
    await table.slash(table.one, "dodge", move="then c3")
    assert await square(table) == "C3"
    names = [choice["value"] for choice in await table.suggest(table.one, "attack", "move")]
    assert names == ["cover", "away", "then cover", "then away", "Brute", "away from Brute"]


async def test_with_no_map_a_move_is_refused_and_nothing_is_spent(table):
    await table.set_up(foes=[("Brute", SLOW)])
    assert_refused(await table.slash(table.one, "move", to="away"), "no-map")
    assert_refused(await table.slash(table.one, "attack", target="Brute", move="away"), "no-map")
    assert (await table.fight()).turn == "Aria"
    assert "Move" not in labels(table.latest)


async def test_a_square_is_typed_in_a_form_and_a_door_is_free(table):
    await on_map(
        table, {"Aria": "A1", "Brute": "F1"}, rows=["......"], doors=[{"line": [1, 0, 1, 1]}]
    )
    picker = (await table.press(table.one, "Move")).response
    await table.press(table.one, "🚪 Open", picker)
    assert says(table.told, "told-door-opened", name="Aria")
    picker = (await table.press(table.one, "Move")).response
    await fill(table.one, await table.press(table.one, "A square…", picker), square="d1")
    assert await square(table) == "D1"


async def test_an_area_says_whom_it_covers_and_warns_of_a_friend(table):
    places = {"Aria": "A3", "Borin": "H3", "Brute": "I3", "Thug": "J3"}
    await on_map(table, places, heroes=("Aria", "Borin"))
    await table.gm_plays(GiveItem(target="Aria", item=BOMB))
    own = (await table.press(table.one, "▶ Play", table.latest)).response
    menu = offered(own)
    assert "catches a friend" not in menu["✨ Bomb → Brute, Thug"]
    assert "catches a friend" in menu["✨ Bomb → Borin, Brute, Thug"]
    warned = await table.slash(table.one, "use", ability="Bomb", at="h4")
    assert says(warned, "caution-friends", names="Borin")
    assert says(warned, "caution-caught", names="Borin, Brute")
    picker = (await table.slash(table.one, "use", ability="Bomb")).response
    await fill(table.one, await table.press(table.one, "A square…", picker), square="J2")
    assert [(await table.fighter(name)).hp for name in ("Borin", "Brute", "Thug")] == [44, 85, 85]


async def test_the_builder_adds_the_moves_and_offers_a_charge_only_with_a_run_up(table):
    await on_map(table, {"Aria": "A3", "Brute": "G3", "Thug": "A5"}, mode="combo")
    await until_called(table, "Aria")
    assert {"🐎 Charge Brute · 12 m", "⚔️ Attack Brute ×2 · 12 m"} <= offered(table.latest).keys()
    hand = Hand(table, table.one, await table.press(table.one, "Combo…"))
    await hand.do("⚔️ Thug")
    assert not any(label.startswith("Charge") for label in labels(hand.message))
    await hand.do("Start again", "⚔️ Brute")
    assert "3/5" in hand.text
    await hand.do("Charge", "Declare (3)")
    assert says(table.told, "told-charged-to", name="Aria", square="F2")


async def test_a_typed_attack_in_a_combo_round_gets_its_moves(table):
    await on_map(table, {"Aria": "A3", "Brute": "G3"}, mode="combo")
    await until_called(table, "Aria")
    assert "3/5" in said(await table.slash(table.one, "attack", target="Brute"))
    assert (await square(table), blows_told(table.told, name="Aria")) == ("F3", 1)


async def test_by_post_an_attack_on_a_far_foe_can_be_queued_after_a_warning(table):
    places = {"Aria": "A1", "Borin": "A3", "Brute": "T3"}
    await on_map(table, places, heroes=("Aria", "Borin"), pace="24h")
    warned = await table.slash(table.two, "attack", target="Brute")
    assert says(warned, "caution-out-of-reach", name="Brute", metres=38)
    await table.press(table.two, "Do it anyway", warned.response)
    await table.gm_plays(PlaceFighter(target="Brute", at="D3"))
    await table.slash(table.one, "pass")
    assert blows_told(table.told, name="Borin", target="Brute")


@pytest.mark.usefixtures("pictures")
async def test_the_warning_draws_the_area(table):
    await on_map(table, {"Aria": "A3", "Borin": "H3", "Brute": "I3"}, heroes=("Aria", "Borin"))
    await table.gm_plays(GiveItem(target="Aria", item=BOMB))
    warnings = [await table.slash(table.one, "use", ability="Bomb", at=at) for at in ("H2", "H4")]
    first, second = [await w.response.attachments[0].read() for w in warnings]
    assert first != second


async def test_a_hidden_fighters_distance_is_not_answered_in_public(table):
    await on_map(table, {"Aria": "A3", "Far": "T3"})
    await table.slash(table.gm, "gm hide", target="Aria")
    await mention(table, table.one, "I attack Far")
    assert says(table.messages(table.channel, table.two)[-1], "sealed")


async def test_the_builder_takes_a_square_for_an_area(table):
    await on_map(table, {"Aria": "A3", "Brute": "I3", "Thug": "J3"}, mode="combo")
    await table.gm_plays(GiveItem(target="Aria", item=BOMB))
    await until_called(table, "Aria")
    hand = Hand(table, table.one, await table.press(table.one, "Combo…"))
    await hand.do("Bomb")
    form = await table.press(table.one, "A square…", hand.message)
    assert_refused(await fill(table.one, form, square="Z9"), "off-the-map")
    await fill(table.one, await table.press(table.one, "A square…", hand.message), square="j2")
    await hand.do("Declare (1)")
    assert [(await table.fighter(name)).hp for name in ("Brute", "Thug")] == [85, 85]


async def test_taking_cover_to_shoot_keeps_the_shot(table):
    rows = ["..#.......", "..#.......", "..........", "..+.......", ".........."]
    await on_map(table, {"Selene": "A3", "Orc": "I3"}, rows=rows, heroes=("Selene",))
    await table.slash(table.one, "attack", target="Orc", move="cover")
    assert (await square(table, "Selene"), blows_told(table.told, name="Selene")) == ("B4", 1)


async def test_cover_that_would_lose_the_shot_is_refused_for_that(table):
    rows = ["..#.......", "..#.......", ".........."]
    await on_map(table, {"Selene": "A3", "Orc": "I3"}, rows=rows, heroes=("Selene",))
    refused = await table.slash(table.one, "attack", target="Orc", move="cover")
    assert_refused(refused, "cover-loses-target", name="Orc")


async def test_a_closed_door_is_named_and_offered(table):
    rows, doors = ["...#...", ".......", "...#..."], [{"line": (3, 1, 3, 2), "open": False}]
    await on_map(table, {"Aria": "C2", "Orc": "G1"}, rows=rows, doors=doors)
    assert "🚪 Open (D2)" in labels(table.latest)
    warned = await table.slash(table.one, "move", to="E2")
    assert says(warned, "caution-closed-door", square="D2", name="E2")
    refused = await table.slash(table.one, "attack", target="Orc")
    assert labels(refused.response) == ["🚪 Open (D2)"]


async def test_no_run_is_offered_where_no_way_leads(table):
    await on_map(table, {"Aria": "A1", "Orc": "G1"}, rows=["...#..."])
    assert labels((await table.slash(table.one, "attack", target="Orc")).response) == []
    assert says(await table.slash(table.one, "move", to="Orc"), "caution-no-way", name="Orc")
    assert_refused(await table.slash(table.one, "move", to="Aria"), "goal-is-self")


async def test_the_gm_opens_a_doorway_and_is_told_of_a_taken_square(table):
    await on_map(table, {"Aria": "C1", "Orc": "G1"}, rows=["...#..."])
    await table.slash(table.gm, "map door", door="C1 D1", open=True)
    assert (await table.fight()).map.rows == (".......",)
    taken = await table.slash(table.gm, "map place", fighters="Aria", at="G1")
    assert_refused(taken, "square-taken", name="Orc")


async def test_the_recap_says_who_covered_the_most_ground(table):
    await on_map(table, {"Aria": "A3", "Orc": "E3"})
    await table.slash(table.one, "attack", target="Orc")
    await table.slash(table.gm, "gm damage", target="Orc", amount="999")
    assert says(table.story(), "recap-farthest", name="Aria", metres=6)
