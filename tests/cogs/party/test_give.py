"""`/give`, and `/gm give` and `/gm take` on kept characters."""

import asyncio
from collections import Counter
from random import Random

from bot.caller import Caller
from bot.party import trade
from bot.sheets import library
from rules import limits
from rules.model.events import AbilityUsed
from rules.refusal import Refusal
from tests.support.campaign import end_fight, kept
from tests.support.messages.catalogue import says
from tests.support.messages.reading import is_refusal, said
from tests.support.messages.refusals import accepted, assert_refused
from tests.support.trade import POTION, SWORD, character, has

HELMET = {"name": "Helmet", "zone": "head", "ac": 5}
LYRA = {"coins": 120, "inventory": {"Rope": 1, "Torch": 3}}
LYRA |= {"weapons": [SWORD], "armour": [HELMET], "abilities": [POTION]}
SLOW_FOE = [("Ogre", {"agility": 1, "intelligence": 1})]


async def test_several_things_go_at_once_or_not_at_all(table):
    one = table.one
    wand = {"name": "Wand", "kind": "magic_item", "heal": "1d4", "uses": 3, "locked": True}
    awakens = {"when": {"hp_below": 50}, "do": [{"unlock": "Wand"}]}
    sheet = LYRA | {"abilities": [POTION, wand], "triggers": [awakens], "wielding": ["Sabre"]}
    await character(table, one, "Lyra", {"uses_spent": {"Wand": 1, "Potion": 1}}, **sheet)
    await character(table, table.two, "Bram", abilities=[POTION | {"heal": "1d4"}])
    full = {f"Stone {number}": 1 for number in range(limits.INVENTORY)}
    await character(table, table.stranger, "Mule", inventory=full)

    before = await has(table, "Lyra")
    for item, to, reason in (
        ("10 gold, 3 potions", "Bram", "not-that-many"),
        ("rope, 121 gp", "Bram", "not-that-much"),
        ("10 gold, rope", "Mule", "inventory-full"),
        ("rope, gp", "Bram", "how-much"),
        ("10", "Bram", "number-of-what"),
        ("-5 gold", "Bram", "too-low"),
        ("crown", "Bram", "not-owned"),
        ("rope", "Lyra", "give-to-self"),
        ("rope", f"<@{table.gm.id}>", "player-has-no-character"),
    ):
        assert_refused(await table.slash(one, "give", item=item, to=to), reason)
    theft = await table.slash(table.two, "give", item="rope", to="Bram", as_="Lyra")
    assert_refused(theft, "not-your-character")
    assert await has(table, "Lyra") == before

    assert [c["value"] for c in await table.suggest(one, "give", "to")] == ["Bram", "Mule"]
    offered = await table.suggest(one, "give", "item", "sabre, helmet, wand, 10 gold, 2 po")
    given = await table.slash(one, "give", item=offered[0]["name"], to="bram", rp="*Yours*")
    assert not given.response.ephemeral
    assert "*Yours*" in said(given)
    for note in ("unwielded", "worn", "locked", "renamed"):
        assert says(given, f"trade-note-{note}")
    accepted(await table.slash(one, "use", ability="torch", give_to=f"<@{table.two.id}>", count=2))
    await character(
        table,
        table.gm,
        "Ana",
        {"uses_spent": {"Potion": 3}},
        abilities=[POTION, POTION | {"name": "Potion of might"}],
    )
    assert_refused(await table.slash(table.gm, "give", item="potion", to="Bram"), "used-up")
    assert await has(table, "Lyra") == {"gold": 110, "Rope": 1, "Torch": 1}
    assert await has(table, "Bram") == {
        **{"gold": 10, "Torch": 2, "Sabre": 1, "Helmet": 1, "Wand": 2},
        **{"Potion": 3, "Potion 2": 2},
    }
    lyra, bram = await kept(table, "Lyra"), await kept(table, "Bram")
    assert (lyra.sheet.wielding, lyra.sheet.triggers) == ((), ())
    assert bram.uses_spent == {"Wand": 1}


async def test_a_repeat_gives_once_and_gifts_at_the_same_time_cannot_overdraw(table):
    giver = await character(table, table.one, "Lyra", coins=100)
    taker = await character(table, table.two, "Lyra")

    async def give(request_id):
        place = {"guild_id": table.guild.id, "channel_id": table.channel.id}
        caller = Caller(user_id=table.one.id, **place, request_id=request_id, language="en", now=0)
        try:
            async with library.writing(table.database, caller) as opened:
                await trade.give(opened, giver.id, taker.id, "30 gold", None)
        except Refusal as refusal:
            return refusal.reason
        return "given"

    assert Counter(await asyncio.gather(give(1), give(1))) == {"given": 1, "party-already-done": 1}
    outcomes = await asyncio.gather(*map(give, range(2, 8)))
    assert Counter(outcomes) == {"given": 2, "not-that-much": 4}
    # Between namesakes, the giver is not the one meant.
    assert f"<@{table.two.id}>" in said(
        await table.slash(table.one, "give", item="9 gp", to="Lyra")
    )
    assert await has(table, "Lyra", table.one) == {"gold": 1}
    assert await has(table, "Lyra", table.two) == {"gold": 99}


async def test_in_a_fight_baggage_moves_freely_and_gear_takes_an_action(table):
    one, zed = table.one, table.stranger
    await table.without_pictures()
    tonic = POTION | {"name": "Tonic", "uses": 1}
    await character(table, one, "Lyra", agility=90, **LYRA | {"abilities": [POTION, tonic]})
    await character(table, table.two, "Bram", abilities=[tonic | {"heal": "1d4"}])
    await character(table, zed, "Zed", abilities=[POTION])
    await table.set_up("Lyra", "Bram", foes=SLOW_FOE, begin=False)
    assert says(await table.slash(one, "give", item="potion", to="Bram"), "trade-note-soon")
    await table.slash(table.gm, "gm take", fighter="Lyra", item="Sabre")
    assert_refused(await table.slash(one, "give", item="sabre", to="Zed"), "changed-in-lobby")
    await table.slash(table.gm, "gm undo")
    await table.slash(table.gm, "init begin")

    for item, to, reason in (
        ("potion", "Zed", "gear-in-fight"),
        ("helmet", "Bram", "worn-in-fight"),
        ("potion, 5 gold", "Bram", "hand-over-alone"),
        ("5 gold", "Ogre", "no-baggage"),
        ("tonic", "Bram", "namesake-in-fight"),
        ("potion", "Ogre", "not-an-ally"),
    ):
        assert_refused(await table.slash(one, "give", item=item, to=to), reason)
    merged = await table.slash(one, "use", ability="tonic", give_to="Bram")
    assert_refused(merged, "namesake-in-fight")
    robbery = await table.slash(table.gm, "give", item="5 gold", to="Bram", as_="Lyra")
    assert is_refusal(robbery)
    accepted(await table.slash(one, "give", item="5 gold, rope", to="Zed"))
    accepted(await table.slash(one, "use", ability="torch", give_to="Bram"))
    assert says(await table.slash(zed, "give", item="2 potions", to="Lyra"), "trade-note-later")
    assert (await table.fight()).turn == "Lyra"
    accepted(await table.slash(one, "give", item="2 potions", to=f"<@{table.two.id}>"))
    assert (await table.fight()).turn == "Bram"
    assert (await table.fighter("Bram")).sheet.abilities[1].uses == 3

    await end_fight(table)
    left = {"gold": 115, "Torch": 2, "Sabre": 1, "Helmet": 1, "Potion": 2, "Tonic": 1}
    assert await has(table, "Lyra") == left
    assert await has(table, "Bram") == {"Torch": 1, "Potion": 3, "Tonic": 1}
    assert await has(table, "Zed") == {"gold": 5, "Rope": 1, "Potion": 1}


async def test_the_gm_gives_and_takes_outside_a_fight_and_reaches_the_purse_within_one(table):
    boss, inn = table.manager, table.guild.create_text_channel("inn")
    await table.without_pictures()
    await character(table, table.one, "Lyra", **LYRA)
    await character(table, table.two, "Bram")
    for command in ("gm give", "gm take"):
        refused = await table.slash(table.two, command, fighter="Lyra", item="5 gold")
        assert_refused(refused, "no-gm-role")
    assert await table.suggest(table.two, "gm take", "item", fighter="Lyra") == []
    assert await table.suggest(boss, "gm take", "item", "ro", fighter="Lyra")

    given = await table.slash(boss, "gm give", fighter="everyone", item="50 gold, Shovel, dagger")
    assert says(given, "trade-plain", items="Shovel")
    accepted(await table.slash(boss, "gm give", fighter="Bram", item="Tonic", heal="3d6", count=2))
    short = await table.slash(boss, "gm take", fighter="Lyra, Bram", item="60 gold")
    assert_refused(short, "not-that-much", name="Bram")
    accepted(await table.slash(boss, "gm take", fighter="Lyra", item="torch, 1 potion"))
    assert "Torch" not in await has(table, "Lyra")
    assert (await kept(table, "Bram")).sheet.abilities[0].heal == "3d6"

    await table.slash(boss, "init start")
    await table.slash(table.one, "init join")
    await table.slash(boss, "init add", name="Ogre")
    await table.slash(boss, "init begin")
    accepted(await table.slash(boss, "gm give", fighter="everyone", item="30 gp"))
    accepted(await table.slash(boss, "gm take", fighter="Lyra", item="gold", count=5))
    accepted(await table.slash(boss, "gm take", fighter="Lyra", item="rope"))
    assert_refused(await table.slash(boss, "gm give", fighter="Ogre", item="5 gp"), "no-baggage")
    mixed = await table.slash(boss, "gm give", fighter="Lyra", item="potion, 5 gp")
    assert_refused(mixed, "coins-apart")
    from_afar = await table.slash(boss, "gm take", channel=inn, fighter="Lyra", item="sabre")
    assert_refused(from_afar, "taking-in-fight")
    gear = {"Sabre": 1, "Dagger": 1, "Helmet": 1, "Potion": 2}
    assert await has(table, "Lyra") == {"gold": 195, "Shovel": 1} | gear
    assert await has(table, "Bram") == {"gold": 50, "Shovel": 1, "Dagger": 1, "Tonic": 2}


async def test_nothing_is_made_or_lost_through_fights_undo_and_restarts(table):
    random, drunk, moved = Random(1), 0, 0
    players = {"Lyra": table.one, "Bram": table.two, "Zed": table.stranger}
    await table.without_pictures()
    for agility, (name, player) in enumerate(players.items(), 50):
        await character(table, player, name, {"wounds": 800}, hp=900, agility=agility, **LYRA)

    async def total():
        return sum([Counter(await has(table, name)) for name in players], Counter())

    async def meddle(steps, *, fighting):
        nonlocal drunk, moved
        for _ in range(steps):
            name, other = random.sample(sorted(players), 2)
            step = random.choice(["give"] * 5 + ["drink", "undo" if fighting else "give"])
            if fighting and (await table.fight()).turn == "Ogre":
                await table.slash(table.gm, "pass")
            if step == "give":
                item = random.choice(["potion", "2 potions", "sabre", "helmet", "70 gp, torch"])
                moved += not is_refusal(
                    await table.slash(players[name], "give", item=item, to=other)
                )
            elif step == "drink":
                answer = await table.slash(players[name], "use", ability="potion")
                drunk += says(answer, "use-left")  # those of a fight are counted from its log
            else:
                await table.slash(table.gm, "gm undo")

    start = await total()
    for round_ in range(2):
        await meddle(4, fighting=False)
        await table.set_up("Lyra", "Bram", foes=SLOW_FOE, begin=False)
        await meddle(4, fighting=False)
        await table.slash(table.gm, "init begin")
        await meddle(7, fighting=True)
        if not round_:
            await table.restart()
        await meddle(7, fighting=True)
        played = (e for entry in await table.entries() if not entry.undone_by for e in entry.events)
        drunk += sum(isinstance(event, AbilityUsed) for event in played)
        await end_fight(table)
        assert await total() + Counter(Potion=drunk) == start
        for sheet in [(await kept(table, name)).sheet for name in players]:
            assert sheet.weapons or "Sabre" not in sheet.inventory, "a spare lost its numbers"
    assert moved > 10


async def test_armour_that_a_ready_made_hero_wears_needs_only_its_name(table):
    await character(table, table.one, "Lyra")
    items = "bouclier, helmet, scales"
    accepted(await table.slash(table.manager, "party reward", who="Lyra", items=items))
    sheet = (await kept(table, "Lyra")).sheet
    worn = [(piece.name, piece.ac, piece.shield) for piece in sheet.armour]
    assert (worn, sheet.inventory) == (
        [("Bouclier", 10, True), ("Helmet", 5, False)],
        {"scales": 1},
    )


async def test_things_are_given_as_one_speaks_of_them(french_table):
    table, one = french_table, french_table.one
    inventory = {"Corde (15 m)": 1, "Torches": 5, "Ma lettre": 1, "Lettre": 1}
    await character(table, one, "Lyra", coins=35, inventory=inventory, skills={"Nage": 40})
    await character(table, table.two, "Grom")

    assert "Torches ×1" in said(await table.slash(one, "give", item="Une torche", to="grom"))
    assert_refused(
        await table.slash(one, "give", item="mon or et 2 torches", to="grom"), "how-much", "fr"
    )
    for item in ("la corde", "ma lettre", "tout mon or et deux torches", "toutes mes torches"):
        accepted(await table.slash(one, "give", item=item, to="grom"))
    assert await has(table, "Lyra") == {"Lettre": 1}
    assert await has(table, "Grom") == {"gold": 35, "Corde": 1, "Torches": 5, "Ma lettre": 1}
    assert_refused(
        await table.slash(one, "use", ability="nage"), "skill-is-rolled", "fr", skill="Nage"
    )
