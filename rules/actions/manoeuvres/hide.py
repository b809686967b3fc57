"""Slipping out of every foe's sight."""

from collections.abc import Iterator

from rules.actions import options
from rules.actions.definition import ComboStep, Targets
from rules.actions.manoeuvres.kinds import NamedManoeuvreAction
from rules.actions.on_map import strides
from rules.field.goals import Approach
from rules.field.reach import is_exposed
from rules.model.combo.parts import Combo, Manoeuvre
from rules.model.commands import Action, Goal, ManoeuvreCommand, Stride
from rules.model.fighter import Fighter
from rules.model.tactics_events import HideTried
from rules.refusal import Refusal
from rules.resolution import hiding
from rules.resolution.mutable_fight import SUCCESSES, MutableFight
from rules.resolution.targeting import Situation
from rules.resolution.thresholds import Terms


class HideAction(NamedManoeuvreAction):
    do = "hide"
    tested_on = "agility"

    def choices(self, situation: Situation, actor: Fighter) -> Iterator[ManoeuvreCommand]:
        """Where it stands if that will do, or else from cover."""
        into_cover = Stride(cover=True)
        if can_hide(situation, actor, actor.at):
            yield ManoeuvreCommand(by=actor.name, name="hide")
        elif actor.at and can_hide(situation, actor, strides.end_of(situation, actor, into_cover)):
            yield ManoeuvreCommand(by=actor.name, name="hide", move=into_cover)

    def check(self, situation: Situation, actor: Fighter, command: ManoeuvreCommand) -> None:
        super().check(situation, actor, command)
        check_scene(situation)

    def check_position(
        self, situation: Situation, actor: Fighter, move: Goal | Approach | None
    ) -> None:
        if seeing := watchers(situation, actor, strides.end_of(situation, actor, move)):
            raise Refusal("hide-in-sight", names=seeing)

    def attempt(self, step: ComboStep[Manoeuvre]) -> Targets | None:
        if can_hide(step.fight, step.actor, step.actor.at):
            return ()
        step.tell_lost("in_sight")
        return None

    def perform(self, fight: MutableFight, name: str, targets: Targets, terms: Terms) -> None:
        fight.tell(HideTried(fight.who(name)))
        if fight.test(name, "hide", terms) in SUCCESSES:
            hiding.hide(fight, name)


def is_hiding(command: Action | Combo) -> bool:
    part = command.base if isinstance(command, Combo) else command
    return isinstance(part, Manoeuvre | ManoeuvreCommand) and part.name == "hide"


def check_scene(situation: Situation) -> None:
    if not (situation.map or situation.scene.hiding_places):
        raise Refusal("no-hiding-places")


def can_hide(situation: Situation, actor: Fighter, square: str | None) -> bool:
    return not watchers(situation, actor, square) if square else situation.scene.hiding_places


def watchers(situation: Situation, actor: Fighter, square: str | None) -> tuple[str, ...]:
    """The foes that it knows of who have an open shot at this square."""
    foes = options.foes(situation, actor)
    return tuple(foe.name for foe in foes if square and is_exposed(situation, square, foe))
