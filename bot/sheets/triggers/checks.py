"""What is wrong with a trigger, or would do nothing, whether it was written or built."""

from collections.abc import Iterable

from bot.sheets.importing.result import Problem
from bot.sheets.triggers import effects
from bot.sheets.triggers.context import doubt
from rules.model.sheet import Sheet, named, names_of
from rules.model.triggers import Trigger
from rules.refusal import Refusal


def check(trigger: Trigger, owner: Sheet | None) -> None:
    if owner is None:
        trigger.check_for_a_fight()
        return
    for what in trigger.do:
        if what.on and trigger.is_timed:
            raise Refusal("trigger-no-other")
        if what.unlock and not named(owner.abilities, what.unlock):
            raise Refusal("unknown-ability", name=what.unlock, known=names_of(owner.abilities))


def doubts(trigger: Trigger, owner: Sheet | None) -> list[Problem]:
    found = [doubt("not-locked", name=name) for name in not_locked([trigger], owner)]
    for what in trigger.do:
        if what.effect and not effects.works(what.effect):
            found.append(doubt("inert-effect", name=what.effect.name))
        if trigger.when == "down" and what.damage and not what.on:
            found.append(doubt("already-down"))
    return found


def not_locked(triggers: Iterable[Trigger], owner: Sheet | None) -> list[str]:
    """The abilities that these unlock, though they can be used from the start."""
    unlocked = {what.unlock for trigger in triggers for what in trigger.do}
    abilities = owner.abilities if owner else ()
    return [each.name for each in abilities if each.name in unlocked and not each.locked]
