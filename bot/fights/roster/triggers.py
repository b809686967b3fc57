"""The GM changes a fighter's triggers, or the fight's own."""

from collections.abc import Sequence

from bot.fights.transaction import FightTransaction
from bot.sheets.triggers.drafts import TriggerDraft
from rules import limits
from rules.gm.commands import SetTriggers
from rules.model.triggers import Trigger
from rules.refusal import Refusal


async def change(transaction: FightTransaction, name: str | None, draft: TriggerDraft) -> None:
    """On the list as it is under the lock, so that two GMs lose none of each other's."""
    transaction.require_gm()
    fight = transaction.fight
    fighter = fight.find(name)
    if name and fighter is None:
        raise Refusal("no-such-fighter", name=name)
    owner = fighter.sheet if fighter else None
    triggers = draft.applied_to(owner.triggers if owner else fight.triggers, owner)
    transaction.play(SetTriggers(target=name, triggers=triggers))


def bring(transaction: FightTransaction, triggers: Sequence[Trigger], *, squares: bool) -> None:
    """An encounter's. Without `squares`, which are another map's, newcomers join their side."""
    if not triggers:
        return
    brought = [*transaction.fight.triggers, *(t if squares else _anywhere(t) for t in triggers)]
    if len(brought) > limits.TRIGGERS:
        raise Refusal("too-many-triggers", limit=limits.TRIGGERS)
    transaction.record(SetTriggers(triggers=tuple(brought)))


def _anywhere(trigger: Trigger) -> Trigger:
    does = tuple(each.model_copy(update={"at": None}) for each in trigger.do)
    return trigger.model_copy(update={"do": does})
