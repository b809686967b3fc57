"""Commands that need no orders: carrying on, falling back on a dodge, changing a target."""

from rules import rounds
from rules.actions import legality, options
from rules.model.combo import plan
from rules.model.combo.parts import Combo, Ritual, UsePart
from rules.model.commands import Action, Attack, Concentrate, Dodge, Pass, Use
from rules.model.fighter import Fighter
from rules.model.sheet import Ability, named
from rules.refusal import Refusal
from rules.resolution.targeting import Situation


def if_legal(view: Situation, actor: Fighter, command: Action | Combo) -> Action | Combo | None:
    """The command as this fight's mode plays it, or None if it would be refused."""
    try:
        command = rounds.of(view).as_played(actor, command, view.house)
        rounds.check(view, actor, command)
    except Refusal:
        return None
    return command


def towards(
    view: Situation, actor: Fighter, ability: Ability, targets: tuple[str, ...]
) -> Action | Combo | None:
    """The next step in using an ability, if it can be paid for: concentrating, or the use."""
    try:
        legality.check_affordable(actor, ability, view.house)
    except Refusal:
        return None
    if actor.progress(ability) >= ability.concentration:
        return if_legal(view, actor, Use(by=actor.name, ability=ability.name, targets=targets))
    return if_legal(view, actor, rounds.of(view).concentrating(actor.name, ability.name, targets))


def carry_on(view: Situation, actor: Fighter) -> Action | Combo | None:
    """What continues or releases the concentration under way.

    None if there is none, if it can no longer be paid for, or if it is time to release it and
    its targets are gone or were never chosen.
    """
    held = actor.concentration
    ability = named(actor.sheet.abilities, held.ability) if held else None
    if held is None or ability is None:
        return None
    targets = legality.still_reachable(view, actor, ability, held.targets)
    if not held.targets and not options.is_meant_for_foes(ability):
        targets = (actor.name,)
    releases = held.turns >= rounds.of(view).turns_before_use(ability)
    return None if releases and not targets else towards(view, actor, ability, targets)


def default_action(view: Situation, actor: Fighter) -> Action | Combo:
    """A dodge, or a pass where the pool cannot pay for one."""
    return if_legal(view, actor, Dodge(by=actor.name)) or Pass(by=actor.name)


def retarget(command: Action | Combo, old: str, new: str) -> Action | Combo:
    """The command with `new` wherever it aimed at `old`. No ability aims at anyone twice."""
    match command:
        case Attack() if command.target == old:
            return command.model_copy(update={"target": new})
        case Use() | Concentrate():
            targets = dict.fromkeys(new if name == old else name for name in command.targets)
            return command.model_copy(update={"targets": tuple(targets)})
        case Combo():
            return retarget_combo(command, old, new)
    return command


def retarget_combo(combo: Combo, old: str, new: str) -> Combo:
    renamed = plan.renamed(combo, lambda name: new if name == old else name)
    base = renamed.base
    if isinstance(base, UsePart | Ritual):
        base = base.model_copy(update={"targets": tuple(dict.fromkeys(base.targets))})
    return renamed.model_copy(update={"by": combo.by, "with_ally": combo.with_ally, "base": base})
