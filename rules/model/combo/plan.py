"""A declared combo as the round keeps it, and the steps of a resolution."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar

from rules.copying import replace
from rules.model.combo.parts import (
    AttackPart,
    CombatMode,
    Combo,
    Counter,
    Grapple,
    Manoeuvre,
    ModePart,
    Move,
    Repeat,
    Ritual,
    TwoWeapons,
    UsePart,
)
from rules.model.values import Value

# Stands for a fighter who was removed, or whom a reader cannot see. No fighter has a blank name.
NOBODY = ""

StepKind = Literal["open", "moves", "charge", "action", "moves_after", "close", "ritual"]
Renaming = Callable[[str], str]
_Part = TypeVar("_Part", bound=Value)
_WITH_TARGET = (AttackPart, TwoWeapons, Grapple, Counter, Manoeuvre, Repeat)


@dataclass(frozen=True)
class Step:
    """A piece of a resolution. A fight that is decided stops between two, and can resume there."""

    kind: StepKind
    by: str
    rank: int = 0  # of an action: 0 for the base action, then its repeats


@dataclass(frozen=True, kw_only=True)
class Armed:
    """A counter that has not fired yet."""

    target: str | None
    watch: bool
    flexible: bool
    base: bool
    converted: bool = False  # it was targeted, and has become generic

    def made_generic(self) -> "Armed":
        return self if self.target is None else replace(self, target=None, converted=True)


@dataclass(frozen=True, kw_only=True)
class Plan:
    combo: Combo
    cost: int
    row: str  # the base action's line in the table of actions
    spell: bool = False
    weapons: tuple[str, ...] = ()  # main hand first
    attention: tuple[tuple[str, int], ...] = ()
    counters: tuple[Armed, ...] = ()
    turn_has_come: bool = False
    ritual_lost: bool = False
    knocked_away: tuple[str, ...] = ()  # weapons, since it was declared

    @property
    def by(self) -> str:
        return self.combo.by

    @property
    def mode(self) -> CombatMode | None:
        return next((p.name for p in self.combo.complements if isinstance(p, ModePart)), None)

    @property
    def moves(self) -> list[Move]:
        """The additional ones."""
        return [part for part in self.combo.complements if isinstance(part, Move)]

    @property
    def charges(self) -> bool:
        return any(part.action == "charge" for part in self.combo.complements)

    def renamed(self, rename: Renaming) -> "Plan":
        return replace(
            self,
            combo=renamed(self.combo, rename),
            attention=tuple((rename(name), points) for name, points in self.attention),
            counters=tuple(replace(c, target=c.target and rename(c.target)) for c in self.counters),
        )


def targets_of(part: Value) -> tuple[str, ...]:
    if isinstance(part, UsePart | Ritual):
        return part.targets
    return (part.target,) if isinstance(part, _WITH_TARGET) and part.target is not None else ()


def targets_named(combo: Combo) -> list[str]:
    """In the order in which the combo names them."""
    parts = (combo.base, *combo.repeats, *combo.complements)
    return [name for part in parts for name in targets_of(part)]


def action_targets(combo: Combo) -> list[str]:
    """Of an offensive action and each of its repeats, which inherit the one before."""
    targets = list(targets_of(combo.base))
    for repeat in combo.repeats:
        targets.append(targets[-1] if repeat.target is None else repeat.target)
    return targets


def renamed(combo: Combo, rename: Renaming) -> Combo:
    """The combo with every fighter's name changed, possibly to `NOBODY`."""
    spread = {new: n for name, n in (combo.attention or {}).items() if (new := rename(name))}
    return combo.model_copy(
        update={
            "by": rename(combo.by),
            "base": _renamed(combo.base, rename),
            "repeats": tuple(_renamed(repeat, rename) for repeat in combo.repeats),
            "complements": tuple(_renamed(part, rename) for part in combo.complements),
            "attention": spread or None,
            "with_ally": (combo.with_ally and rename(combo.with_ally)) or None,
        }
    )


def _renamed(part: _Part, rename: Renaming) -> _Part:
    names = tuple(map(rename, targets_of(part)))
    if not names:
        return part
    update = {"targets": names} if isinstance(part, UsePart | Ritual) else {"target": names[0]}
    return part.model_copy(update=update)
