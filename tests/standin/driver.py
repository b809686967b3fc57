"""Someone in a channel of the stand-in, who types commands and presses buttons."""

import asyncio

import discord
from discord import AppCommandOptionType, InteractionType

from tests.standin.world import BOT_ID, Interaction, snowflake, user_payload
from tests.support.messages.reading import said

PATIENCE = 90  # seconds; only a failure waits this long


async def until(condition):
    """Waits for `condition()` to be true, and returns its value."""
    async with asyncio.timeout(PATIENCE):
        while True:
            if value := condition():
                return value
            await asyncio.sleep(0.01)


async def answer_to(interaction):
    """On a slow machine, the first answer only says that the bot is thinking."""
    await until(lambda: said(interaction))
    return interaction


def button(message, verb):
    """The id of the first control with this verb, if any. Unlike a label, a verb never changes."""
    ids = (control.get("custom_id", "") for control in message.controls)
    return next((found for found in ids if found.split(":")[1:2] == [verb]), None)


class User:
    """Each action returns its `Interaction`, once answered unless `wait` is false."""

    def __init__(self, standin, channel, *, locale="en-US", manager=False, user_id=None):
        self.standin, self.channel, self.locale = standin, channel, locale
        self.id = user_id or snowflake()
        self.permissions = discord.Permissions.all() if manager else discord.Permissions.text()

    async def slash(self, command, /, *, wait=True, **options):
        """`as_` stands for the option `as`. A `User` can be an option's value."""
        data = self._command(command, options)
        return await self._interact(InteractionType.application_command, data, wait=wait)

    async def autocomplete(self, command, option, typed="", /, *, wait=True, **filled):
        data = self._command(command, filled | {option: typed}, focused=option)
        return await self._interact(InteractionType.autocomplete, data, wait=wait)

    async def press(self, message, custom_id, *values, wait=True):
        """With `values`, a choice in a menu."""
        assert not message.ephemeral or message.viewer_id == self.id, "someone else's message"
        kinds = {control.get("custom_id"): control["type"] for control in message.controls}
        assert custom_id in kinds, f"{custom_id} is not among {list(kinds)}"
        data = {"custom_id": custom_id, "component_type": kinds[custom_id], "values": values}
        return await self._interact(InteractionType.component, data, message, wait=wait)

    async def submit(self, opener, /, *, wait=True, **texts):
        """Fills in the form that an interaction opened."""
        inputs = [{"type": 4, "custom_id": name, "value": text} for name, text in texts.items()]
        rows = [{"type": 18, "component": field} for field in inputs]
        data = {"custom_id": opener.form["custom_id"], "components": rows}
        return await self._interact(InteractionType.modal_submit, data, opener.pressed, wait=wait)

    def _member(self):
        user = user_payload(self.id, f"user{self.id % 1000}")
        permissions = str(self.permissions.value)
        return {"user": user, "roles": [], "flags": 0, "permissions": permissions}

    def _command(self, command, options, focused=None):
        """Types come from what the bot registered, so only a registered command can be sent."""
        name, *path = command.split()
        declared = _named(self.standin.commands, name)
        resolved = {"users": {}, "members": {}}
        data = level = {"id": declared["id"], "name": name, "type": 1, "resolved": resolved}
        for part in path:
            declared = _named(declared["options"], part)
            level["options"] = [{"name": part, "type": declared["type"]}]
            level = level["options"][0]
        level["options"] = []
        for key, value in options.items():
            option = _named(declared["options"], key.removesuffix("_"))
            if option["type"] == AppCommandOptionType.user.value:
                member, value = value._member(), str(value.id)
                resolved["users"][value], resolved["members"][value] = member.pop("user"), member
            given = {"name": option["name"], "type": option["type"], "value": value}
            level["options"].append(given | {"focused": key == focused})
        return data

    async def _interact(self, kind, data, message=None, *, wait):
        channel, guild = self.channel, self.channel.guild
        interaction = Interaction(channel, self.id, message)
        token = f"interaction-{interaction.id}"
        self.standin.interactions[token] = interaction
        payload = {
            "id": str(interaction.id),
            "application_id": str(BOT_ID),
            "type": kind.value,
            "token": token,
            "version": 1,
            "data": data,
            "guild_id": str(guild.id),
            "channel": channel.payload(),
            "member": self._member(),
            "locale": self.locale,
            "guild_locale": guild.locale,
            "app_permissions": str(discord.Permissions.all().value),
            "attachment_size_limit": 10 << 20,
        } | ({"message": message.payload()} if message else {})
        await self.standin.gateway.dispatch(guild, "INTERACTION_CREATE", payload)
        if wait:
            await asyncio.wait_for(interaction.answered.wait(), PATIENCE)
        return interaction


def _named(declared, name):
    found = [entry for entry in declared if entry["name"] == name]
    assert found, f"{name!r} is not registered"
    return found[0]
