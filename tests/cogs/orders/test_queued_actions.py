"""Out of turn, an action waits in secret for its moment."""

import pytest

from rules.gm.commands import Rename
from tests.support import simulator
from tests.support.messages.catalogue import like, phrase, says
from tests.support.messages.pieces import blows_told
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.pace import DAY, OGRE, SLOW, deadlines_shown, turns
from tests.support.table import labels

RATS = ("Rat", {**SLOW, "hp": 1, "count": 3, "auto": True})


async def test_an_early_action_is_secret_and_plays_when_its_turn_comes(table):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    before, public = await table.fight(), len(table.messages())
    queued = await table.slash(table.two, "attack", target="Ogre", rp="For the clan!")
    assert queued.response.ephemeral
    assert says(queued, "early-queued", name="Borin", what=like("combo-attack", target="Ogre"))
    assert (await table.fight(), len(table.messages())) == (before, public)
    assert_refused(
        await table.slash(table.one, "orders next", as_="Borin"), "not-yours", name="Borin"
    )
    await table.restart()
    await table.slash(table.one, "pass")
    assert "For the clan!" in table.told
    assert await turns(table, "Borin") == [("attack", "early")]
    await table.slash(table.one, "pass")
    assert (await table.fight()).turn == "Borin"


async def test_it_can_be_seen_replaced_and_withdrawn(french_table):
    table = french_table
    await table.set_up("Aria", "Borin", foes=[OGRE])
    await table.slash(table.two, "combo", actions="j'attaque l'ogre")
    seen = await table.slash(table.two, "orders next")
    assert says(seen, "early-queued", language="fr", name="Borin")
    replaced = await table.press(table.two, "Esquiver", seen.response)
    assert "Ogre" not in said(replaced)
    assert says(
        await table.press(table.two, "Retirer", replaced.response),
        "early-none",
        language="fr",
        name="Borin",
    )
    await table.slash(table.one, "pass")
    assert (await turns(table, "Borin"), table.pinged()) == ([], {table.two.id})


async def test_a_press_on_anothers_prompt_offers_ones_own_buttons(table):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    offer = await table.press(table.two, "Dodge")
    await table.press(table.two, "Brace", offer.response)
    await table.slash(table.one, "pass")
    assert await turns(table, "Borin") == [("brace", "early")]


async def test_a_doubled_attack_neither_strikes_twice_nor_queues(table):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    async with simulator.at_once(table.env):
        for _ in range(2):
            await table.one.slash(table.channel, "attack", target="Ogre")
    late = await table.slash(table.one, "attack", target="Ogre")
    assert_refused(late, "just-played")
    assert (await turns(table, "Aria"), (await table.row()).schedule.early) == (
        [("attack", None)],
        {},
    )
    await table.press(table.one, "Queue it", late.response)
    await table.slash(table.two, "pass")
    assert await turns(table, "Aria") == [("attack", None), ("attack", "early")]


@pytest.mark.parametrize("by_menu", [False, True])
async def test_the_fallback_replaces_a_fallen_target(table, by_menu):
    await table.set_up("Aria", "Borin", foes=[RATS])
    fallback = {} if by_menu else {"fallback": "Rat 3"}
    queued = await table.slash(table.two, "attack", target="Rat 1", **fallback)
    if by_menu:
        await table.choose(table.two, queued.response, "Rat 3")
    await table.slash(table.one, "attack", target="Rat 1")
    assert blows_told(table.told, name="Borin", target="Rat 3")


async def test_an_action_that_became_illegal_spends_nothing_and_gets_a_new_deadline(table):
    await table.set_up("Nyx", "Selene", foes=[RATS], pace="1d")
    await table.slash(table.two, "use", ability="Fireball", target="Rat 1")
    before = await table.fighter("Selene")
    await table.env.advance_time(DAY / 2)
    await table.slash(table.one, "attack", target="Rat 1")
    assert says(table.told, "told-foiled", name="Selene")
    assert "Fireball" not in table.told
    assert (table.pinged(), deadlines_shown(table)) == ({table.two.id}, [DAY])
    assert await table.fighter("Selene") == before
    _, why, *_ = said(await table.press(table.two, "My action")).splitlines()
    assert "Rat 1" in why


async def test_a_free_ability_is_queued_on_top_of_the_action(table):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    await table.slash(table.two, "attack", target="Ogre")
    await table.slash(table.two, "use", ability="War cry")
    await table.slash(table.one, "pass")
    assert await turns(table, "Borin") == [("use", "early"), ("attack", "early")]


async def test_a_combo_is_queued_from_a_sentence_or_the_builder(table):
    await table.set_up("Aria", "Borin", foes=[OGRE], mode="combo")
    assert says(
        await table.slash(table.one, "combo", actions="attack ogre twice"),
        "early-queued",
        name="Aria",
    )
    await table.slash(table.two, "pass")
    assert await turns(table, "Aria") == [("combo", "early")]
    called = (await table.fight()).turn
    member, name = (table.one, "Aria") if called == "Borin" else (table.two, "Borin")
    draft = await table.press(member, "Same", (await table.slash(member, "combo")).response)
    assert says(draft, "early-queued", name=name)


@pytest.mark.parametrize("mode", ["classic", "combo"])
async def test_by_post_one_prompt_serves_everyone(table, mode):
    await table.set_up("Aria", "Borin", foes=[OGRE], pace="1d", mode=mode)
    opening = table.latest
    assert (table.pinged(), deadlines_shown(table)) == ({table.one.id, table.two.id}, [DAY])
    first, second = (table.one, table.two) if mode == "classic" else (table.two, table.one)
    await table.env.advance_time(100)
    await table.press(first, "Attack", opening)
    assert (table.pinged(), deadlines_shown(table)) == (set(), [DAY - 100])
    assert_refused(await table.press(first, "Attack", opening), "stale")
    assert_refused(await table.press(table.stranger, "Attack", opening), "not-in-fight")
    await table.press(second, "Attack", opening)
    assert (await table.fight()).clock.round == 2
    assert (table.pinged(), deadlines_shown(table)) == ({table.one.id, table.two.id}, [DAY])
    assert_refused(await table.press(second, "Attack", opening), "stale")


async def test_a_master_and_a_companion_get_one_prompt(table):
    await table.set_up("Aria", "Kael", foes=[OGRE], pace="1d")
    opening = table.latest
    assert said(opening).count(f"<@{table.two.id}>") == 1
    await table.press(table.two, "Dodge", opening)  # a double tap moves one fighter
    queued = await table.press(table.two, "Dodge", opening)
    assert says(queued, "early-others", names="Fang")
    companion = await table.press(table.two, "▸ Fang", queued.response)
    await table.press(table.two, "Attack", companion.response)
    await table.slash(table.one, "pass")
    assert await turns(table, "Kael") == [("dodge", "early")]
    assert await turns(table, "Fang") == [("attack", "early")]


@pytest.mark.parametrize("by_preference", [False, True])
async def test_who_waits_and_sees_gets_the_whole_pace_at_their_turn(table, by_preference):
    await table.slash(table.two, "orders settings", wait_and_see=by_preference)
    await table.set_up("Aria", "Borin", foes=[OGRE], pace="1d")
    assert (table.two.id in table.pinged()) != by_preference
    if not by_preference:
        assert_refused(
            await table.press(table.one, "Wait and see"), "nothing-to-wait-for", name="Aria"
        )
        await table.press(table.two, "Wait and see")
    await table.env.advance_time(DAY)
    assert (table.pinged(), deadlines_shown(table)) == ({table.two.id}, [DAY])
    assert await turns(table, "Borin") == []


@pytest.mark.parametrize("mode", ["classic", "combo"])
async def test_by_post_a_spell_carries_on_by_itself(table, mode):
    await table.set_up("Selene", foes=[OGRE], pace="1d", mode=mode)
    table.dice.load(attack=[95] * 9)
    await table.slash(table.one, "concentrate", ability="Thunderstorm", target="Ogre")
    _, *rest = await turns(table, "Selene")
    assert {why for _, why in rest} == {"concentrating"}
    assert (await table.fighter("Ogre")).hp < SLOW["hp"]


async def test_waiting_and_seeing_cancels_the_carrying_on(table):
    await table.set_up("Selene", "Borin", foes=[OGRE], pace="1d")
    table.dice.load(attack=[95] * 9)
    await table.slash(table.one, "concentrate", ability="Thunderstorm", target="Ogre")
    seen = await table.slash(table.one, "orders next")
    assert says(seen, "early-concentrating", name="Selene")
    await table.press(table.one, "Wait and see", seen.response)
    await table.slash(table.two, "pass")
    assert await turns(table, "Selene") == [("concentrate", None)]


async def test_undo_gives_back_an_early_action_and_holds_it(table):
    await table.set_up("Aria", "Borin", foes=[OGRE], pace="1d")
    await table.slash(table.two, "brace")
    await table.slash(table.one, "pass")
    await table.slash(table.gm, "gm undo")
    assert phrase("button-carry-on") in labels(table.latest)
    await table.env.advance_time(DAY - 1)
    assert await turns(table, "Aria") == await turns(table, "Borin") == []
    await table.slash(table.one, "dodge")
    assert await turns(table, "Borin") == [("brace", "early")]


async def test_an_early_action_follows_changes_of_name(table):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    await table.slash(table.two, "attack", target="Ogre")
    await table.gm_plays(Rename(target="Ogre", name="Grok"), Rename(target="Borin", name="Bor"))
    await table.slash(table.one, "pass")
    assert blows_told(table.told, name="Bor", target="Grok")


async def test_an_early_action_does_not_pass_to_another_player(table):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    await table.slash(table.two, "flee")
    await table.slash(table.gm, "gm player", fighter="Borin", player=table.stranger)
    await table.slash(table.one, "pass")
    assert (await turns(table, "Borin"), table.pinged()) == ([], {table.stranger.id})
