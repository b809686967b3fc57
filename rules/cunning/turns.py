"""An action made into a whole turn, with the moves that it needs, in either mode."""

from collections.abc import Sequence

from rules import rounds
from rules.copying import replace
from rules.cunning.appraisal import Appraisal
from rules.field.goals import Approach, Mover
from rules.field.reach import Means, extent_of, reaches
from rules.model.combo.parts import Combo, Complement, Move, Repeat
from rules.model.commands import Action, Stride
from rules.refusal import Refusal
from rules.rounds.combo import cost, legality

_MOST_MOVES = 3  # before an action, in a combo


class Turns:
    def __init__(self, appraisal: Appraisal) -> None:
        self.fight, self.actor, self.in_combos = (
            appraisal.fight,
            appraisal.actor,
            appraisal.in_combos,
        )
        self.speed = 0 if self.actor.held else self.actor.speed(appraisal.house)
        self.mover = Mover(self.fight, self.actor, self.speed) if self.fight.map else None
        self._moves: dict[Approach, int | None] = {}

    def moves_to(self, square: str | None, means: Means) -> int | None:
        """How many bring it within reach this turn. None if no number would."""
        if not (self.mover and square):
            return 0
        goal = Approach(square, extent_of(self.fight, means).normal)
        if goal not in self._moves:
            self._moves[goal] = self._count(self.mover, goal)
        if (
            self._moves[goal] is None
            and not isinstance(means, str)
            and means.kind.endswith("missile")
        ):
            return 0 if reaches(self.fight, self.actor.at, square, means) else None  # at long range
        return self._moves[goal]

    def _count(self, mover: Mover, goal: Approach) -> int | None:
        most = max(1, min(_MOST_MOVES, self.actor.pool - 1)) if self.in_combos else 1
        apart = mover.grid.distance(mover.start, mover.grid.index(goal.point))
        if apart > goal.squares + most * (mover.squares + 1):
            return None
        for count in range(1, most + 1):
            if end := mover.arrival(goal):
                return 0 if end == self.actor.at else count
            if count < most:
                further = replace(self.actor, at=mover.destination(goal))
                mover = Mover(self.fight, further, self.speed)
        return None

    def whole(self, command: Action | Combo, moves: Sequence[Move] = ()) -> Action | Combo | None:
        """As the round takes it. None if it cannot pay for that."""
        try:
            played = rounds.of(self.fight).as_played(self.actor, command, self.fight.house)
        except Refusal:
            return None
        if isinstance(played, Combo):
            return self.paid(adding(played, *moves))
        if not moves:
            return played
        return played.model_copy(update={"move": Stride(**moves[0].goal, after=moves[0].after)})

    def spare(self, combo: Combo) -> int:
        price = cost.price(self.actor, combo, self.fight.house)
        return legality.budget(self.actor, combo) - price.total

    def paid(self, combo: Combo) -> Combo | None:
        """With fewer repeats if it must."""
        while self.spare(combo) < 0:
            if not combo.repeats:
                return None
            combo = combo.model_copy(update={"repeats": combo.repeats[:-1]})
        return combo

    def repeated(self, combo: Combo) -> Combo:
        """As many times as it can pay for."""
        each = cost.of_base(self.actor, combo, self.fight.house).repeat
        more = min(self.spare(combo) // each, cost.HYPERACTIVE_CAP) if each else 0
        return combo.model_copy(update={"repeats": (Repeat(),) * more}) if more > 0 else combo


def adding(combo: Combo, *parts: Complement) -> Combo:
    return (
        combo.model_copy(update={"complements": (*combo.complements, *parts)}) if parts else combo
    )
