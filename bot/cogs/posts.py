"""Channel messages as actions: one that mentions the bot, and any other through "Play this"."""

import logging
import re
from contextlib import suppress

import discord
from discord import app_commands

from bot.cogs import sentence
from bot.cogs.turn import Turn
from bot.delivery import failures
from bot.delivery.admission import admit_message
from bot.delivery.exchange import Exchange
from bot.delivery.overheard import Overheard
from bot.delivery.services import Services
from bot.fights.notebook import Notebook
from bot.fights.sitting import Sitting
from bot.storage.posts import Post
from bot.text import sentences
from bot.text.markup import shorten
from bot.text.names import fold
from bot.text.refusals import explain
from bot.text.words import Words, language_of
from bot.ui.screen import MESSAGE_LENGTH, Screen
from rules.refusal import Refusal
from rules.sheet import names_of

log = logging.getLogger(__name__)

# How a character-proxy bot shows that the original was a reply.
_QUOTED_REPLY = re.compile(r"\A(?:> .*\n)+")
_MENTION = re.compile(r"<@[!&]?\d+>")


async def hear(client: discord.Client, message: discord.Message) -> None:
    if message.guild is None or not _is_addressed_to(client, message):
        return
    if not await admit_message(client, message, message.guild):
        return
    try:
        overheard = await Overheard.of(Services.of(client), message, message.guild)
    except Refusal as refusal:  # the database or the fight cannot be read
        words = Words(language_of(message.guild.preferred_locale))
        with suppress(*failures.CALL_FAILED):
            await message.reply(f"🚫 {explain(refusal, words)}", silent=True)
        return
    sitting = overheard.sitting
    if message.webhook_id:
        # Nothing says who is behind it, so it is never played by itself.
        if sitting:
            notebook = Notebook(overheard.services.database, message.author.id, sitting)
            await notebook.note_repost(_post(message))
        return
    try:
        if sentences.asks_for_help(_text(message)):
            raise Refusal("sentence-help")
        if sitting is None:
            raise Refusal("no-fight")
        await sentence.play(await _turn(overheard, sitting, message), _text(message))
    except Refusal as refusal:
        text = f"🚫 {explain(refusal, overheard.words)}"
        await overheard.refuse(Screen(shorten(text, MESSAGE_LENGTH)))
    except Exception:
        log.exception("Unexpected error in channel %s", message.channel.id)
        await overheard.refuse(Screen(overheard.words("unexpected-error")))


@app_commands.context_menu(name="Play this")
@app_commands.guild_only()
async def play_this(interaction: discord.Interaction, message: discord.Message) -> None:
    exchange = Exchange.of(interaction)
    sitting, author = await exchange.sitting(), message.author
    own = author.id == interaction.user.id
    if not (own or _is_proxied(interaction.client, message) or (sitting.is_gm and not author.bot)):
        raise Refusal("not-your-message")
    turn = await _turn(exchange, sitting, message)
    seen = sitting.view.find(turn.actor.name)
    if not (own or author.bot) and seen and sitting.user_behind(seen) != author.id:
        raise Refusal("message-of-another", name=turn.actor.name)
    await sentence.play(turn, _text(message))


async def _turn(exchange: Exchange | Overheard, sitting: Sitting, message: discord.Message) -> Turn:
    view, post = sitting.view, _post(message)
    await Notebook(exchange.services.database, exchange.caller.user_id, sitting).check_unplayed(
        post
    )
    speaker = sentences.subject(_text(message), view, names_of(sitting.own_fighters))
    if speaker is None and message.webhook_id:  # it is posted under a character's name
        posted_as = fold(message.author.name)
        speaker = next((f.name for f in view.fighters if fold(f.name) == posted_as), None)
    return Turn.of(exchange, sitting, speaker, post=post)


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
