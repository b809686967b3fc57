"""Effects, items and groups of fighters, given by name."""

import pytest

from bot.sheets import ready_effects, ready_things
from bot.text import synonyms
from bot.text.words import LANGUAGES, Words
from rules.model.house import HouseRules
from rules.model.sheet import Sheet, named
from tests.support.campaign import fill, kept
from tests.support.gm import gm, ogre_fight, replayed
from tests.support.messages.catalogue import containing, says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused


def test_every_synonym_leads_to_its_own_effect_or_item():
    house, nobody = HouseRules(), Sheet(name="Nobody", hp=1)
    for key, effect in ready_effects.effects("en", house).items():
        message = f"effect-{key}" if key in ("held", "prone") else f"ready-{key}"
        for name in synonyms.spellings(message):
            assert ready_effects.find(name, "en", house, exact=True) == effect, name
    for message in ready_things.WITH_SYNONYMS:
        model = ready_things.called(Words("en").plain(message), nobody, ())
        for name in (*synonyms.spellings(message), *(Words(x).plain(message) for x in LANGUAGES)):
            found = ready_things.called(name.upper(), nobody, ())
            assert (found.name, found.kind, found.damage) == (name, model.kind, model.damage)


async def test_an_effect_does_what_its_name_means_or_warns(table):
    await ogre_fight(table)
    answer = await gm(table, "effect", target="Brute", name="On fire")
    assert says(answer, "card-ticks", dice="1d4")
    assert (await table.fighter("Brute")).effects[0].effect.damage == "1d4"
    answer = await gm(table, "effect", target="Brute", name="Posion")
    assert says(answer, "named-effect-inert", name="Posion")
    assert says(answer, "named-close", name="Poison")
    answer = await gm(table, "effect", target="Brute", name="Cursed", tests=-5)
    assert says(answer, "named-endless")
    assert not says(answer, "named-effect-inert")


async def test_a_zones_stun_stuns(table):
    answer = await table.slash(table.manager, "config zone_effect", zone="leg", effect="Shaky")
    assert says(answer, "named-effect-inert", name="Shaky")
    answer = await table.slash(table.manager, "config zone_effect", zone="head", effect="Stun")
    assert says(answer, "card-skip")
    await ogre_fight(table)
    await table.slash(table.one, "attack", target="Borin", aim="head")
    assert says(table.told, "told-turn_lost", name="Borin")


async def test_an_item_does_what_its_name_means_or_warns(table):
    await ogre_fight(table)
    answer = await gm(table, "give", fighter="players", item="potions de soins", count=2)
    assert says(answer, "card-heals", dice="2d6+2")
    aria, borin = await table.fighter("Aria"), await table.fighter("Borin")
    assert named(aria.sheet.abilities, "Potion").uses == 3
    assert named(borin.sheet.abilities, "Potion de soin").heal == "2d6+2"
    assert says(await gm(table, "give", fighter="Aria", item="Mana potion"), "named-item-inert")
    await gm(table, "give", fighter="Borin", item="Long sword", damage="2d8")
    assert named((await table.fighter("Borin")).sheet.weapons, "Long sword").damage == "2d8"


async def test_the_loot_forms_own_example_heals(table):
    await table.set_up("Borin")
    form = await table.choose(table.gm, (await table.slash(table.gm, "init end")).response, "Borin")
    review = await fill(table.gm, form, loot=f"{Words('en')('hint-loot')}\n2 daggers\nRope")
    assert says(review, "card-heals", dice="2d6+2")
    assert says(review, "loot-spares", count=1)
    assert says(review, "named-loot-inert", names="Rope")
    await table.press(table.gm, "End the fight", review.response)
    sheet = (await kept(table, "Borin")).sheet
    potion = named(sheet.abilities, "Healing potion")
    assert (potion.heal, potion.uses) == ("2d6+2", 2)
    assert named(sheet.weapons, "Dagger")


async def test_a_gift_is_counted_and_described_as_loot_is(table):
    await ogre_fight(table)
    for typed in ("Healing potion x2", "2 healing potions", "Potion de soin ×2"):
        await gm(table, "give", fighter="Borin", item=typed)
    none = await table.slash(table.gm, "gm give", fighter="Borin", item="Potion x0")
    assert_refused(none, "too-low")
    await gm(table, "give", fighter="Borin", item="Salve x3 (heals 1d4)")
    abilities = (await table.fighter("Borin")).sheet.abilities
    items = [(each.name, each.heal, each.uses) for each in abilities if each.kind == "item"]
    assert items == [("Healing potion", "2d6+2", 6), ("Salve", "1d4", 3)]


async def test_a_description_too_long_for_a_name_never_adds_to_a_namesake(table):
    await ogre_fight(table)
    await gm(table, "give", fighter="Borin", item="Salve of the old king (heals 1d4)")
    other = "Salve of the old king (heals 2d8 hit points)"
    refused = await table.slash(table.gm, "gm give", fighter="Borin", item=other)
    assert_refused(refused, "already-owned")
    salve = named((await table.fighter("Borin")).sheet.abilities, "Salve of the old king")
    assert (salve.heal, salve.uses) == ("1d4", 1)


async def test_a_list_is_given_in_a_fight_as_one_step(table):
    await ogre_fight(table)
    before = (await table.fighter("Borin")).sheet
    await gm(table, "give", fighter="Borin", item="2 Salve (heals 1d4, free), Rope x3, Dagger")
    sheet = (await table.fighter("Borin")).sheet
    gained = [(a.name, a.heal, a.uses) for a in sheet.abilities if a not in before.abilities]
    assert gained == [("Salve", "1d4", 2), ("Rope", None, 3)]
    assert named(sheet.weapons, "Dagger")
    assert not named(before.weapons, "Dagger")
    await gm(table, "undo")
    assert (await table.fighter("Borin")).sheet == before


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"item": "Salve (heals 1d4), Salve (heals 2d8)"}, "duplicate-name"),
        ({"item": "Rope, Torch", "count": 2}, "count-twice"),
        ({"item": "Torch, Rope (fifteen metres of hemp, a little frayed)"}, "gift-name-too-long"),
    ],
)
async def test_a_list_that_is_unclear_gives_nothing(table, given, reason):
    await ogre_fight(table)
    before = await table.fight()
    assert_refused(await table.slash(table.gm, "gm give", fighter="Borin", **given), reason)
    assert await table.fight() == before


@pytest.mark.parametrize(
    "item", ["Salve, heals 1d4, free", "Salve : soigne 1d4, gratuit", "2 Salve, heals 1d4, free"]
)
async def test_details_after_a_comma_are_no_list(table, item):
    await ogre_fight(table)
    before = (await table.fighter("Borin")).sheet.abilities
    await gm(table, "give", fighter="Borin", item=item)
    gained = [a for a in (await table.fighter("Borin")).sheet.abilities if a not in before]
    assert [(a.name, a.heal, a.free) for a in gained] == [("Salve", "1d4", True)]


async def test_a_known_name_with_a_comma_is_no_list(table):
    await ogre_fight(table)
    await gm(table, "give", fighter="Borin", item="Balm, old", heal="1d4")
    await gm(table, "give", fighter="Aria", item="2 balm, old")
    balm = named((await table.fighter("Aria")).sheet.abilities, "Balm, old")
    assert (balm.heal, balm.uses) == ("1d4", 2)


async def test_loot_does_what_its_brackets_say_and_changes_nothing_owned(table):
    await table.set_up("Aria")
    form = await table.choose(table.gm, (await table.slash(table.gm, "init end")).response, "Aria")
    loot = "Potion de soin (soigne 2d8) x2, Potion (heals 4d4), Potion (poison)"
    review = await fill(table.gm, form, loot=loot)
    assert says(review, "card-heals", dice="2d8")
    assert says(review, "named-loot-inert", names="Potion (poison)")
    await table.press(table.gm, "End the fight", review.response)
    items = {
        each.name: (each.heal, each.uses) for each in (await kept(table, "Aria")).sheet.abilities
    }
    assert items["Potion de soin"] == ("2d8", 2)
    assert (items["Potion"], items["Potion (heals 4d4)"]) == (("2d6+2", 1), ("4d4", 1))


async def crowd(table):
    await table.set_up(
        "Aria",
        "Borin",
        foes=[
            ("Goblin", 2),
            ("Goblin chief", {"hp": 20}),
            ("Wolf", {"count": 2, "side": "Pack"}),
            ("Goblin slayer", {"hp": 20, "side": "heroes"}),
        ],
    )


async def hurt(table):
    return {f.name for f in (await table.fight()).fighters if f.hp < f.sheet.hp}


GOBLINS = {"Goblin 1", "Goblin 2", "Goblin chief"}
WOLVES = {"Wolf 1", "Wolf 2"}
EVERYONE = {"Aria", "Borin", "Goblin slayer", *GOBLINS, *WOLVES}


@pytest.mark.parametrize(
    ("spellings", "expected"),
    [
        (["everyone", "Tout le monde", "all"], EVERYONE),
        (["players", "les joueurs", "all the players", "PJ"], {"Aria", "Borin"}),
        (["goblins", "the Goblins", "every goblin", "enemies", "tous les ennemis"], GOBLINS),
        (["les gobelins", "tous les gobelins"], GOBLINS),
        (["wolves", "les loups", "pack"], WOLVES),
        (["wolves, aria, Wolf 1"], {"Aria", *WOLVES}),
        (["PNJ", "les PNJ", "NPCs", "all but the players"], EVERYONE - {"Aria", "Borin"}),
        (["tous sauf Aria", "everyone but Aria", "all, except for aria"], EVERYONE - {"Aria"}),
        (["tout le monde sauf les loups et Aria"], EVERYONE - {"Aria", *WOLVES}),
        (["goblins and wolves", "les gobelins et les loups"], GOBLINS | WOLVES),
    ],
)
async def test_a_group_is_named_and_is_one_step_to_undo(table, spellings, expected):
    await crowd(table)
    for typed in spellings:
        answer = await gm(table, "damage", target=typed, amount="1")
        assert await hurt(table) == expected, typed
        assert says(answer, "group-affected", count=len(expected))
        assert all(name in said(answer) for name in expected)
        await gm(table, "undo")
        assert await hurt(table) == set()


async def test_a_list_is_read_with_its_conjunctions(table):
    await crowd(table)
    await table.slash(table.gm, "init add", name="Rag and Bone", hp=9)
    await table.slash(table.gm, "init add", name="Rat 3", hp=9)
    both = {"Goblin 1", "Goblin 2"}
    for typed, expected in (
        ("goblin 1 and goblin 2", both),
        ("le gobelin 1 et le gobelin 2", both),
        ("goblins 1 & 2", both),
        ("Aria, Borin, and rag and bone", {"Aria", "Borin", "Rag and Bone"}),
    ):
        await gm(table, "damage", target=typed, amount="1")
        assert await hurt(table) == expected, typed
        await gm(table, "undo")
    refused = await table.slash(table.gm, "gm damage", target="goblin 1 and 3", amount="1")
    assert_refused(refused, "unknown-fighter")


@pytest.mark.parametrize("typed", ["players", "Aria"])
async def test_the_answer_gives_amounts_that_are_no_secret(table, typed):
    await crowd(table)
    answer = await gm(table, "damage", target=typed, amount="3")
    told = [line for line in table.told.splitlines() if "3" in line and "Aria" in line]
    assert told[0] in said(answer)


async def test_a_command_for_one_fighter_says_so_to_a_group(table):
    await crowd(table)
    for command in ("gm player", "gm turn", "gm ruling"):
        for typed in ("goblins", "Aria and Borin"):
            assert_refused(await table.slash(table.gm, command, fighter=typed), "one-fighter-only")


async def test_a_singular_is_no_group_and_a_fighters_name_wins(table):
    await crowd(table)
    for typed, reason in (
        ("goblin", "ambiguous"),
        ("orcs", "unknown-fighter"),
        ("everyone except Zed", "unknown-fighter"),
        ("everyone but", "targets-unreadable"),
        ("all but goblins but Goblin 1", "targets-unreadable"),
        ("players but Aria and Borin", "group-empty"),
    ):
        assert_refused(await table.slash(table.gm, "gm damage", target=typed, amount="1"), reason)
    await table.slash(table.gm, "init add", name="Pack leader", hp=9)
    refused = await table.slash(table.gm, "gm damage", target="pack", amount="1")
    assert_refused(refused, "group-or-fighter")
    await table.slash(table.gm, "init add", name="Everyone", hp=9)
    await gm(table, "damage", target="everyone", amount="1")
    assert await hurt(table) == {"Everyone"}


async def test_a_group_leaves_out_those_it_does_not_apply_to_and_keeps_secrets(table):
    await crowd(table)
    await table.slash(table.gm, "init add", name="Lurker", hp=9, hidden=True)
    await gm(table, "damage", target="Goblin 1", amount="99")
    answer = await gm(table, "effect", target="foes", name="Blessed")
    assert says(answer, "group-affected", names=containing("Lurker"))
    assert says(answer, "group-left-out", names="Goblin 1")
    assert "Lurker" not in table.told
    assert says(
        await gm(table, "end-effect", fighter="all", name="bless"), "group-affected", count=3
    )
    assert says(await gm(table, "reveal", target="everyone"), "group-affected", names="Lurker")
    assert_refused(await table.slash(table.gm, "gm reveal", target="wolves"), "group-unaffected")
    assert await replayed(table) == await table.fight()


@pytest.mark.parametrize("name", ["\N{ZERO WIDTH SPACE}", "\N{HANGUL FILLER} \u0301"])
async def test_a_fighter_needs_a_name_that_can_be_seen(table, name):
    await ogre_fight(table)
    assert_refused(await table.slash(table.gm, "init add", name=name, hp=5), "blank")


async def test_a_name_cannot_turn_the_rest_of_its_line_around(table):
    await ogre_fight(table)
    override = "\N{RIGHT-TO-LEFT OVERRIDE}"
    await table.slash(table.gm, "init add", name=f"Rat{override}", hp=5)
    told = "".join(map(said, table.messages()))
    assert "Rat" in told
    assert override not in told
