"""How many of a monster make an even fight.

The search only says which number to try next, so that its caller runs the trials as it likes.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count, islice

from rules import limits
from rules.copying import replace
from rules.field import places
from rules.forecast.tally import Tally
from rules.forecast.trial import Trial
from rules.gm.commands import Entrant
from rules.refusal import Refusal


@dataclass(frozen=True)
class EvenFight:
    """The monsters come on top of whoever is in the fight already."""

    trial: Trial
    monster: Entrant
    tried: Mapping[int, Tally] = field(default_factory=dict)  # by number of monsters

    def __post_init__(self) -> None:
        if not any(f.standing and f.side != self.monster.side for f in self.trial.fight.fighters):
            raise Refusal("forecast-no-opponent")
        if self.trial.fight.map and not places.room(self.trial.fight):
            raise Refusal("map-full")
        if not self.room:
            raise Refusal("too-many-fighters", limit=limits.FIGHTERS)

    @property
    def room(self) -> int:
        fight = self.trial.fight
        room = limits.FIGHTERS - len(fight.fighters)
        return min(room, places.room(fight)) if fight.map else room

    @property
    def next_count(self) -> int | None:
        """Doubles until the monsters are favourites, then halves the gap. None once it is over."""
        fewest_ahead = min((n for n in self.tried if self.share(n) >= 0.5), default=None)
        if fewest_ahead is None:
            most = max(self.tried, default=0)
            return min(self.room, 2 * most or 1) if most < self.room else None
        behind = max((n for n in self.tried if n < fewest_ahead), default=None)
        if behind is None:  # One is enough, and those already there may have been.
            return 0 if fewest_ahead and self._has_allies else None
        return (behind + fewest_ahead) // 2 if fewest_ahead - behind > 1 else None

    @property
    def best(self) -> int | None:
        """Of the numbers tried, the nearest to an even fight."""
        ahead = [n for n in self.tried if self.share(n) >= 0.5]
        behind = [n for n in self.tried if n < min(ahead, default=limits.FIGHTERS)]
        around = sorted(behind)[-1:] + sorted(ahead)[:1]
        return min(around, key=lambda n: abs(self.share(n) - 0.5), default=None)

    def share(self, number: int) -> float:
        """The monsters' side's wins, among the runs that someone won."""
        won = self.tried[number].won
        return won[self.monster.side] / won.total() if won.total() else 0.0

    def trial_with(self, number: int) -> Trial:
        return replace(self.trial, reinforcements=tuple(islice(self._copies(), number)))

    def knowing(self, number: int, tally: Tally) -> "EvenFight":
        return replace(self, tried={**self.tried, number: tally})

    @property
    def _has_allies(self) -> bool:
        return any(f.standing and f.side == self.monster.side for f in self.trial.fight.fighters)

    def _copies(self) -> Iterator[Entrant]:
        sheet = self.monster.sheet
        for name in (f"{sheet.name[: limits.NAME - 4]} {number}" for number in count(1)):
            if self.trial.fight.find(name) is None:
                copy = sheet.model_copy(update={"name": name})
                yield self.monster.model_copy(update={"sheet": copy})
