"""A fighter: a sheet, a side, and what the fight has done to it so far."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar, Literal

from rules.model.house import HouseRules
from rules.model.sheet import (
    FISTS,
    HELD,
    Ability,
    Armour,
    Effect,
    ModifierKey,
    Sheet,
    Weapon,
    named,
)
from rules.model.triggers import Trigger
from rules.model.values import Characteristic, OutReason

State = Literal["standing", "down", "fled", "out"]
Stance = Literal["dodge", "dodge_all", "brace", "brace_all"]
HealthWord = Literal["unhurt", "scratched", "wounded", "badly_wounded", "near_death", "down"]
# Where the numbers are a secret, a health word counts as the middle of what it covers.
PERCENT_BY_WORD: dict[HealthWord, int] = {
    "unhurt": 100,
    "scratched": 88,
    "wounded": 63,
    "badly_wounded": 35,
    "near_death": 10,
    "down": 0,
}


@dataclass(frozen=True)
class Health:
    """The numbers are None for a reader who may only know the word."""

    word: HealthWord
    hp: int | None = None
    maximum: int | None = None


@dataclass(frozen=True, kw_only=True)
class ActiveEffect:
    effect: Effect
    turns_left: int | None
    source: str | None = None  # who earns the XP if it downs its bearer
    fresh: bool = False  # gained during its bearer's current turn, which does not count

    @property
    def name(self) -> str:
        return self.effect.name


@dataclass(frozen=True)
class Concentration:
    ability: str
    turns: int
    targets: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class GmModifiers:
    """What the GM has granted or imposed. Each part serves once."""

    modifier: int = 0  # on the next test
    aim_penalty: int = 0  # on the next aim
    uncounterable: bool = False  # the next action that could be countered or dodged


@dataclass(frozen=True, kw_only=True)
class Trail:
    """What a fighter has done on the map in its latest turn. Anyone who sees it can tell."""

    origin: str | None = None  # the square that it left
    moves: int = 0  # that took it to another square
    ran: bool = False
    area: tuple[str, ...] = ()  # the squares that its ability covered


NO_TRAIL = Trail()


@dataclass(frozen=True, kw_only=True)
class Fighter:
    sheet: Sheet
    side: str
    hp: int
    mana: int
    main_hand: str | None = None
    off_hand: str | None = None
    spent: tuple[tuple[str, int], ...] = ()  # uses gone, by ability
    xp: int = 0
    xp_claimed: bool = False
    fled: bool = False
    yielded: bool = False  # one way to have `fled`
    out: OutReason | None = None
    hidden: bool = False
    noticed_by: tuple[str, ...] = ()  # the foes from whom it no longer hides, in joining order
    spotted: bool = False  # a player's fighter is, or was, among them
    stance: Stance | None = None
    concentration: Concentration | None = None
    effects: tuple[ActiveEffect, ...] = ()
    free_used: tuple[str, ...] = ()
    awaits_ruling: bool = False  # on a failed flight
    failed_flight: bool = False  # it has tried to flee, and is still here
    edge: GmModifiers = GmModifiers()  # under its stored name
    tiebreak: int | None = None
    seat: int | None = None  # stands for its player; None for the GM's own
    character: int | None = None  # stands for the character that outlives this fight
    secret: bool = False  # its numbers are for the GM alone
    auto: bool = False
    pool: int = 0  # of initiative, spent on combos
    moved: int = 0  # metres, over the whole fight
    dropped: tuple[str, ...] = ()  # its weapons that lie on the ground
    at: str | None = None  # its square, if there is a map and it is not `gone`
    left_from: str | None = None  # the square to which it would come back, while it is out
    trail: Trail = NO_TRAIL
    parting_round: int = 0  # the last in which it struck a parting blow
    cooldowns: tuple[tuple[str, int], ...] = ()  # by ability: the starts of turn still to come
    recharging: tuple[str, ...] = ()
    unlocked: tuple[str, ...] = ()
    fired: tuple[int, ...] = ()  # of its sheet's triggers that fire once, by index
    summoned: bool = False  # a trigger brought it in

    # Read all the time, so worked out once. They are no fields, and are not stored.
    DERIVED: ClassVar = ("name", "state", "standing")

    def __post_init__(self) -> None:
        attributes = self.__dict__
        state = "standing" if self.hp > 0 else "down"
        if self.fled or self.out:
            state = "fled" if self.fled else "out"
        attributes["name"], attributes["state"] = self.sheet.name, state
        attributes["standing"] = state == "standing"

    if TYPE_CHECKING:

        @property
        def name(self) -> str: ...
        @property
        def state(self) -> State: ...
        @property
        def standing(self) -> bool: ...

    @property
    def kit(self) -> Hashable:
        """For `memo`: all that its weapons, its scores and its modifiers depend on."""
        kit: tuple[Hashable, ...] = id(self.sheet), self.main_hand, self.off_hand, self.dropped
        for active in self.effects:
            if active.effect.modifiers:
                kit += (id(active.effect),)
        return kit

    @property
    def resources(self) -> Hashable:
        """For `memo`: all that decides which abilities it can pay for."""
        waits = self.cooldowns, self.recharging, self.unlocked, self.free_used
        return id(self.sheet), self.mana, self.spent, waits

    @property
    def gone(self) -> bool:
        """Unlike one who is down, it cannot even be healed."""
        return self.fled or self.out is not None

    @property
    def concealed(self) -> bool:
        """Hidden from every foe that has a player."""
        return self.hidden and not self.spotted

    @property
    def bracing(self) -> bool:
        return self.stance in ("brace", "brace_all")

    @property
    def held(self) -> bool:
        return named(self.effects, HELD) is not None

    @property
    def health(self) -> Health:
        return _health(self.hp, self.sheet.hp)

    @property
    def wielding(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.main_hand, self.off_hand)))

    @property
    def initiative(self) -> int:
        if not (self.effects or self.sheet.modifiers):
            return self.sheet.agility + self.sheet.intelligence
        return self.score("agility") + self.score("intelligence") + self.modifier("initiative")

    @property
    def armour_class(self) -> int:
        total = self.modifier("ac")
        for piece in self.sheet.armour:
            if self._counts(piece):
                total += piece.ac
        return total

    @property
    def armour(self) -> list[Armour]:
        """The pieces that count now."""
        return list(filter(self._counts, self.sheet.armour))

    def _counts(self, piece: Armour) -> bool:
        return not (piece.shield and self.hands_full)

    @property
    def hands_full(self) -> bool:
        main = named(self.sheet.weapons, self.main_hand)
        if main is None or main.natural:
            return False
        return main.kind == "two_handed" or main.missile or self.off_hand is not None

    @property
    def skipping(self) -> ActiveEffect | None:
        for active in self.effects:
            if active.effect.skip:
                return active
        return None

    def modifier(self, key: ModifierKey) -> int:
        total = self.sheet.modifiers.get(key, 0)
        for active in self.effects:
            total += active.effect.modifiers.get(key, 0)
        return total

    def score(self, characteristic: Characteristic) -> int:
        score: int = getattr(self.sheet, characteristic) + self.modifier(characteristic)
        return score if score > 0 else 0

    def uses_left(self, ability: Ability) -> int | None:
        if ability.uses is None:
            return None
        return max(0, ability.uses - dict(self.spent).get(ability.name, 0))

    def is_locked(self, ability: Ability) -> bool:
        return ability.locked and ability.name not in self.unlocked

    def cooldown_left(self, ability: Ability) -> int:
        """It is ready in this many turns."""
        return dict(self.cooldowns).get(ability.name, 0)

    @property
    def unspent_wound_triggers(self) -> list[Trigger]:
        """Those on its hit points or on its going down, which fire once."""
        unspent = (t for index, t in enumerate(self.sheet.triggers) if index not in self.fired)
        return [trigger for trigger in unspent if trigger.hp_below or trigger.when == "down"]

    def progress(self, ability: Ability) -> int:
        """Turns of concentration done towards this ability."""
        held = self.concentration
        return held.turns if held and held.ability == ability.name else 0

    def planned_targets(self, ability: str) -> tuple[str, ...]:
        """Those chosen while concentrating on it."""
        held = self.concentration
        return held.targets if held and held.ability == ability else ()

    def weapons(self, house: HouseRules) -> tuple[Weapon, ...]:
        owned = self.sheet.weapons
        return owned if named(owned, FISTS) else (*owned, house.fists)

    def main_weapon(self, house: HouseRules) -> Weapon:
        return named(self.sheet.weapons, self.main_hand or FISTS) or house.fists

    def speed(self, house: HouseRules) -> int:
        own = house.default_speed if self.sheet.speed is None else self.sheet.speed
        return max(0, own + self.modifier("speed"))

    def attention(self, house: HouseRules) -> int:
        return house.default_attention if self.sheet.attention is None else self.sheet.attention

    def has_at_hand(self, weapon: Weapon) -> bool:
        return weapon.name in (self.main_hand, self.off_hand) or weapon.natural


@lru_cache(maxsize=1024)
def _health(hp: int, maximum: int) -> Health:
    return Health(_health_word(hp, maximum), hp, maximum)


def _health_word(hp: int, maximum: int) -> HealthWord:
    if hp <= 0:
        return "down"
    if hp >= maximum:
        return "unhurt"
    if 4 * hp > 3 * maximum:
        return "scratched"
    if 2 * hp > maximum:
        return "wounded"
    return "badly_wounded" if 5 * hp > maximum else "near_death"
