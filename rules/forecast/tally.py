"""What simulated endings come to. Tallies add up, in any order."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from math import sqrt

_Z_95 = 1.96


@dataclass(frozen=True)
class Tally:
    """Counts of runs. Every share of an empty tally is 0."""

    sides: dict[str, str] = field(default_factory=dict)  # each fighter's, in joining order
    won: Counter[str] = field(default_factory=Counter)  # by side
    drawn: int = 0  # nobody was left standing
    stopped: int = 0  # before the fight was decided
    last_rounds: Counter[int] = field(default_factory=Counter)
    went_down: Counter[str] = field(default_factory=Counter)  # at least once, by fighter

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.sides | other.sides,
            self.won + other.won,
            self.drawn + other.drawn,
            self.stopped + other.stopped,
            self.last_rounds + other.last_rounds,
            self.went_down + other.went_down,
        )

    @property
    def runs(self) -> int:
        return self.last_rounds.total()

    @property
    def wins(self) -> dict[str, float]:
        return {side: self._share(self.won[side]) for side in self.sides.values()}

    @property
    def downs(self) -> dict[str, float]:
        return {name: self._share(self.went_down[name]) for name in self.sides}

    @property
    def draws(self) -> float:
        return self._share(self.drawn)

    @property
    def unfinished(self) -> float:
        return self._share(self.stopped)

    @property
    def rounds(self) -> float:
        """The mean number of the last round. An unfinished run counts where it was stopped."""
        return self._share(sum(number * runs for number, runs in self.last_rounds.items()))

    @property
    def usual_rounds(self) -> tuple[int, int]:
        """At least eight runs in ten end between these two rounds."""
        return self._round_reached_by(0.1), self._round_reached_by(0.9)

    def margin(self, share: float) -> float:
        """To the farther end of the share's 95% Wilson interval, which is never 0 wide."""
        if not self.runs:
            return 1.0
        pull = _Z_95**2 / self.runs
        centre = (share + pull / 2) / (1 + pull)
        half = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        return abs(centre - share) + half

    def _share(self, count: int) -> float:
        return count / self.runs if self.runs else 0.0

    def _round_reached_by(self, share: float) -> int:
        numbers = sorted(self.last_rounds)
        ended = accumulate(self.last_rounds[number] for number in numbers)
        return next((n for n, k in zip(numbers, ended, strict=True) if k >= share * self.runs), 0)
