"""Which function answers which slash command, button, menu or form."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.suggestion_labels import with_values
from bot.delivery.interaction_context import InteractionContext
from bot.delivery.services import Services
from bot.fights.transaction import FightTransaction
from bot.ui.routes import Route


class Cog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services


@dataclass(frozen=True)
class Upload:
    url: str
    size: int


@dataclass(frozen=True, kw_only=True)
class Press(Route):
    values: tuple[str, ...]  # chosen in a menu
    fields: dict[str, tuple[str, ...]]  # filled in a form
    files: dict[str, Upload]  # sent with a form, by field

    @property
    def value(self) -> str:
        return self.values[0] if self.values else ""

    def text(self, field: str) -> str:
        return "".join(self.fields.get(field, ())[:1])

    def checked(self, field: str) -> bool:
        return self.text(field) == str(True)


_R = TypeVar("_R")
_Command = app_commands.Command[Any, ..., None]
_Handler = Callable[[_R, Press], Awaitable[None]]

HANDLERS: dict[str, _Handler[InteractionContext]] = {}


def slash(
    group: app_commands.Group | None = None,
    request: Callable[[InteractionContext], Awaitable[object]] | None = None,
    *,
    name: str = "",
) -> Callable[[Callable[..., Awaitable[None]]], _Command]:
    """A cog's slash command. It is given the context, or what `request` makes of the context."""

    def declare(method: Callable[..., Awaitable[None]]) -> _Command:
        @wraps(method)
        async def run(cog: Cog, interaction: discord.Interaction, /, **options: object) -> None:
            context = InteractionContext.of(interaction)
            options = await with_values(interaction, options)
            await method(cog, await request(context) if request else context, **options)

        return (group or app_commands).command(name=name or method.__name__)(run)

    return declare


def on_press(
    verb: str, request: Callable[[InteractionContext, Press], Awaitable[object]] | None = None
) -> Callable[[_Handler[Any]], _Handler[Any]]:
    """The handler is given the context, or what `request` makes of it, and then the press.

    A verb stays on old messages for ever: never rename one, or change what it takes.
    """

    def register(handler: _Handler[Any]) -> _Handler[Any]:
        async def run(context: InteractionContext, press: Press) -> None:
            await handler(await request(context, press) if request else context, press)

        if verb in HANDLERS:
            raise ValueError(f"two handlers for the verb {verb!r}")
        HANDLERS[verb] = run
        return handler

    return register


def on_press_change(verb: str, operation: Callable[[FightTransaction], Awaitable[None]]) -> None:
    """For a button that does nothing but run an operation on its fight."""
    on_press(verb)(lambda context, press: context.change(press.fight_ref, operation))
