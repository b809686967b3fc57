"""What a private answer sets off, once its reader has it."""

from bot.delivery.services import Services
from bot.fights.seen_fight import SeenFight
from bot.storage.sheets.changes import SheetChange


class AfterAnswer:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.request: SheetChange | None = None  # which the GMs have yet to hear of
        self._undelivered: int | None = None  # a fight
        self._looked_at: int | None = None  # a fight that the caller has not moved on
        self._awaited = False  # there, so that what the caller opens is part of their turn

    def note_read(self, seen_fight: SeenFight, user_id: int) -> None:
        self._looked_at = seen_fight.fight_ref.fight_id
        self._undelivered = self._looked_at if seen_fight.undeliverable else None
        self._awaited = user_id in seen_fight.awaited_users()

    def note_attempt(self, fight_id: int) -> None:
        self._looked_at = fight_id

    def note_change(self) -> None:
        self._undelivered = self._looked_at = None

    def note_failure(self) -> None:
        self._awaited = False

    def revive_fight(self, user_id: int) -> None:
        """It may be waiting for a lost permission, or for someone who has left the server."""
        if self._undelivered:
            self._services.outbox_sender.resume(self._undelivered)
            self._undelivered = None
        if self._looked_at and not self._awaited:
            self._services.member_checks.look_at(self._looked_at, user_id)
