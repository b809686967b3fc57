"""Sentences that are not wholly understood, and actions that would waste something."""

import pytest

from tests.cogs.gm.test_gm_by_post import queued
from tests.cogs.turn.test_sentences import ORCS, attacks, mention
from tests.support.builder import combo_fight, last_combo, until_a_player
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.table import labels

OGRE = ("Ogre", {"hp": 900, "agility": 1, "intelligence": 1})


async def test_a_paragraph_spends_nothing_until_a_reading_is_tapped(table):
    await table.set_up(foes=ORCS)
    before = await table.fight()
    await mention(table, table.one, "Rain in my eyes, I drive my blade between the orc's ribs.")
    asked = table.latest
    assert says(asked, "proposals-prose")
    assert await table.fight() == before
    assert [label.split(" with ")[0] for label in labels(asked)[:2]] == [
        "Attack Orc 1",
        "Attack Orc 2",
    ]
    await table.restart()
    await table.press(table.one, "Attack Orc 2", asked)
    assert await attacks(table) == ["Orc 2"]
    assert asked.id not in [message.id for message in table.messages()]


async def test_in_french_the_words_that_had_no_place_are_named(french_table):
    table = french_table
    await table.set_up(foes=ORCS)
    answer = await table.slash(table.one, "combo", actions="j'attaque l'orc 1 demain")
    assert answer.response.ephemeral
    assert says(answer, "proposals-unread", language="fr", words="« demain »")
    assert labels(answer.response) == ["Attaque Orc 1", phrase("button-send-to-gm", "fr")]
    assert await attacks(table) == []


async def test_long_readings_are_spelt_out_above_their_buttons(table):
    await combo_fight(table)
    typed = "nimbly-ish I attack the orc aiming at the head in offensive mode and move"
    answer = await table.slash(table.one, "combo", actions=typed)
    assert says(answer, "proposal-numbered", number=2)
    await table.press(table.one, "2", answer.response)
    combo = await last_combo(table)
    assert (combo.base.target, combo.base.aim, len(combo.complements)) == ("Orc 2", "head", 2)


async def test_a_charge_in_classic_rounds_is_offered_as_a_blow(table):
    await table.set_up(foes=ORCS)
    await mention(table, table.one, "I charge orc 2")
    assert says(table.latest, "proposals-classic")
    await table.press(table.one, "Attack Orc 2")
    assert await attacks(table) == ["Orc 2"]


async def test_a_sentences_second_target_is_taken_when_the_first_has_fallen(table):
    await table.set_up("Aria", "Borin", foes=ORCS)
    await table.slash(table.two, "combo", actions="I attack orc 1, or orc 2 if it is down")
    await table.slash(table.gm, "gm damage", target="Orc 1", amount="999")
    await table.slash(table.one, "pass")
    assert await attacks(table) == ["Orc 2"]


async def test_the_preview_marks_a_reading_that_will_be_asked_about(table):
    await table.set_up(foes=ORCS)
    (preview,) = await table.suggest(table.one, "combo", "actions", "I wallop orc 2")
    assert preview["name"] == "I wallop orc 2 · ❔ " + phrase("combo-attack", target="Orc 2")


async def concentrated(table, turns):
    await table.set_up("Selene", foes=[OGRE])
    for _ in range(turns):
        await table.slash(table.one, "concentrate", ability="thunder", target="ogre")
        await until_a_player(table)


@pytest.mark.parametrize(
    ("turns", "command", "options", "warning"),
    [
        (2, "attack", {"target": "ogre"}, "waste-finished"),
        (1, "dodge", {}, "waste-progress"),
        (2, "concentrate", {"ability": "thunder"}, "waste-overlong"),
    ],
)
async def test_wasting_a_concentration_is_asked_about(table, turns, command, options, warning):
    await concentrated(table, turns)
    before = await table.fight()
    answer = await table.slash(table.one, command, **options)
    assert answer.response.ephemeral
    assert says(answer, warning, ability="Thunderstorm")
    assert await table.fight() == before
    await table.press(table.one, phrase("button-anyway"), answer.response)
    assert (await table.entries())[-1].command.do == command


async def test_the_warning_offers_the_spell_that_is_ready(table):
    await concentrated(table, 2)
    answer = await table.press(table.one, phrase("button-attack"))
    await table.press(table.one, "Use Thunderstorm", answer.response)
    assert (await table.entries())[-1].command.ability == "Thunderstorm"


async def test_healing_the_unhurt_is_asked_about_once(table):
    await table.set_up(foes=[OGRE])
    first, second = [await table.slash(table.one, "use", ability="potion") for _ in range(2)]
    assert says(first, "waste-healing", names="Aria", ability="Potion")
    assert (await table.fighter("Aria")).spent == ()
    await table.press(table.one, phrase("button-anyway"), first.response)
    assert_refused(await table.press(table.one, phrase("button-anyway"), second.response), "stale")
    assert (await table.fighter("Aria")).spent == (("Potion", 1),)


async def test_healing_a_wound_is_not_asked_about(table):
    await table.set_up(foes=[OGRE])
    await table.slash(table.gm, "gm damage", target="Aria", amount="1")
    assert "Potion" in said(await table.slash(table.one, "use", ability="potion"))
    assert (await table.fighter("Aria")).spent == (("Potion", 1),)


async def test_a_line_of_roleplay_outlives_the_picker_of_targets(table):
    await table.set_up("Selene", foes=ORCS)
    picker = await table.slash(table.one, "use", ability="fireball", rp="Burn!")
    await table.choose(table.one, picker.response, "Orc 2")
    assert "Burn!" in table.told


async def test_a_gm_who_narrates_a_hero_out_of_turn_is_asked_first(table):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    waiting = "Borin"
    asked = await table.slash(table.gm, "combo", actions=f"{waiting} dodges")
    assert says(asked, "doubt-player", meant=waiting)
    assert await queued(table) == {}
    await table.press(table.gm, "Dodge", asked.response)
    assert await queued(table) == {waiting: "dodge"}
