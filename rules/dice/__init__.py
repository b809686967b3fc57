"""Where die faces come from. The rules draw every one by purpose, from the dice passed in."""

from collections import deque
from collections.abc import Iterable, Mapping
from random import Random, SystemRandom
from typing import Literal, Protocol

from rules.action_names import PlainManoeuvre

Purpose = Literal[
    "tiebreak",
    "pool",
    "attack",
    "aim",
    "armour",
    "magic_resistance",
    "element_resistance",
    "damage",
    "heal",
    "dodge",
    "riposte",
    "concentration",
    "ability",
    "counter",
    "grapple",
    "manoeuvre",
    "test",
    "hide",
    "save",
    "recharge",
    PlainManoeuvre,
]


class Dice(Protocol):
    def roll(self, purpose: Purpose, sides: int) -> int:
        """Return a face from 1 to `sides`."""


class RandomDice:
    """Fair dice: from the system's random source, or repeatable when given a seed."""

    def __init__(self, seed: int | None = None) -> None:
        self._source = SystemRandom() if seed is None else Random(seed)

    def roll(self, purpose: Purpose, sides: int) -> int:
        return self._source.randrange(sides) + 1


class RecordingDice:
    """Other dice, with every face kept in the order drawn."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self.faces: dict[Purpose, list[int]] = {}

    def roll(self, purpose: Purpose, sides: int) -> int:
        face = self._dice.roll(purpose, sides)
        self.faces.setdefault(purpose, []).append(face)
        return face


class ScriptError(Exception):
    """Scripted dice lack a face (`face` is None), or hold one that the die cannot show."""

    def __init__(self, purpose: Purpose, index: int, sides: int, face: int | None) -> None:
        super().__init__(purpose, index, sides, face)
        self.purpose = purpose
        self.index = index
        self.sides = sides
        self.face = face


class ScriptedDice:
    """Faces given in advance, by purpose. `spare` dice, if any, take over where they run out."""

    def __init__(self, faces: Mapping[Purpose, Iterable[int]], spare: Dice | None = None) -> None:
        self._spare = spare
        self._faces = {purpose: deque(listed) for purpose, listed in faces.items()}
        self._drawn: dict[Purpose, int] = {}

    def roll(self, purpose: Purpose, sides: int) -> int:
        index = self._drawn.get(purpose, 0)
        left = self._faces.get(purpose)
        if not left and self._spare:
            return self._spare.roll(purpose, sides)
        face = left.popleft() if left else None
        if face is None or not 1 <= face <= sides:
            raise ScriptError(purpose, index, sides, face)
        self._drawn[purpose] = index + 1
        return face

    def unused(self) -> dict[Purpose, list[int]]:
        return {purpose: list(left) for purpose, left in self._faces.items() if left}
