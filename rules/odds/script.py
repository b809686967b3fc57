"""An action as the steps of rule code that carry it out."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from rules import rounds
from rules.actions import use
from rules.model.combo.parts import Combo, Ritual, UsePart
from rules.model.combo.plan import NOBODY, targets_of
from rules.model.combo.plan import Step as AgendaStep
from rules.model.commands import Action, Use
from rules.odds.stage import Stage
from rules.resolution.mutable_fight import MutableFight
from rules.rounds.combo import counters, declaration, resolution

Step = Callable[[MutableFight], object]


@dataclass(frozen=True)
class Script:
    fight: MutableFight  # as the first step finds it
    steps: list[Step]
    opening: list[Step] = field(default_factory=list)  # the start of the turn: not the action


def whole(stage: Stage, action: Action | Combo) -> Action | Combo:
    """The action as it would be resolved: a combo if it takes one, with its targets named."""
    actor, fight = stage.actor, stage.fight
    action = rounds.of(fight).as_played(actor, action, fight.house)
    if isinstance(action, Use) and not targets_of(action) and actor.planned_targets(action.ability):
        return aimed_at(action, use.checked_targets(fight, actor, action))
    return action


def ability_targets(action: Action | Combo) -> tuple[str, ...]:
    part = action.base if isinstance(action, Combo) else action
    return part.targets if isinstance(part, Use | UsePart | Ritual) else ()


def aimed_at(action: Action | Combo, targets: tuple[str, ...]) -> Action | Combo:
    if isinstance(action, Combo):
        base = action.base.model_copy(update={"targets": targets})
        return action.model_copy(update={"base": base})
    return action.model_copy(update={"targets": targets})


def script(stage: Stage, action: Action | Combo) -> Script:
    fight = stage.mutable()
    if not isinstance(action, Combo):
        return Script(fight, [partial(rounds.of(fight).play, command=action)])
    declaration.declare(fight, action)
    resolution.start(fight)
    own = [step for step in fight.agenda if step.by == action.by]
    # The end of the turn matters only to a ritual, which comes after it.
    kinds: tuple[str, ...] = (
        ("action", "close", "ritual") if isinstance(action.base, Ritual) else ("action",)
    )
    kinds += ("moves", "charge") if fight.map else ()
    return Script(
        fight,
        steps=[_taking(step) for step in own if step.kind in kinds],
        opening=[_taking(step) for step in own if step.kind == "open"],
    )


def counter_tests(stage: Stage, combo: Combo) -> list[tuple[str | None, Step]]:
    """The test of each counter: against its target, or any foe and each that it attends to."""
    plan = declaration.plan_of(stage.mutable(), stage.actor, combo)
    attended = [name for name, points in plan.attention if points]
    return [
        (foe or None, partial(counters.succeeds, plan=plan, armed=armed, foe=foe))
        for armed in dict.fromkeys(plan.counters)
        for foe in ([armed.target] if armed.target else [NOBODY, *attended])
    ]


def _taking(step: AgendaStep) -> Step:
    return partial(resolution.take, step=step)
