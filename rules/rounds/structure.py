"""How classic and combo rounds differ. Ask it, rather than compare the mode."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, TypeVar

from rules.model.combo.parts import Combo
from rules.model.commands import Action
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import Ability, Weapon
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Situation

T = TypeVar("T")


class RoundStructure(ABC):
    takes_combos: ClassVar[bool]

    @abstractmethod
    def check(self, situation: Situation, actor: Fighter, command: Action | Combo) -> None:
        """Refuse what this fighter could not do if it were called now."""

    @abstractmethod
    def play(self, fight: MutableFight, command: Action | Combo, *, legal: bool = False) -> None:
        """`legal` spares a second `check`. Not on a map, where `check` also plans the move."""

    @abstractmethod
    def start_round(self, fight: MutableFight, by_initiative: Sequence[str]) -> None:
        """Set the order of the round whose number is now on the clock."""

    @abstractmethod
    def advance(self, fight: MutableFight) -> bool:
        """Call the next fighter or take the next step; False once the round is over."""

    @abstractmethod
    def can_stay_called(self, fighter: Fighter) -> bool: ...

    @abstractmethod
    def end_call(self, fight: MutableFight, name: str) -> None: ...

    @abstractmethod
    def check_call(self, fight: MutableFight, name: str) -> None:
        """Refuse to call this fighter out of order."""

    def in_calling_order(self, fastest_first: Sequence[T]) -> Sequence[T]:
        return fastest_first

    @abstractmethod
    def at_next_call(self, situation: Situation, actor: Fighter) -> Fighter:
        """The fighter at best, when it is next called."""

    @abstractmethod
    def attack_weapons(self, actor: Fighter, house: HouseRules) -> list[Weapon]:
        """Those that it can attack with this turn, the main one first."""

    def as_played(
        self, actor: Fighter, command: Action | Combo, house: HouseRules
    ) -> Action | Combo:
        """The command in the form that this round resolves."""
        return command

    def as_meant(
        self, actor: Fighter, command: Action | Combo, house: HouseRules
    ) -> Action | Combo:
        """A player's command, with what they need not say."""
        return command

    @abstractmethod
    def concentrating(self, by: str, ability: str, targets: tuple[str, ...]) -> Action | Combo:
        """One turn of concentration, with these targets and no earlier ones."""

    @abstractmethod
    def turns_before_use(self, ability: Ability) -> int:
        """The turns of concentration that come before the turn in which it takes effect."""

    def use_is_ritual(self, actor: Fighter, ability: Ability) -> bool:
        """Whether asking to use it now means concentrating, where it would else be refused."""
        return self.takes_combos and actor.progress(ability) < ability.concentration
