"""Legal actions that throw something away, which a player is asked about first."""

from dataclasses import dataclass
from typing import Literal

from rules.actions import options
from rules.model.combo import plan
from rules.model.combo.parts import Combo, Ritual
from rules.model.commands import Action, Concentrate, UseDoor
from rules.model.fighter import Fighter
from rules.model.sheet import named
from rules.resolution.targeting import Situation


@dataclass(frozen=True)
class Waste:
    # Dropping a concentration that is finished, or under way; adding to a finished one; or
    # healing only those who are unhurt.
    kind: Literal["finished", "progress", "overlong", "healing"]
    ability: str
    targets: tuple[str, ...] = ()


def waste_in(situation: Situation, actor: Fighter, command: Action | Combo) -> Waste | None:
    if isinstance(command, UseDoor):
        return None
    part = command.base if isinstance(command, Combo) else command
    used = named(actor.sheet.abilities, getattr(part, "ability", None))
    concentrates = isinstance(part, Concentrate | Ritual)
    for held in options.to_concentrate_on(actor, situation.house):
        finished = actor.progress(held) >= held.concentration
        if actor.progress(held) and held is not used:
            return Waste("finished" if finished else "progress", held.name)
        if finished and isinstance(part, Concentrate):
            return Waste("overlong", held.name)
    if used and used.heal and not (used.damage or used.effect or concentrates):
        names = plan.targets_of(part) or actor.planned_targets(used.name) or (actor.name,)
        if all(f.health.word == "unhurt" for f in map(situation.find, names) if f):
            return Waste("healing", used.name, names)
    return None
