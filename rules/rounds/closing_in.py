"""The moves that a player leaves unsaid. A classic action takes its own; a combo must pay."""

from rules import rounds
from rules.model.combo.parts import Charge, Combo, Move, Ritual
from rules.model.combo.plan import targets_named
from rules.model.commands import Action, Goal, Pass, Run, Stride
from rules.model.fighter import Fighter
from rules.resolution.targeting import Situation
from rules.rounds import foresight
from rules.rounds.combo import cost, legality


def with_approach(situation: Situation, actor: Fighter, command: Action | Combo) -> Action | Combo:
    """With the fewest moves that bring it within reach, if it can pay for them and has none."""
    if situation.map is None:
        return command
    combo = rounds.of(situation).as_played(actor, command, situation.house)
    if not isinstance(combo, Combo) or isinstance(combo.base, Ritual) or not targets_named(combo):
        return command
    parts = combo.complements
    if any(isinstance(p, Charge) or (isinstance(p, Move) and not p.after) for p in parts):
        return command
    for count in range(_spare(situation, actor, combo) + 1):
        longer = combo.model_copy(update={"complements": (*parts, *(Move(),) * count)})
        if foresight.of(situation, actor, longer).reaches:
            return longer if count else command
    return command


def going(situation: Situation, actor: Fighter, goal: Goal, *, run: bool | None) -> Action | Combo:
    """A turn spent on moving. Unless told, a combo has as many moves as its goal needs."""
    structure, house = rounds.of(situation), situation.house
    if not structure.takes_combos:
        walk = Pass(by=actor.name, move=Stride(**goal.goal))
        return walk if run is False else Run(by=actor.name, **goal.goal)
    move = Move(**goal.goal)
    combo = Combo(by=actor.name, base=move)
    structure.check(
        situation, actor if actor.pool > 0 else structure.at_next_call(actor, house), combo
    )
    further = situation.map and (run or (run is None and (goal.to or goal.toward)))
    for _ in range(_spare(situation, actor, combo) if further else 0):
        longer = combo.model_copy(update={"complements": (*combo.complements, move)})
        ends = {foresight.of(situation, actor, each).ends_at for each in (combo, longer)}
        if len(ends) == 1:
            break
        combo = longer
    return combo


def _spare(situation: Situation, actor: Fighter, combo: Combo) -> int:
    """How many more moves it can pay for, when it is next called."""
    paying = rounds.of(situation).at_next_call(actor, situation.house)
    return max(0, legality.budget(paying, combo) - cost.price(actor, combo, situation.house).total)
