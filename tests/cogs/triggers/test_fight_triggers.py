"""Triggers set from the GM's panel, and where they go afterwards."""

import json

import pytest

from bot.scenarios.document import read
from bot.scenarios.replay import replay
from tests.support import databases, simulator
from tests.support.campaign import end_fight, kept, make, offered, set_field
from tests.support.exports import exported
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.panel import GmAtPanel
from tests.support.table import controls

OGRE = ("Ogre", {"hp": 40})


@pytest.fixture(autouse=True)
async def _without_pictures(table):
    await table.without_pictures()


async def at_triggers(table, name=None, gm=None):
    panel = await GmAtPanel(table, gm).open()
    if name:
        await panel.pick(name)
    await panel.do("triggers" if name else "fight-triggers")
    return panel


async def write(panel, text):
    await panel.fill(await panel.press(phrase("triggers-write")), text=text)


async def set_triggers(table, text, name=None, gm=None):
    panel = await at_triggers(table, name, gm)
    await write(panel, text)
    await panel.press(phrase("triggers-save"))
    return panel


async def until_round(table, number):
    while (await table.fight()).clock.round < number:
        await table.slash(table.gm, "gm skip")


@pytest.mark.parametrize(("mode", "on_a_map"), [("classic", True), ("combo", False)])
async def test_reinforcements_come_unannounced_and_replay(table, mode, on_a_map):
    await table.set_up(foes=[OGRE], mode=mode, **({"map": "Tavern"} if on_a_map else {}))
    before = [said(message) for message in table.messages()]
    panel = await at_triggers(table)
    await write(panel, 'round 2: 2 Bandits arrive at B2, says "A zebra horn."')
    assert says(panel.message, "triggers-no-such-square", square="B2") != on_a_map
    await panel.press(phrase("triggers-save"))
    assert says(panel.message, "triggers-saved", count=1)
    assert [said(message) for message in table.messages()] == before
    for command in ("init status", "init log"):
        assert "Bandit" not in said(await table.slash(table.one, command))

    await until_round(table, 2)
    assert ((await table.fighter("Bandit 2")).at is not None) == on_a_map
    assert any("A zebra horn." in said(message) for message in table.story())
    replayed = replay(read((await exported(table, table.gm, "scenario")).encode())).fight
    assert replayed.triggers == (await table.fight()).triggers
    assert replayed.find("Bandit 2").at == (await table.fighter("Bandit 2")).at


async def test_a_trigger_that_is_already_due_says_so_and_undo_takes_it_back(table):
    await table.set_up(foes=[OGRE, ("Goblin", 1)])
    await table.slash(table.gm, "gm damage", target="Ogre", amount="30")
    panel = await at_triggers(table, "Ogre")
    await write(panel, "at half HP it surrenders\nround 1: regains 2 HP")
    assert says(panel.message, "triggers-at-once", name="Ogre")
    assert says(panel.message, "triggers-too-late", round=1)
    await panel.press(phrase("triggers-save"))
    assert (await table.fighter("Ogre")).out == "surrendered"
    await panel.do("undo")
    ogre = await table.fighter("Ogre")
    assert (ogre.out, ogre.sheet.triggers) == (None, ())
    assert not any("50" in said(message) for message in table.story()[-2:])


async def test_only_a_gm_uses_the_controls_and_a_fight_only_summons_or_says(table):
    await table.set_up(foes=[OGRE], begin=False)
    await set_triggers(table, "when hit: 1d4 damage to the attacker", "Ogre")
    for member, shown in ((table.gm, True), (table.one, False)):
        status = await table.slash(member, "init status", fighter="Ogre")
        assert ("1d4 damage" in said(status)) == shown
    panel = await at_triggers(table)
    assert "Ogre" in offered(panel.message)
    for control in controls(panel.message):
        pressed = await simulator.forge_press(table.one, table.channel, control["custom_id"])
        assert "1d4" not in said(pressed)
        assert_refused(pressed, "panel-gm-only" if ":panel:" in control["custom_id"] else "gm-only")
    await write(panel, "round 2: regains 5 HP\nbelow 50%: 2 Bandits arrive")
    assert says(panel.message, "refused-fight-trigger-summons-or-says")
    assert says(panel.message, "refused-fight-trigger-needs-round")
    await panel.press(phrase("button-cancel"))
    await panel.pick("Ogre")
    await panel.pick("⚡ When it is hit")
    await panel.press(phrase("button-editor-remove"))
    assert (await table.fighter("Ogre")).sheet.triggers == ()


async def test_a_characters_trigger_survives_its_players_edit_and_ends_with_the_fight(table):
    await table.set_up(foes=[OGRE], begin=False)
    await set_triggers(table, "every round: takes 1 damage", "Aria")
    await set_field(table, table.one, "Aria", hp=50)
    await table.slash(table.gm, "init begin")
    aria = await table.fighter("Aria")
    assert (aria.sheet.hp, aria.hp) == (50, 49)
    await end_fight(table)
    assert (await kept(table, "Aria")).sheet.triggers == ()


async def test_a_saved_encounter_keeps_the_triggers_of_the_fight_and_of_its_fighters(table):
    await table.set_up(foes=[OGRE], begin=False, map="Tavern")
    await set_triggers(table, "round 2: 2 Bandits arrive at B2")
    await set_triggers(table, "below 25%: flees", "Ogre")
    triggers = (await table.fight()).triggers
    await table.slash(table.gm, "bestiary save_encounter", name="Den")
    for number, (options, square) in enumerate((({}, "B2"), ({"map": "Forest road"}, None))):
        channel = table.guild.create_text_channel(f"other-{number}")
        await table.slash(table.gm, "init start", channel=channel, **options)
        await table.slash(table.gm, "init encounter", channel=channel, name="Den")
        fight = await table.fight(channel)
        (trigger,) = fight.triggers
        assert trigger.do[0] == triggers[0].do[0].model_copy(update={"at": square})
        assert fight.find("Ogre").sheet.triggers[0].hp_below == 25


async def test_lines_and_summoned_sheets_are_exported_to_their_author_and_erased(table):
    await table.set_up(foes=[OGRE], begin=False)
    await table.slash(table.gm, "gm co-gm", member=table.two)
    await set_triggers(table, 'round 1: says "the first GM\'s line"')
    await make(table, table.two, "Imp", 5, "bestiary create", weapons='Claw (1d4) "zebra claws!"')
    await set_triggers(table, 'round 1: says "zebra line", summons an Imp', gm=table.two)
    await table.slash(table.gm, "init begin")

    shown = await table.slash(table.two, "privacy")
    (file,) = (await table.press(table.two, "Export", shown.response)).response.attachments
    (fight,) = json.loads(await file.read())["fights"]
    assert fight["free_text"] == ["zebra line", "zebra claws!"]
    asked = await table.press(
        table.two, "Erase", (await table.slash(table.two, "privacy")).response
    )
    await table.press(table.two, "Erase everything", asked.response)
    assert "zebra" not in str(await databases.contents(table.url))
    assert [t.do[0].say for t in (await table.fight()).triggers] == ["the first GM's line", "…"]
    assert "the first GM's line" in said(await table.slash(table.one, "init log"))


async def test_a_saved_encounter_leaves_out_those_that_its_triggers_will_bring_again(table):
    await table.set_up(foes=[OGRE, ("Goblin", 1)])
    await set_triggers(table, "below 50% HP: summons 2 Goblins", "Ogre")
    await table.slash(table.gm, "gm damage", target="Ogre", amount="25")
    assert await table.fighter("Goblin 2")
    saved = await table.slash(table.gm, "bestiary save_encounter", name="Den")
    assert says(saved, "encounter-saved", name="Den", about="Ogre ×1, Goblin ×1")


async def test_a_saved_encounter_keeps_its_heroes_beginning_hidden(table):
    await table.set_up(foes=[OGRE], begin=False)
    await table.slash(table.gm, "gm scene", heroes_hidden=True)
    await table.slash(table.gm, "bestiary save_encounter", name="Den")
    channel = table.guild.create_text_channel("other")
    await table.slash(table.gm, "init start", channel=channel)
    await table.slash(table.gm, "init encounter", channel=channel, name="Den")
    assert (await table.fight(channel)).scene.heroes_hidden
