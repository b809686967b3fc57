"""What whoever changed a fight is told in private. For a GM, it leads to the panel.

The change is committed by then, so a fault here is logged, and costs only part of the answer.
"""

import asyncio
import logging
from dataclasses import dataclass

from bot.caller import Caller, FightRef
from bot.fights.history import attempts, undo
from bot.fights.loaded_fight import LoadedFight
from bot.fights.write_path import Fights, Receipt
from bot.text.markup import Markup
from bot.text.narration import narrate
from bot.text.words import Words
from bot.ui.card import Card
from bot.ui.gm.buttons import to_panel
from bot.ui.gm.focus import Focus
from bot.ui.gm.panel import PanelFacts, gm_panel
from rules.copying import replace
from rules.model.events import Seen
from rules.refusal import Refusal

log = logging.getLogger(__name__)

_TOLD = 6  # lines


@dataclass(frozen=True)
class PrivateAnswers:
    fights: Fights
    caller: Caller
    words: Words
    focus: Focus | None  # set if the answer is the GM's panel

    def outcome(self, receipt: Receipt[object] | None, *notes: str, retell: bool = False) -> Card:
        """The story is left to the channel, unless it has secrets or with `retell`."""
        if receipt is None:
            return self.done(*notes)
        told = retell or receipt.has_secrets or self.focus
        card = self.done(*notes, story=receipt.events if told else None)
        if not receipt.hid_a_fighter:
            return card
        advice = "gm-panel-hidden-advice" if self.focus else "hidden-advice"
        return replace(card, foot=self.words(f"{advice}-begun" if receipt.begun else advice))

    def done(self, *notes: str, story: Seen | None = None) -> Card:
        """Above the GM's panel, only the first lines have room."""
        lines = list(notes)
        try:
            lines += narrate(story, self.words) if story else ()
        except Exception:
            log.exception("Could not word a change in channel %s", self.caller.channel_id)
        told = [Markup(line) for line in lines if line or not self.focus]
        most = _TOLD if self.focus else None
        return Card([self.words("done"), *self.words.some_lines(told, most, "gm-panel-more")])

    async def panel(self, fight_ref: FightRef, above: Card) -> Card:
        facts = await self.fights.read(self.caller, fight_ref.any_prompt(), _facts)
        return await asyncio.to_thread(gm_panel, above, facts, self.focus or Focus(), self.words)

    async def leading_to_panel(self, receipt: Receipt[object], outcome: Card) -> Card:
        """A GM's private message becomes the panel. Any other answer of theirs has its button."""
        fight_ref = FightRef(receipt.fight_id)
        if not receipt.by_gm:
            return outcome
        if self.focus and not outcome.rows:
            try:
                return await self.panel(fight_ref, outcome)
            except Refusal:  # the fight has just ended, or changed hands
                return outcome
            except Exception:
                log.exception("Could not build the panel in channel %s", self.caller.channel_id)
        button = to_panel(fight_ref, self.words)
        has_it = any(button in row for row in outcome.rows)
        return outcome if has_it else replace(outcome, rows=[*outcome.rows, [button]])


async def _facts(loaded: LoadedFight) -> PanelFacts:
    seen_fight, last = await undo.with_fight(loaded)
    return PanelFacts(seen_fight, last, await attempts.pending(loaded))
