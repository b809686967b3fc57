"""`/party rest` and `/party reward`, and whom they are for."""

import re

from bot.party import parties
from rules import limits
from tests.support import simulator
from tests.support.campaign import end_fight, kept, offered
from tests.support.messages.catalogue import says
from tests.support.messages.reading import markup, said
from tests.support.messages.refusals import accepted, assert_refused
from tests.support.parties import recorded, seed, send_again
from tests.support.table import controls, labels

POTION = {"name": "Potion", "kind": "item", "heal": "2d6+2", "uses": 3}


async def rewarded(table, **options):
    """The names of those whom one command changed."""
    accepted(await table.slash(table.manager, "party reward", **{"xp": 1} | options))
    return {part.name for part in (await recorded(table, "reward"))[-1].parts}


async def test_who_is_names_mentions_a_role_or_everyone_and_companions_follow(table):
    role, empty = table.guild.create_role("Dice and Ale"), table.guild.create_role("Lurkers")
    member = table.guild.add_member(table.env.create_user("member"), roles=[role])
    assert_refused(await table.slash(table.manager, "party rest"), "party-nobody")
    ana, *_ = await seed(
        table,
        (table.one.id, {"name": "Ana"}, {}),
        (table.one.id, {"name": "Retired"}, {"active": False}),
        (table.two.id, {"name": "Tom, and Jerry"}, {}),
        (member.id, {"name": "Cyd"}, {"active": False}),
    )
    await seed(table, (table.one.id, {"name": "Rex"}, {"master_id": ana}))
    for who, expected in {
        "tom, and jerry, cyd": {"Tom, and Jerry", "Cyd"},
        f"<@{table.one.id}> <@{member.id}>": {"Ana", "Rex", "Cyd"},
        f"<@&{role.id}> et Retired": {"Cyd", "Retired"},
        "@dice and ale, Rex": {"Cyd", "Rex"},
        "all": {"Ana", "Rex", "Tom, and Jerry", "Cyd"},
        "tous sauf Ana": {"Tom, and Jerry", "Cyd"},
    }.items():
        assert await rewarded(table, who=who) == expected, who
    done = len(await recorded(table, "reward"))
    for who, reason in {
        "Ana, Zed": "no-such-character",
        f"<@&{empty.id}>": "party-role-empty",
        f"<@{table.stranger.id}>": "player-has-no-character",
        "<@&5>": "party-role-unknown",
        "all but Rex": "party-companion-follows",
        "Cyd but Cyd": "party-empty",
        ", ,": "party-unreadable",
    }.items():
        assert_refused(await table.slash(table.manager, "party reward", who=who, xp=1), reason)
    for command, options in (("party rest", {}), ("party reward", {"xp": 9})):
        assert_refused(await table.slash(table.one, command, **options), "no-gm-role")
    assert len(await recorded(table, "reward")) == done
    for typed, first in (("", "everyone"), ("Ana, c", "Ana, Cyd"), ("@di", "@Dice and Ale")):
        assert (await table.suggest(table.manager, "party rest", "who", typed))[0]["value"] == first


async def test_with_no_who_a_party_is_proposed_unless_it_is_plainly_everyone(table):
    heroes = ((table.one, "Ana"), (table.two, "Bo"), (table.stranger, "Cyd"))
    await seed(table, *((player.id, {"name": name}, {}) for player, name in heroes))
    assert await rewarded(table) == {"Ana", "Bo", "Cyd"}
    await table.set_up("Ana", "Bo", foes=(), begin=False)

    asked = (await table.slash(table.manager, "party reward", who="the party", xp=5)).response
    assert asked.ephemeral
    assert says(asked, "party-proposed", names="Ana and Bo")
    await table.choose(table.manager, asked, "Ana", "Cyd")
    await table.restart()
    confirm = next(c["custom_id"] for c in controls(asked) if "party_confirm" in c["custom_id"])
    stolen = await simulator.forge_press(table.one, table.channel, confirm)
    assert_refused(stolen, "party-already-done")
    async with simulator.at_once(table.env):
        for _ in range(2):
            await table.manager.click(asked, custom_id=confirm)
    assert [(await kept(table, name)).xp for _, name in heroes] == [6, 1, 6]
    assert says(table.latest, "reward-given", names="Ana and Cyd", count=2)


async def test_a_rest_says_who_recovered_and_who_is_fighting_but_no_number(french_table):
    table, tired = french_table, {"wounds": 7, "mana_spent": 3, "uses_spent": '{"Potion": 2}'}
    sheet = {"mana": 9, "abilities": [POTION]}
    await seed(
        table,
        (table.one.id, sheet | {"name": "Ana"}, tired),
        (table.two.id, sheet | {"name": "Bo"}, tired),
    )
    arena = table.guild.create_text_channel("arène")
    await table.set_up("Ana", foes=(("Gobelin", 1),), channel=arena)
    refused = await table.slash(table.manager, "party rest", who="Ana")
    assert f"<#{arena.id}>" in assert_refused(refused, "nobody-rests", "fr")

    card = (await table.slash(table.manager, "party rest")).response
    assert not card.ephemeral
    assert says(card, "rest-done", "fr", names="Bo", count=1)
    assert says(card, "rest-fighting", "fr", names="Ana", channel=f"<#{arena.id}>")
    assert not re.search(r"\d", said(card).replace(str(arena.id), ""))
    ana, bo = await kept(table, "Ana"), await kept(table, "Bo")
    assert (ana.wounds, bo.wounds, bo.mana_spent, bo.uses_spent) == (7, 0, 0, {"Potion": 2})
    await table.slash(table.manager, "party rest", who="Bo", restock=True)
    assert (await kept(table, "Bo")).uses_spent == {}
    assert len(await recorded(table, "rest")) == 2


async def test_a_reward_is_given_split_or_taken_back_as_one_change(french_table):
    table = french_table
    ana, _ = await seed(
        table, (table.one.id, {"name": "Ana"}, {}), (table.two.id, {"name": "Bo"}, {})
    )
    await seed(table, (table.one.id, {"name": "Rex"}, {"master_id": ana}))

    async def reward(**options):
        return await table.slash(table.manager, "party reward", **options)

    async def held():
        records = [await kept(table, name) for name in ("Ana", "Bo", "Rex")]
        return [(record.xp, record.sheet.coins) for record in records]

    items = "2 potions de soin, corde, Hache 1d8, Casque (CA 10, tête), 5 po"
    card = await reward(xp=20, coins=10, items=items, reason="Le *pont* tient, @everyone")
    await send_again(table)
    assert await held() == [(20, 15), (20, 15), (20, 0)]
    assert len(await recorded(table, "reward")) == 1
    assert "Le *pont* tient" in said(card)
    assert "Hache · 1d8" in said(card)
    assert not card.response.ephemeral
    bo = (await kept(table, "Bo")).sheet
    assert (bo.weapons[0].damage, bo.armour[0].ac, bo.abilities[0].uses) == ("1d8", 10, 2)
    assert bo.inventory == {"corde": 1}

    card = await reward(xp=11, coins=101, items="3 torches, Rubis", split=True)
    assert await held() == [(25, 65), (25, 65), (25, 0)]
    assert says(card, "reward-left-over", "fr", what="1 XP, 1 po, torches ×1 et Rubis ×1")

    card = await reward(who="Bo", xp=-5, coins=-80)
    assert await held() == [(25, 65), (20, 0), (25, 0)]
    assert says(card.followups[0], "reward-short", "fr", names="Bo")
    assert card.followups[0].ephemeral
    assert "65" not in said(card)

    await reward(who="Bo", coins=limits.COINS)
    before = await held()
    for options, reason in (
        ({"xp": 1, "coins": 1}, "purse-full"),
        ({}, "reward-empty"),
        ({"items": "Épée", "split": True}, "reward-too-small"),
        ({"items": "corde, -2 potions"}, "reward-takes-no-items"),
    ):
        assert_refused(await reward(**options), reason, "fr")
    assert await held() == before


async def test_a_reward_given_during_a_fight_outlasts_it_and_can_be_reverted(table):
    used = {"wounds": 9, "uses_spent": '{"Potion": 1}'}
    await seed(table, (table.one.id, {"name": "Ana", "abilities": [POTION]}, used))
    table.dice.load(initiative=[100, 1])
    await table.set_up("Ana", foes=(("Goblin", {"hp": 50}),))
    accepted(await table.slash(table.one, "use", ability="Potion"))
    items = "4 Potion, rope, Axe 1d8, Helmet (AC 10, head)"
    card = await table.slash(table.manager, "party reward", xp=20, coins=7, items=items)
    assert says(card, "reward-fighting", names="Ana")
    await end_fight(table)
    ana = await kept(table, "Ana")
    assert ana.sheet.abilities[0].uses - ana.uses_spent.get("Potion", 0) == 3 - 1 - 1 + 4
    assert (ana.xp, ana.sheet.coins, ana.sheet.inventory) == (20, 7, {"rope": 1})
    assert (ana.sheet.weapons[0].name, ana.sheet.armour[0].name) == ("Axe", "Helmet")

    history = (await table.slash(table.manager, "party history")).response
    await table.choose(table.manager, history, offered(history)[1])
    for label in ("Revert…", "Revert it"):
        accepted(await table.press(table.manager, label, history))
    ana = await kept(table, "Ana")
    assert ana.sheet.abilities[0].uses - ana.uses_spent["Potion"] == 1
    assert (ana.xp, ana.sheet.coins, ana.sheet.inventory, ana.sheet.weapons) == (0, 0, {}, ())


async def test_a_hundred_characters_fit_one_card_and_more_are_refused(table):
    names = [f"{'*_' * 17} {number:03}" for number in range(parties.MOST + 1)]
    await seed(
        table, *((table.member(name[-3:]).id, {"name": name}, {"wounds": 1}) for name in names)
    )
    asked = (await table.slash(table.manager, "party rest")).response
    assert says(asked, "party-for-whom")
    assert (len(offered(asked)), labels(asked)) == (parties.MOST, ["Cancel"])
    await table.choose(table.manager, asked, *names[:25])
    await table.choose(table.manager, asked, names[80])
    assert "Confirm for these 26" in labels(asked)

    refused = await table.slash(table.manager, "party rest", who="all")
    assert_refused(refused, "party-too-large", limit=parties.MOST)
    who, items = f"all but {names[0]}", ", ".join(f"101 {c * 39}" for c in "abcdefgh")
    rest = await table.slash(table.manager, "party rest", who=who)
    options = {"xp": 150, "items": items, "split": True, "reason": "*" * 199 + "!"}
    reward = await table.slash(table.manager, "party reward", who=who, **options)
    assert says(rest, "rest-recovered")
    assert options["reason"] in said(reward)
    assert all(len(markup(card.response)) <= 2000 for card in (rest, reward))
    assert len((await recorded(table, "reward"))[0].parts) == parties.MOST
