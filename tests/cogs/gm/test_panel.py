"""The GM's panel."""

import pytest

from bot.ui.routes import ref
from tests.support import simulator
from tests.support.campaign import form_of, kept, offered
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import said
from tests.support.messages.refusals import accepted, assert_refused
from tests.support.panel import GmAtPanel
from tests.support.table import labels

LURKER = ("Lurker", {"hp": 7331, "hidden": True, "agility": 1, "intelligence": 1})


async def at_panel(table, *heroes, **options):
    await table.set_up(*heroes, **options)
    return await GmAtPanel(table).open()


async def hp(table, name):
    return (await table.fighter(name)).hp


@pytest.mark.parametrize("mode", ["classic", "combo"])
async def test_a_whole_fight_is_run_from_the_panel_alone(table, mode):
    asked = await table.slash(table.gm, "help")
    gm = GmAtPanel(table)
    gm.message = asked.response
    await gm.press(phrase("button-start-fight"))
    panel_id = gm.message.id
    picker = await table.press(table.one, "Join")
    await table.press(table.one, "Aria", picker.response)
    await gm.do("scene", mode=[mode], terrain=["flat"])
    await gm.do("foes")
    await gm.pick("Goblin")
    await gm.press(phrase("button-to-panel"))
    await gm.do("new-foe", foe="Ogre", hp=90, blow="1", options=[])
    await gm.pick("Ogre")
    await gm.do("first", about="Ogre")
    fight = await table.fight()
    assert (fight.mode, fight.scene.terrain, fight.clock.instigator) == (mode, "flat", "Ogre")

    full = await hp(table, "Aria")
    for _ in range(2):
        if (await table.fight()).turn == "Aria":
            await gm.press("🔄")
            await gm.do("skip")
        else:
            actor = (await table.fight()).turn
            await gm.pick(next(label for label in offered(gm.message) if "Attack" in label))
            assert actor in gm.message.content
    hits = [e.command for e in await table.entries() if getattr(e.command, "by", "") == "Ogre"]
    assert hits
    assert await hp(table, "Aria") < full

    await gm.pick(phrase("gm-panel-side", side="Foes", count=2))
    await gm.do("damage", amount=200)
    assert says(gm.message, "told-decided", side="Heroes")
    await gm.press(phrase("button-end"))
    await gm.press(phrase("button-confirm-end"))
    assert await table.row() is None
    assert gm.message.id == panel_id


async def test_only_a_gm_opens_it_and_the_channel_learns_no_secret(table):
    gm = await at_panel(table, foes=[("Goblin", 1), LURKER])
    assert gm.message.ephemeral
    assert "Lurker · 7331/7331 HP" in said(gm.message)
    for other in (table.one, table.stranger):
        assert_refused(await table.press(other, "GM", table.trackers()[0]), "panel-gm-only")
        forged = await simulator.forge_press(other, table.channel, gm.control("skip"), None)
        assert_refused(forged, "gm-only")
    before = [said(message) for message in table.messages()]
    await gm.pick("Lurker")
    await gm.do("damage", amount=31)
    await gm.do("effect", effect=["poison"])
    await gm.do("rename", name="Stalker")
    await gm.do("undo")
    assert "Lurker · 7300/7331 HP" in said(gm.message)
    assert [said(message) for message in table.messages()] == before


async def test_each_act_on_a_fighter_is_done_and_told_above_the_panel(table):
    gm = await at_panel(table, foes=[("Brute", {"hp": 40, "agility": 1, "intelligence": 1})])
    await gm.pick("Brute")

    async def brute_after(act, **answers):
        accepted(await gm.do(act, **answers))
        done, *told = gm.message.content.splitlines()
        assert says(done, "done")
        assert "Brute" in "".join(told), act
        return await table.fighter("Brute")

    assert (await brute_after("damage", amount="2d6+8")).hp == 30
    assert (await brute_after("heal", amount=3)).hp == 33
    assert (await brute_after("hp", hp=12)).hp == 12
    (poison,) = (await brute_after("effect", effect=["poison"], turns=5)).effects
    assert (poison.name, poison.turns_left) == ("Poison", 5)
    assert not (await brute_after("lift", effect=["Poison"])).effects
    (curse,) = (await brute_after("own-effect", name="Hex", damage__a__turn="1d4")).effects
    assert (curse.name, curse.turns_left) == ("Hex", None)
    edge = (await brute_after("modifier", modifier="+20", options=["uncounterable"])).edge
    assert (edge.modifier, edge.uncounterable) == (20, True)
    edge = (await brute_after("modifier", modifier="", options=[])).edge
    assert (edge.modifier, edge.uncounterable) == (0, False)
    await brute_after("test", characteristic=["agility"], threshold=-10, options=["secret"])
    test = (await table.entries())[-1].command
    assert (test.characteristic, test.modifier, test.secret) == ("agility", -10, True)
    assert not (await brute_after("show-numbers")).secret
    assert (await brute_after("hide-numbers")).secret
    assert (await brute_after("hide")).hidden
    assert not (await brute_after("reveal")).hidden
    assert (await brute_after("auto")).auto
    assert not (await brute_after("manual")).auto
    (rope,) = (await brute_after("give", item="Rope", count=3)).sheet.abilities
    assert (rope.name, rope.uses) == ("Rope", 3)
    assert not (await brute_after("take", taken=["Rope"])).sheet.abilities
    assert (await brute_after("side", new__side="Rebels")).side == "Rebels"
    await brute_after("turn")
    assert (await table.fight()).turn == "Brute"
    assert (await brute_after("player", player=[table.two])).seat is not None
    await gm.do("rename", name="Grok")
    await gm.pick("Grok")
    await gm.do("remove")
    assert [fighter.name for fighter in (await table.fight()).fighters] == ["Aria"]


async def test_with_nobody_picked_the_form_asks_who(table):
    gm = await at_panel(table)
    full = await hp(table, "Goblin 1")
    await gm.do("damage", fighters=[ref("Goblin 1"), ref("Goblin 2")], amount=2)
    assert [await hp(table, f"Goblin {n}") for n in (1, 2)] == [full - 2] * 2
    await gm.do("undo")
    assert [await hp(table, f"Goblin {n}") for n in (1, 2)] == [full] * 2


async def test_a_stale_or_doubled_skip_or_undo_changes_nothing(table):
    gm = await at_panel(table, "Aria", "Borin")

    async def twice(control):
        accepted(await simulator.forge_press(table.gm, table.channel, control, None))
        after = await table.fight()
        again = await simulator.forge_press(table.gm, table.channel, control, None)
        assert_refused(again, "panel-stale")
        assert says(again, "gm-panel-turn", name=after.turn)
        assert await table.fight() == after

    await twice(gm.control("skip"))
    await gm.press("🔄")
    await twice(gm.control("undo"))
    await gm.press("🔄")
    await table.slash(table.gm, "pass")
    played = await table.fight()
    assert_refused(await gm.do("undo"), "panel-stale")
    assert await table.fight() == played


async def test_a_mistake_is_named_and_the_form_opens_again_as_it_was(table):
    gm = await at_panel(table)
    refused = await gm.do("new-foe", foe="Ogre", hp="lots", blow="2d6", options=["hidden"])
    assert_refused(refused, "not-a-whole-number", place="hp")
    again = await gm.press(phrase("button-retype"))
    typed = {"foe": "Ogre", "hp": "lots", "blow": "2d6", "count": "", "options": ["hidden"]}
    assert form_of(again) == typed
    await gm.fill(again, hp=30)
    assert (await table.fighter("Ogre")).hidden
    await gm.pick("Aria")
    most = await hp(table, "Aria")
    assert_refused(await gm.do("hp", hp=most + 1), "too-high", place="hp", limit=most)


async def test_a_pick_outlives_a_restart_and_never_shifts_to_another_fighter(table):
    gm = await at_panel(table)
    full = await hp(table, "Goblin 2")
    await gm.pick("Goblin 2")
    opened = await gm.do("damage")
    await table.restart()
    await gm.fill(opened, amount=1)
    assert await hp(table, "Goblin 2") == full - 1
    opened = await gm.do("damage")
    await table.slash(table.two, "init join", character="Borin")
    before = await table.fight()
    assert_refused(await gm.fill(opened, amount=3), "panel-pick-first")
    assert await table.fight() == before
    assert form_of(await gm.press(phrase("button-retype"))) == {"fighters": [], "amount": "3"}


async def test_a_hundred_fighters_are_all_within_reach(table):
    gm = await at_panel(table, foes=[("Rat", {"hp": 9, "count": 99})])
    assert len(said(gm.message).splitlines()) <= 20
    await gm.pick([label for label in offered(gm.message) if label.startswith("📄")][-1])
    last = (await table.fight()).clock.order[-1]
    await gm.pick(last)
    await gm.do("damage", amount=1)
    assert f"{last} · 8/9 HP" in said(gm.message)
    await gm.do("by-name", who=f"rats but {last}")
    await gm.do("damage", amount=2)
    assert len(said(gm.message).splitlines()) <= 28
    rats = [fighter.hp for fighter in (await table.fight()).fighters if fighter.name != "Aria"]
    assert sorted(rats) == [7] * 98 + [8]
    await gm.press("🔄")
    await gm.do("heal", who="rats", amount=5)
    assert await hp(table, last) == 9


async def test_the_clock_and_the_co_gms(table):
    gm = await at_panel(table)
    assert not gm.offers("extend")
    await gm.do("pace", pace="10 min")
    due = (await table.row()).schedule.own.due_at
    await gm.do("extend", extension="1h")
    assert (await table.row()).schedule.own.due_at == due + 3600
    await gm.do("nudge")
    assert table.one.id in table.pinged()
    await gm.do("pause")
    assert says(gm.message, "gm-panel-halt-paused")
    await gm.do("resume")
    assert not (await table.row()).schedule.paused
    await gm.do("gms", member=[table.two])
    assert (await table.row()).gm_ids == (table.gm.id, table.two.id)
    await gm.do("gms", member=[table.two], change=["hand-over"])
    assert (await table.row()).gm_ids == (table.two.id,)
    assert says(gm.message, "done")
    assert labels(gm.message) == []


async def test_an_older_action_is_corrected_and_the_panel_comes_back(table):
    gm = await at_panel(table)
    full = await hp(table, "Aria")
    await gm.do("damage", fighters=[ref("Aria")], amount=4)
    await gm.do("skip")
    assert says((await gm.do("log")).followups, "log-title")
    await gm.do("correct")
    await gm.pick(offered(gm.message)[0])
    await gm.press(phrase("button-correct"))
    assert await hp(table, "Aria") == full
    assert gm.offers("damage")


async def test_a_flight_and_an_attempt_are_ruled_on(table):
    gm = await at_panel(table, "Aria", "Borin", terrain="impassable")
    await gm.pick("Borin")
    ruling = (await gm.do("ruling")).followups[0]
    await table.press(table.gm, phrase("button-works"), ruling)
    assert says(table.latest, "ruled-success")
    await table.slash(table.one, "flee")
    await gm.pick("Aria")
    await gm.do("escapes", about="Aria")
    assert (await table.fighter("Aria")).fled


@pytest.mark.usefixtures("inline_work")
async def test_the_forecast_leads_back_to_the_panel(table, monkeypatch):
    monkeypatch.setattr("bot.cogs.turn.odds.RUNS", 20)
    gm = await at_panel(table)
    await gm.do("forecast")
    assert says(gm.message, "forecast-title")
    await gm.press(phrase("button-to-panel"))
    assert gm.offers("skip")


async def test_the_answer_to_a_command_offers_the_panel(table):
    await table.set_up()
    done = await table.slash(table.gm, "gm damage", target="Aria", amount="1")
    panel = await table.press(table.gm, phrase("button-to-panel"), done.response)
    assert says(panel, "gm-panel-turn", name="Aria")


async def test_automatic_play_that_waits_for_a_ruling_puts_its_buttons_first(table):
    gm = await at_panel(table, foes=[("Goblin", {"auto": True})], terrain="impassable")
    await table.slash(table.one, "flee")
    await gm.press("🔄")
    assert says(gm.message, "gm-panel-halt-ruling")
    await gm.do("stays", about="Aria")
    assert not (await table.fighter("Aria")).awaits_ruling
    assert says(gm.message, "gm-panel-turn", name="Aria")


async def test_a_hidden_fighters_next_action_is_chosen_without_a_word_to_the_channel(table):
    gm = await at_panel(table, foes=[("Goblin", 1), LURKER])
    before = [said(message) for message in table.messages()]
    await gm.pick("Lurker")
    await gm.do("prepare")
    await gm.pick(next(label for label in offered(gm.message) if "Attack" in label))
    assert (await table.row()).schedule.early["Lurker"].command.target == "Aria"
    assert [said(message) for message in table.messages()] == before
    await gm.press(phrase("button-to-panel"))
    assert gm.offers("damage")


async def test_a_character_renamed_in_a_fight_keeps_its_sheet_and_its_wounds(table):
    gm = await at_panel(table)
    await gm.pick("Aria")
    await gm.do("damage", amount=5)
    await gm.do("rename", name="The Stranger")
    assert (await table.fight()).turn == "The Stranger"
    accepted(await table.slash(table.one, "attack", target="Goblin 1"))
    await gm.do("end")
    await gm.press(phrase("button-confirm-end"))
    assert "The Stranger" in table.told
    record = await kept(table, "Aria")
    assert record.hp_left == record.sheet.hp - 5
