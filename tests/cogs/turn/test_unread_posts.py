"""Messages that reach the bot without their text."""

from bot.delivery.message_context import LINGER
from tests.support.messages.catalogue import says, times_said
from tests.support.pace import HOUR, SLOW

OGRE = ("Ogre", SLOW)


async def mention_role(table, member):
    role = table.env.bot.get_guild(table.guild.id).me.top_role
    assert role.managed
    await member.send(table.channel, f"{role.mention} I attack the ogre")


async def test_a_mention_of_the_bots_role_gets_one_silent_hint_that_goes_away(table):
    await table.set_up(foes=[OGRE])
    for _ in range(3):
        await mention_role(table, table.manager)
    assert times_said(table.story(), "unread-role-mention") == 1
    assert table.env.bot.user.mention in table.told
    assert table.pinged() == set()
    assert table.channel.history()[-3].flags.silent
    await table.env.advance_time(LINGER + 1)
    assert not says(table.story(), "unread-role-mention")
    await table.env.advance_time(HOUR)
    await mention_role(table, table.manager)
    assert says(table.told, "unread-role-mention")


async def test_another_role_is_not_the_bots_business(table):
    role = table.guild.create_role("Players")
    await table.manager.send(table.channel, f"{role.mention} tonight at nine?")
    assert table.story() == []


async def test_a_reply_to_ones_own_prompt_gets_a_hint_and_chatter_gets_none(table):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    past = table.latest
    await table.slash(table.one, "pass")
    prompt, count = table.latest, len(table.story())
    await table.one.send(table.channel, "Your go!", reply_to=prompt)
    await table.stranger.send(table.channel, "Nice fight", reply_to=prompt)
    await table.two.send(table.channel, "Ha, you passed", reply_to=past)
    await table.two.send(table.channel, "One moment")
    assert len(table.story()) == count
    for _ in range(2):
        await table.two.send(table.channel, "[I attack the ogre]", reply_to=prompt)
    assert times_said(table.story(), "unread-prompt-reply") == 1
    assert (await table.fight()).turn == "Borin"
