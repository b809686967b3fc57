"""Who is looking, and what they may know of a fighter."""

from dataclasses import dataclass

from rules.model.fighter import Fighter


@dataclass(frozen=True)
class Who:
    """A fighter as it was when an event happened, so that old events keep their secrets."""

    name: str
    side: str
    seat: int | None = None
    hidden: bool = False
    secret: bool = False
    spotted: bool = False

    @classmethod
    def of(cls, fighter: Fighter) -> "Who":
        return cls(
            fighter.name,
            fighter.side,
            fighter.seat,
            fighter.hidden,
            fighter.secret,
            fighter.spotted,
        )

    @property
    def concealed(self) -> bool:
        return self.hidden and not self.spotted


@dataclass(frozen=True)
class Viewer:
    gm: bool = False
    seats: frozenset[int] = frozenset()

    def runs(self, fighter: Who | Fighter) -> bool:
        return self.gm or fighter.seat in self.seats

    def sees(self, fighter: Who | Fighter) -> bool:
        """A player's hidden fighter is known to the table; the GM's leaves no trace, until a
        player's fighter notices it."""
        return self.gm or not fighter.hidden or fighter.seat is not None or fighter.spotted

    def knows(self, fighter: Who | Fighter) -> bool:
        """Whether the fighter's sheet and numbers are open to this viewer."""
        return self.runs(fighter) or (self.sees(fighter) and not fighter.secret)


PUBLIC = Viewer()
GM = Viewer(gm=True)


def viewer_of(fighter: Fighter) -> Viewer:
    """Whoever decides for it."""
    return GM if fighter.seat is None else Viewer(seats=frozenset({fighter.seat}))
