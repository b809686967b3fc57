"""What checks may read. A player's view offers it too, so buttons and rules cannot disagree."""

from collections.abc import Collection, Sequence
from typing import Protocol

from rules.model.fight import Scene
from rules.model.fighter import Health, State
from rules.model.house import HouseRules
from rules.model.sheet import Named
from rules.model.values import Mode


class Presence(Protocol):
    """What anyone can tell of a fighter by looking at it."""

    @property
    def name(self) -> str: ...
    @property
    def side(self) -> str: ...
    @property
    def state(self) -> State: ...
    @property
    def hidden(self) -> bool: ...
    @property
    def health(self) -> Health: ...
    @property
    def effects(self) -> Collection[Named]: ...
    @property
    def concentration(self) -> object: ...  # true while it concentrates


class Situation(Protocol):
    @property
    def mode(self) -> Mode: ...
    @property
    def order(self) -> Sequence[str]: ...
    @property
    def house(self) -> HouseRules: ...
    @property
    def scene(self) -> Scene: ...
    @property
    def fighters(self) -> Collection[Presence]: ...
    def find(self, name: str | None) -> Presence | None: ...


def is_slower(situation: Situation, name: str, than: str) -> bool:
    """Later in this round's order. A newcomer has no place in it yet."""
    order = situation.order
    return name in order and than in order and order.index(name) > order.index(than)
