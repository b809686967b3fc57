"""What happens only on a map."""

from typing import Self

from rules.copying import replace
from rules.model.battle_map import Ground
from rules.model.events import Event, FighterEvent
from rules.model.viewer import Viewer, Who


class MapSet(Event, kind="map_set"):
    name: str | None
    size: tuple[int, int] | None  # columns and rows; None if the map is taken away


class Placed(FighterEvent, kind="placed"):
    """By the GM, or because its square can no longer be stood on."""

    at: str


class Painted(Event, kind="painted"):
    block: str
    ground: Ground


class DoorMoved(Event, kind="door_moved"):
    """An unseen fighter's doing reads as the GM's."""

    at: str  # a square beside it
    open: bool
    by: Who | None = None

    def seen_by(self, viewer: Viewer) -> Self:
        return self if self.by and viewer.sees(self.by) else replace(self, by=None)


class DoorAdded(Event, kind="door_added"):
    at: str  # a square beside it
    open: bool


class AimSpoilt(FighterEvent, kind="aim_spoilt"):
    """From afar, by cover or by someone's moving: the blow is unaimed."""
