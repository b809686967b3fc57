"""The GM gives and takes items and weapons."""

from rules.actions.items import belongings
from rules.model.fighter import Fighter
from rules.model.gm_events import ItemMoved
from rules.model.sheet import Ability, Weapon
from rules.resolution.mutable_fight import MutableFight


def give(fight: MutableFight, fighter: Fighter, thing: Ability | Weapon) -> None:
    fight.put(belongings.gaining(fighter, thing))
    count = thing.uses if isinstance(thing, Ability) else None
    fight.tell(ItemMoved(fight.who(fighter.name), thing.name, count, gained=True))


def take(fight: MutableFight, fighter: Fighter, name: str, count: int | None) -> None:
    thing = belongings.owned(fighter, name)
    left = belongings.stock(fighter, thing)
    taken = left if left is None or count is None else min(left, count)
    fight.tell(ItemMoved(fight.who(fighter.name), name, taken, gained=False))
    belongings.lose(fight, fighter, thing, taken)
