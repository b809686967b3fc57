"""The menu of likely actions on the turn's message, and Details."""

import pytest

from rules.gm.commands import Disarm
from tests.support.gm import gm
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.pieces import blows_told
from tests.support.messages.reading import said, shown
from tests.support.messages.refusals import assert_refused
from tests.support.table import controls, labels

SLOW = {"hp": 90, "agility": 1, "intelligence": 1}
ORCS = [("Orc", {**SLOW, "count": 2})]


def offered(message):
    (menu,) = (control for control in controls(message) if "options" in control)
    return {shown(o["label"]): shown(o.get("description") or "") for o in menu["options"]}


async def until_called(table, name):
    while (await table.fight()).turn != name:
        await table.slash(table.gm, "pass")


async def test_it_gives_each_foes_odds_and_plays_as_the_reply(table):
    foes = [("Orc", SLOW), ("Knight", {**SLOW, "armour": 50, "revealed": True})]
    await table.set_up(foes=foes)
    menu = offered(table.latest)
    assert menu["⚔️ Attack Orc"].startswith("67% · ≈8.1 dmg before defences")
    assert menu["⚔️ Attack Knight"] == "34% · ≈4 dmg · Longsword"
    await table.restart()
    played = await table.choose(table.one, table.latest, "⚔️ Attack Knight")
    assert (played.response.ephemeral, played.followups) == (False, [])
    assert blows_told(played, name="Aria", target="Knight")


async def test_a_second_choice_or_anothers_plays_nothing(table):
    await table.set_up("Aria", "Borin", foes=ORCS)
    turn = table.latest
    assert_refused(await table.choose(table.two, turn, "⚔️ Attack Orc 1"), "turn-of-another")
    assert_refused(await table.choose(table.stranger, turn, "⚔️ Attack Orc 1"), "not-in-fight")
    await table.choose(table.one, turn, "⚔️ Attack Orc 1")
    before = await table.fight()
    assert_refused(await table.choose(table.one, turn, "⚔️ Attack Orc 2"), "stale")
    assert await table.fight() == before


async def test_it_offers_only_the_abilities_that_would_serve(table):
    await table.set_up("Selene", "Borin", foes=ORCS)
    assert not any("Potion" in label for label in offered(table.latest))
    assert "🔮 Concentrate: Thunderstorm" in offered(table.latest)
    fireball = next(label for label in offered(table.latest) if "Fireball" in label)
    await table.choose(table.one, table.latest, fireball)
    assert [(await table.fighter(f"Orc {n}")).hp < 90 for n in (1, 2)] == [True, True]


async def test_healing_is_offered_on_those_who_are_hurt(table):
    await table.set_up("Oswin", "Borin", foes=ORCS, begin=False)
    await gm(table, "damage", target="Borin", amount="20")
    await table.slash(table.gm, "init begin", instigator="Oswin")
    (healing,) = (label for label in offered(table.latest) if "Healing →" in label)
    assert healing == "✨ Healing → Borin · 24/44 HP"
    await table.choose(table.one, table.latest, healing)
    assert (await table.fighter("Borin")).hp > 24


async def test_a_combo_has_its_blows_and_its_cost_and_needs_no_receipt(table):
    await table.set_up(foes=ORCS, mode="combo")
    await until_called(table, "Aria")
    menu = offered(table.latest)
    assert "5 points" in menu["⚔️ Attack Orc 2 ×3"]
    assert "1 point ·" in menu["⚔️ Attack Orc 2"]
    played = await table.choose(table.one, table.latest, "⚔️ Attack Orc 2 ×3")
    assert not played.response.ephemeral
    assert says(played, "verdict-hit", name="Aria", target="Orc 2", hits=3, blows=3)


async def test_a_secret_fighters_menu_tells_nothing_of_its_sheet(table):
    menus = []
    for sheet in ({"strength": 30, "agility": 2}, {"strength": 90, "agility": 30, "damage": "3d6"}):
        channel = table.guild.create_text_channel(f"fight-{len(menus)}")
        await table.set_up(foes=[("Orc", {**SLOW, **sheet})], mode="combo", channel=channel)
        turn = table.story(channel)[-1]
        menus.append((offered(turn), labels(turn)))
    assert menus[0] == menus[1]
    assert menus[0][0] == {"⚔️ Attack Aria": phrase("menu-likely-all-out")}
    declared = await table.choose(table.gm, turn, "⚔️ Attack Aria")
    assert "×" in said(declared)


async def test_by_post_each_chooser_has_options_and_a_later_ones_is_queued(table):
    await table.set_up("Aria", "Borin", foes=[("Orc", {**SLOW, "auto": True})], pace="24h")
    turn = table.latest
    queued = await table.choose(table.two, turn, "Borin ⚔️ Attack Orc")
    assert queued.response.ephemeral
    assert (await table.fighter("Orc")).hp == 90
    await table.choose(table.one, turn, "Aria ⚔️ Attack Orc")
    assert blows_told(table.told, name="Aria") == blows_told(table.told, name="Borin") == 1


async def test_among_a_crowd_the_abilities_keep_their_place_and_other_targets_have_a_picker(table):
    await table.set_up("Selene", foes=[("Orc", {**SLOW, "count": 60})])
    menu = offered(table.latest)
    assert len(menu) == 25
    assert list(menu)[:2] == ["⚔️ Attack Orc 1", "⚔️ Attack Orc 2"]
    assert menu["✨ Fireball…"].startswith(f"{phrase('menu-likely-to-pick')} · 7 mana")
    assert says(await table.choose(table.one, table.latest, "🎯 Another target…"), "pick-target")
    assert (await table.choose(table.one, table.latest, "✨ Fireball…")).response.ephemeral


async def test_details_are_private_and_as_full_as_the_reader_may_know(table):
    await table.set_up(foes=[("Brute", {**SLOW, "auto": True, "strength": 77})])
    await table.slash(table.one, "attack", target="Brute")
    told = table.latest
    await table.slash(table.one, "pass")
    await table.press(table.gm, "End", (await table.slash(table.gm, "init end")).response)
    players, gms = [await table.press(each, "Details", told) for each in (table.two, table.gm)]
    assert players.response.ephemeral
    assert says(players, "told-attacked", name="Brute", target="Aria")
    assert not says(players, "told-pass")
    assert ("Strength 77" in said(players), "Strength 77" in said(gms)) == (False, True)


async def test_a_gms_small_change_does_not_repeat_the_prompt_but_a_fall_does(table):
    await table.set_up(foes=ORCS)
    turn = table.latest
    await gm(table, "damage", target="Aria", amount="3")
    await gm(table, "effect", target="Orc 1", name="Rage")
    for message in table.story()[-2:]:
        assert (message.content or "", message.attachments) == ("", [])
    assert table.prompt.id == turn.id
    await gm(table, "damage", target="Orc 2", amount="999")
    assert (next(iter(offered(table.latest))), table.pinged()) == ("⚔️ Attack Orc 1", set())
    assert "⚔️ Attack Orc 2" not in offered(table.latest)


async def test_a_menu_that_the_gm_has_made_untrue_plays_nothing_and_is_given_again(table):
    await table.set_up(foes=ORCS)
    turn = table.latest
    await gm(table, "take", fighter="Aria", item="Longsword")
    before = await table.fight()
    again = await table.choose(table.one, turn, "⚔️ Attack Orc 1")
    assert_refused(again, "menu-outdated", name="Aria")
    assert await table.fight() == before
    assert "Longsword" not in offered(again.response)["⚔️ Attack Orc 1"]
    own = (await table.press(table.one, "▶ Play", table.latest)).response
    await table.choose(table.one, own, "⚔️ Attack Orc 1")
    assert blows_told(table.told, name="Aria", target="Orc 1")


async def test_by_post_nobody_plays_anothers_option_and_the_gms_choices_do_not_show(table):
    await table.set_up("Aria", "Borin", foes=ORCS, pace="24h")
    turn, before = table.latest, await table.fight()
    assert {label.split()[0] for label in offered(turn)} == {"Aria", "Borin"}
    for member in (table.gm, table.two):
        refused = await table.choose(member, turn, "Aria ⚔️ Attack Orc 1")
        assert_refused(refused, "menu-anothers", name="Aria")
    assert await table.fight() == before
    await table.choose(table.two, refused.response, "⚔️ Attack Orc 2")
    assert (await table.row()).schedule.early["Borin"].command.target == "Orc 2"


@pytest.mark.parametrize(
    ("mode", "label"),
    [("classic", "🗡️ Pick up Longsword"), ("combo", "🗡️ Pick up Longsword and attack Orc")],
)
async def test_a_disarmed_fighter_is_offered_its_weapon(table, mode, label):
    await table.set_up(foes=[("Orc", SLOW)], mode=mode, begin=False)
    await table.gm_plays(Disarm(target="Aria"))
    await table.slash(table.gm, "init begin")
    await until_called(table, "Aria")
    await table.choose(table.one, table.latest, label)
    aria, orc = await table.fighter("Aria"), await table.fighter("Orc")
    assert (aria.main_hand, orc.hp < SLOW["hp"]) == ("Longsword", mode == "combo")
