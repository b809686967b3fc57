"""What happens in combo rounds only."""

from dataclasses import dataclass
from typing import Literal, Self

from rules.action_names import TargetedManoeuvre
from rules.copying import replace
from rules.model.combo.announcement import Declaration
from rules.model.events import Event, FighterEvent
from rules.model.viewer import Viewer, Who

Loss = Literal[
    "no_target", "disarmed", "held_moves", "held_flight", "unusable", "out_of_reach", "in_sight"
]


@dataclass(frozen=True)
class Rank:
    who: Who
    pool: int | None
    face: int | None = None  # of the die, if the pool was rolled this round


class Ranked(Event, kind="ranked"):
    """The round's order, fastest first, of those who stand."""

    ranks: tuple[Rank, ...]

    def seen_by(self, viewer: Viewer) -> Self:
        seen = (rank for rank in self.ranks if viewer.sees(rank.who))
        shown = (rank if viewer.knows(rank.who) else Rank(rank.who, None) for rank in seen)
        return replace(self, ranks=tuple(shown))


class Declared(FighterEvent, kind="declared"):
    declaration: Declaration
    hidden_named: tuple[Who, ...] = ()  # the hidden fighters that the combo names

    def without_secrets(self, viewer: Viewer) -> Self | None:
        own = viewer.runs(self.who)
        if self.who.concealed and not own:
            return None
        unseen = {who.name for who in self.hidden_named if not viewer.sees(who)}
        return replace(
            self, declaration=self.declaration.shown(unseen, in_full=own), hidden_named=()
        )


class ResolutionStarted(Event, kind="resolution_started"):
    pass


class Moved(FighterEvent, kind="moved"):
    metres: int | None
    charge: bool = False
    to: str | None = None  # on a map, where anyone can measure the move
    pursuit: bool = False  # in place of a blow that could reach nobody

    def without_secrets(self, viewer: Viewer) -> Self:
        return self if self.to or viewer.knows(self.who) else replace(self, metres=None)


class Retargeted(FighterEvent, kind="retargeted"):
    """The target declared is out of reach, and the action goes to another."""


class ActionLost(FighterEvent, kind="action_lost"):
    reason: Loss


class Wrestled(FighterEvent, kind="wrestled"):
    action: Literal["grapple", TargetedManoeuvre]
    target: Who | None

    def without_secrets(self, viewer: Viewer) -> Self:
        return self if self.target and viewer.sees(self.target) else replace(self, target=None)


class Disarmed(FighterEvent, kind="disarmed"):
    weapon: str | None  # None if it held nothing that can fall


class RitualHeld(FighterEvent, kind="ritual_held"):
    """A ritual has come through its owner's turn."""


class CounterTried(FighterEvent, kind="counter_tried"):
    against: Who
    action: str

    def without_secrets(self, viewer: Viewer) -> Self | None:
        return self if viewer.sees(self.against) else None


class Countered(FighterEvent, kind="countered"):
    broken: bool  # the rest of the combo goes with the action


class CounterUnused(FighterEvent, kind="counter_unused"):
    """The round is over, and no action has drawn it."""

    def without_secrets(self, viewer: Viewer) -> Self | None:
        """A hidden fighter's combo was never announced."""
        return self if viewer.runs(self.who) or not self.who.concealed else None
