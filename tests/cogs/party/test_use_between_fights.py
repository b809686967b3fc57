"""`/use` outside a fight (S3), and of the inventory within one."""

from tests.support import simulator
from tests.support.campaign import end_fight, kept
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import is_refusal, said
from tests.support.messages.refusals import accepted, assert_refused
from tests.support.table import controls
from tests.support.trade import POTION, character, has

HASTE = {"name": "Haste", "turns": 3, "modifiers": {"agility": 10}}
ABILITIES = [
    POTION,
    {"name": "Mend", "kind": "spell", "test": "magic", "heal": "2d8", "mana": 5}
    | {"concentration": 2, "targets": 2},
    {"name": "Haste", "kind": "spell", "mana": 1, "effect": HASTE},
    {"name": "Bolt", "kind": "spell", "damage": "1d6"},
]


async def healer_and_patient(table):
    baggage = {"coins": 20, "inventory": {"Rope": 1, "Torch": 3}}
    await character(
        table, table.one, "Lyra", {"wounds": 12}, mana=12, abilities=ABILITIES, **baggage
    )
    await character(table, table.two, "Bram", {"wounds": 77}, hp=77, abilities=[POTION])


async def test_potions_and_spells_follow_the_rules_and_keep_another_players_numbers(table):
    await healer_and_patient(table)
    one = table.one
    offered = await table.suggest(one, "use", "ability")
    assert [c["value"] for c in offered] == ["Potion", "Mend", "Haste", "Rope", "Torch"]
    assert_refused(await table.slash(table.two, "use", ability="potion"), "user-down")

    table.dice.load(heal=[3, 4, 5, 6])
    drunk = await table.slash(one, "use", ability=offered[0]["name"], rp="Cheers")
    assert not drunk.response.ephemeral
    assert "27/30" in said(drunk)
    assert "Cheers" in said(drunk)
    cast = await table.slash(one, "use", ability="mend", target=f"<@{table.two.id}>, lyra")
    assert says(cast, "health-near_death")
    assert "77" not in said(cast)
    table.dice.load(ability=[90])
    assert says(await table.slash(one, "use", ability="mend", target="Bram"), "verdict-failure")
    assert says(await table.slash(one, "use", ability="haste", target="Bram"), "use-effect-fades")

    for options, reason in (
        ({"ability": "potion"}, "nothing-to-heal"),
        ({"ability": "mend", "target": "Bram"}, "not-enough-mana"),
        ({"ability": "bolt", "target": "Bram"}, "hostile-outside-fight"),
        ({"ability": "potion", "target": "Bram, Lyra"}, "too-many-targets"),
        ({"ability": "2 potions", "target": "Bram"}, "used-singly"),
        ({"ability": "potion", "target": "Nobody"}, "no-such-character"),
        ({"ability": "potion", "as_": "Bram"}, "not-your-character"),
        ({"ability": "potion", "at": "B2"}, "options-need-a-fight"),
    ):
        assert_refused(await table.slash(one, "use", **options), reason)
    lyra, bram = await kept(table, "Lyra"), await kept(table, "Bram")
    assert (lyra.wounds, lyra.mana_left, lyra.uses_spent, lyra.xp) == (0, 1, {"Potion": 1}, 0)
    assert (bram.hp_left, lyra.sheet.abilities[1].concentration) == (11, 2)


async def test_a_plain_thing_is_used_up_only_when_asked_and_only_once(french_table):
    table, one = french_table, french_table.one
    await healer_and_patient(table)
    asked = await table.slash(one, "use", ability="rope", rp="Je descends")
    await table.press(one, phrase("button-use-keep", "fr"), asked.response)
    assert says(table.latest, "use-kept", "fr")
    assert "Je descends" in table.told

    asked = await table.slash(one, "use", ability="torch")
    use_up = controls(asked.response)[1]["custom_id"]
    await table.restart()
    assert is_refusal(await simulator.forge_press(table.two, table.channel, use_up))
    async with simulator.at_once(table.env):
        for _ in range(2):
            await simulator.forge_press(one, table.channel, use_up)
    assert (await has(table, "Lyra"))["Torch"] == 2

    too_many = await table.slash(one, "use", ability="torch", count=3)
    assert_refused(too_many, "not-that-many", "fr", left=2)
    accepted(await table.slash(one, "use", ability="torch", count=2))
    assert_refused(await table.slash(one, "use", ability="po"), "how-much", "fr")
    accepted(await table.slash(one, "use", ability="5 po"))
    assert await has(table, "Lyra") == {"Rope": 1, "Potion": 3, "gold": 15}


async def test_a_fight_keeps_its_characters_from_the_moment_they_join(table):
    await healer_and_patient(table)
    await table.without_pictures()
    inn, link = table.guild.create_text_channel("inn"), f"<#{table.channel.id}>"
    await character(table, table.stranger, "Zed", {"wounds": 9}, abilities=[POTION])
    await table.set_up("Lyra", foes=[("Goblin", {"agility": 1})], begin=False)
    for reason in ("busy-in-lobby", "busy-fighting"):
        own = await table.slash(table.one, "use", channel=inn, ability="potion")
        assert link in assert_refused(own, reason)
        onlookers = await table.slash(table.stranger, "use", ability="potion", target="Lyra")
        assert_refused(onlookers, reason)
        await table.slash(table.gm, "init begin")
    accepted(await table.slash(table.stranger, "use", ability="potion"))

    offer = await table.slash(table.one, "use", ability="rope", target="gob")
    await table.press(table.one, phrase("button-send-to-gm"), offer.response)
    assert "uses Rope on Goblin" in table.told
    await end_fight(table)
    assert (await kept(table, "Lyra")).wounds == 12
    assert await has(table, "Lyra") == {"Rope": 1, "Torch": 3, "Potion": 3, "gold": 20}
    assert await has(table, "Zed") == {"Potion": 2}
