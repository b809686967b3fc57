"""Commands that need no orders: carrying on, falling back on a dodge, changing a target."""

from collections.abc import Hashable, Iterable

from rules import memo, rounds
from rules.actions import legality, options
from rules.actions.on_map import aiming
from rules.field import areas
from rules.model.combo import plan
from rules.model.combo.parts import Combo, Ritual, UsePart
from rules.model.commands import Action, Concentrate, Dodge, Pass, Use
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import Ability, named
from rules.refusal import Refusal
from rules.resolution.targeting import Situation
from rules.rounds.combo import cost
from rules.visibility.perception import perceives


def if_legal(view: Situation, actor: Fighter, command: Action | Combo) -> Action | Combo | None:
    """The command as this fight's mode plays it, or None if it would be refused."""
    structure = rounds.of(view)
    try:
        command = structure.as_played(actor, command, view.house)
        structure.check(view, actor, command)
    except Refusal:
        return None
    return command


def first(commands: Iterable[Action | Combo | None]) -> Action | Combo | None:
    return next((command for command in commands if command is not None), None)


def legality_key(view: Situation, actor: Fighter, what: object, whom: Hashable) -> Hashable:
    """For `memo`, with no map. A target that may be chosen is as legal as on any other turn."""
    setting = view.mode, id(view.house), id(view.scene)
    budget = min(actor.pool, cost.HYPERACTIVE_CAP)
    return setting, actor.kit, actor.concentration, budget, id(what), whom


@memo.by(legality_key)
def legal_use(
    view: Situation, actor: Fighter, ability: Ability, targets: tuple[str, ...]
) -> Action | Combo | None:
    """With no map, of an ability that can be paid for, on targets that may be chosen."""
    return if_legal(view, actor, next_step(view, actor, ability, targets))


def can_pay(actor: Fighter, ability: Ability, house: HouseRules) -> bool:
    try:
        legality.check_affordable(actor, ability, house)
    except Refusal:
        return False
    return True


def next_step(
    view: Situation, actor: Fighter, ability: Ability, targets: tuple[str, ...]
) -> Action | Combo:
    """In using an ability: concentrating, or the use."""
    if actor.progress(ability) >= ability.concentration:
        return Use(by=actor.name, ability=ability.name, targets=targets)
    return rounds.of(view).concentrating(actor.name, ability.name, targets)


def carry_on(view: Situation, actor: Fighter) -> Action | Combo | None:
    """What continues or releases the concentration under way.

    None if there is none, if it can no longer be paid for, or if it is time to release it and
    its targets are gone, out of reach or were never chosen.
    """
    held = actor.concentration
    ability = named(actor.sheet.abilities, held.ability) if held else None
    if held is None or ability is None:
        return None
    targets = legality.still_reachable(view, actor, ability, held.targets)
    if not held.targets and not options.is_meant_for_foes(ability):
        targets = (actor.name,)
    releases = held.turns >= rounds.of(view).turns_before_use(ability)
    if releases and view.map:
        missed = aiming.Aim(ability, targets).missed(view, actor, actor.at)
        targets = tuple(name for name in targets if name not in missed)
        if targets and ability.area and not _is_well_aimed(view, actor, ability, targets[0]):
            return None
    if (releases and not targets) or not can_pay(actor, ability, view.house):
        return None
    if view.map:
        return if_legal(view, actor, next_step(view, actor, ability, targets))
    return legal_use(view, actor, ability, targets)


def _is_well_aimed(view: Situation, actor: Fighter, ability: Ability, point: str) -> bool:
    """Since it was aimed, foes may have left an area, and friends entered it."""
    caught = map(view.find, areas.caught(view, aiming.covered(view, actor, ability, point)))
    friendly = {f.side == actor.side for f in caught if f and perceives(actor, f)}
    return friendly == {False} if options.is_meant_for_foes(ability) else True in friendly


def default_action(view: Situation, actor: Fighter) -> Action | Combo:
    """A dodge, or a pass where the pool cannot pay for one."""
    return if_legal(view, actor, Dodge(by=actor.name)) or Pass(by=actor.name)


def retarget(command: Action | Combo, old: str, new: str) -> Action | Combo:
    """The command with `new` wherever it aimed at `old`. No ability aims at anyone twice."""
    if isinstance(command, Combo):
        return retarget_combo(command, old, new)
    renamed = plan.renamed(command, lambda name: new if name == old else name)
    update: dict[str, object] = {"by": command.by}
    if isinstance(renamed, Use | Concentrate):
        update["targets"] = tuple(dict.fromkeys(renamed.targets))
    return renamed.model_copy(update=update)


def retarget_combo(combo: Combo, old: str, new: str) -> Combo:
    renamed = plan.renamed(combo, lambda name: new if name == old else name)
    base = renamed.base
    if isinstance(base, UsePart | Ritual):
        base = base.model_copy(update={"targets": tuple(dict.fromkeys(base.targets))})
    return renamed.model_copy(update={"by": combo.by, "with_ally": combo.with_ally, "base": base})
