"""What the panel's forms take, and what the GM is told."""

import asyncio
import logging.handlers

import discord
import pytest

from bot.ui.gm import answers
from tests.support import simulator
from tests.support.campaign import offered
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.panel import GmAtPanel
from tests.support.table import controls, labels

OGRE = ("Ogre", {"hp": 40, "agility": 1, "intelligence": 1})


async def at_panel(table, *picked, **options):
    await table.set_up("Aria", "Borin", **{"foes": [OGRE], **options})
    gm = await GmAtPanel(table).open()
    if picked:
        await gm.pick(*picked)
    return gm


async def hp(table, name="Ogre"):
    return (await table.fighter(name)).hp


@pytest.mark.parametrize("step", ["gm_panel", "narrate"])
async def test_a_fault_in_the_answer_does_not_keep_a_turn_from_the_channel(
    table, monkeypatch, step
):
    gm = await at_panel(table)
    monkeypatch.setattr(answers, step, lambda *_: 1 / 0)
    monkeypatch.setattr(answers.log, "propagate", False)
    monkeypatch.setattr(answers.log, "handlers", [faults := logging.handlers.BufferingHandler(9)])
    await gm.do("skip")
    assert table.pinged() == {table.two.id}
    assert says(gm.message, "done")
    assert len(faults.buffer) == 1


async def test_the_channel_does_not_wait_for_the_panel(table, monkeypatch):
    gm = await at_panel(table)
    services, told, build = table.env.bot.services, asyncio.Event(), answers.PrivateAnswers.panel
    tell = services.tell_channel

    async def tell_first(*args):
        delivered = await tell(*args)
        told.set()
        return delivered

    async def build_last(*args):
        await told.wait()
        return await build(*args)

    monkeypatch.setattr(services, "tell_channel", tell_first)
    monkeypatch.setattr(answers.PrivateAnswers, "panel", build_last)
    await gm.do("skip")
    assert says(gm.message, "gm-panel-turn", name="Borin")


async def test_hit_points_are_set_or_changed_with_their_unit(table):
    gm = await at_panel(table, "Ogre")
    for act, field, typed, left in (
        ("hp", "hp", "20 PV", 20),
        ("hp", "hp", "+5", 25),
        ("hp", "hp", "− 3hp", 22),
        ("damage", "amount", "3 hp", 19),
        ("heal", "amount", "1d4+1 points de vie", 21),
        ("heal", "amount", "Tout", 40),
        ("hp", "hp", "0", 0),
        ("hp", "hp", "full", 40),
    ):
        await gm.do(act, **{field: typed})
        assert await hp(table) == left, typed


async def test_turns_take_their_unit_and_a_refusal_names_the_field_as_it_reads(table):
    gm = await at_panel(table, "Ogre")
    await gm.do("own-effect", name="Curse", lasts="3 tours", damage__a__turn="2 PV")
    assert (await table.fighter("Ogre")).effects[0].turns_left == 3
    panel = gm.message
    for act, field, typed in (
        ("damage", "amount", {"amount": "3 turns"}),
        ("own-effect", "lasts", {"name": "Hex", "lasts": "-2"}),
        ("own-effect", "damage-a-turn", {"name": "Hex", "damage__a__turn": "lots"}),
        ("hp", "hp", {"hp": "-99999999"}),
    ):
        gm.message = panel
        assert f"{phrase(f'gm-ask-{field}')}:" in said(await gm.do(act, **typed))
    gm.message = panel
    assert_refused(await gm.do("new-foe", foe="Wyverns"), "panel-unknown-monster")


async def test_healing_the_unhurt_is_refused_in_private(table):
    gm = await at_panel(table, "Ogre")
    before, panel = len(table.story()), gm.message
    for act, typed in (("heal", {"amount": 5}), ("heal", {"amount": "max"}), ("hp", {"hp": "+1"})):
        gm.message = panel
        assert_refused(await gm.do(act, **typed), "full-health", name="Ogre")
    healed = await table.slash(table.gm, "gm heal", target="Aria", amount="2")
    assert_refused(healed, "full-health", name="Aria")
    assert len(table.story()) == before


@pytest.mark.parametrize("menu", [-2, -1], ids=["monster", "encounter"])
async def test_a_double_tap_adds_foes_once_and_a_new_pick_adds_more(table, menu):
    gm = await at_panel(table, foes=[], begin=False)
    await gm.do("foes")
    control = controls(gm.message)[menu]
    option = control["options"][0]
    await gm.pick(option["label"])
    added = len((await table.fight()).fighters) - 2
    stale = control["custom_id"], [option["value"]]
    gm.message = (await simulator.forge_press(table.gm, table.channel, *stale)).response
    assert len((await table.fight()).fighters) == 2 + added
    assert says(gm.message, "foes-not-added-again")
    for times in (2, 3):
        await gm.pick(option["label"])
        assert len((await table.fight()).fighters) == 2 + times * added


async def test_a_stun_on_the_called_fighter_says_when_it_starts_and_offers_skip(table):
    await at_panel(table)
    stun = {"name": "Dazed", "turns": 1, "skip": True}
    other = await table.slash(table.gm, "gm effect", target="Ogre", **stun)
    assert not says(other, "skips-from-next-turn")
    called = await table.slash(table.gm, "gm effect", target="Aria", **stun)
    assert says(called, "skips-from-next-turn", name="Aria")
    await table.press(table.gm, phrase("gm-act-skip"), called.response)
    await table.slash(table.two, "pass")
    assert ((await table.fight()).turn, (await table.fight()).clock.round) == ("Borin", 2)


@pytest.mark.parametrize("mode", ["classic", "combo"])
@pytest.mark.parametrize("ruled", [True, False])
async def test_an_attempt_stays_until_it_is_ruled_or_the_next_turn_ends(table, mode, ruled):
    gm = await at_panel(table, mode=mode)

    async def play_a_round(command, **options):
        number = (await table.fight()).clock.round
        while (fight := await table.fight()).clock.round == number:
            if fight.turn == "Aria":
                await table.slash(table.one, command, **options)
            else:
                await table.slash(table.gm, "gm skip")
        await gm.open()

    await play_a_round("improvise", text="swing from the lamp")
    assert says(gm.message, "gm-panel-attempt", name="Aria"), said(gm.message)
    assert "swing from the lamp" in said(gm.message)
    assert gm.offers("damage")
    if ruled:
        await gm.press(phrase("gm-panel-rule", name="Aria"))
        assert "swing from the lamp" in said(gm.message)
        await gm.press(phrase("button-works"))
    else:
        await play_a_round("brace")
    assert not says(gm.message, "gm-panel-attempt")
    asked = await table.slash(table.gm, "gm ruling", fighter="Aria")
    assert says(asked, "panel-ruling", name="Aria")


async def test_by_post_the_panel_has_the_gms_own_choices_and_a_flight(table):
    gm = await at_panel(table, foes=[OGRE, ("Goblin", 1)], pace="24h")
    assert (await table.fight()).turn == "Aria"
    assert says(gm.message, "gm-panel-to-choose", names="Goblin, Ogre")
    await gm.pick(next(label for label in offered(gm.message) if label.startswith("Goblin ")))
    await gm.open()
    assert says(gm.message, "gm-panel-to-choose", names="Ogre")
    assert said(gm.message).count(phrase("gm-panel-queued")) == 1
    await gm.do("play")
    assert says(gm.message, "gm-panel-prepare", name="Ogre")

    table.dice.load(flee=[90])
    await table.slash(table.one, "flee")
    await gm.open()
    assert gm.offers("damage")
    assert gm.offers("end")
    await gm.do("escapes", about="Aria")
    assert (await table.fighter("Aria")).fled


async def test_a_players_turn_is_played_only_once_picked(table):
    gm = await at_panel(table)
    assert gm.label("play") not in labels(gm.message)
    await gm.pick("Aria")
    await gm.do("play-for")
    assert says(gm.message, "gm-panel-turn", name="Aria")


async def test_a_name_is_given_as_typed_or_refused(table):
    gm = await at_panel(table, "Goblin 1", foes=[("Goblin", 2)])
    panel = gm.message
    assert_refused(await gm.do("rename", name="goblin 2"), "name-in-use", name="goblin 2")
    gm.message = panel
    await gm.do("rename", name="Goblin")
    assert await table.fighter("Goblin")


async def test_hiding_in_mid_fight_advises_no_instigator(table):
    await at_panel(table)
    assert says(await table.slash(table.gm, "gm hide", target="Ogre"), "hidden-advice-begun")


@pytest.mark.parametrize("right", ["attach_files", "embed_links", None])
async def test_opening_a_fight_tells_the_gm_of_a_missing_right(table, right):
    withheld = discord.PermissionOverwrite(**{right: False} if right else {})
    overwrites = {table.guild.default_role: withheld}
    table.channel = table.guild.create_text_channel("strict", overwrites=overwrites)
    await table.slash(table.gm, "init start")
    warnings = [m for m in table.messages(viewer=table.gm) if says(m, "rights-lacking")]
    assert [(m.ephemeral, says(m, f"right-{right}")) for m in warnings] == [(True, True)] * bool(
        right
    )
