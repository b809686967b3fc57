"""Changing what is in hand. In combo rounds it is a wait that readies weapons."""

from collections.abc import Iterator
from itertools import permutations

from rules.actions.definition import ClassicAction
from rules.copying import replace
from rules.model.combo import hands
from rules.model.combo.parts import Combo, Wait
from rules.model.commands import ChangeWeapon
from rules.model.events import WeaponChanged
from rules.model.fighter import Fighter
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Situation


class ChangeWeaponAction(ClassicAction[ChangeWeapon]):
    do = "change_weapon"

    def choices(self, situation: Situation, actor: Fighter) -> Iterator[ChangeWeapon]:
        """Other ways to fill the hands: one weapon, a pair, or nothing."""
        weapons = actor.sheet.weapons
        light = [weapon.name for weapon in weapons if weapon.kind == "one_handed"]
        ways = [*((weapon.name,) for weapon in weapons), *permutations(light, 2), ()]
        return (ChangeWeapon(by=actor.name, wielding=way) for way in ways if way != actor.wielding)

    def check(self, situation: Situation, actor: Fighter, command: ChangeWeapon) -> None:
        actor.sheet.check_hands(command.wielding)

    def resolve(self, fight: MutableFight, command: ChangeWeapon) -> None:
        actor = fight[command.by]
        main_hand, off_hand, *_ = (*command.wielding, None, None)
        dropped = tuple(name for name in actor.dropped if name not in command.wielding)
        fight.put(replace(actor, main_hand=main_hand, off_hand=off_hand, dropped=dropped))
        fight.tell(WeaponChanged(fight.who(command.by), command.wielding))

    def as_combo(self, actor: Fighter, command: ChangeWeapon) -> Combo:
        actor.sheet.check_hands(command.wielding)
        return Combo(by=command.by, base=Wait(), complements=hands.readies(actor, command.wielding))
