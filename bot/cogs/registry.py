"""Which function answers which button, menu or form."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.delivery.interaction_context import InteractionContext
from bot.ui.routes import Route


@dataclass(frozen=True)
class Press:
    route: Route
    values: tuple[str, ...]  # chosen in a menu
    fields: dict[str, tuple[str, ...]]  # filled in a form

    @property
    def value(self) -> str:
        return self.values[0] if self.values else ""

    def text(self, field: str) -> str:
        return "".join(self.fields.get(field, ())[:1])


Handler = Callable[[InteractionContext, Press], Awaitable[None]]

HANDLERS: dict[str, Handler] = {}


def on_press(verb: str) -> Callable[[Handler], Handler]:
    """A verb stays on old messages for ever: never rename one, or change what it takes."""

    def register(handler: Handler) -> Handler:
        if verb in HANDLERS:
            raise ValueError(f"two handlers for the verb {verb!r}")
        HANDLERS[verb] = handler
        return handler

    return register
