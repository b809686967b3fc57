"""What checks may read. A player's view will do, so that buttons and rules cannot disagree."""

from rules.model.fight import Fight
from rules.resolution.mutable_fight import MutableFight
from rules.visibility.view import FightView

Situation = Fight | MutableFight | FightView


def is_slower(situation: Situation, name: str, than: str) -> bool:
    """Later in this round's order. A newcomer has no place in it yet."""
    order = situation.order
    return name in order and than in order and order.index(name) > order.index(than)
