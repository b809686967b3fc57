"""Triggers that have been written or built, and wait to be confirmed."""

from collections.abc import Sequence

from bot.sheets.importing.result import Problem
from bot.sheets.library import Library
from bot.sheets.triggers import checks
from bot.sheets.triggers.reader import Unread
from bot.text.refusals import refusing_invalid
from rules import limits
from rules.model.sheet import Sheet
from rules.model.triggers import Consequence, Trigger, When
from rules.model.values import Value
from rules.refusal import Refusal

_KIND = "triggers"
_LARGEST = 200_000  # characters, with the sheets that they summon


class TriggerDraft(Value):
    """Never changed once kept, so a button always saves what its message shows."""

    triggers: tuple[Trigger, ...] = ()
    when: When | None = None  # of a trigger that does nothing yet
    replaces: Trigger | None = None
    text: str = ""  # if it was written
    unread: tuple[Unread, ...] = ()
    doubts: tuple[Problem, ...] = ()

    @property
    def moment(self) -> When | None:
        """That of the one trigger that menus can add to."""
        return self.triggers[0].when if len(self.triggers) == 1 and not self.unread else self.when

    @property
    def does(self) -> tuple[Consequence, ...]:
        return self.triggers[0].do if self.triggers else ()

    @property
    def can_be_saved(self) -> bool:
        """A trigger is not replaced by a part of what was written for it."""
        return self.triggers not in ((), (self.replaces,)) and not (self.replaces and self.unread)

    def doing(self, does: Sequence[Consequence]) -> "TriggerDraft":
        if (when := self.moment) is None:
            raise Refusal("unknown-button")
        with refusing_invalid():
            triggers = (Trigger(when=when, do=tuple(does)),) if does else ()
        return TriggerDraft(triggers=triggers, when=None if does else when, replaces=self.replaces)

    def applied_to(self, current: Sequence[Trigger], owner: Sheet | None) -> tuple[Trigger, ...]:
        """With no trigger of its own, it removes the one that it replaces."""
        if self.replaces and self.replaces not in current:
            raise Refusal("trigger-gone")
        at = current.index(self.replaces) if self.replaces else len(current)
        before, after = current[:at], current[at + 1 :]
        new = [each for each in self.triggers if each not in (*before, *after)]
        if self.triggers and not new:
            raise Refusal("trigger-already-there")
        for trigger in new:
            checks.check(trigger, owner)
        triggers = (*before, *new, *after)
        if len(triggers) > limits.TRIGGERS:
            raise Refusal("too-many-triggers", limit=limits.TRIGGERS)
        if new:
            check_size(triggers)
        return triggers


def check_size(triggers: Sequence[Trigger]) -> None:
    if sum(len(trigger.model_dump_json(exclude_defaults=True)) for trigger in triggers) > _LARGEST:
        raise Refusal("triggers-too-large")


async def keep(library: Library, draft: TriggerDraft) -> int:
    check_size(draft.triggers)
    return await library.drafts(_KIND).keep(draft.model_dump(mode="json"), library.caller.now)


async def kept(library: Library, draft_id: int) -> TriggerDraft:
    content = await library.drafts(_KIND).get(draft_id, TriggerDraft)
    if content is None:
        raise Refusal("trigger-draft-gone")
    return TriggerDraft.model_validate(content)


def with_triggers(sheet: Sheet, draft: TriggerDraft, *, lock: bool) -> Sheet:
    """With `lock`, what the draft unlocks is locked until then."""
    names = checks.not_locked(draft.triggers, sheet) if lock else ()
    abilities = tuple(
        each.model_copy(update={"locked": True}) if each.name in names else each
        for each in sheet.abilities
    )
    triggers = draft.applied_to(sheet.triggers, sheet)
    return sheet.model_copy(update={"triggers": triggers, "abilities": abilities})
