"""Bracing for the next blow."""

from rules.actions.manoeuvres.kinds import PlainManoeuvreAction
from rules.resolution import stances
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.thresholds import Terms


class BraceAction(PlainManoeuvreAction):
    do = "brace"
    tested_on = "constitution"

    def perform(self, fight: MutableFight, name: str, terms: Terms) -> None:
        stances.take(fight, name, fight.test(name, self.do, terms), "brace", "brace_all")
