"""A fight as a file, from `/init log` or from the button under its summary."""

from typing import Literal, get_args

import discord

from bot.caller import FightRef
from bot.cogs.registry import Press, on_press
from bot.delivery.interaction_context import InteractionContext
from bot.fights.history.full_log import FullLog
from bot.reports import story
from bot.reports.packing import packed
from bot.scenarios.export import export
from bot.ui.card import Attachment, Card, Controls, Row
from bot.ui.gm import history
from rules.refusal import Refusal

Export = Literal[story.Format, "scenario"]

_PUBLIC = "public"
_SUFFIXES: dict[story.Format, str] = {"markdown": "md", "bbcode": "txt", "html": "html"}


async def send(
    context: InteractionContext,
    wanted: str,
    fight_ref: FightRef | None = None,
    *,
    public: bool = False,
) -> None:
    services, words = context.services, context.words
    if wanted not in get_args(Export):
        raise Refusal("bad-option", value=wanted)
    await context.replies.defer()
    fight_ref, _ = await FullLog(services.database, context.caller, fight_ref).heading()
    full_log, stem = FullLog(services.database, context.caller, fight_ref), words("export-stem")
    row: Row = []
    with services.exports.held_by(context.caller):
        if form := next((form for form in _SUFFIXES if form == wanted), None):
            told = await full_log.story(public=public)
            name = f"{words('export-stem-public') if public else stem}.{_SUFFIXES[form]}"
            note = words("export-public") if public else ""
            if told.secrets:
                note = words(f"export-secrets-{told.secrets}")
                label = words.plain("button-export-public")
                row = [Controls(fight_ref).button(label, "export-fight", form, _PUBLIC)]
            file = await services.workers.run(
                packed, name, story.written, told, form, words.language
            )
        else:
            played = await full_log.played()
            note = words("export-secret") if played.opened.scene.refereed else ""
            file = await services.workers.run(packed, f"{stem}.json", export, played)
    text = words.join([words(f"export-ready-{wanted}"), note], "\n")
    try:
        await context.show(Card(text, [row], files=[Attachment(*file)]), replace=False)
    except discord.Forbidden:
        raise Refusal("export-not-allowed") from None


@on_press("exports")
async def offer(context: InteractionContext, press: Press) -> None:
    full_log = FullLog(context.services.database, context.caller, press.fight_ref)
    fight_ref, with_scenario = await full_log.heading()
    forms = get_args(Export if with_scenario else story.Format)
    await context.show(history.exports(fight_ref, forms, context.words), replace=False)


@on_press("export-fight")
async def chosen(context: InteractionContext, press: Press) -> None:
    await send(context, press.argument(0), press.fight_ref, public=press.argument(1) == _PUBLIC)
