"""What defines an action. Most are both a `ClassicAction` and a `ComboAction`, in one class."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic, Literal, TypeVar

from rules.actions.on_map.aiming import Aim, can_aim
from rules.copying import quick_dataclass
from rules.field.goals import Approach
from rules.model.combo import hands
from rules.model.combo.events import ActionLost, Loss, Retargeted
from rules.model.combo.parts import Base, Combo, Ready
from rules.model.combo.plan import Plan, targets_of
from rules.model.commands import Action, Goal
from rules.model.events import Term
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import Weapon
from rules.resolution import targeting, thresholds
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Means, Situation

_C = TypeVar("_C", bound=Action)
_B = TypeVar("_B", bound=Base)

Targets = tuple[str, ...]
MovesAllowed = Literal["any", "after", "none"]  # with a classic action

NO_AIM = Aim("contact", ())


class ClassicAction(ABC, Generic[_C]):
    """A whole turn of a classic round."""

    @property
    @abstractmethod
    def do(self) -> str:
        """Its command's `do`, or a manoeuvre's name."""

    @abstractmethod
    def choices(self, situation: Situation, actor: Fighter) -> Iterable[_C]:
        """The commands to offer, the likeliest first. The round may still refuse them."""

    def check(self, situation: Situation, actor: Fighter, command: _C) -> None:
        """Refuse it, with no change and no die."""

    def aim(self, situation: Situation, actor: Fighter, command: _C) -> Aim:
        """What it has to reach on a map. The command has been checked."""
        return NO_AIM

    def check_position(
        self, situation: Situation, actor: Fighter, move: Goal | Approach | None
    ) -> None:
        """Refuse the square where the move before it would end, on a map."""

    def moves_allowed(self, actor: Fighter, command: _C) -> MovesAllowed:
        return "any"

    @abstractmethod
    def resolve(self, fight: MutableFight, command: _C) -> None: ...

    @abstractmethod
    def as_combo(self, actor: Fighter, command: _C) -> Combo:
        """What it stands for in a combo round. Required complements are added afterwards."""


@quick_dataclass()
class Cost:
    """A line of the table of actions."""

    row: str  # stored with a declaration, and told to foes
    haste: int
    repeat: int | None = None  # None: it cannot be repeated
    focus: int = 0


@quick_dataclass()
class Stated(Generic[_B]):
    """A base action, as its fighter would declare it."""

    actor: Fighter
    combo: Combo
    base: _B
    house: HouseRules

    @property
    def armed(self) -> Fighter:
        """Once the combo has readied its weapons."""
        return hands.once_ready(self.actor, self.combo)


@quick_dataclass()
class ComboStep(Generic[_B]):
    """A base action, or one of its repeats, whose moment has come."""

    fight: MutableFight
    plan: Plan
    base: _B
    rank: int  # 0 for the base action

    @property
    def actor(self) -> Fighter:
        return self.fight.roster[self.plan.combo.by]

    @property
    def move_penalty(self) -> Term:
        return thresholds.movement(self.actor, self.plan, self.fight.house)

    def reachable(self, declared: Iterable[str], means: Means) -> tuple[str, ...]:
        """Those within reach, with the combo's fallback in the place of the first that is not."""
        fight, actor, fallback = self.fight, self.actor, self.plan.combo.fallback
        left = [
            name if targeting.allows_now(fight, actor, name, means) else None for name in declared
        ]
        if (
            fallback
            and None in left
            and fallback not in left
            and targeting.allows_now(fight, actor, fallback, means)
        ):
            left[left.index(None)] = fallback
            fight.tell(Retargeted(fight.who(actor.name)))
        return tuple(filter(None, left))

    def why_unreached(self, declared: Iterable[str], means: Means) -> Loss:
        there = any(can_aim(self.fight, self.actor, name, means) for name in declared)
        return "out_of_reach" if there else "no_target"

    def tell_lost(self, reason: Loss) -> None:
        self.fight.tell(ActionLost(self.fight.who(self.plan.by), reason))


class ComboAction(ABC, Generic[_B]):
    """The base action of a combo."""

    @property
    @abstractmethod
    def action(self) -> str:
        """Its part's `action`, or a known manoeuvre's name."""

    @abstractmethod
    def cost(self, stated: Stated[_B]) -> Cost: ...

    def weapons(self, stated: Stated[_B]) -> tuple[Weapon, ...]:
        """Those that it strikes with, main hand first."""
        return ()

    def approach_aim(self, stated: Stated[_B]) -> Aim:
        """What its moves close in on."""
        return Aim(next(iter(self.weapons(stated)), "contact"), targets_of(stated.base))

    def missing_readies(self, stated: Stated[_B]) -> tuple[Ready, ...]:
        return ()

    def check_base(self, situation: Situation, stated: Stated[_B]) -> None:
        """Refuse it, with no change and no die. The round checks the rest of the combo."""

    def attempt(self, step: ComboStep[_B]) -> Targets | None:
        """Whom it attacks, for their counters. None if there is nothing to carry out or counter."""
        return None

    def carry_out(self, step: ComboStep[_B], targets: Targets) -> None:
        """No counter has stopped it."""

    def cancel(self, step: ComboStep[_B]) -> None:
        """A counter has."""
