"""The same fight, with and without a hidden fighter, as a player sees it."""

import re

import pytest

from bot.text.words import HEROES
from rules.gm.commands import Add, Entrant, GiveEffect
from rules.model.sheet import Effect, Sheet
from tests.cogs.test_secrets import as_seen
from tests.support.gm import gm, ogre_fight, replayed, whole_log
from tests.support.messages.catalogue import says
from tests.support.messages.reading import said
from tests.support.pace import turns

SLOW = {"hp": 9, "hidden": True, "agility": 0, "intelligence": 0}
FAST = {**SLOW, "agility": 200}
BETWEEN = {**SLOW, "agility": 30}
MENDING = Effect(name="Mending", turns=3, heal="1d4")
HEALER = Entrant(
    side=HEROES,
    hidden=True,
    secret=True,
    sheet=Sheet(
        name="Dryad",
        hp=9,
        agility=30,
        intelligence=0,
        abilities=[
            {"name": "Sap", "kind": "spell", "heal": "1d6+4"},
            {"name": "Moss", "kind": "spell", "effect": MENDING},
        ],
    ),
)


async def new_channel(table, name):
    """With new characters, so that none joins as a copy."""
    table.channel = table.guild.create_text_channel(name)
    table.one, table.two = table.member(f"{name}-one"), table.member(f"{name}-two")


async def everything_seen(table):
    await table.slash(table.one, "init status")
    await table.slash(table.one, "orders catch-up")
    seen = [as_seen(table, table.channel, table.one), await whole_log(table, table.one)]
    seen.append([len(table.pinged(message)) for message in table.story()])
    return re.sub(r"<@\d+>|<t:\d+", "", repr(seen))


@pytest.mark.parametrize("lurker", [FAST, BETWEEN, SLOW], ids=["first", "between", "last"])
@pytest.mark.parametrize(
    ("mode", "pace", "paused"),
    [("classic", "none", False), ("combo", "1d", False), ("classic", "90s", True)],
)
async def test_a_hidden_monster_never_stops_the_fight(table, lurker, mode, pace, paused):
    await table.without_pictures()
    seen = []
    for foes in ([], [("Lurker", lurker)]):
        await new_channel(table, f"fight-{len(foes)}")
        await ogre_fight(table, *foes, mode=mode, pace=pace)
        if paused:
            await gm(table, "pace pause")
        trackers = []
        while (fight := await table.fight()).clock.round < 3:
            if foes and fight.clock.round == 2 and not paused:
                await table.slash(table.gm, "dodge", as_="Lurker")
            player = {"Aria": table.one, "Borin": table.two, "Brute": table.gm}[fight.turn]
            await table.slash(player, "pass", as_=fight.turn)
            trackers.append(table.tracker)
        seen.append((trackers, await everything_seen(table)))
    assert seen[0] == seen[1]
    assert says(await whole_log(table, table.gm), "told-unprompted-hidden", name="Lurker")
    assert await replayed(table) == await table.fight()


async def test_the_gm_is_told_how_to_play_it_and_it_strikes_as_chosen(table):
    await ogre_fight(table, begin=False)
    assert says(await table.slash(table.gm, "init add", name="Lurker", **BETWEEN), "hidden-advice")
    assert not says(await table.slash(table.gm, "init add", name="Imp", hp=3), "hidden-advice")
    assert says(await gm(table, "hide", target="Imp"), "hidden-advice")
    await table.slash(table.gm, "init begin")
    quiet = len(table.story())
    await table.slash(table.gm, "attack", as_="Lurker", target="Aria")
    assert len(table.story()) == quiet
    for player in (table.one, table.two):
        await table.slash(player, "pass")
    assert await turns(table, "Lurker") == [("attack", "early")]
    assert says(table.told, "told-emerged", name="Lurker", by="Aria")
    assert not says(said(table.messages()), "prompt-gm")


async def test_the_gm_is_asked_when_a_choice_is_foiled_or_no_foe_is_in_sight(table):
    await ogre_fight(table, ("Lurker", BETWEEN))
    await table.slash(table.gm, "attack", as_="Lurker", target="Borin")
    await gm(table, "damage", target="Borin", amount="999")
    await table.slash(table.one, "pass")
    assert ((await table.fight()).turn, table.pinged()) == ("Lurker", {table.gm.id})
    await table.slash(table.gm, "pass")
    await gm(table, "damage", target="Brute", amount="999")
    await table.slash(table.one, "pass")
    assert (await table.fight()).turn == "Lurker"


async def test_hiding_the_called_fighter_does_not_cost_it_its_turn(table):
    await ogre_fight(table, ("Imp", {"hp": 9, "agility": 200}))
    await gm(table, "hide", target="Imp")
    assert (await table.fight()).turn == "Imp"


async def test_rounds_do_not_go_by_for_ever_when_only_the_hidden_can_act(table):
    await ogre_fight(table, ("Lurker", SLOW))
    stone = Effect(name="Stone", skip=True)
    await table.gm_plays(*(GiveEffect(target=n, effect=stone) for n in ("Aria", "Borin", "Brute")))
    await gm(table, "skip")
    fight = await table.fight()
    assert (fight.turn, fight.clock.round) == ("Lurker", 5)


@pytest.mark.parametrize("ability", ["Sap", "Moss"])
async def test_a_hidden_healer_passes_for_the_gm(table, ability):
    await table.without_pictures()
    logs = []
    for hidden in (False, True):
        await new_channel(table, f"fight-{hidden}")
        await ogre_fight(table, begin=False)
        if hidden:
            await table.gm_plays(Add(fighter=HEALER))
        await table.slash(table.gm, "init begin")
        await gm(table, "damage", target="Aria", amount="20")
        if hidden:
            await table.slash(table.gm, "use", as_="Dryad", ability=ability, target="Aria")
        for player in (table.one, table.two):
            await table.slash(player, "pass")
        if not hidden and ability == "Sap":
            await gm(table, "heal", target="Aria", amount="5")
        elif not hidden:
            await table.gm_plays(GiveEffect(target="Aria", effect=MENDING))
        await table.slash(table.gm, "pass")
        assert (await table.fighter("Aria")).hp == 34 - 20 + (5 if ability == "Sap" else 1)
        logs.append([*(await whole_log(table, table.one)).splitlines(), table.tracker])
    assert logs[0] == logs[1]
    assert "Dryad" in await whole_log(table, table.gm)
