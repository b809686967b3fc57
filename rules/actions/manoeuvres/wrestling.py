"""Laying hands on a fighter: what a grapple, a trip, a disarm and a shove share."""

from typing import Literal

from rules.action_names import TargetedManoeuvre
from rules.model.combo.events import Wrestled
from rules.resolution import hiding, stances
from rules.resolution.mutable_fight import SUCCESSES, MutableFight
from rules.resolution.thresholds import Terms


def succeeds(
    fight: MutableFight,
    name: str,
    action: Literal["grapple", TargetedManoeuvre],
    target: str,
    terms: Terms,
) -> bool:
    hiding.give_away(fight, name, (target,))
    fight.note_attack(name, target)
    fight.tell(Wrestled(fight.who(name), action, fight.who(target)))
    if not fight.spend_undodgeable(name) and stances.dodges(fight, target):
        return False
    return fight.test(name, "grapple" if action == "grapple" else "manoeuvre", terms) in SUCCESSES
