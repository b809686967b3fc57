"""What happens only because the GM says so."""

from dataclasses import dataclass, replace
from typing import Self

from rules.model.events import Event, FighterEvent
from rules.model.fight import Scene
from rules.model.fighter import GmModifiers
from rules.model.sheet import Effect
from rules.model.values import Characteristic
from rules.model.viewer import Viewer


@dataclass(frozen=True)
class SheetEvent(FighterEvent):
    """Told only to those who may read the fighter's sheet."""

    def without_secrets(self, viewer: Viewer) -> Self | None:
        return self if viewer.knows(self.who) else None


@dataclass(frozen=True)
class ItemMoved(SheetEvent, kind="item_moved"):
    item: str
    count: int | None
    gained: bool


@dataclass(frozen=True)
class GmModifiersSet(SheetEvent, kind="edge_set"):
    edge: GmModifiers


@dataclass(frozen=True)
class EffectLifted(FighterEvent, kind="effect_lifted"):
    effect: str
    remainder: Effect | None  # what was left of it, so that a correction can put it back

    def without_secrets(self, viewer: Viewer) -> Self:
        return self if viewer.gm else replace(self, remainder=None)


@dataclass(frozen=True)
class SecrecyChanged(FighterEvent, kind="secrecy_changed"):
    pass


@dataclass(frozen=True)
class SideChanged(FighterEvent, kind="side_changed"):
    pass


@dataclass(frozen=True)
class SeatChanged(FighterEvent, kind="seat_changed"):
    seat: int | None


@dataclass(frozen=True)
class AutoChanged(FighterEvent, kind="auto_changed"):
    auto: bool

    def without_secrets(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm or self.who.seat is not None else None


@dataclass(frozen=True)
class SceneChanged(Event, kind="scene_changed"):
    scene: Scene


@dataclass(frozen=True)
class TestCalled(FighterEvent, kind="test_called"):
    characteristic: Characteristic
    secret: bool

    def without_secrets(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm or not self.secret else None


@dataclass(frozen=True)
class Skipped(FighterEvent, kind="skipped"):
    pass


@dataclass(frozen=True)
class TurnGiven(FighterEvent, kind="turn_given"):
    pass


@dataclass(frozen=True)
class Yielded(FighterEvent, kind="yielded"):
    pass
