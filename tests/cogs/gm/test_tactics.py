"""The GM's hand on awareness, abilities and taunts, summoned fighters, and their corrections."""

import pytest

from bot.fights import privacy
from bot.scenarios import document
from bot.scenarios.replay import replay
from bot.storage.fights import standing_orders
from bot.storage.sheets import pictures
from rules.gm.commands import Add, Entrant, SetTriggers
from rules.model.commands import HandOver, ManoeuvreCommand
from rules.model.sheet import Sheet
from rules.model.triggers import Trigger
from tests.support import simulator
from tests.support.campaign import offered
from tests.support.exports import exported
from tests.support.gm import gm, ogre_fight, whole_log
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import said
from tests.support.messages.refusals import accepted, assert_refused
from tests.support.pace import OGRE, SLOW, now, turns
from tests.support.panel import GmAtPanel

GHOUL = ("Ghoul", {"hp": 30, "hidden": True, "agility": 30, "intelligence": 1})
SUMMONS = {"summon": {"name": "Kobold", "hp": 5}, "count": 2}
DRAKE = Sheet(
    name="Drake",
    hp=12,
    agility=1,
    abilities=[
        {"name": "Breath", "kind": "technique", "damage": "2", "cooldown": 3},
        {"name": "Tail", "kind": "technique", "damage": "1", "locked": True},
    ],
    triggers=[{"when": {"hp_below": 90}, "do": [{"effect": {"name": "Rage"}}, SUMMONS]}],
)


async def drake_fight(table, *, auto=False, **options):
    await table.set_up(foes=[], begin=False, **options)
    await table.gm_plays(Add(fighter=Entrant(side="foes", sheet=DRAKE, secret=True, auto=auto)))
    await table.slash(table.gm, "init begin")


async def with_orders(table):
    fight_id = (await table.row()).id
    async with table.database.read() as connection:
        return list(await standing_orders.for_fight(connection, fight_id))


async def last_entry(table):
    return (await table.row()).last_entry


async def test_a_new_fight_has_hiding_places_until_the_gm_says_otherwise(table):
    await ogre_fight(table)
    assert (await table.fight()).scene.hiding_places
    panel = await GmAtPanel(table).open()
    await panel.do("scene", options=["clear_shot"])
    assert not (await table.fight()).scene.hiding_places
    await gm(table, "scene", hiding_places=True)
    assert (await table.fight()).scene.hiding_places


async def test_a_fighter_that_one_hero_has_noticed_is_shown_and_the_fight_stops_for_it(table):
    await ogre_fight(table, GHOUL)
    for reason, noticers in (("noticed-by-all", "players"), ("no-foe-to-notice", "foes")):
        refused = await table.slash(table.gm, "gm hide", target="Ghoul", noticed_by=noticers)
        assert_refused(refused, reason)
    await gm(table, "hide", target="Ghoul", noticed_by="Borin")
    assert "Ghoul" in table.told
    panel = await GmAtPanel(table).open()
    assert says(panel.message, "status-noticed", names="Borin")
    await panel.pick("Ghoul")
    await panel.do("noticed", noticers=["Aria"])
    assert (await table.fighter("Ghoul")).noticed_by == ("Aria",)
    await panel.do("hide")
    assert (await table.fighter("Ghoul")).concealed
    await gm(table, "hide", target="Ghoul", noticed_by="Aria")
    for player in (table.one, table.two):
        await table.slash(player, "pass")
    assert (await table.fighter("Ghoul")).hidden
    assert (await table.fight()).turn == "Ghoul"


async def test_an_ambush_that_only_its_target_notices_is_an_entry_of_the_players_log(table):
    await ogre_fight(table, GHOUL)
    await table.slash(table.gm, "attack", as_="Ghoul", target="Aria")
    for player in (table.one, table.two):
        await table.slash(player, "pass")
    assert (await table.fighter("Ghoul")).noticed_by == ("Aria",)
    assert (await table.entries())[-1].public_number
    assert says(await whole_log(table, table.two), "told-attacked", name="Ghoul", target="Aria")


async def test_a_taunt_is_given_only_with_its_source(table):
    await ogre_fight(table)
    for source in ({}, {"source": "Brute"}):
        refused = await table.slash(table.gm, "gm effect", target="Brute", name="taunted", **source)
        assert_refused(refused, "taunt-needs-source")
    await gm(table, "effect", target="everyone", name="Taunt", source="Borin")
    sources = [[a.source for a in f.effects] for f in (await table.fight()).fighters]
    assert sources == [["Borin"], [], ["Borin"]]
    panel = await GmAtPanel(table).open()
    await panel.pick("Brute")
    await panel.do("effect", effect=["taunt"], source=["Aria"])
    assert (await table.fighter("Brute")).effects[0].source == "Aria"


async def test_abilities_are_unlocked_readied_and_refunded_unless_used_again(table):
    await drake_fight(table)
    suggested = await table.suggest(table.gm, "gm modifier", "unlock", target="Drake")
    assert [choice["value"] for choice in suggested] == ["Tail"]
    await gm(table, "modifier", target="everyone", unlock="tail")
    assert (await table.fighter("Drake")).unlocked == ("Tail",)
    uses = []
    for _ in range(2):
        await table.slash(table.one, "pass")
        accepted(await table.slash(table.gm, "use", ability="Breath", target="Aria"))
        uses.append(await last_entry(table))
        if len(uses) == 1:
            panel = await GmAtPanel(table).open()
            await panel.pick("Drake")
            await panel.do("unlock", ability=["Breath"])
    for entry, refunded in zip(uses, (False, True), strict=True):
        preview = await gm(table, "correct", entry=entry)
        assert says(preview, "correction-ready", name="Breath") == refunded
        await table.press(table.gm, phrase("button-correct"), preview.response)
        assert bool((await table.fighter("Drake")).cooldowns) != refunded


async def test_a_correction_leaves_what_a_trigger_did_but_undo_takes_even_its_summons_orders(table):
    await drake_fight(table)
    await table.slash(table.one, "attack", target="Drake")
    entry = await last_entry(table)
    menu = (await gm(table, "correct", entry=entry)).response
    blow = next(label for label in offered(menu) if "Aria" in label)
    preview = await table.choose(table.gm, menu, blow)
    assert says(preview, "correction-lost-trigger", name="Drake")
    await table.press(table.gm, phrase("button-correct"), preview.response)
    drake = await table.fighter("Drake")
    assert (drake.hp, [active.name for active in drake.effects]) == (12, ["Rage"])
    await gm(table, "undo")
    accepted(await table.slash(table.gm, "orders tactic", fighter="Kobold 1", tactic="coward"))
    assert await with_orders(table) == ["Kobold 1"]
    await gm(table, "undo")
    assert await with_orders(table) == []


async def test_a_correction_says_what_only_the_gms_hand_puts_back(table):
    await table.set_up(
        "Aria", "Borin", foes=[("Brute", {**SLOW, "xp_value": 50, "distance": 2}), OGRE]
    )
    weapon = (await table.fighter("Aria")).main_hand
    for name, square in (("Aria", "B2"), ("Borin", "B1"), ("Brute", "C2")):
        accepted(await table.slash(table.gm, "map place", fighters=name, at=square))
    await table.slash(table.gm, "map paint", squares="E2", ground="drop")
    await table.gm_plays(HandOver(by="Aria", target="Borin", item=weapon))
    refused = await table.slash(table.gm, "gm correct", entry=await last_entry(table))
    assert_refused(refused, "cannot-correct-hand-over", name="Aria")
    for loss in ("push", "out"):
        await gm(table, "turn", fighter="Aria")
        table.dice.load(save=[99])
        await table.gm_plays(ManoeuvreCommand(by="Aria", name="shove", target="Brute"))
        entry = await last_entry(table)
        preview = await gm(table, "correct", entry=entry)
        assert says(preview, f"correction-lost-{loss}", name="Brute")
        assert not says(preview, "correction-unclaimed")
    await gm(table, "out", target="Brute", reason="back")
    before = (await table.fighter("Aria")).xp
    preview = await gm(table, "correct", entry=entry)
    await table.press(table.gm, phrase("button-correct"), preview.response)
    assert before - (await table.fighter("Aria")).xp > 50
    assert not (await table.fighter("Brute")).xp_claimed


@pytest.mark.usefixtures("inline_work")
async def test_summoned_fighters_play_themselves_keep_their_secrets_and_replay(table):
    await drake_fight(table, auto=True, mode="combo", pace="24h")
    await table.slash(table.one, "attack", target="Drake")
    await table.slash(table.one, "pass")
    assert await turns(table, "Kobold 2")
    assert "5/5" not in said(await table.slash(table.one, "init status"))
    answer = await gm(table, "out", target="kobolds", reason="surrendered")
    assert says(answer, "group-affected", count=2)
    scenario = await exported(table, table.gm, "scenario")
    again = replay(document.read(scenario.encode())).fight
    states = [
        [(f.name, f.hp, f.state) for f in each.fighters] for each in (again, await table.fight())
    ]
    assert states[0] == states[1]


async def test_a_players_summons_are_theirs_to_play_and_fall_to_the_gm_on_erasure(table):
    await table.set_up(foes=[OGRE], pace="24h")
    await table.gm_plays(
        SetTriggers(target="Aria", triggers=[Trigger(when={"round": 2}, do=[SUMMONS])])
    )
    await table.slash(table.one, "pass")
    assert "Kobold 1" in (await table.row()).schedule.choosers
    for name in ("Kobold 1", "Kobold 2", "Aria"):
        accepted(await table.slash(table.one, "attack", as_=name, target="Ogre"))
    assert (await table.fight()).clock.round == 3
    erasing = privacy.erase(table.env.bot.services.fights, table.one.id, now(table))
    await simulator.as_the_bot(table.env, erasing)
    assert {fighter.seat for fighter in (await table.fight()).fighters} == {None}


async def test_the_fullest_menu_of_the_panel_keeps_its_last_entry(table):
    await table.set_up("Aria", "Borin", foes=[("Brute", {**SLOW, "distance": 10})])
    sheet = DRAKE.model_copy(update={"weapons": (await table.fighter("Aria")).sheet.weapons})
    await table.gm_plays(Add(fighter=Entrant(side="foes", sheet=sheet)))
    await gm(table, "turn", fighter="Drake")
    table.dice.load(flee=[99])
    await table.slash(table.gm, "flee")
    await gm(table, "effect", target="Drake", name="Fear")
    await gm(table, "hide", target="Drake", noticed_by="Borin")
    panel = await GmAtPanel(table).open()
    await panel.pick("Drake")
    for act in ("escapes", "unlock", "lift", "reveal", "take", "turn", "remove"):
        assert panel.offers(act, name="Drake"), act


def test_a_character_does_not_take_the_portrait_of_what_it_summons():
    wolf = {"name": "Wolf", "hp": 5, "portrait": "picture-aa"}
    druid = Sheet(name="Druid", hp=9, triggers=[{"when": "down", "do": [{"summon": wolf}]}])
    for own in (None, "picture-bb"):
        assert pictures._key_in(druid.model_copy(update={"portrait": own}).model_dump_json()) == own
