"""Bracing in front of an ally, to take the blows meant for it."""

from collections.abc import Iterable

from rules.actions import options
from rules.actions.definition import Targets
from rules.actions.manoeuvres.kinds import NamedManoeuvreAction
from rules.model.commands import ManoeuvreCommand
from rules.model.fighter import Fighter
from rules.model.tactics_events import GuardTaken
from rules.resolution import stances, targeting
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Situation
from rules.resolution.thresholds import Terms


class GuardAction(NamedManoeuvreAction):
    do = "guard"
    tested_on = "constitution"
    takes_target = True

    def choices(self, situation: Situation, actor: Fighter) -> Iterable[ManoeuvreCommand]:
        allies = options.allies(situation, actor)
        return (ManoeuvreCommand(by=actor.name, name="guard", target=ally.name) for ally in allies)

    def check_target(self, situation: Situation, actor: Fighter, target: str | None) -> None:
        super().check_target(situation, actor, target)
        if target is not None:
            targeting.check_ally(situation, actor, target)

    def perform(self, fight: MutableFight, name: str, targets: Targets, terms: Terms) -> None:
        fight.end_guard(name)
        fight.guards += ((name, targets[0]),)
        fight.tell(GuardTaken(fight.who(name), fight.who(targets[0])))
        stances.take(fight, name, fight.test(name, "brace", terms), "brace", "brace_all")
