"""A fight in every phase."""

from tests.frozen.scenes.staging import OGRE, Scenes, duel_under_way, slash, two_heroes
from tests.support.builder import combo_fight
from tests.support.campaign import end_fight

scene = Scenes()


@scene
async def closed(table):
    await table.set_up(foes=[("Rat", {"hp": 1, "agility": 1, "xp_value": 30})])
    prompt = table.latest
    await table.press(table.one, "Attack")
    await end_fight(table)
    return prompt


@scene
async def decided(table):
    await table.set_up(foes=[("Rat", {"hp": 1, "agility": 1, "xp_value": 12})])
    await table.press(table.one, "Attack")


@scene
async def gathering(table):
    await table.set_up(foes=[OGRE], begin=False)
    await slash(table, table.gm, "bestiary save_encounter", name="Le pont")


@scene
async def turn(table):
    await two_heroes(table, name="L'embuscade")
    await slash(table, table.gm, "gm effect", target="Ogre", name="Poison", damage="1d4", turns=3)
    await slash(table, table.one, "attack", target="Ogre", aim="arm", rp="En garde !")


@scene
async def hidden_turn(table):
    await table.set_up(foes=[OGRE, ("Spy", {"hp": 9, "agility": 200, "hidden": True})], begin=False)
    await slash(table, table.gm, "init begin", instigator="Spy")


@scene
async def ruling(table):
    await two_heroes(table)
    table.dice.load(flee=[95])
    await slash(table, table.one, "flee")


@scene
async def declaring(table):
    await combo_fight(table, "Aria", "Borin", foes=1)
    await slash(table, table.gm, "combo", actions="attack Orc x2")


@scene
async def combo_gathering(table):
    await table.set_up(foes=[OGRE], begin=False, mode="combo")


@scene
async def building(table):
    await combo_fight(table, foes=1)
    return (await slash(table, table.one, "combo")).response


@scene
async def paused(table):
    await two_heroes(table, pace="24h")
    await slash(table, table.gm, "gm pace pause")


@scene
async def duel(table):
    await duel_under_way(table)


@scene
async def queued(table):
    await two_heroes(table)
    await slash(table, table.two, "attack", target="Ogre", rp="Bien avant mon tour")


@scene
async def orders(table):
    await two_heroes(table, "Oswin")
    await slash(table, table.two, "orders write", text="if I have under 30% HP: flee; else brace")
    await slash(table, table.two, "orders away")


@scene
async def deadline(table):
    await two_heroes(table, pace="24h")


@scene
async def unsent(table):
    async def nothing(*_):
        return True

    await two_heroes(table)
    table.env.bot.services.outbox_sender.deliver = nothing
    await slash(table, table.one, "pass", rp="Jamais annoncé")
