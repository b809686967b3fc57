"""What mypy cannot see through `@slash` and `@on_press`, and the ids that presses are routed by."""

import inspect
from typing import get_type_hints

from bot.cogs import COGS
from bot.cogs.registry import HANDLERS
from bot.delivery.interaction_context import InteractionContext
from bot.ui import rendering
from bot.ui.card import Controls
from bot.ui.routes import Route
from tests.support import simulator
from tests.support.campaign import fill, kept


def handlers():
    """Each handler, the position of the parameter that it is handed, and its `request`."""
    for cog in COGS:
        for command in cog(None).walk_app_commands():
            if hasattr(command, "callback"):
                closed = inspect.getclosurevars(command.callback).nonlocals
                yield closed["method"], 1, closed["request"]
    for run in HANDLERS.values():
        closed = inspect.getclosurevars(run).nonlocals
        if closed["handler"].__name__ != "<lambda>":
            yield closed["handler"], 0, closed["request"]


def test_each_handler_is_annotated_with_what_its_decorator_hands_it():
    found = list(handlers())
    assert len(found) > 100
    for handler, position, request in found:
        handed = get_type_hints(request)["return"] if request else InteractionContext
        parameter = list(inspect.signature(handler).parameters)[position]
        assert get_type_hints(handler)[parameter] == handed, handler.__qualname__


async def test_each_form_has_an_id_of_its_own_and_a_released_id_still_routes(table):
    first, second = [await table.slash(table.one, "sheet create") for _ in range(2)]
    ids = [opened.modal["custom_id"] for opened in (first, second)]
    assert ids[0] != ids[1]
    await table.restart()
    await table.press(table.one, "Save", (await fill(table.one, first, name="Mira")).response)
    assert Route.parse(ids[0]) == Route.parse(ids[1])
    released, answers = "e1:sheet_made:0::0:characters", {"name": "Odo", "hp": "20"}
    await simulator.forge_form(table.one, table.channel, released, answers)
    assert await kept(table, "Mira")
    assert await kept(table, "Odo")


async def test_a_long_form_id_still_fits():
    form = Controls().form("Title", [], "verb", "x" * 83)
    made = rendering.modal(form).custom_id
    assert len(form.custom_id) < len(made) == 100
    assert Route.parse(made) == Route.parse(form.custom_id)
