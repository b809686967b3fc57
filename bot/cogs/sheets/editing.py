"""Writing from an editor, which goes on as usual when its changes wait for a GM."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.delivery.interaction_context import InteractionContext
from bot.sheets.history.recording import AwaitsApproval
from bot.sheets.library import Library
from rules.copying import replace


@asynccontextmanager
async def editing(context: InteractionContext) -> AsyncIterator[Library]:
    """What is shown next must say if it waits, as `show_editor` does."""
    try:
        async with context.write_library() as library:
            yield library
    except AwaitsApproval as held:
        context.after_answer.request = held.change
    else:
        for request in library.recorder.continued:  # edited back to the kept sheet
            withdrawn = replace(request, status="withdrawn")
            await context.services.notices.close(withdrawn, context.caller.language)
