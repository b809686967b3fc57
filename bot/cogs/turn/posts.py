"""Channel messages as actions: one that mentions the bot, and any other through "Play this"."""

import re
from contextlib import suppress

import discord
from discord import app_commands

from bot.cogs.turn import sentence, unread_posts
from bot.cogs.turn.actors import subject_of
from bot.cogs.turn.turn import Turn
from bot.delivery import failures
from bot.delivery.admission.requests import admit_message
from bot.delivery.interaction_context import InteractionContext, error_text
from bot.delivery.message_context import MessageContext
from bot.delivery.services import Services
from bot.fights.play.saved_choices import SavedChoices
from bot.fights.seen_fight import SeenFight
from bot.parsing import sentences
from bot.storage.fights.posts import Post
from bot.text.names import fold
from bot.text.refusals import explain
from bot.text.words import Words, language_of
from bot.ui.card import Card
from rules.refusal import Refusal

# How a character-proxy bot shows that the original was a reply.
_QUOTED_REPLY = re.compile(r"\A(?:> .*\n)+")
_MENTION = re.compile(r"<@[!&]?\d+>")


async def hear(client: discord.Client, message: discord.Message) -> None:
    if message.guild is None:
        return
    if not _is_addressed_to(client, message):
        await unread_posts.hint(client, message, message.guild)
        return
    if not await admit_message(client, message, message.guild):
        return
    try:
        context = await MessageContext.of(Services.of(client), message, message.guild)
    except Refusal as refusal:  # the database or the fight cannot be read
        words = Words(language_of(message.guild.preferred_locale))
        with suppress(*failures.CALL_FAILED):
            await message.reply(f"🚫 {explain(refusal, words)}", silent=True)
        return
    seen_fight = context.seen_fight
    if message.webhook_id:
        # Nothing says who is behind it, so it is never played by itself.
        if seen_fight:
            saved_choices = SavedChoices(context.services.database, message.author.id, seen_fight)
            await saved_choices.note_repost(_post(message))
        return
    try:
        if sentences.asks_for_help(_text(message)):
            raise Refusal("sentence-help")
        if seen_fight is None:
            raise Refusal("no-fight")
        await sentence.play(await _turn(context, seen_fight, message), _text(message))
    except Exception as error:
        await context.refuse(Card(error_text(error, context.words, message.channel.id)))


@app_commands.context_menu(name="Play this")
@app_commands.guild_only()
async def play_this(interaction: discord.Interaction, message: discord.Message) -> None:
    context = InteractionContext.of(interaction)
    seen_fight, author = await context.seen_fight(), message.author
    own = author.id == interaction.user.id
    if not (
        own or _is_proxied(interaction.client, message) or (seen_fight.is_gm and not author.bot)
    ):
        raise Refusal("not-your-message")
    turn = await _turn(context, seen_fight, message)
    seen = seen_fight.view.find(turn.actor.name)
    if not (own or author.bot) and seen and seen_fight.user_behind(seen) != author.id:
        raise Refusal("message-of-another", name=turn.actor.name)
    await sentence.play(turn, _text(message))


async def _turn(
    context: InteractionContext | MessageContext, seen_fight: SeenFight, message: discord.Message
) -> Turn:
    view, post = seen_fight.view, _post(message)
    saved_choices = SavedChoices(context.services.database, context.caller.user_id, seen_fight)
    await saved_choices.check_unplayed(post)
    speaker = subject_of(seen_fight, _text(message))
    if speaker is None and message.webhook_id:  # it is posted under a character's name
        posted_as = fold(message.author.name)
        speaker = next((f.name for f in view.fighters if fold(f.name) == posted_as), None)
    return Turn.of(context, seen_fight, speaker, post=post)


def _is_addressed_to(client: discord.Client, message: discord.Message) -> bool:
    """A reply to the bot mentions it too, but is mostly chatter: it counts only with brackets."""
    me = client.user
    if me is None or (message.author.bot and not _is_proxied(client, message)):
        return False
    replies = any(user.id == me.id for user in message.mentions) and "[" in message.content
    return replies or me.id in message.raw_mentions


def _is_proxied(client: discord.Client, message: discord.Message) -> bool:
    """The bot's own answers to commands also come from a webhook."""
    return message.webhook_id not in (None, client.application_id) and message.author != client.user


def _text(message: discord.Message) -> str:
    content = _QUOTED_REPLY.sub("", message.content) if message.webhook_id else message.content
    return _MENTION.sub(" ", content)


def _post(message: discord.Message) -> Post:
    text = _MENTION.sub(" ", _QUOTED_REPLY.sub("", message.content))
    return Post.of(message.id, text, proxied=message.webhook_id is not None)
