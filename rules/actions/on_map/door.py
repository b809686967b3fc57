"""Opening or closing a door, which costs no action."""

from collections.abc import Iterator

from rules.actions.definition import ClassicAction
from rules.field import places
from rules.field.scope import map_of
from rules.model.combo.parts import Combo
from rules.model.commands import UseDoor
from rules.model.fighter import Fighter
from rules.model.map_events import DoorMoved
from rules.model.viewer import Who
from rules.refusal import Refusal
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Situation


class DoorAction(ClassicAction[UseDoor]):
    do = "door"

    def choices(self, situation: Situation, actor: Fighter) -> Iterator[UseDoor]:
        for index in places.doors_at_hand(situation, actor.at):
            yield UseDoor(by=actor.name, door=index, open=not map_of(situation).doors[index].open)

    def check(self, situation: Situation, actor: Fighter, command: UseDoor) -> None:
        check_door(situation, command.door, opened=command.open)
        if command.door not in places.doors_at_hand(situation, actor.at):
            raise Refusal("door-too-far", square=places.door_square(situation, command.door))

    def resolve(self, fight: MutableFight, command: UseDoor) -> None:
        move_door(fight, command.door, opened=command.open, by=fight.who(command.by))

    def as_combo(self, actor: Fighter, command: UseDoor) -> Combo:
        raise AssertionError("a free action is no combo")


def check_door(situation: Situation, index: int, *, opened: bool) -> None:
    square = places.door_square(situation, index)
    if map_of(situation).doors[index].open == opened:
        raise Refusal("door-already-open" if opened else "door-already-closed", square=square)


def move_door(fight: MutableFight, index: int, *, opened: bool, by: Who | None = None) -> None:
    fight.map = map_of(fight).with_door(index, opened=opened)
    fight.tell(DoorMoved(places.door_square(fight, index), opened, by))
