"""Whose triggers are being edited: a kept sheet's, a fighter's or a fight's own."""

from dataclasses import dataclass

from bot.caller import FightRef
from bot.fights.seen_fight import SeenFight
from bot.sheets.triggers.context import SheetCalled, TriggerContext
from bot.storage.sheets.sheets import Record
from bot.text.words import Language
from bot.ui.card import Controls
from bot.ui.routes import NO_FIGHT, ref
from rules.model.fighter import Fighter
from rules.model.house import SERVER_DEFAULTS
from rules.model.sheet import Sheet
from rules.model.triggers import Trigger
from rules.visibility.view import FightView


@dataclass(frozen=True)
class Holder:
    record: Record | None = None
    seen_fight: SeenFight | None = None  # as one of its GMs sees it
    fighter: Fighter | None = None

    @property
    def view(self) -> FightView | None:
        return self.seen_fight.view if self.seen_fight else None

    @property
    def owner(self) -> Sheet | None:
        bearer = self.record or self.fighter
        return bearer.sheet if bearer else None

    @property
    def triggers(self) -> tuple[Trigger, ...]:
        source = self.owner or self.view
        return source.triggers if source else ()

    @property
    def fight_ref(self) -> FightRef:
        return self.seen_fight.fight_ref.any_prompt() if self.seen_fight else NO_FIGHT

    @property
    def controls(self) -> Controls:
        """The first argument is for a refused form's answers, and the second names the holder."""
        key = self.record.id if self.record else ref(self.fighter.name if self.fighter else None)
        return Controls(self.fight_ref, (0, key))

    @property
    def sides(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(f.side for f in self.view.fighters)) if self.view else ()

    def context(
        self, language: Language, sheet_called: SheetCalled | None = None
    ) -> TriggerContext:
        house = self.view.house if self.view else SERVER_DEFAULTS
        return TriggerContext(self.owner, language, sheet_called, house, self.sides)


def trigger_ref(trigger: Trigger) -> str:
    """A place in the list would shift when another is removed."""
    return ref(trigger.model_dump_json())
