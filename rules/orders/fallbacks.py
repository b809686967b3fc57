"""The target that an action goes to if its own is gone when its moment comes."""

from collections.abc import Iterator

from rules import actions, rounds
from rules.actions import legality
from rules.actions.on_map.aiming import OutOfReach, can_aim
from rules.model.combo import plan
from rules.model.combo.parts import Combo, Ritual, UsePart
from rules.model.commands import Action, Attack, Concentrate, Goal, TurnCommand, Use
from rules.model.fighter import Fighter
from rules.orders.commands import if_legal, retarget
from rules.refusal import Refusal
from rules.resolution import targeting
from rules.resolution.targeting import Means, Situation
from rules.rounds.closing_in import with_approach, with_cover


def check(view: Situation, actor: Fighter, command: Action | Combo, fallback: str) -> None:
    """Refuse a fallback that the command could never go to."""
    if not plan.targets_named(command):
        raise Refusal("fallback-needs-target")
    targeting.check(view, actor, fallback, _means(view, actor, command))


def suits(view: Situation, actor: Fighter, command: Action | Combo, fallback: str) -> bool:
    """Whether one that was chosen for another command can serve for this one: the fallback of a
    healing must not become that of an attack."""
    aimed, other = plan.targets_named(command), view.find(fallback)
    sides = {f.side == actor.side for f in map(view.find, aimed[:1]) if f}
    if other is None or aimed == [fallback] or (other.side == actor.side) not in sides:
        return False
    try:
        check(view, actor, command, fallback)
    except Refusal:
        return False
    return True


def declaring(
    view: Situation, actor: Fighter, command: Action | Combo, fallback: str | None
) -> Action | Combo:
    """A combo resolves later than it is played, so it takes its fallback with it."""
    if not view.find(fallback) or set(plan.targets_named(command)) <= {fallback}:
        return command
    played = rounds.of(view).as_played(actor, command, view.house)
    if isinstance(played, Combo):
        return played.model_copy(update={"fallback": fallback})
    return command


def as_playable(
    view: Situation, actor: Fighter, command: Action | Combo, fallback: str | None
) -> Action | Combo:
    """A queued command, on its fallback if its targets are gone or out of reach.

    Refuses an illegal one.
    """
    command = _without_vain_moves(view, actor, redirected(view, actor, command, fallback))
    command = with_cover(view, actor, command)
    try:
        rounds.check(view, actor, command)
    except OutOfReach as missed:
        other = fallback and view.find(fallback) and retarget(command, missed.target, fallback)
        if other and (instead := if_legal(view, actor, other)):
            return instead
        raise
    return declaring(view, actor, with_approach(view, actor, command), fallback)


def _without_vain_moves(view: Situation, actor: Fighter, command: Action | Combo) -> Action | Combo:
    """A move toward or away from someone who is gone stays put, and the action stands."""

    def is_vain(part: object) -> bool:
        names = (part.toward, part.away) if isinstance(part, Goal) else ()
        named = (name for name in names if isinstance(name, str))
        return not all(targeting.allows(view, actor, name, "contact") for name in named)

    if isinstance(command, Combo):
        kept = tuple(part for part in command.complements if not is_vain(part))
        return command.model_copy(update={"complements": kept})
    if isinstance(command, TurnCommand) and is_vain(command.move):
        return command.model_copy(update={"move": None})
    return command


def redirected(
    view: Situation, actor: Fighter, command: Action | Combo, fallback: str | None
) -> Action | Combo:
    if fallback and view.find(fallback):
        for name in list(_gone(view, actor, command)):
            command = retarget(command, name, fallback)
    return command


def _gone(view: Situation, actor: Fighter, command: Action | Combo) -> Iterator[str]:
    means = _means(view, actor, command)
    for name in plan.targets_named(command):
        if not can_aim(view, actor, name, means):
            yield name


def _means(view: Situation, actor: Fighter, command: Action | Combo) -> Means:
    action = command.base if isinstance(command, Combo) else command
    if isinstance(action, Use | Concentrate | UsePart | Ritual):
        return legality.owned_ability(actor, action.ability) if action.ability else "words"
    if isinstance(command, Attack):
        return legality.owned_weapon(actor, command.weapon, view.house)
    weapons = actions.weapons_of(actor, command, view.house) if isinstance(command, Combo) else ()
    return weapons[0] if weapons else "contact"
