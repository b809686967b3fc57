"""What comes of awareness, guards, shoves, gifts, leaving the fight and triggers."""

from typing import Self

from rules.copying import replace
from rules.model.events import Event, FighterEvent
from rules.model.gm_events import SheetEvent
from rules.model.triggers import Moment, Occasion
from rules.model.values import OutReason
from rules.model.viewer import Viewer, Who


class HideTried(FighterEvent, kind="hide_tried"):
    pass


class Noticed(FighterEvent, kind="noticed"):
    """By some foes. From the others it is still hidden."""

    by: tuple[Who, ...]

    def without_secrets(self, viewer: Viewer) -> Self | None:
        by = tuple(filter(viewer.sees, self.by))
        return replace(self, by=by) if by else None


class AlarmRaised(FighterEvent, kind="alarm_raised"):
    about: tuple[Who, ...]
    unseen_only: bool = False  # it warns nobody whom players know of

    def without_secrets(self, viewer: Viewer) -> Self | None:
        about = tuple(filter(viewer.sees, self.about))
        told = about and (viewer.gm or not self.unseen_only)
        return replace(self, about=about) if told else None


class GuardTaken(FighterEvent, kind="guard_taken"):
    ally: Who | None

    def without_secrets(self, viewer: Viewer) -> Self:
        return self if self.ally and viewer.sees(self.ally) else replace(self, ally=None)


class Pushed(FighterEvent, kind="pushed"):
    to: str


class HandedOver(FighterEvent, kind="handed_over"):
    to: Who | None
    item: str
    count: int | None  # None for a weapon, or an item that never runs out

    def without_secrets(self, viewer: Viewer) -> Self:
        return self if self.to and viewer.sees(self.to) else replace(self, to=None)


class WentOut(FighterEvent, kind="went_out"):
    reason: OutReason


class CameBack(FighterEvent, kind="came_back"):
    pass


class ShakeOffTried(FighterEvent, kind="shake_off_tried"):
    """A resolute fighter's test follows."""

    effect: str


class Unlocked(SheetEvent, kind="unlocked"):
    ability: str


class Triggered(SheetEvent, kind="triggered"):
    """Its consequences follow."""

    when: Occasion | Moment


class TriggersSet(Event, kind="triggers_set"):
    owner: Who | None  # None for the fight's own
    count: int

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm or (self.owner and viewer.knows(self.owner)) else None


class SummonsFailed(Event, kind="summons_failed"):
    """The fight or its map has no room for these."""

    name: str
    count: int

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm else None


class LineTold(Event, kind="line_told"):
    """A trigger's `say`."""

    text: str
