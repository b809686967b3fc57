"""A hit under way: one blow with a weapon, or one use of an ability. `steps` resolves it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.copying import quick_dataclass
from rules.model.events import Calculation, Outcome
from rules.model.fighter import Fighter
from rules.model.sheet import Ability, MartialArt, Weapon
from rules.model.values import Zone
from rules.resolution.hooks import Hook
from rules.resolution.thresholds import Terms


@dataclass(kw_only=True, slots=True)
class Hit:
    attacker: Fighter  # as the hit found it: an effect that hides it may also help this hit
    means: Weapon | Ability
    targets: tuple[str, ...]  # each step leaves those that the hit still reaches

    # What the action adds.
    aim: Zone | None = None
    martial_art: MartialArt | None = None
    to_hit: Terms = ()
    to_damage: Terms = ()
    aim_penalty: int = 0
    charging: bool = False
    parting: bool = False
    at: str | None = None  # the square that an area is aimed at

    # What the steps find.
    hostile_to: tuple[str, ...] = ()
    guarded: Fighter | None = None  # whom a blow was meant for, if a guard has taken it
    outcome: Outcome = "success"
    exposed: tuple[str, ...] = ()  # to a successful test, whether or not they are protected
    saved: tuple[str, ...] = ()
    zone: Zone | None = None  # the one aimed at, if the aim is true
    damage: Calculation | None = None
    healing: Calculation | None = None

    # Read at every step.
    by: str = field(init=False)
    weapon: Weapon | None = field(init=False)
    arts: Sequence[MartialArt] = field(init=False)

    def __post_init__(self) -> None:
        self.by, self.weapon, self.arts = self.attacker.name, None, ()
        if isinstance(self.means, Weapon):
            self.weapon = self.means
            if known := self.attacker.sheet.martial_arts:
                chosen = self.martial_art and self.martial_art.name
                self.arts = [art for art in known if not art.active or art.name == chosen]

    def harms(self, name: str) -> bool:
        """Whether a target that it reaches takes damage."""
        if name in self.saved and isinstance(self.means, Ability) and self.means.save:
            return bool(self.means.damage) and self.means.save.half
        return bool(self.means.damage)


@quick_dataclass()
class Impact:
    hit: Hit
    target: str
    braced: bool  # a brace absorbed its damage


IMPACT = Hook[Impact]()  # a target has taken the damage and the healing
HIT_ENDED = Hook[Hit]()
