"""The fields that imports read and exports write, taken from the sheet's model."""

from typing import get_args

from rules.model.sheet import Ability, Effect, ModifierKey, Sheet, Weapon, fields_of_type
from rules.model.values import Characteristic

CHARACTERISTICS: tuple[str, ...] = get_args(Characteristic)
MODIFIER_KEYS: tuple[str, ...] = get_args(ModifierKey)
CORE = ("hp", *CHARACTERISTICS)
# The table `stat` of the vocabulary names these,
NUMBERS = fields_of_type(Sheet, int)
# and the table `unit` these, which a description gives as "3 targets".
WEAPON_COUNTS = fields_of_type(Weapon, int)
ABILITY_COUNTS = fields_of_type(Ability, int)
EFFECT_COUNTS = fields_of_type(Effect, int)
COUNTS = (*WEAPON_COUNTS, *ABILITY_COUNTS, *EFFECT_COUNTS)
# By label.
LIST_FIELDS = {
    "weapon": "weapons",
    "armour": "armour",
    "martial_art": "martial_arts",
    "ability": "abilities",
}
