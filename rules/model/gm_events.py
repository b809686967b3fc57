"""What happens only because the GM says so."""

from typing import Literal, Self

from rules.copying import replace
from rules.model.events import Event, FighterEvent
from rules.model.fight import Scene
from rules.model.fighter import GmModifiers
from rules.model.sheet import Effect
from rules.model.viewer import Viewer, Who


class SheetEvent(FighterEvent):
    """Told only to those who may read the fighter's sheet."""

    def without_secrets(self, viewer: Viewer) -> Self | None:
        return self if viewer.knows(self.who) else None


class ItemMoved(SheetEvent, kind="item_moved"):
    item: str
    count: int | None
    gained: bool


class GmModifiersSet(SheetEvent, kind="edge_set"):
    edge: GmModifiers


class EffectLifted(FighterEvent, kind="effect_lifted"):
    effect: str
    remainder: Effect | None  # what was left of it, so that a correction can put it back

    def without_secrets(self, viewer: Viewer) -> Self:
        return self if viewer.gm else replace(self, remainder=None)


class Refunded(SheetEvent, kind="refunded"):
    """What a correction gave back, or took back, besides hit points and effects."""

    xp: int = 0
    mana: int = 0
    uses: tuple[tuple[str, int], ...] = ()


class SecrecyChanged(FighterEvent, kind="secrecy_changed"):
    pass


class SheetRevised(FighterEvent, kind="sheet_revised"):
    pass


class SideChanged(FighterEvent, kind="side_changed"):
    pass


class SeatChanged(FighterEvent, kind="seat_changed"):
    seat: int | None


class AutoChanged(FighterEvent, kind="auto_changed"):
    auto: bool

    def without_secrets(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm or self.who.seat is not None else None


class SceneChanged(Event, kind="scene_changed"):
    scene: Scene


class TestCalled(FighterEvent, kind="test_called"):
    characteristic: str  # its key, or a skill's name
    secret: bool

    def without_secrets(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm or not self.secret else None


class TestOpposed(FighterEvent, kind="test_opposed"):
    """It follows both tests. Whoever sees only one of the fighters reads a plain test."""

    against: Who
    result: Literal["won", "lost", "drawn"]
    secret: bool

    def without_secrets(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm or (viewer.sees(self.against) and not self.secret) else None


class Stalled(Event, kind="stalled"):
    """Nobody could act for so many rounds, and play now waits for the GM."""

    rounds: int


class Skipped(FighterEvent, kind="skipped"):
    pass


class TurnGiven(FighterEvent, kind="turn_given"):
    pass


class Yielded(FighterEvent, kind="yielded"):
    pass
