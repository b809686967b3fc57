"""No fight gets round a GM's approval, on the way in or on the way out."""

import pytest

from tests.support import trade
from tests.support.approval import (
    approve,
    every_character,
    notices,
    review,
    under_approval,
    waiting,
)
from tests.support.campaign import Editor, end_fight, fill, kept, make, press_verb
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import said
from tests.support.messages.refusals import accepted, assert_refused
from tests.support.table import labels

SWORD, POTIONS = "Sword 1d8", "Potion: item, heals 2d6, 2 uses"


async def test_joining_asks_first_and_then_takes_one_tap(table):
    editor = Editor(table, table.two, await make(table, table.two, "Mira"))
    await editor.send("XP and wounds", hp_left=0)
    await under_approval(table)
    await table.without_pictures()
    await table.slash(table.gm, "init start")
    lobby = table.latest

    async def with_a_hero():
        return await table.slash(table.one, "init join", character="Aria", side="Rebels")

    async def after_a_rest():
        down = await table.press(table.two, "Join", lobby)
        return await table.press(table.two, phrase("button-rest-and-join"), down.response)

    async def with_a_new_sheet():
        picker = await table.press(table.stranger, "Join", lobby)
        form = await press_verb(table.stranger, picker, "sheet_new")
        preview = await fill(table.stranger, form, name="Odo", numbers="HP 25")
        return await press_verb(table.stranger, preview, "import")

    for player, route, name in (
        (table.one, with_a_hero, "Aria"),
        (table.two, after_a_rest, "Mira"),
        (table.stranger, with_a_new_sheet, "Odo"),
    ):
        for _ in range(1 if route is with_a_new_sheet else 2):
            assert says(await route(), "request-then-join")
        assert (await table.fighter(name), len(await waiting(table))) == (None, 1)
        await approve(table)
        answer = table.latest
        assert_refused(await table.press(table.gm, "Join", answer), "not-your-request")
        await table.press(player, "Join", answer)
        fighter = await table.fighter(name)
        assert (fighter.hp, fighter.character) == (fighter.sheet.hp, (await kept(table, name)).id)
    assert (await table.fighter("Aria")).side == "Rebels"

    await table.slash(table.gm, "gm give", fighter="Odo", item="Dagger")
    await table.slash(table.one, "init join", character="Borin")
    await end_fight(table)
    assert len((await kept(table, "Odo")).sheet.weapons) == 1  # a GM's own fight waits for nobody
    await approve(table)
    assert "Join" not in labels(table.latest)


async def two_characters(table):
    editor = await make(table, table.one, "Mira", weapons=SWORD, abilities=POTIONS)
    await Editor(table, table.one, editor).send("XP and wounds", hp_left=5)
    await make(table, table.two, "Odo")
    await table.without_pictures()
    await table.slash(table.manager, "config approval", changes="approved")


async def test_a_players_own_fight_takes_at_once_and_gives_once_approved(table):
    await two_characters(table)
    table.gm = table.one
    await table.set_up("Mira", "Odo", foes=[("Rat", {"hp": 5})], begin=False)
    for command, options in (
        ("heal", {"target": "Mira", "amount": "15"}),
        ("damage", {"target": "Odo", "amount": "4"}),
        ("take", {"fighter": "Mira", "item": "Potion"}),
        ("take", {"fighter": "Mira", "item": "Sword"}),
        ("give", {"fighter": "Odo", "item": "Dagger"}),
    ):
        accepted(await table.slash(table.one, f"gm {command}", **options))
    asked = await table.slash(table.one, "init end")
    assert says(asked, "ending-gains-wait")
    await fill(table.one, await table.choose(table.one, asked.response, "Mira"), xp=9999)
    await table.press(table.one, "End the fight", asked.response)
    assert says(table.messages()[-2], "told-gains_held")
    mira, odo = await kept(table, "Mira"), await kept(table, "Odo")
    assert (mira.hp_left, mira.xp, mira.sheet.weapons, mira.sheet.abilities) == (5, 0, (), ())
    assert (odo.hp_left, odo.sheet.weapons, odo.fight_id) == (16, (), None)

    own = await review(table, table.one)
    assert "Odo" not in said(own)
    assert not labels(own.response)
    assert_refused(await review(table, table.stranger), "not-your-request")
    await table.slash(table.one, "init start")
    await table.slash(table.one, "init join")
    assert says(await review(table, table.manager), "refused-held-by-fight")
    await end_fight(table)
    assert len(notices(table)) == 1  # that one gave nothing

    await press_verb(
        table.two, await table.slash(table.two, "sheet delete", character="Odo"), "sheet_deleted"
    )
    assert says(await review(table, table.manager), "request-left-out")
    await approve(table, table.manager)
    mira = await kept(table, "Mira")
    assert (mira.hp_left, mira.xp, mira.sheet.weapons) == (20, 9999, ())


@pytest.mark.parametrize("how", ["handed over", "co-GM"])
async def test_a_manager_who_only_closes_a_fight_does_not_approve_it(table, how):
    await two_characters(table)
    await table.slash(table.one if how == "handed over" else table.manager, "init start")
    await table.slash(table.one, "init join")
    if how == "co-GM":
        accepted(await table.slash(table.manager, "gm co-gm", member=table.two))
        asked = await table.slash(table.two, "init end")
        await fill(table.two, await table.choose(table.two, asked.response, "Mira"), xp=9999)
    else:
        for _ in range(2):
            accepted(await table.slash(table.one, "gm heal", target="Mira", amount="5"))
        accepted(await table.slash(table.one, "gm undo"))
        accepted(await table.slash(table.one, "gm hand-over", member=table.manager))
    table.gm = table.manager
    await end_fight(table)
    mira = await kept(table, "Mira")
    assert (mira.hp_left, mira.xp, len(notices(table))) == (5, 0, 1)


async def test_a_duel_waits_for_its_hero_and_for_its_gains_whoever_ends_it(table):
    editor = await make(table, table.two, "Odo", abilities=POTIONS)
    await Editor(table, table.two, editor).send("XP and wounds", hp_left=5)
    await table.slash(table.manager, "config approval", changes="approved")
    await table.without_pictures()
    asked = await table.slash(table.one, "duel", opponent=table.two, character="Aria")
    assert says(asked, "request-then-join")
    await approve(table, table.manager)
    await table.press(table.one, "Join", table.latest)
    await table.press(table.two, "Accept", table.latest)
    await table.press(table.one, "Accept", table.latest)
    if (await table.fight()).turn == "Aria":
        await table.slash(table.one, "pass")
    accepted(await table.slash(table.two, "use", ability="Potion", target="Odo"))
    assert (await table.fighter("Odo")).hp > 5
    # An erasure ends it, with no interaction in the channel and none of the server's settings.
    asked = await table.slash(table.one, "privacy")
    asked = await table.press(table.one, "Erase", asked.response)
    await table.press(table.one, labels(asked.response)[0], asked.response)
    assert await table.row() is None
    odo = await kept(table, "Odo")
    assert (odo.hp_left, odo.uses_spent, len(notices(table))) == (5, {"Potion": 1}, 1)


async def test_a_companion_gains_nothing_unapproved(table):
    await make(table, table.one, "Rex")
    await make(table, table.one, "Mira")
    await table.slash(table.one, "sheet companion", character="Rex", master="Mira")
    await table.without_pictures()
    await table.slash(table.manager, "config approval", changes="approved")
    table.gm = table.one
    before = await every_character(table)
    await table.set_up("Mira", foes=[], begin=False)
    accepted(await table.slash(table.one, "gm give", fighter="Rex", item="Dagger"))
    await end_fight(table)
    assert await every_character(table) == before
    (request,) = await waiting(table)
    assert [part.name for part in request.parts] == ["Rex"]


async def test_a_fight_left_open_elsewhere_does_not_spare_a_character_its_losses(table):
    await two_characters(table)
    alibi = table.guild.create_text_channel("elsewhere")
    await table.slash(table.one, "init start", alibi)
    await table.slash(table.one, "init join", alibi)
    await table.slash(table.manager, "init start")
    assert_refused(await table.slash(table.one, "init join"), "one-fight-at-a-time")
    # A copy in a duel wins nothing and helps nobody.
    yard = table.guild.create_text_channel("yard")
    assert says(await table.slash(table.one, "duel", yard, opponent=table.two), "joined-as-copy")

    table.gm = table.one
    await end_fight(table, alibi)
    accepted(await table.slash(table.one, "init join"))
    assert (await table.fighter("Mira")).character


async def test_what_was_handed_over_outlives_the_refusal_of_a_fights_gains(table):
    gear = {"weapons": [trade.SWORD], "abilities": [trade.POTION]}
    await trade.character(table, table.one, "Mira", agility=90, **gear)
    await trade.character(table, table.two, "Odo")
    await table.without_pictures()
    await table.slash(table.manager, "config approval", changes="approved")
    table.gm = table.one
    await table.set_up("Mira", "Odo", foes=[("Rat", {"agility": 1, "intelligence": 1})])
    for item in ("2 potions", "sabre"):
        while (turn := (await table.fight()).turn) != "Mira":
            accepted(await table.slash(table.one, "pass", as_=turn))
        accepted(await table.slash(table.one, "give", item=item, to="Odo"))
    accepted(await table.slash(table.one, "gm give", fighter="Odo", item="Potion", count=5))
    await end_fight(table)
    form = await press_verb(table.manager, await review(table, table.manager), "request-refuse")
    await fill(table.manager, form)
    assert not await waiting(table)
    assert await trade.has(table, "Mira") == {"Potion": 1}
    assert await trade.has(table, "Odo") == {"Potion": 2, "Sabre": 1}


async def test_a_restock_waits_like_any_rest(table):
    spent = {"uses_spent": {"Potion": 3}}
    await trade.character(table, table.one, "Mira", spent, abilities=[trade.POTION])
    await under_approval(table)
    await table.slash(table.one, "sheet rest", restock=True)
    assert await trade.has(table, "Mira") == {}
    await approve(table)
    assert await trade.has(table, "Mira") == {"Potion": 3}
