"""Every number that the rule texts leave open, as one value that a server can change."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from rules import limits
from rules.model.sheet import FISTS, Effect, Metres, Weapon
from rules.model.values import Amount, DiceText, Penalty, Value, Zone

Turns = Annotated[int, Field(ge=1, le=limits.TURNS)]

_FROM_THE_TEXTS: dict[Zone, int] = {"torso": 0, "hand": 25}


class HouseRules(Value):
    """The defaults are those of scenario format 1, and of a stored fight that lacks a key."""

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

    # Awareness and effects
    xp_for_search: bool = False  # and for hiding
    notice_range: Annotated[int, Field(ge=0, le=limits.METRES)] = 6
    alarm: Literal["at_once", "next_turn"] = "at_once"
    weakness_factor: Annotated[int, Field(ge=1, le=100)] = 2
    taunt_penalty: Penalty = 20
    held_bars_flight: bool = False  # in classic rounds with no map; elsewhere it always does
    shield_counter_bonus: Penalty = 10
    # In which nobody can act, before play waits for the GM. With 0, see `turns.has_stalled`.
    idle_rounds: Annotated[int, Field(ge=0, le=limits.IDLE_ROUNDS)] = 0

    def aim_penalty(self, zone: Zone) -> int:
        penalty: int = _FROM_THE_TEXTS.get(zone, getattr(self, f"aim_{zone}", 0))
        return penalty

    @property
    def fists(self) -> Weapon:
        return _fists(self.fists_damage)


@lru_cache(maxsize=64)
def _fists(damage: str) -> Weapon:
    return Weapon(name=FISTS, kind="unarmed", damage=damage)


_LIMPING = Effect(name="Limping", turns=2, modifiers={"speed": -3})
FORMAT_2_DEFAULTS = HouseRules(  # for good: scenario files rely on them
    alarm="next_turn",
    xp_for_search=True,
    held_bars_flight=True,
    idle_rounds=10,
    zone_effects={
        "leg": _LIMPING,
        "foot": _LIMPING,
        "arm": Effect(name="Numbed", turns=2, modifiers={"tests": -10}),
        "hand": Effect(name="Fumbling", turns=1, modifiers={"tests": -20}),
        "head": Effect(name="Dazed", turns=1, modifiers={"tests": -30}),
        "eye": Effect(name="Blinded", turns=2, modifiers={"tests": -30}),
        "organ": Effect(name="Gashed", turns=3, damage="1d4"),
    },
)
# Tuned with `benchmarks.balance`: docs/rules.md says what each change is for.
SERVER_DEFAULTS = FORMAT_2_DEFAULTS.model_copy(
    update={
        "fists_damage": "1d6-5",
        "held_penalty": 25,
        "held_turns": 2,
        "prone_penalty": 30,
        "prone_turns": 2,
        "range_slow_missile": 60,
    }
)
