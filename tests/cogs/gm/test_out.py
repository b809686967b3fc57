"""Fighters out of the fight, and what characters take away when it ends."""

import pytest

from bot.storage.sheets import sheets
from rules.copying import replace
from rules.gm.commands import Add, Entrant, GiveItem, GiveTurn
from rules.model.commands import HandOver, Use
from rules.model.sheet import Ability, named
from rules.model.triggers import Trigger
from tests.support.campaign import end_fight, kept
from tests.support.gm import gm
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.refusals import accepted, assert_refused
from tests.support.pace import SLOW
from tests.support.panel import GmAtPanel

THUGS = ("Thug", {**SLOW, "count": 3, "xp_value": 20})
ELIXIR = Ability(name="Elixir", kind="item", heal="3", uses=3)


async def states(table):
    return {f.name: f.out or f.state for f in (await table.fight()).fighters if f.seat is None}


async def test_a_group_surrenders_which_decides_the_fight_and_earns_xp(table):
    await table.set_up(foes=[THUGS])
    await table.slash(table.one, "attack", target="Thug 1")
    await gm(table, "damage", target="Thug 3", amount="900")
    before = (await table.fighter("Aria")).xp
    answer = await gm(table, "out", target="thugs", reason="surrendered")
    assert list((await states(table)).values()) == ["surrendered", "surrendered", "down"]
    assert says(answer, "out-xp-unearned", names="Thug 2", xp=20)
    assert (await table.fight()).winner == "heroes"
    assert_refused(
        await table.slash(table.gm, "gm heal", target="Thug 2", amount="1"), "target-out"
    )
    await gm(table, "heal", target="everyone", amount="1")
    assert (await table.fight()).winner is None
    await gm(table, "undo")
    await end_fight(table)
    assert (await kept(table, "Aria")).xp == before + 20


async def test_the_panel_puts_a_fighter_out_and_brings_it_back_to_its_square(french_table):
    table = french_table
    await table.set_up(foes=[("Brute", {**SLOW, "distance": 10})])
    square = (await table.fighter("Brute")).at
    panel = await GmAtPanel(table, language="fr").open()
    await panel.pick("Brute")
    assert not panel.offers("back")
    await panel.do("out", reason=["fallen"])
    assert (await states(table), (await table.fight()).winner) == ({"Brute": "fallen"}, "heroes")
    assert not panel.offers("hp")
    accepted(await table.slash(table.gm, "map place", fighters="tous", at="A1:B2"))
    await panel.do("back")
    assert (await table.fighter("Brute")).at == square
    assert (await table.fight()).turn == "Aria"


async def test_a_dead_hero_is_saved_at_no_hit_points_and_a_fallen_one_as_it_was(table):
    await table.set_up("Aria", "Borin", foes=[THUGS])
    await gm(table, "damage", target="players", amount="2")
    await gm(table, "out", target="Aria", reason="dead")
    await gm(table, "out", target="Borin", reason="fallen")
    hp = (await table.fighter("Borin")).hp
    review = await table.slash(table.gm, "init end")
    assert says(review, "share-dead")
    assert says(review, "share-fallen", hp=hp)
    await end_fight(table)
    assert [(await kept(table, name)).hp_left for name in ("Aria", "Borin")] == [0, hp]


async def stock(table, name, item="Elixir"):
    record = await kept(table, name)
    thing = named(record.sheet.abilities, item)
    return thing and (thing.uses - record.uses_spent.get(item, 0), thing.uses)


async def plays(table, name, command):
    called = (await table.fight()).turn == name
    await table.gm_plays(*([] if called else [GiveTurn(target=name)]), command)


async def uses(table, name, ability):
    await plays(table, name, Use(by=name, ability=ability))


async def hands(table, giver, taker, item="Elixir", count=1):
    await plays(table, giver, HandOver(by=giver, target=taker, item=item, count=count))


async def fight_with(table, owner, *things, busy=False, **fields):
    """`owner` has the things on its saved sheet. If he is `busy`, Borin joins as a copy."""
    elsewhere = table.guild.create_text_channel("elsewhere") if busy else None
    await table.slash(table.gm, "init start")
    await table.slash(table.one, "init join", character="Aria")
    if busy:
        await table.slash(table.gm, "init start", channel=elsewhere)
    await table.slash(table.two, "init join", channel=elsewhere, character="Borin")
    record = await kept(table, owner)
    sheet = record.sheet.model_copy(update={"abilities": things, **fields})
    async with table.database.write(server=table.guild.id) as connection:
        await sheets.save(connection, replace(record, sheet=sheet))
    if busy:
        await table.slash(table.two, "init join", character="Borin")
    extras = (("Brute", "foes"), ("Guide", "heroes"))
    await table.gm_plays(
        *(Add(fighter=Entrant(side=side, sheet={"name": name, **SLOW})) for name, side in extras)
    )
    await table.slash(table.gm, "init begin")


async def test_between_characters_a_gift_is_kept_whole_even_if_a_trigger_named_it(table):
    wand = Ability(name="Wand", kind="magic_item", heal="1", uses=3)
    unlocking = Trigger(when="down", do=[{"unlock": "Wand"}])
    await fight_with(table, "Aria", ELIXIR, wand, triggers=(unlocking,))
    await uses(table, "Aria", "Wand")
    await hands(table, "Aria", "Borin", "Wand", 2)
    await hands(table, "Aria", "Guide", count=2)
    await hands(table, "Guide", "Borin", count=2)
    await end_fight(table)
    assert [await stock(table, name) for name in ("Aria", "Borin")] == [(1, 1), (2, 2)]
    assert [await stock(table, name, "Wand") for name in ("Aria", "Borin")] == [None, (2, 3)]
    assert (await kept(table, "Aria")).sheet.triggers == ()


@pytest.mark.parametrize("taker", ["Borin", "Guide"])
async def test_what_an_unsaved_fighter_has_left_goes_back_to_its_giver(table, taker):
    await fight_with(table, "Aria", ELIXIR, busy=True)
    weapon = (await table.fighter("Aria")).main_hand
    await hands(table, "Aria", taker, count=3)
    await hands(table, "Aria", taker, weapon)
    await uses(table, taker, "Elixir")
    if taker == "Guide":
        await table.slash(table.gm, "init remove", target=taker)
    review = await table.slash(table.gm, "init end")
    assert says(review, "share-gets-back", item="Elixir ×2", name=taker)
    await end_fight(table)
    assert [await stock(table, name) for name in ("Aria", "Borin")] == [(2, 3), None]
    assert named((await kept(table, "Aria")).sheet.weapons, weapon)


async def test_a_character_keeps_what_the_gms_fighter_gave_but_not_what_a_copy_did(table):
    await fight_with(table, "Borin", ELIXIR, busy=True)
    await table.gm_plays(GiveItem(target="Guide", item=ELIXIR))
    await hands(table, "Borin", "Aria", count=3)
    await uses(table, "Aria", "Elixir")
    await hands(table, "Guide", "Aria")
    review = await table.slash(table.gm, "init end")
    assert says(review, "share-gives-back", item="Elixir ×2", name="Borin")
    await table.press(table.gm, phrase("button-confirm-end"), review.response)
    assert [await stock(table, name) for name in ("Aria", "Borin")] == [(1, 1), (3, 3)]
