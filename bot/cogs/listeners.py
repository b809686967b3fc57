"""Gateway events. Presses are routed by id, so none depends on the process that sent it."""

from collections.abc import Iterator
from typing import Any, cast

import discord
from discord.ext import commands

from bot.cogs.registry import HANDLERS, Cog, Press, Upload
from bot.delivery.admission.requests import admit
from bot.delivery.interaction_context import InteractionContext, identify
from bot.ui.routes import Route
from rules.refusal import Refusal

_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Listeners(Cog):
    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.services.deadline_loop.disconnected(shard_id)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        self.services.deadline_loop.connected(shard_id)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _PRESSES or not await admit(interaction):
            return
        context = InteractionContext.of(interaction)
        data = cast("dict[str, Any]", interaction.data)
        try:
            await identify(interaction)
            route = Route.parse(data["custom_id"])
            if route.verb not in HANDLERS:
                raise Refusal("unknown-button")
            values, fields = tuple(data.get("values", ())), dict(_fields(data))
            files = _files(data, fields)
            press = Press(**vars(route), values=values, fields=fields, files=files)
            await HANDLERS[route.verb](context, press)
        except Exception as error:
            await context.fail(error)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.services.trackers.after_deletion(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.services.trackers.after_deletion(event.channel_id, event.message_ids)


def _files(data: dict[str, Any], fields: dict[str, tuple[str, ...]]) -> dict[str, Upload]:
    """discord.py gives files only for a form that it keeps in memory, which a restart loses."""
    sent = data.get("resolved", {}).get("attachments", {})
    return {
        key: Upload(sent[values[0]]["url"], sent[values[0]]["size"])
        for key, values in fields.items()
        if values and values[0] in sent
    }


def _fields(container: dict[str, Any]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """A form's answers by field, however they are nested."""
    children = [*container.get("components", ()), *filter(None, [container.get("component")])]
    for child in children:
        if "custom_id" in child:
            single = () if child.get("value") is None else (str(child["value"]),)
            yield child["custom_id"], tuple(child.get("values") or single)
        yield from _fields(child)
