"""Bringing a fighter to the ground."""

from rules.actions.manoeuvres.kinds import TargetedManoeuvreAction
from rules.model.sheet import PRONE, Effect
from rules.resolution import effects
from rules.resolution.mutable_fight import MutableFight


class TripAction(TargetedManoeuvreAction):
    do = "trip"
    tested_on = "strength"

    def succeed(self, fight: MutableFight, name: str, target: str) -> None:
        knock_over(fight, name, target)


def knock_over(fight: MutableFight, by: str, name: str) -> None:
    turns, penalty = fight.house.prone_turns, fight.house.prone_penalty
    prone = Effect(name=PRONE, turns=turns, modifiers={"tests": -penalty})
    effects.gain(fight, name, prone, source=by)
