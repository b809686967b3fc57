"""Difficulties, opposed tests, and improvisations that hold the round."""

from bot.storage.fights import log
from rules.model.events import Rolled
from tests.support.campaign import fill
from tests.support.gm import gm
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.refusals import accepted, assert_refused
from tests.support.pace import DAY, HOUR, OGRE, deadlines_shown, turns
from tests.support.panel import GmAtPanel
from tests.support.trade import character


async def holding(table, *foes, **options):
    await table.set_up("Aria", "Borin", foes=[OGRE, *foes], pace="24h", **options)
    await gm(table, "pace set", wait_for_rulings=True)


async def improvise(table):
    accepted(await table.slash(table.one, "improvise", text="I cut the rope"))


async def ruling_panel(table, language="en"):
    label = phrase("button-rule-attempt", language, name="Aria")
    return (await table.press(table.gm, label, table.latest)).response


async def held(table):
    schedule = (await table.row()).schedule
    return schedule.attempts if schedule.awaits_ruling else ()


async def test_the_ruling_panel_opposes_a_hard_test_taunts_and_puts_out(french_table):
    table = french_table
    await table.set_up("Aria", "Borin", foes=[OGRE])
    await improvise(table)
    panel = await ruling_panel(table, "fr")
    await table.choose(table.gm, panel, phrase("difficulty-of-test-hard", "fr", value="−20"))
    table.dice.load(test=[12, 11])
    form = await table.press(table.gm, phrase("button-opposed", "fr"), panel)
    answers = {"characteristic": ["agility"], "against": ["Ogre"], "against-on": ["strength"]}
    answer = await fill(table.gm, form, **answers)
    for told in (answer, table.told):
        assert says(told, "told-opposed-won", "fr", name="Aria", other="Ogre")
    own, other = (e for e in (await table.entries())[-1].events if isinstance(e, Rolled))
    assert own.threshold == (await table.fighter("Aria")).sheet.agility - 20
    assert other.threshold == (await table.fighter("Ogre")).sheet.strength
    await table.choose(table.gm, panel, "Ogre")
    await table.choose(table.gm, panel, phrase("ready-taunt", "fr"))
    await table.choose(table.gm, panel, "Borin")
    assert [active.source for active in (await table.fighter("Ogre")).effects] == ["Borin"]
    panel = (await gm(table, "ruling", fighter="Aria")).response
    await table.choose(table.gm, panel, "Ogre")
    await table.choose(table.gm, panel, phrase("choice-out-fallen", "fr"))
    assert (await table.fight()).winner == "heroes"


async def test_an_opposed_test_tells_nothing_of_a_hidden_opponent(table):
    await table.set_up(foes=[OGRE, ("Ghoul", {"hp": 9, "hidden": True})])
    table.dice.load(test=[10, 20])
    answer = await gm(
        table, "test", target="everyone but Ogre", characteristic="intelligence", against="Ghoul"
    )
    assert says(answer, "told-opposed-lost", name="Aria", other="Ghoul")
    assert "Aria" in table.told
    assert "Ghoul" not in table.told
    for reason, options in (
        ("opposes-itself", {"against": "Aria"}),
        ("opposed-needs-opponent", {"against_on": "magic"}),
    ):
        refused = await table.slash(
            table.gm, "gm test", target="Aria", characteristic="magic", **options
        )
        assert_refused(refused, reason)


async def test_a_held_round_keeps_what_is_chosen_and_outlives_a_restart_and_an_undo(table):
    await holding(table)
    await improvise(table)
    assert says(table.told, "prompt-attempt", names="Aria")
    assert (table.pinged(), deadlines_shown(table)) == ({table.gm.id}, [DAY])
    accepted(await table.slash(table.two, "dodge"))
    await table.restart()
    await gm(table, "damage", target="Ogre", amount="3")
    assert (await turns(table, "Borin"), await held(table)) == ([], ("Aria",))
    await gm(table, "ruling", fighter="Aria", verdict="success")
    assert await turns(table, "Borin") == [("dodge", "early")]
    assert await turns(table, "Ogre")
    await gm(table, "undo")
    assert (await turns(table, "Ogre"), await held(table)) == ([], ("Aria",))
    await gm(table, "undo")
    await gm(table, "undo")
    assert ((await table.fight()).turn, await held(table)) == ("Aria", ())


async def test_an_absent_gm_holds_the_round_for_one_pace_and_after_two_for_none(table):
    await holding(table)
    for waits in (True, True, False):
        await table.env.advance_time(HOUR)
        await improvise(table)
        assert bool(await held(table)) == waits
        if waits:
            await table.env.advance_time(DAY)
            assert says(table.story()[-1], "told-ruling_lapsed")
            assert deadlines_shown(table) == [DAY]  # Borin has lost no time
        await table.slash(table.two, "dodge")
    assert await turns(table, "Borin") == [("dodge", None)] * 3


async def test_in_combos_the_next_round_waits_until_the_gm_lets_it_go(table):
    await holding(table, mode="combo")
    await improvise(table)
    assert not await held(table)
    await table.slash(table.two, "pass")
    assert (await held(table), len(await turns(table, "Ogre"))) == (("Aria",), 1)
    panel = await GmAtPanel(table).open()
    await panel.do("resume")
    assert (await held(table), len(await turns(table, "Ogre"))) == ((), 2)
    await panel.do("undo")
    assert await held(table) == ("Aria",)
    await panel.do("pace", options=[])
    assert not await held(table)


async def test_the_gm_can_start_holding_from_the_ruling_but_never_with_no_deadline(table):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    assert_refused(
        await table.slash(table.gm, "gm pace set", wait_for_rulings=True), "hold-needs-pace"
    )
    await gm(table, "pace set", pace="24h")
    await improvise(table)
    assert not await held(table)
    answer = await table.press(table.gm, phrase("button-hold-round"), await ruling_panel(table))
    assert says(answer, "panel-round-held")
    assert await held(table) == ("Aria",)
    await table.press(table.gm, phrase("button-works"), answer.response)
    assert not await held(table)


async def test_a_hidden_fighter_plays_before_the_round_is_held(table):
    await table.set_up(foes=[OGRE, ("Ghoul", {"hp": 9, "hidden": True})], pace="24h")
    await gm(table, "pace set", wait_for_rulings=True)
    await improvise(table)
    assert ((await table.fight()).turn, await held(table)) == ("Ogre", ("Aria",))


async def test_play_says_that_it_waits_after_idle_rounds_and_the_gm_lets_more_go_by(table):
    await table.set_up(foes=[OGRE])
    await gm(table, "effect", target="everyone", name="Sleep", turns=25)
    await gm(table, "skip")
    for _ in range(2):
        assert says(table.told, "told-stalled", rounds=10)
        assert says(table.told, "prompt-idle")
        assert table.pinged() == {table.gm.id}
        assert_refused(await table.press(table.one, phrase("gm-act-idle")), "gm-only")
        await table.press(table.gm, phrase("gm-act-idle"))
    assert (await table.fight()).turn


async def test_each_choice_that_gm_test_once_listed_still_means_that_characteristic(table):
    await character(table, table.one, "Mira", skills={"Magic lore": 1, "Agility training": 1})
    await table.without_pictures()
    await table.set_up("Mira", foes=[("Rat", {"hp": 9})])
    for key in ("strength", "dexterity", "agility", "constitution", "intelligence", "magic"):
        await gm(table, "test", target="Mira", characteristic=key, against="Rat", against_on=key)
        row = await table.row()
        async with table.database.read() as connection:
            (entry,) = await log.holding(connection, row.id, [Rolled], latest=1)
        assert (entry.command.characteristic, entry.command.against.characteristic) == (key, key)
