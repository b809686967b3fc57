"""`/help` opens on what its reader can do now, and bare `/rules` on the whole game."""

import re

import pytest

from bot.sheets.triggers.context import TriggerContext
from bot.sheets.triggers.reader import read
from bot.text.words import LANGUAGES, Words
from bot.ui.server.help import TOPICS
from rules.model.sheet import Sheet
from tests.support import simulator
from tests.support.campaign import offered
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import said
from tests.support.table import labels


async def help_for(table, reader, moment, **variables):
    page = (await table.slash(reader, "help")).response
    assert page.ephemeral
    assert says(page, f"help-now-{moment}", **variables), said(page)
    assert "/odds" in said(page)
    assert "/rules" in said(page)
    return page


async def test_help_alone_carries_a_fight_from_nothing_to_its_end(table):
    gm, one = table.gm, table.one
    page = await help_for(table, gm, "no-fight")
    assert (await table.press(gm, phrase("button-new-character"), page)).modal
    panel = await table.press(gm, phrase("button-start-fight"), page)
    assert says(panel, "gm-panel-gathering")
    await help_for(table, gm, "gm-gathering")
    picker = await table.press(one, "Join", await help_for(table, one, "gathering"))
    await table.press(one, "Aria", picker.response)
    await help_for(table, one, "joined")
    await table.slash(table.two, "init join", character="Borin")
    await table.slash(gm, "init add", name="Lurker", hp=7331, hidden=True, agility=1)
    await table.slash(gm, "init add", name="Ogre", hp=60, agility=1)
    await table.slash(gm, "init begin", instigator="Aria")
    await help_for(table, gm, "gm")
    assert "Join" in labels(await help_for(table, table.stranger, "onlooker"))

    await table.press(table.two, "Dodge", await help_for(table, table.two, "waiting", name="Borin"))
    assert "Borin" in (await table.row()).schedule.early
    page = await help_for(table, one, "turn", name="Aria")
    assert "Lurker" not in repr(page.components)
    await table.choose(one, page, next(label for label in offered(page) if "Ogre" in label))
    assert (await table.fighter("Ogre")).hp < 60

    await table.slash(gm, "gm damage", target="Aria", amount="999")
    await help_for(table, one, "out")
    await table.slash(gm, "gm damage", target="foes", amount="9999")
    await help_for(table, one, "decided")
    review = await table.press(gm, phrase("button-end"), await help_for(table, gm, "gm-decided"))
    assert says(review, "confirm-end")


async def test_someone_who_may_not_be_gm_is_not_offered_a_fight_to_start(table):
    await table.slash(table.manager, "config gm_role", role=table.guild.create_role("GM"))
    page = await help_for(table, table.one, "no-fight-player")
    assert phrase("button-start-fight") not in labels(page)


async def test_help_in_a_direct_message_points_to_a_server(table):
    assert says(await table.one.user.slash("help"), "help-now-direct")


async def test_help_in_a_duel(table):
    await table.slash(table.one, "duel", opponent=table.two, character="Aria")
    await help_for(table, table.stranger, "duel-onlooker")
    page = await help_for(table, table.two, "duel-gathering")
    await table.press(table.two, "Borin", (await table.press(table.two, "Accept", page)).response)
    await table.press(table.one, "Accept", await help_for(table, table.one, "duel-gathering"))
    assert phrase("button-yield") in labels(await help_for(table, table.one, "turn", name="Aria"))


async def test_each_topic_is_behind_the_menu_and_a_released_button_still_opens_one(table):
    page = (await table.slash(table.one, "help")).response
    for topic in TOPICS:
        title = phrase(f"help-{topic}-title")
        page = (await table.choose(table.one, page, title)).response
        assert said(page).startswith(title)
    assert says(await table.choose(table.one, page, phrase("help-now-title")), "help-now-no-fight")
    released = await simulator.forge_press(table.one, table.channel, "e1:help:0::duel", None)
    assert says(released, "help-duel-title")


async def test_bare_rules_give_both_kinds_of_round_with_the_servers_numbers(table):
    await table.slash(table.manager, "config house", rule="bonus_divisor", value="7")
    page = (await table.slash(table.one, "rules")).response
    assert says(page, "rule-overview-title")
    assert all(words in said(page) for words in ("÷ 7", "Classic rounds", "Combo rounds"))
    page = (await table.choose(table.one, page, phrase("rule-pool-title"))).response
    assert said(page).startswith(phrase("rule-pool-title"))
    back = await table.choose(table.one, page, phrase("rule-overview-title"))
    assert "Classic rounds" in said(back)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_triggers_given_as_examples_are_understood(language):
    examples = re.findall(r"^`(.+)`$", Words(language)("help-bosses"), re.MULTILINE)
    boss = Sheet(name="Boss", hp=50)
    reading = read("\n".join(examples), TriggerContext(owner=boss, language=language))
    assert len(reading.triggers) == len(examples) == 2
