"""Every number that the rule texts leave open, as one value that a server can change."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from rules import limits
from rules.model.sheet import FISTS, Effect, Metres, Weapon
from rules.model.values import Amount, DiceText, Penalty, Value, Zone

Turns = Annotated[int, Field(ge=1, le=limits.TURNS)]

_FROM_THE_TEXTS: dict[Zone, int] = {"torso": 0, "hand": 25}
UNREAD = ("notice_range", "alarm", "weakness_factor", "taunt_penalty")


class HouseRules(Value):
    critical_success: Annotated[int, Field(ge=0, le=50)] = 5
    critical_failure: Annotated[int, Field(ge=51, le=101)] = 96
    bonus_divisor: Annotated[int, Field(ge=1, le=200)] = 10
    fists_damage: DiceText = "1d2"
    aim_leg: Penalty = 10
    aim_arm: Penalty = 15
    aim_foot: Penalty = 25
    aim_head: Penalty = 30
    aim_object: Penalty = 30
    aim_organ: Penalty = 40
    aim_eye: Penalty = 50
    zone_effects: dict[Zone, Effect] = Field(default_factory=dict)
    failed_use_is_spent: bool = True
    free_uses_per_turn: Annotated[int, Field(ge=1, le=10)] = 1
    xp_per_success: Amount = 1

    # Combo rounds
    default_speed: Annotated[int, Field(ge=0, le=limits.MODIFIER)] = 6
    default_attention: Annotated[int, Field(ge=0, le=limits.FIGHTERS)] = 3
    pool_divisor: Annotated[int, Field(ge=1, le=200)] = 10
    pool_die: Annotated[int, Field(ge=1, le=limits.SIDES)] = 10
    pool_minimum: Annotated[int, Field(ge=1, le=100)] = 1
    repeat_penalty: Penalty = 10
    main_hand_penalty: Penalty = 15
    off_hand_penalty: Penalty = 25
    changed_target_penalty: Penalty = 10
    move_penalty: Penalty = 5
    charge_bonuses: Annotated[int, Field(ge=0, le=10)] = 1
    mode_bonus: Penalty = 10
    mode_penalty: Penalty = 10
    powerful_penalty: Penalty = 10
    powerful_damage: Penalty = 3
    held_penalty: Penalty = 10
    held_turns: Turns = 1
    prone_penalty: Penalty = 20
    prone_turns: Turns = 1
    attention_bonus: Penalty = 5
    converted_counter_penalty: Penalty = 10
    cancelled_use_is_spent: bool = False

    # On a map
    range_fast_missile: Metres = 30
    range_slow_missile: Metres = 40
    range_magic: Metres = 20
    long_range_penalty: Penalty = 20
    cover_penalty: Penalty = 20
    aim_distance_penalty: Penalty = 5
    parting_blows: bool = True

    xp_for_search: bool = False

    # Scenario files may state these, and no rule reads them yet.
    notice_range: Annotated[int, Field(ge=0, le=limits.METRES)] = 6
    alarm: Literal["at_once", "next_turn"] = "at_once"
    weakness_factor: Annotated[int, Field(ge=1, le=100)] = 2
    taunt_penalty: Penalty = 20

    def aim_penalty(self, zone: Zone) -> int:
        penalty: int = _FROM_THE_TEXTS.get(zone, getattr(self, f"aim_{zone}", 0))
        return penalty

    @property
    def fists(self) -> Weapon:
        return _fists(self.fists_damage)


@lru_cache(maxsize=64)
def _fists(damage: str) -> Weapon:
    return Weapon(name=FISTS, kind="unarmed", damage=damage)
