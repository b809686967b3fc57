"""Giving up. In combo rounds it is done at once, in place of a declaration."""

from rules.actions.definition import ClassicAction
from rules.model.combo.parts import Combo
from rules.model.commands import Surrender
from rules.model.fighter import Fighter
from rules.resolution import health
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Situation


class SurrenderAction(ClassicAction[Surrender]):
    do = "surrender"

    def choices(self, situation: Situation, actor: Fighter) -> list[Surrender]:
        return [Surrender(by=actor.name)]

    def resolve(self, fight: MutableFight, command: Surrender) -> None:
        health.put_out(fight, command.by, "surrendered")

    def as_combo(self, actor: Fighter, command: Surrender) -> Combo:
        raise AssertionError("a surrender is no combo")
