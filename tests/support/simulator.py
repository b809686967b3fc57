"""Every use of simcord's private names is here, so that an upgrade has one file to mend."""

import asyncio
from contextlib import asynccontextmanager

from simcord import ChannelHandle, Env, ResponseMessage
from simcord.actors import _autocomplete_result, _dispatch_actor_interaction
from simcord.backend.serializers import member_payload
from simcord.enums import InteractionType

_HUNG = 300  # real seconds; only a failure waits this long
_BRIEF = 1  # simulated seconds


class SteadyEnv(Env):
    """A simulation whose outcome does not depend on the machine's speed.

    simcord also fires the bot's timers on the real clock, moving the simulated one to match, and
    gives an operation a few real seconds. Here only brief timers fire by themselves, and the
    others wait for `advance_time`.
    """

    def __init__(self, bot):
        super().__init__(bot, settle_timeout=_HUNG)
        self.backend.subscribers.insert(0, self._add_mentioned_members)

    def _add_mentioned_members(self, event, payload):
        """As Discord does, for those who are still on the server."""
        guild = self.backend.guilds.get(int(payload.get("guild_id") or 0))
        for user in payload["mentions"] if guild and event == "MESSAGE_CREATE" else ():
            if member := guild.members.get(int(user["id"])):
                user["member"] = member_payload(self.backend, guild, member, with_user=False)

    def _schedule_timer(self, record, *arguments):
        if record.when - self._virtual_time < _BRIEF:
            super()._schedule_timer(record, *arguments)

    async def _settle_internal(self, **options):
        # The start has a limit of its own, and polling every 50 ms is slow.
        await super()._settle_internal(**options | {"timeout": _HUNG, "idle": 0.001})


async def as_the_bot(env, work):
    """Runs a coroutine as the bot's own, so that whatever it starts is waited for too."""
    with env._bot_scope():
        task = asyncio.create_task(work)
    await env.settle()
    return await task


@asynccontextmanager
async def at_once(env):
    """Everything sent in the block reaches the bot before it has handled any of it."""
    settle = env._settle_internal

    async def carry_on(**options):
        pass

    env._settle_internal = carry_on
    try:
        yield
    finally:
        env._settle_internal = settle
    await env.settle()


def thread_of(env, parent, name, owner, **options):
    thread = env.backend.create_thread(parent.id, name, owner.id, **options)
    return ChannelHandle(env, parent.guild, thread)


def handle(env, stored):
    """What an actor can click on, from a message as the backend stores it."""
    return ResponseMessage(env, stored)


async def forge_press(actor, channel, custom_id, values=None):
    """A press on a control that this user was never shown."""
    data = {"custom_id": custom_id, "component_type": 2 if values is None else 3}
    if values is not None:
        data["values"] = list(values)
    return await _dispatch_actor_interaction(
        actor, InteractionType.MESSAGE_COMPONENT, channel, data
    )


async def forge_form(actor, channel, custom_id, answers):
    """A form that this user was never shown. A menu's answer is a list."""
    fields = [
        {"type": 3, "custom_id": key, "values": given}
        if isinstance(given, list)
        else {"type": 4, "custom_id": key, "value": given}
        for key, given in answers.items()
    ]
    labels = [{"type": 18, "component": field} for field in fields]
    data = {"custom_id": custom_id, "components": labels}
    return await _dispatch_actor_interaction(actor, InteractionType.MODAL_SUBMIT, channel, data)


async def typing(actor, channel, command, option, filled):
    """The whole answer to an autocomplete, which tells an empty list from no answer."""
    return await _autocomplete_result(actor, channel, command, option, "", filled)
