"""`/roll`, and the dice that are refused as damage wherever they are typed."""

import pytest

from bot.text.markup import width
from tests.support.campaign import Editor, make
from tests.support.gm import ogre_fight
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import markup, said
from tests.support.messages.refusals import assert_refused


@pytest.mark.parametrize(
    ("typed", "faces", "formula", "total"),
    [
        ("100", [42], "1d100", 42),
        ("1-20", [7], "1d20", 7),
        ("d%", [100], "d%", 100),
        ("2d100kl1", [80, 30], "2d100kl1", 30),
        ("4d6k3", [1, 5, 5, 6], "4d6k3", 16),
        ("4D6 k3 + 1", [2, 2, 3, 4], "4d6k3+1", 10),
        ("4d6d1", [3, 1, 5, 6], "4d6dl1", 14),
        ("3d6dh1", [3, 6, 5], "3d6dh1", 8),
        ("2d20kh", [3, 17], "2d20kh", 17),
        ("(3d6k2)*5", [1, 4, 6], "(3d6k2)×5", 50),
        ("100 # listen", [9], "1d100", 9),
    ],
)
async def test_what_users_of_other_bots_type(table, typed, faces, formula, total):
    table.dice.load(damage=faces)
    answer = await table.slash(table.one, "roll", dice=typed)
    assert f" {formula} [" in said(answer)
    assert says(answer, "rolled", total=total)
    assert not table.dice.queued["damage"]


async def test_a_percentile_test_has_the_servers_criticals(table):
    await table.slash(table.manager, "config house", rule="critical_success", value="10")
    for typed, face, outcome in (
        ("1d100<=45", 45, "success"),
        ("1d100<45", 45, "failure"),
        ("d100 <= 40+5", 10, "critical_success"),
        ("100<=120", 96, "critical_failure"),
        ("1d100>=45", 1, "failure"),
        ("1d20>=15", 20, "success"),
    ):
        table.dice.load(damage=[face])
        answer = said(await table.slash(table.one, "roll", dice=typed))
        assert answer.endswith(phrase(f"outcome-{outcome}")), typed


async def test_repeats_comments_and_dropped_dice_are_shown(table):
    table.dice.load(damage=[6, 1, 2, 5])
    answer = await table.slash(table.one, "roll", dice="2#2d6k1 # **Strength** @everyone")
    assert says(answer, "rolled-times", dice="2d6k1", times=2)
    assert "[6, ~~1~~] → **6**\n[~~2~~, 5] → **5**" in markup(answer.response)
    assert "**Strength**" in said(answer)
    assert table.pinged() == set()
    assert says(await table.slash(table.one, "roll", dice="100+10"), "rolled-no-dice", total=110)


async def test_a_comparison_of_several_dice_says_that_it_is_their_total(table):
    for typed, summed in (("5d10>=8", True), ("2#2d6>7", True), ("2d20kh1>=8", False)):
        answer = await table.slash(table.one, "roll", dice=typed)
        assert bool(says(answer, "rolled-in-total")) == summed, typed


async def test_a_word_beside_the_dice_is_quoted_whole(table):
    for typed, word in (
        ("1d20+5 attack", "attack"),
        ("2d20 adv", "adv"),
        ("2d6 dégâts", "dégâts"),
        ("1d100<=45 Dex", "Dex"),
        ("2d4 hp", "hp"),
    ):
        assert_refused(await table.slash(table.one, "roll", dice=typed), "dice-word", text=word)


async def test_the_largest_roll_fits_a_message_with_every_result(french_table):
    table = french_table
    table.dice.load(damage=[1000] * 100)
    typed = "20#5d1000k1*1000>=5 # " + "*" * 500
    answer = await table.slash(table.one, "roll", dice=typed, rp="_" * 500)
    assert said(answer).count("1000000") == 20
    assert width(markup(answer.response)) <= 2000


async def test_rolls_past_a_limit_or_unclear_are_refused(table):
    for typed, reason in (
        ("21#1d6", "dice-repeats"),
        ("20#6d6", "dice-too-many"),
        ("1001", "dice-sides"),
        ("4d6k5", "dice-kept"),
        ("4d6dl4", "dice-kept"),
        ("1d100<=1d6", "dice-goal"),
        ("1d100<=", "dice-incomplete"),
        ("(3d6!)*5", "dice-unexpected"),
        ("k3", "dice-unexpected"),
        ("2-7", "dice-range"),
    ):
        assert_refused(await table.slash(table.one, "roll", dice=typed), reason)


@pytest.mark.parametrize(
    ("dice", "reason"),
    [("2-7", "dice-range"), ("4d6/2d6/1d6", "dice-list"), ("4d6k3", "dice-roll-only")],
)
async def test_no_option_takes_damage_that_is_not_meant_as_arithmetic(table, dice, reason):
    await ogre_fight(table)
    before = await table.row()
    for who, command, options in (
        (table.gm, "init add", {"name": "Imp", "hp": 5, "damage": dice}),
        (table.gm, "gm damage", {"target": "Aria", "amount": dice}),
        (table.gm, "gm heal", {"target": "Aria", "amount": dice}),
        (table.gm, "gm effect", {"target": "Aria", "name": "Poison", "damage": dice}),
        (table.gm, "gm give", {"fighter": "Aria", "item": "Salve", "heal": dice}),
        (table.manager, "config house", {"rule": "fists_damage", "value": dice}),
        (table.manager, "config zone_effect", {"zone": "leg", "effect": "Cut", "damage": dice}),
    ):
        assert_refused(await table.slash(who, command, **options), reason)
    assert await table.row() == before


async def test_the_editor_refuses_a_range(table):
    editor = Editor(table, table.one, await make(table, table.one, "Ysolde"))
    await editor.pick("Weapons")
    answer = await editor.send("Add", name="Flail", kind=["one_handed"], damage="2-7")
    assert_refused(answer, "dice-range", instead="1d6+1")
