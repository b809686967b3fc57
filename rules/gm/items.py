"""The GM gives and takes items and weapons. The fight's copy of the sheet changes."""

from rules import limits
from rules.copying import replace
from rules.model.combo.plan import Plan
from rules.model.fighter import Fighter
from rules.model.gm_events import ItemMoved
from rules.model.sheet import Ability, Sheet, Weapon, named, names_of
from rules.refusal import Refusal
from rules.resolution import health
from rules.resolution.mutable_fight import MutableFight


def belongings(sheet: Sheet) -> list[Ability | Weapon]:
    """What can change hands: neither a spell nor a claw."""
    items = (known for known in sheet.abilities if known.kind in ("item", "magic_item"))
    return [*items, *(weapon for weapon in sheet.weapons if not weapon.natural)]


def give_item(fight: MutableFight, fighter: Fighter, item: Ability) -> None:
    owned = named(fighter.sheet.abilities, item.name)
    if owned is None:
        _check_room(fighter, fighter.sheet.abilities)
        fight.put(_with(fighter, abilities=(*fighter.sheet.abilities, item)))
    elif owned.uses is None or item.uses is None or owned.kind != item.kind:
        raise Refusal("already-owned", name=fighter.name, item=item.name)
    else:
        left = min(limits.AMOUNT, (fighter.uses_left(owned) or 0) + item.uses)
        fight.put(_restocked(fighter, owned, max(owned.uses, left), left))
    fight.tell(ItemMoved(fight.who(fighter.name), item.name, item.uses, gained=True))


def give_weapon(fight: MutableFight, fighter: Fighter, weapon: Weapon) -> None:
    if named(fighter.sheet.weapons, weapon.name):
        raise Refusal("already-owned", name=fighter.name, item=weapon.name)
    _check_room(fighter, fighter.sheet.weapons)
    fight.put(_with(fighter, weapons=(*fighter.sheet.weapons, weapon)))
    fight.tell(ItemMoved(fight.who(fighter.name), weapon.name, None, gained=True))


def take(fight: MutableFight, fighter: Fighter, name: str, count: int | None) -> None:
    owned = belongings(fighter.sheet)
    thing = named(owned, name)
    if thing is None:
        raise Refusal("not-owned", name=fighter.name, item=name, known=names_of(owned))
    left = fighter.uses_left(thing) if isinstance(thing, Ability) else None
    taken = left if left is None or count is None else min(left, count)
    fight.tell(ItemMoved(fight.who(fighter.name), name, taken, gained=False))
    if isinstance(thing, Ability) and thing.uses and left and taken and taken < left:
        fight.put(_restocked(fighter, thing, thing.uses - taken, left - taken))
        return
    if isinstance(thing, Weapon):
        fight.put(_without_weapon(fighter, name))
    else:
        fight.put(_without_item(fighter, name))
        if fighter.concentration and fighter.concentration.ability == name:
            health.lose_concentration(fight, fighter.name)
    if (plan := fight.plans.get(fighter.name)) and _needs(plan, name):
        fight.lose_combo(fighter.name)


def _needs(plan: Plan, name: str) -> bool:
    parts = (plan.combo.base, *plan.combo.complements)
    keys = ("ability", "weapon")
    return name in (*plan.weapons, *(getattr(part, key, None) for part in parts for key in keys))


def _check_room(fighter: Fighter, things: tuple[object, ...]) -> None:
    if len(things) >= limits.LIST:
        raise Refusal("too-many-items", name=fighter.name, limit=limits.LIST)


def _with(fighter: Fighter, **fields: object) -> Fighter:
    return replace(fighter, sheet=fighter.sheet.model_copy(update=fields))


def _restocked(fighter: Fighter, item: Ability, uses: int, left: int) -> Fighter:
    stocked = item.model_copy(update={"uses": uses})
    abilities = tuple(stocked if known is item else known for known in fighter.sheet.abilities)
    spent = {**dict(fighter.spent), item.name: uses - left}
    return replace(_with(fighter, abilities=abilities), spent=tuple(spent.items()))


def _without_item(fighter: Fighter, name: str) -> Fighter:
    abilities = tuple(known for known in fighter.sheet.abilities if known.name != name)
    spent = tuple(pair for pair in fighter.spent if pair[0] != name)
    return replace(_with(fighter, abilities=abilities), spent=spent)


def _without_weapon(fighter: Fighter, name: str) -> Fighter:
    def others(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(other for other in names if other != name)

    sheet = fighter.sheet
    weapons = tuple(weapon for weapon in sheet.weapons if weapon.name != name)
    return replace(
        _with(fighter, weapons=weapons, wielding=sheet.wielding and others(sheet.wielding)),
        main_hand=None if fighter.main_hand == name else fighter.main_hand,
        off_hand=None if fighter.off_hand == name else fighter.off_hand,
        dropped=others(fighter.dropped),
    )
