"""Beginning a fight, in which a fast hidden fighter's first turn may go by at once."""

from bot.caller import FightRef
from bot.cogs.gm.base import GmRequest
from bot.cogs.registry import Press, on_press
from bot.delivery.interaction_context import InteractionContext
from bot.fights.play import operations
from bot.fights.write_path import Receipt
from bot.ui.card import Card, Controls
from bot.ui.routes import by_ref, ref
from rules import rounds
from rules.gm.commands import GiveTurn
from rules.model.gm_events import Skipped

_MOST_BUTTONS = 5


async def begin(
    context: InteractionContext, fight_ref: FightRef, instigator: str | None, *, secret: bool
) -> None:
    fights = context.services.fights
    receipt = await fights.change(context.caller, fight_ref, operations.begin, instigator)
    await context.announce(receipt, secret=secret)
    await offer_missed_turns(context, receipt)


async def offer_missed_turns(context: InteractionContext, receipt: Receipt[None] | None) -> None:
    words = context.words
    events = receipt.events if receipt and receipt.has_secrets else ()
    names = list(dict.fromkeys(e.who.name for e in events if isinstance(e, Skipped)))
    if not names:
        return
    seen_fight = await context.seen_fight()
    lines = [words("hidden-went-by", names=words.some_of([words.bold(name) for name in names]))]
    buttons = []
    if not rounds.of(seen_fight.view).takes_combos:  # in which a declaration is final
        lines.append(words("hidden-play-now"))
        controls = Controls(seen_fight.fight_ref)
        buttons = [
            controls.button(words.plain("button-play-now", name=name), "play-now", ref(name))
            for name in names[:_MOST_BUTTONS]
        ]
    await context.show(Card(lines, [buttons]), replace=False)


@on_press("play-now")
async def play_now(context: InteractionContext, press: Press) -> None:
    request = await GmRequest.of(context, press.fight_ref)
    fighter = by_ref(request.seen_fight.view.fighters, press.argument(0))
    await request.order(GiveTurn(target=fighter.name))
