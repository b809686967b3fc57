"""The number to roll under for each test and check, as the terms that make it up."""

from dataclasses import dataclass

from rules.dice import Purpose
from rules.model.events import Term
from rules.model.fight import Scene
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import MartialArt, Weapon
from rules.model.values import Characteristic, Terrain, Zone

Terms = tuple[Term, ...]

POINT_BLANK = 10
SNEAK = 10
TERRAIN: dict[Terrain, int] = {"flat": 50, "cluttered": 20, "rough": 0, "very_rough": -10}


@dataclass(frozen=True, kw_only=True)
class Blow:
    """One attack with a weapon. The round structure adds its own terms to hit and to damage."""

    weapon: Weapon
    aim: Zone | None = None
    martial_art: MartialArt | None = None
    to_hit: Terms = ()
    to_damage: Terms = ()
    aim_penalty: int = 0
    charging: bool = False

    def arts(self, attacker: Fighter) -> list[MartialArt]:
        return [a for a in attacker.sheet.martial_arts if not a.active or a == self.martial_art]


def sum_of(first: Term, *others: Term) -> Terms:
    return (first, *(term for term in others if term.value))


def tested(fighter: Fighter, base: Term, *others: Term) -> Terms:
    """Any test: unlike a check, it takes the `tests` modifier and the GM's."""
    effects = Term("effects", fighter.modifier("tests"))
    return sum_of(base, *others, effects, Term("gm", fighter.edge.modifier))


def plain(fighter: Fighter, characteristic: Characteristic, *others: Term) -> Terms:
    return tested(fighter, Term(characteristic, fighter.score(characteristic)), *others)


def sneak_bonus(characteristic: Characteristic, sneak: bool) -> int:
    return SNEAK if sneak and characteristic != "magic" else 0


def point_blank(weapon: Weapon, held_by_target: Weapon) -> bool:
    return weapon.melee and held_by_target.missile and not held_by_target.built_in


def attack(attacker: Fighter, blow: Blow, held_by_target: Weapon, *, sneak: bool) -> Terms:
    characteristic = blow.weapon.characteristic
    return plain(
        attacker,
        characteristic,
        *(Term("martial_art", art.attack, art.name) for art in blow.arts(attacker)),
        Term("point_blank", POINT_BLANK * point_blank(blow.weapon, held_by_target)),
        Term("sneak", sneak_bonus(characteristic, sneak)),
        *blow.to_hit,
    )


def aim(
    attacker: Fighter, blow: Blow, zone: Zone, zone_armour: int, house: HouseRules, *, sneak: bool
) -> Terms:
    return sum_of(
        Term("dexterity", attacker.score("dexterity")),
        Term("sneak", sneak_bonus("dexterity", sneak)),
        Term("zone", -house.aim_penalty(zone)),
        Term("armour", -zone_armour),
        Term("distance", -blow.aim_penalty - attacker.edge.aim_penalty),
    )


def zone_armour(target: Fighter, zone: Zone) -> int:
    return sum(piece.ac for piece in target.sheet.armour if piece.zone == zone)


def protections(
    target: Fighter, *, armour: bool, magical: bool, element: str | None
) -> list[tuple[Purpose, int]]:
    """The checks that can each cancel a blow, in order. One at 0 or less is not rolled."""
    checks: list[tuple[Purpose, int]] = [
        ("armour", target.armour_class if armour else 0),
        ("magic_resistance", target.sheet.magic_resistance if magical else 0),
        ("element_resistance", target.sheet.resistance(element) if element else 0),
    ]
    return [(purpose, threshold) for purpose, threshold in checks if threshold > 0]


def dodge(fighter: Fighter, *others: Term) -> Terms:
    reflexes = (fighter.score("agility") + fighter.score("intelligence")) // 2
    return tested(fighter, Term("reflexes", reflexes), *others)


def riposte(fighter: Fighter) -> Terms:
    might = (fighter.score("strength") + fighter.score("constitution")) // 3
    return tested(fighter, Term("might", might))


def flight(fighter: Fighter, scene: Scene, *others: Term) -> Terms | None:
    """None on impassable ground with no penalty set: only the GM's ruling decides."""
    if scene.terrain in TERRAIN:
        return plain(fighter, "agility", Term("terrain", TERRAIN[scene.terrain]), *others)
    if scene.terrain_penalty is None:
        return None
    return plain(fighter, "agility", Term("terrain", -scene.terrain_penalty), *others)
