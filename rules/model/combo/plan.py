"""A declared combo as the round keeps it, and the steps of a resolution."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar, cast

from rules.copying import quick_dataclass, replace
from rules.model.combo.parts import CombatMode, Combo, ModePart, Move
from rules.model.commands import Action, Goal
from rules.model.values import Value

# Stands for a fighter who was removed, or whom a reader cannot see. No fighter has a blank name.
NOBODY = ""

StepKind = Literal["open", "moves", "charge", "action", "moves_after", "close", "ritual"]
Renaming = Callable[[str], str]
_Part = TypeVar("_Part", bound=Value)
_Command = TypeVar("_Command", bound=Action | Combo)


@quick_dataclass()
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


@quick_dataclass(kw_only=True)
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
    # On a map: its charge had its run-up; or its target's charge has reached it first.
    charge_counts: bool = False
    meets_a_charge: bool = False
    knocked_away: tuple[str, ...] = ()  # weapons, since it was declared

    @property
    def by(self) -> str:
        return self.combo.by

    @property
    def mode(self) -> CombatMode | None:
        for part in self.combo.complements:
            if isinstance(part, ModePart):
                return part.name
        return None

    @property
    def moves(self) -> list[Move]:
        """The additional ones."""
        parts = self.combo.complements
        return [part for part in parts if isinstance(part, Move)] if parts else []

    @property
    def charges(self) -> bool:
        parts = self.combo.complements
        return bool(parts) and any(part.action == "charge" for part in parts)

    def renamed(self, rename: Renaming) -> "Plan":
        return replace(
            self,
            combo=renamed(self.combo, rename),
            attention=tuple((rename(name), points) for name, points in self.attention),
            counters=tuple(replace(c, target=c.target and rename(c.target)) for c in self.counters),
        )


def targets_of(part: Value) -> tuple[str, ...]:
    """Of a classic action, or of one part of a combo. That of an area may be a square."""
    fields = vars(part)  # asking pydantic for an attribute that it lacks is slow
    target: str | None = fields["target"] if "target" in fields else fields.get("at")
    return fields.get("targets", ()) if target is None else (target,)


def targets_named(command: Action | Combo) -> list[str]:
    """In the order in which the command names them."""
    if not isinstance(command, Combo):
        return list(targets_of(command))
    parts = (command.base, *command.repeats, *command.complements)
    return [name for part in parts for name in targets_of(part)]


def moves_in(command: Action | Combo) -> list[Goal]:
    every = (command.base, *command.complements) if isinstance(command, Combo) else (command,)
    moves = [part if isinstance(part, Goal) else vars(part).get("move") for part in every]
    return list(filter(None, moves))


def everyone_named(command: Action | Combo) -> list[str]:
    """Its targets, then those that it moves toward or away from."""
    goals = (name for move in moves_in(command) for name in (move.toward, move.away))
    return [*targets_named(command), *(name for name in goals if isinstance(name, str))]


def action_targets(combo: Combo) -> list[str]:
    """Of an offensive action and each of its repeats, which inherit the one before."""
    targets = list(targets_of(combo.base))
    for repeat in combo.repeats:
        targets.append(targets[-1] if repeat.target is None else repeat.target)
    return targets


def renamed(command: _Command, rename: Renaming) -> _Command:
    """The command with every fighter's name changed, possibly to `NOBODY`."""
    update: dict[str, object] = {"by": rename(command.by)}
    if isinstance(command, Combo):
        spread = {new: n for name, n in (command.attention or {}).items() if (new := rename(name))}
        update |= {
            "base": _renamed(command.base, rename),
            "repeats": tuple(_renamed(repeat, rename) for repeat in command.repeats),
            "complements": tuple(_renamed(part, rename) for part in command.complements),
            "attention": spread or None,
            "with_ally": (command.with_ally and rename(command.with_ally)) or None,
            "fallback": (command.fallback and rename(command.fallback)) or None,
        }
    return cast(_Command, _renamed(command, rename).model_copy(update=update))


def _renamed(part: _Part, rename: Renaming) -> _Part:
    fields = vars(part)
    update: dict[str, object] = {
        key: rename(name)
        for key in ("target", "at", "toward", "away")
        if isinstance(name := fields.get(key), str)
    }
    if targets := fields.get("targets"):
        update["targets"] = tuple(map(rename, targets))
    if move := fields.get("move"):
        update["move"] = _renamed(move, rename)
    return part.model_copy(update=update) if update else part
