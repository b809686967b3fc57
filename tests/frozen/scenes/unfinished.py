"""What someone has saved, begun or been asked, and will come back to."""

from tests.frozen.scenes.staging import (
    OGRE,
    Scenes,
    challenge,
    duel_under_way,
    gm,
    slash,
    two_heroes,
)
from tests.support.builder import Hand, builder, combo_fight, until_a_player
from tests.support.campaign import Editor, fill, make

POST = "I attack the ogre"
scene = Scenes()


async def mention(table, member, text):
    await member.send(table.channel, f"{table.env.bot.user.mention} {text}")


@scene
async def favourite(table):
    await combo_fight(table)
    hand = await builder(table, table.one)
    await hand.do("⚔️ Orc 2", "Repeat", "Charge")
    await hand.fill("⭐ Save", "Rafale")
    return (await builder(table, table.one)).message


@scene
async def half_built_combo(table):
    await combo_fight(table)
    hand = await builder(table, table.one, rp="Pour le roi !")
    await hand.do("⚔️ Orc 2", "Repeat")
    return hand.message


@scene
async def refused_sheet(table):
    return (await make(table, table.one, "Maëlle", hp="beaucoup")).response


@scene
async def refused_weapon(table):
    editor = Editor(table, table.one, await make(table, table.one, "Mira"))
    await editor.pick("Weapons")
    return (await editor.send("Add", name="Épée", kind=["two_handed"], damage="1d0")).response


@scene
async def importing(table):
    await make(table, table.gm, "Imp", hp=137, command="bestiary create")
    form = await table.slash(table.gm, "bestiary import")
    return (await fill(table.gm, form, text="name,hp\nImp,5\nÉlan,6")).response


@scene
async def half_built_order(table):
    await two_heroes(table)
    hand = Hand(table, table.two, await slash(table, table.two, "orders edit"))
    await hand.do("Add an order", "Attack", "Target", "Ogre", "Aim", "Head")
    await hand.do("Add a condition", "The round is odd")
    return hand.message


@scene
async def guess(table):
    await table.set_up(foes=[OGRE, ("Orc", {"hp": 90, "agility": 2, "intelligence": 1})])
    await slash(table, table.one, "attack", target="Orc")
    await until_a_player(table)
    await mention(table, table.one, "I attack")


@scene
async def not_understood(table):
    await two_heroes(table)
    return (await table.slash(table.one, "combo", actions="*juggles three turnips*")).response


@scene
async def echo(table):
    await two_heroes(table)
    await slash(table, table.one, "attack", target="Ogre")
    return (await table.slash(table.one, "attack", target="Ogre", rp="Et encore")).response


@scene
async def sealed(table):
    await two_heroes(table)
    await gm(table, "turn", fighter="Ogre")
    await slash(table, table.gm, "attack", target="Borin")
    await gm(table, "turn", fighter="Ogre")
    await mention(table, table.gm, "Ogre attacks")  # a guess, so the answer holds a button


@scene
async def played_post(table):
    await two_heroes(table)
    post = await table.one.send(table.channel, POST)
    await table.one.context_menu(table.channel, "Play this", post)
    await gm(table, "turn", fighter="Aria")
    return post


@scene
async def review(table):
    await make(table, table.one, "Ysolde")
    await table.set_up("Ysolde", foes=[OGRE])
    asked = await slash(table, table.gm, "init end")
    form = await table.choose(table.gm, asked.response, "Ysolde")
    return (await fill(table.gm, form, xp=25, loot="Rope\nGem x3")).response


@scene
async def correction(table):
    await two_heroes(table)
    await slash(table, table.one, "attack", target="Ogre")
    blow = (await table.row()).last_entry
    await slash(table, table.two, "pass")
    return (await gm(table, "correct", entry=blow)).response


@scene
async def attempt(table):
    await two_heroes(table)
    await slash(table, table.one, "improvise", text="Je renverse la table")
    return (await gm(table, "ruling", fighter="Aria")).response


@scene
async def challenged(table):
    await challenge(table)


@scene
async def undo_proposed(table):
    await duel_under_way(table)
    await slash(table, table.one, "attack", target="Borin")
    await slash(table, table.one, "gm undo")


@scene
async def stop_proposed(table):
    await duel_under_way(table)
    ways_out = await slash(table, table.one, "init end")
    await table.press(table.one, "Ask", ways_out.response)


@scene
async def yielding(table):
    await duel_under_way(table)
    return (await slash(table, table.one, "init end")).response


@scene
async def sheet_deletion(table):
    await make(table, table.one, "Brouillon")
    return (await slash(table, table.one, "sheet delete", character="Brouillon")).response


@scene
async def encounter_deletion(table):
    await table.set_up(foes=[OGRE], begin=False)
    await slash(table, table.gm, "bestiary save_encounter", name="Le gué")
    hand = Hand(table, table.gm, await slash(table, table.gm, "bestiary encounters"))
    await hand.do("Le gué", "Delete")
    return hand.message


@scene
async def reset(table):
    await slash(table, table.manager, "config house", rule="pool_die", value="12")
    return (await slash(table, table.manager, "config reset")).response


@scene
async def erasure(table):
    await make(table, table.two, "Oubliée")
    hand = Hand(table, table.two, await slash(table, table.two, "privacy"))
    await hand.do("Erase")
    return hand.message


@scene
async def departure(table):
    guild = table.env.create_guild("Gone")
    hall, host = guild.create_text_channel("hall"), guild.add_member(table.gm.user)
    await table.env.settle()
    await slash(table, host, "init start", channel=hall)
    table.env.backend.emit("GUILD_DELETE", {"id": str(guild.id)})
    await table.env.settle()
