"""Fights whose logs hold the commands and events that the other scenes do not."""

from tests.frozen.scenes.staging import (
    OGRE,
    Scenes,
    challenge,
    duel_under_way,
    gm,
    slash,
    two_heroes,
)
from tests.support.builder import Hand, combo_fight
from tests.support.campaign import end_fight, fill, make
from tests.support.messages.catalogue import phrase
from tests.support.messages.reading import said
from tests.support.table import choices, labels

scene = Scenes()


async def out_of_turn(table, actor, name, command, **options):
    if (await table.fight()).turn != name:
        await gm(table, "turn", fighter=name)
    await slash(table, actor, command, **options)


@scene
async def clock(table):
    await two_heroes(table, pace="100s")
    await table.env.advance_time(80)
    await gm(table, "pace nudge")
    await gm(table, "pace extend", by="10s")
    await table.env.advance_time(35)
    await gm(table, "pace pause")
    await gm(table, "pace resume")
    await gm(table, "pace set", pace="none")


@scene
async def actions(table):
    await two_heroes(table, "Selene")
    one, two = table.one, table.two
    await out_of_turn(table, one, "Aria", "dodge")
    await out_of_turn(table, table.gm, "Ogre", "attack", target="Aria")
    await out_of_turn(table, one, "Aria", "brace")
    await out_of_turn(table, table.gm, "Ogre", "attack", target="Aria")
    await out_of_turn(table, two, "Selene", "concentrate", ability="Thunderstorm", target="Ogre")
    table.dice.load(concentration=[99])
    await out_of_turn(table, table.gm, "Ogre", "attack", target="Selene")
    await gm(table, "damage", target="Selene", amount="1")
    await out_of_turn(table, one, "Aria", "use", ability="Potion", target="Selene")
    await out_of_turn(table, two, "Selene", "weapon", weapon="Staff")
    await out_of_turn(table, one, "Aria", "search")
    for verdict in (":stays", ":escapes"):
        table.dice.load(flee=[95])
        await out_of_turn(table, one, "Aria", "flee")
        button = next(button for button in choices(table.latest) if button.endswith(verdict))
        await table.gm.click(table.latest, custom_id=button)


@scene
async def interventions(table):
    await two_heroes(table)
    await gm(table, "damage", target="Aria", amount="2d6")
    blow = (await table.row()).last_entry
    await gm(table, "heal", target="Aria", amount="1")
    await table.press(table.gm, "Correct", (await gm(table, "correct", entry=blow)).response)
    await gm(table, "effect", target="Borin", name="Stun", skip=True, turns=1)
    await gm(table, "skip")
    await gm(table, "effect", target="Ogre", name="Poison", damage="1d4", turns=3)
    await gm(table, "end-effect", fighter="Ogre", name="Poison")
    await gm(table, "modifier", target="Aria", modifier=-10, aim_penalty=5)
    await gm(table, "test", target="Aria", characteristic="agility", secret=True)
    await gm(table, "give", fighter="Aria", item="Elixir", count=2, heal="1d6")
    await gm(table, "give", fighter="Aria", item="Pike", damage="1d10", weapon_kind="two_handed")
    await gm(table, "take", fighter="Aria", item="Elixir", count=1)
    await gm(table, "ruling", fighter="Aria", verdict="success", text="La corde tient")
    panel = Hand(table, table.gm, await gm(table, "ruling", fighter="Aria"))
    await panel.do("Ogre", "Disarm")
    await gm(table, "scene", terrain="rough")
    await gm(table, "reveal", target="Ogre", numbers=True)
    await gm(table, "hide", target="Ogre")
    await gm(table, "reveal", target="Ogre")
    await gm(table, "side", target="Borin", side="Traîtres")
    await gm(table, "player", fighter="Borin", player=table.one)
    await gm(table, "auto", target="Ogre")
    await gm(table, "co-gm", member=table.manager)
    await gm(table, "damage", target="Ogre", amount="3")
    await gm(table, "undo")
    await slash(table, table.gm, "init mode", mode="combo")


@scene
async def line_up(table):
    await table.set_up(foes=[("Wolf", {"hp": 9, "count": 2})], begin=False)
    await slash(table, table.gm, "init add", name="Borin", hp=9, hidden=True)
    await slash(table, table.two, "init join", character="Borin")
    table.dice.load(tiebreak=[30, 60, 90])
    await slash(table, table.gm, "init begin")
    leaver = table.member("leaver")
    await slash(table, leaver, "init join", character="Nyx")
    hand = Hand(table, leaver, await slash(table, leaver, "privacy"))
    await hand.do("Erase", "Erase")


@scene
async def foiled(table):
    await two_heroes(table)
    await slash(table, table.gm, "init add", name="Rat", hp=1, agility=2, intelligence=1)
    await slash(table, table.two, "attack", target="Rat")
    await slash(table, table.one, "attack", target="Rat")
    await gm(table, "damage", target="Ogre", amount="500")
    await gm(table, "heal", target="Ogre", amount="5")


@scene
async def spoils(table):
    await make(table, table.one, "Perrine")
    await make(table, table.two, "Gaspard")
    rat = ("Rat", {"hp": 1, "agility": 2, "intelligence": 1, "xp_value": 30})
    await table.set_up("Perrine", "Gaspard", foes=[OGRE, rat], begin=False)
    await slash(table, table.gm, "init begin", instigator="Gaspard")
    await slash(table, table.two, "attack", target="Rat")
    await slash(table, table.gm, "init remove", target="Gaspard")
    asked = await slash(table, table.gm, "init end")
    await fill(table.gm, await table.choose(table.gm, asked.response, "Perrine"), loot="Gem x3")
    await end_fight(table)


@scene
async def combos(table):
    await combo_fight(table, "Aria", "Selene", foes=1)
    await slash(table, table.gm, "init add", name="Rat", hp=1, agility=1, intelligence=1)
    rounds = [
        {"Selene": "ritual Thunderstorm on Orc"},
        {"Aria": "attack Rat twice and charge"},
        {"Aria": "counter Orc", "Orc": "attack Aria"},
        {"Aria": "disarm Orc", "Orc": "attack Aria"},
    ]
    await gm(table, "give", fighter="Orc", item="Club", damage="1d6", weapon_kind="one_handed")
    for sentences in rounds:
        table.dice.load(pool=[10] * 4)
        number = (await table.fight()).clock.round
        while (fight := await table.fight()).clock.round == number:
            actor = {"Aria": table.one, "Selene": table.two}.get(fight.turn, table.gm)
            answer = await slash(table, actor, "combo", actions=sentences.get(fight.turn, "pass"))
            if phrase("button-anyway") in labels(answer.response):  # Selene gives up her ritual
                await table.press(actor, phrase("button-anyway"), answer.response)
            assert await table.fight() != fight, said(answer)


@scene
async def declined(table):
    await challenge(table)
    await table.press(table.two, "Decline")


@scene
async def yielded(table):
    await duel_under_way(table)
    await table.press(table.two, "Yield", (await slash(table, table.two, "init end")).response)
