"""A stand-in for Discord on 127.0.0.1, for running the bot as a real process.

    async with StandIn() as discord:
        channel = await discord.add_channel()
        bot = await BotProcess.start(discord.port, folder, "run")
        await bot.connected(discord)
        opened = await User(discord, channel).slash("init start")

Every request is kept in `calls`, meets Discord's rate limits, whose refusals `limits` counts, and
passes through `faults` (see `faults.py`). It knows no permissions or threads: inject their errors.
"""

import json
import time
from dataclasses import dataclass, field
from functools import partial

from aiohttp import web

from tests.standin.gateway import Gateway
from tests.standin.rate_limits import RateLimits
from tests.standin.world import BOT_ID, BOT_USER, Channel, Guild, Rejection, snowflake, user_payload

TOKEN = "stand-in.token.for-tests"

# A call's name is that of the method that serves it.
_ROUTES = {
    "login": "GET /users/@me",
    "application": "GET /oauth2/applications/@me",
    "gateway_address": "GET /gateway/bot",
    "register": "PUT /applications/{application}/commands",
    "member": "GET /guilds/{guild}/members/{user}",
    "send": "POST /channels/{channel}/messages",
    "history": "GET /channels/{channel}/messages",
    "react": "PUT /channels/{channel}/messages/{message}/reactions/{emoji}/@me",
    "open_direct": "POST /users/@me/channels",
    "fetch": "GET /channels/{channel}/messages/{message}",
    "edit": "PATCH /channels/{channel}/messages/{message}",
    "delete": "DELETE /channels/{channel}/messages/{message}",
    "pin": "PUT /channels/{channel}/messages/pins/{message}",
    "unpin": "DELETE /channels/{channel}/messages/pins/{message}",
    "answer": "POST /interactions/{interaction}/{token}/callback",
    "follow_up": "POST /webhooks/{application}/{token}",
    "fetch_reply": "GET /webhooks/{application}/{token}/messages/{message}",
    "edit_reply": "PATCH /webhooks/{application}/{token}/messages/{message}",
    "delete_reply": "DELETE /webhooks/{application}/{token}/messages/{message}",
}


@dataclass
class Call:
    name: str
    place: dict  # the variables of its path and query
    body: dict | list = field(repr=False)
    at: float = field(default_factory=time.monotonic)
    status: int | None = None  # until it is answered

    @property
    def counts_globally(self):
        """Answers to an interaction are exempt from the 50 requests a second."""
        return "token" not in self.place


class StandIn:
    def __init__(self, shards=1, answer_within=None):
        """Discord's `answer_within` is 3 seconds. By default a slow machine fails no test."""
        self.shards, self.answer_within = shards, answer_within
        self.guilds, self.channels, self.interactions = [], {}, {}
        self.commands, self.calls, self.faults = [], [], []
        self.direct = {}  # the channels of direct messages, by user
        self.limits = RateLimits()
        self.gateway = Gateway(self.guilds)

    async def __aenter__(self):
        app = web.Application(client_max_size=10 << 20)
        app.router.add_get("/gateway", self.gateway.serve)
        for name, route in _ROUTES.items():
            method, path = route.split()
            app.router.add_route(method, f"/api/v10{path}", partial(self._serve, name))
        app.router.add_route("*", "/{path:.*}", partial(self._serve, "unknown"))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def add_channel(self, guild=None, locale="en-US"):
        """In a new server unless one is given. New servers go to each shard in turn."""
        if guild is None:
            guild = Guild(len(self.guilds) + (720720 << 12) << 22, locale)
            self.guilds.append(guild)
            await self.gateway.dispatch(guild, "GUILD_CREATE", guild.payload())
        channel = Channel(guild)
        guild.channels.append(channel)
        self.channels[channel.id] = channel
        await self.gateway.dispatch(guild, "CHANNEL_CREATE", channel.payload())
        return channel

    async def remove_message(self, message):
        channel = message.channel
        del channel.messages[message.id]
        where = {"channel_id": str(channel.id), "guild_id": str(channel.guild.id)}
        await self.gateway.dispatch(channel.guild, "MESSAGE_DELETE", where | {"id": message.id})

    def calls_to(self, name):
        return [call for call in self.calls if call.name == name]

    async def _serve(self, name, request):
        try:
            call = Call(name, {**request.query, **request.match_info}, await _body(request))
        except ConnectionError:  # the bot was killed halfway through its request
            return web.Response(status=400)
        self.calls.append(call)
        # discord.py wants this exact type, and takes a 429 without Via for a ban.
        headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}

        async def proceed():
            if call.counts_globally and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Rejection(401, 0, "401: Unauthorized")
            return await getattr(self, f"_{name}")(call)

        for fault in self.faults:
            proceed = partial(fault, call, proceed)
        try:
            self.limits.count(call, headers)
            result = await proceed()
            call.status = 204 if result is None else 200
        except Rejection as error:
            call.status, result = error.status, {"code": error.code, "message": str(error)}
            if error.status == 429:
                result |= {"retry_after": 0.05, "global": False} | error.details
        if result is None:
            return web.Response(status=204, headers=headers | {"Content-Type": "text/html"})
        return web.Response(status=call.status, body=json.dumps(result).encode(), headers=headers)

    def _channel(self, call):
        if int(call.place["channel"]) not in self.channels:
            raise Rejection(404, 10003, "Unknown Channel")
        return self.channels[int(call.place["channel"])]

    def _message(self, call):
        return self._channel(call).message(call.place["message"])

    def _answered(self, call):
        interaction = self.interactions.get(call.place["token"])
        if interaction is None or not interaction.answered.is_set():
            raise Rejection(404, 10015, "Unknown Webhook")
        return interaction

    async def _unknown(self, call):
        raise Rejection(404, 0, f"The stand-in has no route for {call.place['path']}")

    async def _login(self, _call):
        return BOT_USER

    async def _application(self, _call):
        blank = dict.fromkeys(("description", "icon", "verify_key", "bot_require_code_grant"))
        return blank | {"id": BOT_ID, "name": "Escarmouche", "bot_public": True, "owner": BOT_USER}

    async def _gateway_address(self, _call):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": self.gateway.url, "shards": self.shards, "session_start_limit": limit}

    async def _register(self, call):
        self.commands = [
            {"description": "", "id": snowflake(), "application_id": BOT_ID} | command
            for command in call.body
        ]
        return self.commands

    async def _member(self, call):
        user_id = int(call.place["user"])
        if any(g.id == int(call.place["guild"]) and user_id in g.departed for g in self.guilds):
            raise Rejection(404, 10007, "Unknown Member")
        return {"user": user_payload(user_id, "member"), "roles": [], "flags": 0}

    async def _send(self, call):
        return self._channel(call).post(call.body).payload()

    async def _history(self, call):
        """Newest first."""
        after, before = int(call.place.get("after", 0)), int(call.place.get("before", 1 << 63))
        found = [m for m in self._channel(call).public if after < m.id < before]
        limit = int(call.place.get("limit", 50))
        kept = found[:limit] if "after" in call.place else found[-limit:]
        return [message.payload() for message in reversed(kept)]

    async def _react(self, call):
        self._channel(call)

    async def _open_direct(self, call):
        user_id = int(call.body["recipient_id"])
        channel = self.direct.setdefault(user_id, Channel(guild=None))
        self.channels[channel.id] = channel
        return {"id": str(channel.id), "type": 1, "recipients": [user_payload(user_id, "user")]}

    async def _fetch(self, call):
        return self._message(call).payload()

    async def _edit(self, call):
        return self._message(call).edit(call.body).payload()

    async def _delete(self, call):
        await self.remove_message(self._message(call))

    async def _pin(self, call):
        self._message(call).pinned = True

    async def _unpin(self, call):
        self._message(call).pinned = False

    async def _answer(self, call):
        interaction = self.interactions.get(call.place["token"])
        if interaction is None or call.at - interaction.sent_at > (self.answer_within or 900):
            raise Rejection(404, 10062, "Unknown interaction")
        interaction.answer(call.body["type"], call.body.get("data") or {})
        reply = {"message": interaction.reply.payload()} if interaction.reply else {}
        posted = {"response_message_id": str(interaction.reply.id)} if interaction.reply else {}
        return {
            "interaction": {"id": interaction.id} | posted,
            "resource": {"type": call.body["type"]} | reply,
        }

    async def _follow_up(self, call):
        return self._answered(call).follow_up(call.body).payload()

    async def _fetch_reply(self, call):
        return self._answered(call).message(call.place["message"]).payload()

    async def _edit_reply(self, call):
        return self._answered(call).message(call.place["message"]).edit(call.body).payload()

    async def _delete_reply(self, call):
        await self.remove_message(self._answered(call).message(call.place["message"]))


async def _body(request):
    if not request.content_type.startswith("multipart/"):
        return await request.json() if request.can_read_body else {}
    form = dict(await request.post())
    body = json.loads(form.pop("payload_json"))
    body.get("data", body)["files"] = {part.filename: part.file.read() for part in form.values()}
    return body
