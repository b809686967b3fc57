"""Leaving the fight."""

from rules.actions.definition import ComboStep, MovesAllowed, Targets
from rules.actions.manoeuvres.kinds import PlainManoeuvreAction
from rules.copying import replace
from rules.model.combo.parts import Manoeuvre
from rules.model.commands import PlainCommand
from rules.model.events import RulingAwaited, Stayed, Term
from rules.model.fight import Scene
from rules.model.fighter import Fighter
from rules.model.values import Terrain
from rules.refusal import Refusal
from rules.resolution import health
from rules.resolution.mutable_fight import SUCCESSES, MutableFight
from rules.resolution.targeting import Situation
from rules.resolution.thresholds import Terms

TERRAIN: dict[Terrain, int] = {"flat": 50, "cluttered": 20, "rough": 0, "very_rough": -10}


class FleeAction(PlainManoeuvreAction):
    do = "flee"
    tested_on = "agility"

    def modifiers(self, scene: Scene) -> Terms:
        return (Term("terrain", TERRAIN.get(scene.terrain, -(scene.terrain_penalty or 0))),)

    def check(self, situation: Situation, actor: Fighter, command: PlainCommand) -> None:
        # A combo may be declared all the same, since the hold may end before its turn.
        barred = situation.map or situation.house.held_bars_flight
        if actor.held and barred and situation.mode == "classic":
            raise Refusal("held", name=actor.name)

    def moves_allowed(self, actor: Fighter, command: PlainCommand) -> MovesAllowed:
        return "none"

    def attempt(self, step: ComboStep[Manoeuvre]) -> Targets | None:
        if step.actor.held:
            step.tell_lost("held_flight")
            return None
        return ()

    def perform(self, fight: MutableFight, name: str, terms: Terms) -> None:
        scene = fight.scene
        # On impassable ground with no penalty set, only the GM's ruling decides.
        rolls = scene.terrain in TERRAIN or scene.terrain_penalty is not None
        if scene.auto_flee or (rolls and fight.test(name, self.do, terms) in SUCCESSES):
            health.escape(fight, name)
            return
        fight.put(replace(fight[name], failed_flight=True, awaits_ruling=scene.refereed))
        fight.tell((RulingAwaited if scene.refereed else Stayed)(fight.who(name)))
