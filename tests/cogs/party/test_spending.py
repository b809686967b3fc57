"""Spending XP from a character's card, and a server's prices."""

import json

from sqlalchemy import select

from bot.storage.servers.servers import servers
from tests.support import simulator
from tests.support.approval import approve, under_approval, waiting
from tests.support.campaign import end_fight, fill, kept, offered, press_verb
from tests.support.messages.catalogue import says
from tests.support.messages.reading import said
from tests.support.messages.refusals import accepted, assert_refused
from tests.support.parties import recorded, seed
from tests.support.table import controls

ANA = {"name": "Ana", "strength": 86, "magic": 90, "skills": {"Lore: runes": 50}}


async def open_offers(table, actor):
    return (await press_verb(actor, await table.slash(actor, "sheet show"), "xp")).response


def buy_button(message):
    return next(c["custom_id"] for c in controls(message) if ":xp_buy:" in c["custom_id"])


async def test_xp_buys_points_skills_and_talents_once_each_and_within_the_caps(french_table):
    table, player = french_table, french_table.one
    await seed(table, (player.id, ANA, {"xp": 175, "wounds": 5}))
    card = await open_offers(table, player)
    assert says(card, "spend-capped", "fr", names="Magie (90)")
    assert "Magie" not in offered(card)

    await table.choose(player, card, "Force")
    assert offered(card)[-1] == "+4 → 90, pour 40 XP"
    await table.choose(player, card, "+3 → 89, pour 30 XP")
    assert "86 → 89" in said(card)
    assert "175 → 145" in said(card)
    await table.restart()
    button = buy_button(card)
    stolen = await simulator.forge_press(table.two, table.channel, button)
    assert_refused(stolen, "sheet-gone", "fr")
    async with simulator.at_once(table.env):
        for _ in range(2):
            await player.click(card, custom_id=button)
    for forged, reason in (("89:90:0", "price-changed"), ("89:92:30", "upgrade-capped")):
        press = button.replace("86:89:30", forged)
        assert_refused(await simulator.forge_press(player, table.channel, press), reason, "fr")

    for label in ("Lore: runes", "Points de vie", "Résolu"):
        await table.choose(player, card, label)
        accepted(await table.press(player, "Acheter", card))
    for name, reason in (("lore: RUNES", "skill-known"), ("agilite", "skill-is-a-characteristic")):
        form = await table.choose(player, card, "Nouvelle compétence")
        assert_refused(await fill(player, form, name=name), reason, "fr")
    await fill(player, await table.choose(player, card, "Nouvelle compétence"), name="Discrétion")
    await table.press(player, "Acheter", card)
    assert_refused(await table.choose(player, card, "VDB"), "not-enough-xp", "fr", cost=50, xp=11)

    ana = await kept(table, "Ana")
    assert (ana.xp, ana.sheet.strength, ana.sheet.hp, ana.hp_left) == (11, 89, 21, 16)
    assert ana.sheet.skills == {"Lore: runes": 51, "Discrétion": 40}
    assert ana.sheet.talents == ("resolute",)
    assert len(await recorded(table, "purchase")) == 5
    assert "FOR 89" in said(await table.press(player, "Retour à la fiche", card))


async def test_a_manager_changes_prices_and_an_open_offer_cannot_overcharge(table):
    await seed(table, (table.one.id, ANA, {"xp": 50}))
    card = await open_offers(table, table.one)
    await table.choose(table.one, card, "Agility")

    async def prices(actor=table.manager, **options):
        return await table.slash(actor, "config prices", **options)

    async def stored():
        async with table.database.read() as connection:
            return json.loads(await connection.scalar(select(servers.c.prices)))

    assert_refused(await prices(table.one, entry="hp", price=1), "managers-only")
    assert_refused(await prices(price=1), "price-of-what")
    assert_refused(await prices(entry="skill", cap=201), "cap-too-high", limit=200)
    await prices(entry="characteristics", price=25)
    assert_refused(await table.press(table.one, "Buy", card), "price-changed")
    await prices(entry="agility", price=0)
    assert_refused(await table.press(table.one, "Buy", card), "not-for-sale")
    assert (await kept(table, "Ana")).xp == 50
    assert "Agility" not in offered(await open_offers(table, table.one))

    await prices(entry="characteristics")
    await prices(entry="hp", cap=60)
    await prices(entry="talent", price=0)
    assert await stored() == {"hp": {"cap": 60}, "talent": {"xp": 0}}
    await table.restart()
    for command, options in (
        ("config prices", {}),
        ("config show", {}),
        ("rules", {"topic": "prices"}),
    ):
        shown = said(await table.slash(table.one, command, **options))
        assert "Hit points: 10 XP a point, up to 60" in shown
        assert "Talents: not for sale" in shown
    asked = await table.slash(table.manager, "config reset")
    await table.press(table.manager, "XP prices", asked.response)
    assert await stored() == {}


async def test_a_purchase_in_a_fight_counts_from_the_next_one(table):
    await seed(table, (table.one.id, ANA, {"xp": 10}))
    await table.set_up("Ana")
    card = await open_offers(table, table.one)
    assert says(card, "spend-fighting")
    await table.choose(table.one, card, "Strength")
    await table.press(table.one, "Buy", card)
    assert (await table.fighter("Ana")).sheet.strength == 86
    await end_fight(table)
    ana = await kept(table, "Ana")
    assert (ana.sheet.strength, ana.xp) == (87, 0)


async def test_purchases_that_wait_for_a_gm_cannot_spend_the_same_xp(table):
    await seed(table, (table.one.id, ANA, {"xp": 25}))
    await under_approval(table)
    buttons = []
    for label in ("Strength", "Agility", "Dexterity"):
        card = await open_offers(table, table.one)
        await table.choose(table.one, card, label)
        buttons.append(buy_button(card))
    strength, agility, dexterity = buttons

    async def press(button):
        return await simulator.forge_press(table.one, table.channel, button)

    accepted(await press(strength))
    assert_refused(await press(strength), "purchase-waiting")
    accepted(await press(agility))
    assert_refused(await press(dexterity), "not-enough-xp", cost=10, xp=5)
    assert says(await open_offers(table, table.one), "spend-reserved", xp=20)
    assert (await kept(table, "Ana")).xp == 25

    assert len(await waiting(table)) == 2
    await approve(table)
    await approve(table)
    ana = await kept(table, "Ana")
    assert (ana.xp, ana.sheet.strength, ana.sheet.agility) == (5, 87, 41)


async def test_an_import_says_that_its_xp_is_not_there_to_spend(table):
    for command, warned in (("sheet import", True), ("bestiary import", False)):
        form = await table.slash(table.manager, command)
        preview = await fill(table.manager, form, text="Name: Wren\nHP 9\nXP: 120")
        assert ("XP to spend" in said(preview)) == warned
