"""Whether a fighter can target another with some means. Every action and menu asks here.

Distance is no obstacle to choosing a target, since a move may come first.
"""

from rules.field.reach import Means as Means
from rules.field.reach import reaches
from rules.model.fight import Fight
from rules.model.fighter import Fighter
from rules.model.sheet import Ability
from rules.refusal import Refusal
from rules.resolution.mutable_fight import MutableFight
from rules.visibility.perception import perceives
from rules.visibility.view import FightView, Presence

Situation = Fight | MutableFight | FightView


def is_slower(situation: Situation, name: str, than: str) -> bool:
    """Later in this round's order. A newcomer has no place in it yet."""
    order = situation.order
    return name in order and than in order and order.index(name) > order.index(than)


def obstacle(situation: Situation, actor: Fighter, target: Presence, means: Means) -> str | None:
    """The reason for refusing, if there is one."""
    if target.name == actor.name and not (isinstance(means, Ability) or means == "words"):
        return "target-self"
    state = target.state
    if state == "standing" and not target.hidden:
        return None
    if state in ("fled", "out"):
        return f"target-{state}"
    if state == "down" and not (means.heal if isinstance(means, Ability) else means == "words"):
        return "target-down"
    if perceives(actor, target):
        return None
    return "target-unnoticed" if target.noticed_by else "target-hidden"


def allows(situation: Situation, actor: Fighter, name: str, means: Means) -> bool:
    target = situation.find(name)
    return target is not None and not obstacle(situation, actor, target, means)


def allows_now(situation: Situation, actor: Fighter, name: str, means: Means) -> bool:
    """And is within reach, from where the fighter stands."""
    target = situation.find(name)
    if target is None or obstacle(situation, actor, target, means):
        return False
    return reaches(situation, actor.at, target.at, means)


def candidates(situation: Situation, actor: Fighter, means: Means) -> list[Presence]:
    return [f for f in situation.fighters if not obstacle(situation, actor, f, means)]


def check(situation: Situation, actor: Fighter, name: str, means: Means) -> None:
    if reason := obstacle(situation, actor, existing(situation, name), means):
        raise Refusal(reason) if reason == "target-self" else Refusal(reason, name=name)


def check_known_foe(situation: Situation, actor: Fighter, name: str) -> None:
    """Standing or not."""
    other = existing(situation, name)
    if other.side == actor.side:
        raise Refusal("not-a-foe", name=name)
    if not perceives(actor, other):
        raise Refusal("target-hidden", name=name)


def check_ally(situation: Situation, actor: Fighter, name: str) -> None:
    """Another, who stands."""
    check(situation, actor, name, "contact")
    if existing(situation, name).side != actor.side:
        raise Refusal("not-an-ally", name=name)


def existing(situation: Situation, name: str) -> Presence:
    fighter = situation.find(name)
    if fighter is None:
        raise Refusal("no-such-fighter", name=name)
    return fighter
