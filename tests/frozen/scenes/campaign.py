"""A campaign between fights, and what the first release had not: maps, triggers and portraits."""

from tests.frozen.scenes.staging import OGRE, Scenes, slash
from tests.support.campaign import Editor, end_fight, make, offered, press_verb
from tests.support.maps import universal_vtt
from tests.support.panel import GmAtPanel
from tests.support.portraits import GREEN, upload

scene = Scenes()


@scene
async def mapped(table):
    await table.set_up("Aria", foes=[OGRE], begin=False)
    await slash(table, table.one, "sheet edit", portrait=upload(GREEN))
    await slash(table, table.gm, "map set", file=("inn.dd2vtt", universal_vtt()))
    await slash(table, table.gm, "map save", name="L'auberge")
    panel = await GmAtPanel(table).open()
    await panel.do("fight-triggers")
    trigger = 'round 2: 2 Bandits arrive at B2, says "Le cor sonne."'
    await panel.fill(await panel.press("Write"), text=trigger)
    await panel.press("Save")
    await slash(table, table.gm, "init begin", instigator="Aria")


@scene
async def departed(table):
    await table.set_up("Aria", foes=[OGRE], begin=False)
    await slash(table, table.stranger, "init join", character="Oswin")
    table.guild.remove_member(table.stranger)
    await slash(table, table.gm, "init begin", instigator="Oswin")
    assert (await table.row()).departed == {table.stranger.id}
    table.stranger = table.guild.add_member(table.stranger.user)  # and has yet to act


@scene
async def gift(table):
    """Mira and Bran are the active characters from here on."""
    await make(table, table.one, "Mira")
    await make(table, table.two, "Bran")
    items = "2 healing potions, 3 torches, Axe 1d8"
    await slash(table, table.manager, "party reward", who="Mira", xp=100, coins=30, items=items)
    await slash(table, table.one, "give", item="10 gold, 1 torches", to="Bran")
    history = (await slash(table, table.manager, "party history")).response
    await table.choose(table.manager, history, offered(history)[0])
    return history


@scene
async def deleted(table):
    await make(table, table.one, "Fantôme")
    asked = await slash(table, table.one, "sheet delete", character="Fantôme")
    await table.press(table.one, "Delete", asked.response)
    await slash(table, table.one, "sheet use", character="Mira")
    history = (await slash(table, table.manager, "party history")).response
    await table.choose(table.manager, history, offered(history)[0])
    return history


@scene
async def purchase(table):
    await slash(table, table.manager, "config prices", entry="strength", price=7)
    offers = await press_verb(table.one, await slash(table, table.one, "sheet show"), "xp")
    await table.choose(table.one, offers.response, "Strength")
    return offers.response


@scene
async def proposal(table):
    await slash(table, table.gm, "init start")
    await slash(table, table.two, "init join", character="Bran")
    await end_fight(table)
    return (await slash(table, table.manager, "party reward", xp=5, reason="Le gué")).response


@scene
async def party_test(table):
    asked = {"players": "Mira, Bran", "deadline": "24h", "text": "Le pont craque"}
    call = await slash(table, table.manager, "party test", skill="Agility -5", **asked)
    await table.press(table.one, "Roll", call.response)


@scene
async def challenge(table):
    await slash(table, table.one, "roll", dice="Strength", against="Bran", rp="Bras de fer")


@scene
async def request(table):
    await slash(table, table.manager, "config approval", changes="approved")
    editor = Editor(table, table.one, await table.slash(table.one, "sheet edit"))
    await editor.send("Characteristics", dexterity=71)
