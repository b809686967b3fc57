"""Rules that react to other rules. Events are no way to do that: a forecast records none."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from rules.resolution.mutable_fight import MutableFight

# Reactions can set each other off. Past either bound, the further ones are dropped.
MOST_DEPTH = 5
MOST_REACTIONS = 1_000

_S = TypeVar("_S")
Reaction = Callable[[MutableFight, _S], None]


class Hook(Generic[_S]):
    def __init__(self) -> None:
        self._reactions: list[Reaction[_S]] = []

    def reaction(self, react: Reaction[_S]) -> Reaction[_S]:
        """A decorator. Reactions run in the order in which they are defined."""
        self._reactions.append(react)
        return react

    def fire(self, fight: MutableFight, subject: _S) -> None:
        """Run its reactions. Fired from within a reaction, they wait for those already queued."""
        depth, queue = fight.reaction_depth + 1, fight.reactions
        if depth > 1:
            if depth <= MOST_DEPTH:
                for react in self._reactions:
                    queue.append((depth, partial(react, fight, subject)))
            return
        fight.reaction_depth = depth
        for react in self._reactions:
            react(fight, subject)
        if queue:
            _run_queued(fight, MOST_REACTIONS - len(self._reactions))
        fight.reaction_depth = 0


def _run_queued(fight: MutableFight, most: int) -> None:
    for _ in range(most):
        if not fight.reactions:
            return
        fight.reaction_depth, run = fight.reactions.popleft()
        run()
    fight.reactions.clear()
