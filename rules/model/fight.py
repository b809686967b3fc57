"""The whole state of a fight, as one immutable value."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pydantic import Field

from rules.model.battle_map import BattleMap
from rules.model.combo.plan import Plan, Step
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import named
from rules.model.triggers import Trigger
from rules.model.values import Mode, Penalty, Terrain, Value
from rules.model.viewer import GM, Viewer

HEROES, FOES = "heroes", "foes"  # the usual sides; any other name will do too


class Scene(Value):
    terrain: Terrain = "rough"
    terrain_penalty: Penalty | None = None  # on impassable ground
    auto_flee: bool = False
    clear_shot: bool = True
    hiding_places: bool = False  # with no map, whether anyone can hide
    heroes_hidden: bool = Field(False, exclude_if=lambda hidden: not hidden)  # when it begins
    refereed: bool = True  # False in a duel: with no GM to rule on it, a failed flight fails


@dataclass(frozen=True, kw_only=True)
class Clock:
    """Where play stands."""

    round: int = 0  # 0 until the fight begins
    order: tuple[str, ...] = ()
    waiting: tuple[str, ...] = ()  # still to be called this round, next first
    called: str | None = None  # whose decision is awaited, unless the fight is decided
    calls: int = 0  # counts them, so that two turns of one fighter differ
    interrupted: tuple[str, ...] = ()  # among the waiting: their turn was handed to another
    instigator: str | None = None
    resolving: bool = False  # every combo of the round is declared


@dataclass(frozen=True, kw_only=True)
class Fight:
    mode: Mode = "classic"
    house: HouseRules = field(default_factory=HouseRules)
    scene: Scene = field(default_factory=Scene)
    map: BattleMap | None = None
    fighters: tuple[Fighter, ...] = ()  # in the order they joined
    departed: tuple[Fighter, ...] = ()  # characters removed since it began, as they left
    clock: Clock = field(default_factory=Clock)
    next_mode: Mode | None = None  # from the next round on
    plans: tuple[Plan, ...] = ()  # this round's combos, but for those that are lost
    # Where a resolution stopped, if it did: the steps left, and whose turn was under way.
    agenda: tuple[Step, ...] = ()
    acting: str | None = None
    # Attacker and target, oldest first: each fighter's last attack, and the last one on each.
    attacks: tuple[tuple[str, str], ...] = ()
    guards: tuple[tuple[str, str], ...] = ()  # each with the ally that it guards, oldest first
    hurt_by: tuple[tuple[str, str], ...] = ()  # a fighter, and the foe who last damaged it
    triggers: tuple[Trigger, ...] = ()  # its own

    def find(self, name: str | None) -> Fighter | None:
        return named(self.fighters, name)

    @property
    def characters(self) -> dict[int, Fighter]:
        everyone = (*self.fighters, *self.departed)
        return {f.character: f for f in everyone if f.character is not None}

    @property
    def order(self) -> tuple[str, ...]:
        return self.clock.order

    @property
    def begun(self) -> bool:
        return self.clock.round > 0

    @property
    def decided(self) -> bool:
        return self.clock.round > 0 and not is_contested(self.fighters)

    @property
    def winner(self) -> str | None:
        return self.winner_for(GM)

    def winner_for(self, viewer: Viewer) -> str | None:
        """None too if the viewer sees nobody standing on that side."""
        in_sight = filter(viewer.sees, self.fighters)
        return next(iter(standing_sides(in_sight)), None) if self.decided else None

    @property
    def turn(self) -> str | None:
        """Who must act: nobody before the start, once decided, or while play waits for the GM."""
        return None if self.decided else self.clock.called


def standing_sides(fighters: Iterable[Fighter]) -> set[str]:
    return {fighter.side for fighter in fighters if fighter.standing}


def is_contested(fighters: Iterable[Fighter]) -> bool:
    """Whether more than one side is standing."""
    first = None
    for fighter in fighters:
        if fighter.standing:
            if first is None:
                first = fighter.side
            elif fighter.side != first:
                return True
    return False
