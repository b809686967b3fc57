"""What Discord remembers: servers, channels, messages and interactions. No networking here."""

import asyncio
import itertools
import time
from dataclasses import dataclass, field

import discord

BOT_ID = 1 << 50
EPHEMERAL, LOADING = 1 << 6, 1 << 7

_NONCE_SECONDS = 120
_increments = itertools.count()


class Rejection(Exception):
    """Becomes an error response, with Discord's status and code."""

    def __init__(self, status, code=0, message="Rejected"):
        super().__init__(message)
        self.status, self.code, self.details = status, code, {}


def snowflake():
    return discord.utils.time_snowflake(discord.utils.utcnow()) + next(_increments) % (1 << 22)


def user_payload(user_id, name):
    identity = {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}
    return identity | {"bot": user_id == BOT_ID}


BOT_USER = user_payload(BOT_ID, "Escarmouche")


@dataclass(eq=False)
class Guild:
    id: int
    locale: str
    channels: list = field(default_factory=list)
    departed: set = field(default_factory=set)  # any other user is a member

    def shard(self, count):
        return (self.id >> 22) % count

    def payload(self):
        return {
            "id": str(self.id),
            "name": "Server",
            "unavailable": False,
            "preferred_locale": self.locale,
            "member_count": 1,
            "roles": [{"id": str(self.id), "name": "@everyone"}],
            "channels": [channel.payload() for channel in self.channels],
        }


@dataclass(eq=False)
class Channel:
    guild: Guild = field(repr=False)
    id: int = field(default_factory=snowflake)
    messages: dict = field(default_factory=dict, repr=False)  # by id, oldest first
    _nonces: dict = field(default_factory=dict, repr=False)

    @property
    def public(self):
        return [message for message in self.messages.values() if not message.ephemeral]

    @property
    def pins(self):
        return [message for message in self.messages.values() if message.pinned]

    def post(self, body, viewer_id=None):
        """`viewer_id` is who would see it if it is ephemeral."""
        nonce, now = body.get("nonce"), time.monotonic()
        if len(str(nonce)) > 25:
            raise Rejection(400, 50035, "Invalid Form Body: nonce")
        earlier = self._nonces.get(nonce) if body.get("enforce_nonce") else None
        if earlier and now - earlier.sent_at < _NONCE_SECONDS:
            return earlier
        message = Message(self, viewer_id, now, body.get("flags") or 0)
        message.write(body)
        self.messages[message.id] = message
        if nonce is not None:
            self._nonces[nonce] = message
        return message

    def message(self, message_id):
        """As the channel's own routes find it, which never reach an ephemeral one."""
        message = self.messages.get(int(message_id))
        if message is None or message.ephemeral:
            raise Rejection(404, 10008, "Unknown Message")
        return message

    def payload(self):
        place = {"id": str(self.id), "guild_id": str(self.guild.id), "position": 0}
        return place | {"type": 0, "name": "fights", "permission_overwrites": []}


@dataclass(eq=False)
class Message:
    channel: Channel = field(repr=False)
    viewer_id: int | None
    sent_at: float
    flags: int
    id: int = field(default_factory=snowflake)
    content: str = ""
    components: list = field(default_factory=list, repr=False)
    embeds: list = field(default_factory=list, repr=False)
    files: dict = field(default_factory=dict, repr=False)
    pinned: bool = False
    edits: int = 0

    @property
    def ephemeral(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def controls(self):
        return [control for row in self.components for control in row.get("components", ())]

    def write(self, body):
        if len(body.get("content") or "") > 2000 or len(body.get("components") or ()) > 5:
            raise Rejection(400, 50035, "Invalid Form Body")
        for name in ("content", "components", "embeds", "files"):
            if name in body:
                setattr(self, name, body[name] or type(getattr(self, name))())

    def edit(self, body):
        self.write(body)
        self.flags &= ~LOADING
        self.edits += 1
        return self

    def payload(self):
        kept = ("content", "components", "embeds", "flags", "pinned")
        return {name: getattr(self, name) for name in kept} | {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": 0,
            "author": BOT_USER,
            "attachments": [],
            "mentions": [],
            "mention_roles": [],
        }


@dataclass(eq=False)
class Interaction:
    """`reply` is the original response: for a redraw, the message that was pressed."""

    channel: Channel
    user_id: int
    pressed: Message | None = None
    id: int = field(default_factory=snowflake)
    sent_at: float = field(default_factory=time.monotonic)
    answered_at: float | None = None
    answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)
    reply: Message | None = None
    follow_ups: list = field(default_factory=list)
    choices: list | None = None
    form: dict | None = None

    def answer(self, kind, data):
        if self.answered.is_set():
            raise Rejection(400, 40060, "Interaction has already been acknowledged.")
        kinds = discord.InteractionResponseType
        match kinds(kind):
            case kinds.channel_message:
                self.reply = self.channel.post(data, self.user_id)
            case kinds.deferred_channel_message:
                flags = data.get("flags", 0) | LOADING
                self.reply = self.channel.post({"flags": flags}, self.user_id)
            case kinds.deferred_message_update if self.pressed:
                self.reply = self.pressed
            case kinds.message_update if self.pressed:
                self.reply = self.pressed.edit(data)
            case kinds.autocomplete_result if len(data["choices"]) <= 25:
                self.choices = data["choices"]
            case kinds.modal:
                self.form = data
            case _:
                raise Rejection(400, 50035, "Invalid Form Body")
        self.answered_at = time.monotonic()
        self.answered.set()

    def follow_up(self, body):
        """After a defer, the first one fills the placeholder and keeps its privacy."""
        if self.reply and self.reply.flags & LOADING:
            return self.reply.edit(body)
        self.follow_ups.append(self.channel.post(body, self.user_id))
        return self.follow_ups[-1]

    def message(self, message_id):
        original = message_id == "@original"
        wanted = (self.reply and self.reply.id) if original else int(message_id)
        if wanted not in self.channel.messages:
            raise Rejection(404, 10008, "Unknown Message")
        return self.channel.messages[wanted]
