"""A fighter's sheet: what it is before the fight does anything to it."""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import attrgetter
from types import UnionType
from typing import Annotated, Any, Literal, Protocol, Self, TypeVar, Union, get_args, get_origin

from pydantic import Field, model_validator

from rules import limits
from rules.model import values
from rules.model.triggers import Consequence, Trigger
from rules.refusal import Refusal

FISTS = "Fists"
# The effects of a grapple and of a trip.
HELD = "Held"
PRONE = "Prone"

WeaponKind = Literal[
    "one_handed", "two_handed", "bite", "unarmed", "slow_missile", "fast_missile", "magic"
]
AbilityKind = Literal["spell", "magic_item", "item", "technique", "skill"]
Talent = Literal["hyperactive", "reflex_defence", "weapon_in_hand", "relentless", "resolute"]
ModifierKey = Literal[
    values.Characteristic,
    "ac",
    "initiative",
    "tests",
    "combo_cost",
    "free_moves",
    "speed",
    "counter",
]
Score = Annotated[int, Field(ge=0, le=limits.CHARACTERISTIC)]
Metres = Annotated[int, Field(ge=1, le=limits.METRES)]
Shape = Literal["burst", "cone", "line"]


class Effect(values.Value):
    name: values.Name
    turns: Annotated[int, Field(ge=1, le=limits.TURNS)] | None = None
    modifiers: dict[ModifierKey, values.Modifier] = Field(default_factory=dict)
    damage: values.DiceText | None = None
    heal: values.DiceText | None = None
    skip: bool = False
    hidden: bool = False
    uncounterable: bool = False
    taunt: bool = False


class Armour(values.Value):
    name: values.Name
    zone: values.Zone | None = None
    ac: values.Modifier
    shield: bool = False  # it needs a free hand, and helps counters


class Weapon(values.Value):
    name: values.Name
    kind: WeaponKind
    damage: values.DiceText
    built_in: bool = False
    element: values.Name | None = None
    effect: Effect | None = None
    flavour: values.FreeText | None = None  # told when it is used
    range: Metres | None = None  # None leaves it to the house rules

    @property
    def melee(self) -> bool:
        return self.kind in ("one_handed", "two_handed", "bite", "unarmed")

    @property
    def missile(self) -> bool:
        return self.kind in ("slow_missile", "fast_missile")

    @property
    def natural(self) -> bool:
        return self.built_in or self.kind in ("bite", "unarmed")

    @property
    def characteristic(self) -> values.Characteristic:
        return "strength" if self.melee else "dexterity" if self.missile else "magic"


class MartialArt(values.Value):
    name: values.Name
    active: bool = False
    attack: values.Modifier = 0
    damage: values.Modifier = 0


class Area(values.Value):
    shape: Shape
    size: Metres


class Save(values.Value):
    test: values.Characteristic
    half: bool = False  # of the damage is still taken on a success


class Ability(values.Value):
    name: values.Name
    kind: AbilityKind
    test: values.Characteristic | None = None
    damage: values.DiceText | None = None
    heal: values.DiceText | None = None
    effect: Effect | None = None
    element: values.Name | None = None
    targets: Annotated[int, Field(ge=1, le=limits.FIGHTERS)] = 1
    mana: values.Amount = 0
    uses: values.Amount | None = None
    concentration: Annotated[int, Field(ge=0, le=limits.TURNS)] = 0
    free: bool = False
    melee: bool = False
    components: bool = False
    targeting: bool = False
    flavour: values.FreeText | None = None
    range: Metres | None = None
    area: Area | None = None  # with no map, its user names the targets
    save: Save | None = None
    cooldown: Annotated[int, Field(ge=0, le=limits.TURNS)] = 0
    recharge: Annotated[int, Field(ge=1, le=100)] | None = None  # percent, each turn
    locked: bool = False

    @property
    def magical(self) -> bool:
        return self.kind in ("spell", "magic_item")

    @property
    def inert(self) -> bool:
        """An item that is only a name and a number, such as a rope."""
        if self.kind != "item" or self.heal or self.damage or self.effect:
            return False
        return self.model_dump(exclude_defaults=True).keys() <= {"name", "kind", "uses"}

    @property
    def tested_on(self) -> values.Characteristic | None:
        return self.test or ("dexterity" if self.targeting else None)


class Sheet(values.Value):
    name: values.Name
    hp: Annotated[int, Field(ge=1, le=limits.AMOUNT)]
    strength: Score = 40
    dexterity: Score = 40
    agility: Score = 40
    constitution: Score = 40
    intelligence: Score = 40
    magic: Score = 40
    mana: values.Amount = 0
    xp_value: values.Amount = 0
    armour: tuple[Armour, ...] = Field((), max_length=limits.LIST)
    magic_resistance: values.Modifier = 0
    resistances: dict[values.Name, values.Modifier] = Field(
        default_factory=dict, max_length=limits.LIST
    )
    weaknesses: tuple[values.Name, ...] = Field((), max_length=limits.LIST)  # elements
    skills: dict[values.Name, Score] = Field(default_factory=dict, max_length=limits.LIST)
    weapons: tuple[Weapon, ...] = Field((), max_length=limits.LIST)
    wielding: tuple[values.Name, ...] | None = None
    martial_arts: tuple[MartialArt, ...] = Field((), max_length=limits.LIST)
    abilities: tuple[Ability, ...] = Field((), max_length=limits.LIST)
    talents: tuple[Talent, ...] = Field((), max_length=limits.LIST)
    modifiers: dict[ModifierKey, values.Modifier] = Field(default_factory=dict)
    triggers: tuple[Trigger, ...] = Field((), max_length=limits.TRIGGERS)
    # No rule of a fight reads these two, so they stay with the kept character.
    inventory: dict[values.CarriedName, values.Count] = Field(
        default_factory=dict, max_length=limits.INVENTORY
    )
    coins: Annotated[int, Field(ge=0, le=limits.COINS)] = 0
    notes: tuple[values.FreeText, ...] = Field((), max_length=limits.LIST)  # no rule reads them
    portrait: str | None = None  # the key of a picture that is kept elsewhere
    # None leaves these two to the house rules.
    speed: Annotated[int, Field(ge=0, le=limits.MODIFIER)] | None = None
    attention: Annotated[int, Field(ge=0, le=limits.FIGHTERS)] | None = None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        try:
            _check_unique(self.weapons)
            _check_unique(self.martial_arts)
            _check_unique(self.abilities)
            if self.wielding:
                self.check_hands(self.wielding)
            for name in (each.unlock for trigger in self.triggers for each in trigger.do):
                if name and not named(self.abilities, name):
                    raise Refusal("unknown-ability", name=name, known=names_of(self.abilities))
        except Refusal as refusal:
            raise values.invalid(refusal) from None
        return self

    @property
    def first_wielding(self) -> tuple[str, ...]:
        if self.wielding is not None:
            return self.wielding
        return tuple(weapon.name for weapon in self.weapons[:1])

    def without_baggage(self) -> Self:
        """As a fight holds it."""
        return self.model_copy(update={"inventory": {}, "coins": 0})

    def resistance(self, element: str) -> int:
        wanted = element.casefold()
        return next((n for name, n in self.resistances.items() if name.casefold() == wanted), 0)

    def is_weak_to(self, element: str) -> bool:
        return element.casefold() in map(str.casefold, self.weaknesses)

    def check_hands(self, names: Sequence[str]) -> None:
        """Refuse weapons that this fighter lacks, or cannot hold together."""
        weapons = [named(self.weapons, name) for name in names]
        for name, weapon in zip(names, weapons, strict=True):
            if weapon is None and name != FISTS:
                raise Refusal("unknown-weapon", name=name, known=names_of(self.weapons) or (FISTS,))
        if len(names) > 2 or len(set(names)) < len(names):
            raise Refusal("two-hands")
        if len(names) == 2 and not all(w and w.kind == "one_handed" for w in weapons):
            raise Refusal("cannot-pair")


Consequence.model_rebuild()
Trigger.model_rebuild()


@cache
def fields_of_type(model: type[values.Value], kind: type) -> tuple[str, ...]:
    """Optional ones included. The editor, the card, imports and exports list numbers from this."""
    fields = model.model_fields.items()
    return tuple(name for name, field in fields if _bare(field.annotation) is kind)


def stated_numbers(thing: values.Value) -> dict[str, int]:
    """The numeric fields that are not at their default."""
    numbers = set(fields_of_type(type(thing), int))
    return thing.model_dump(include=numbers, exclude_defaults=True, exclude_none=True)


def _bare(annotation: Any) -> Any:
    wrapped = get_origin(annotation) in (Annotated, Union, UnionType)
    return _bare(get_args(annotation)[0]) if wrapped else annotation


class Named(Protocol):
    @property
    def name(self) -> str: ...


_N = TypeVar("_N", bound=Named)
_NAME = attrgetter("name")


def named(things: Iterable[_N], name: str | None) -> _N | None:
    for thing in things:
        if thing.name == name:
            return thing
    return None


def names_of(things: Iterable[Named]) -> tuple[str, ...]:
    return tuple(map(_NAME, things))


def _check_unique(things: Iterable[Named]) -> None:
    seen: set[str] = set()
    for thing in things:
        if thing.name in seen:
            raise Refusal("duplicate-name", name=thing.name)
        seen.add(thing.name)
