"""Knocking away the weapon in a fighter's main hand."""

from rules.actions.manoeuvres.kinds import TargetedManoeuvreAction
from rules.copying import replace
from rules.model.combo.events import Disarmed
from rules.model.sheet import named
from rules.resolution.mutable_fight import MutableFight


class DisarmAction(TargetedManoeuvreAction):
    do = "disarm"
    tested_on = "dexterity"

    def succeed(self, fight: MutableFight, name: str, target: str) -> None:
        disarm(fight, target)


def disarm(fight: MutableFight, name: str) -> None:
    victim = fight[name]
    weapon = named(victim.sheet.weapons, victim.main_hand)
    if weapon is None or weapon.natural:
        fight.tell(Disarmed(fight.who(name), None))
        return
    fight.put(replace(victim, main_hand=None, dropped=(*victim.dropped, weapon.name)))
    if plan := fight.plans.get(name):
        fight.plans[name] = replace(plan, knocked_away=(*plan.knocked_away, weapon.name))
    fight.tell(Disarmed(fight.who(name), weapon.name))
