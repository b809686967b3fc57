"""Gaining and losing items and weapons. The fight's copy of the sheet changes."""

from rules import limits
from rules.copying import replace
from rules.model.combo.plan import Plan
from rules.model.fighter import Fighter
from rules.model.sheet import Ability, Sheet, Weapon, named, names_of
from rules.model.triggers import unlocking_only
from rules.refusal import Refusal
from rules.resolution import health
from rules.resolution.mutable_fight import MutableFight


def belongings(sheet: Sheet) -> list[Ability | Weapon]:
    """What can change hands: neither a spell nor a claw."""
    items = (known for known in sheet.abilities if known.kind in ("item", "magic_item"))
    return [*items, *(weapon for weapon in sheet.weapons if not weapon.natural)]


def owned(fighter: Fighter, name: str) -> Ability | Weapon:
    things = belongings(fighter.sheet)
    if (thing := named(things, name)) is None:
        raise Refusal("not-owned", name=fighter.name, item=name, known=names_of(things))
    return thing


def stock(fighter: Fighter, thing: Ability | Weapon) -> int | None:
    """None for what is not counted."""
    return fighter.uses_left(thing) if isinstance(thing, Ability) else None


def gaining(fighter: Fighter, thing: Ability | Weapon) -> Fighter:
    """Refuses what it has no room for, or has already and cannot count."""
    sheet = fighter.sheet
    if isinstance(thing, Weapon):
        if named(sheet.weapons, thing.name):
            raise Refusal("already-owned", name=fighter.name, item=thing.name)
        _check_room(fighter, sheet.weapons)
        return _with(fighter, weapons=(*sheet.weapons, thing))
    had = named(sheet.abilities, thing.name)
    if had is None:
        _check_room(fighter, sheet.abilities)
        return _with(fighter, abilities=(*sheet.abilities, thing))
    if had.uses is None or thing.uses is None or had.kind != thing.kind:
        raise Refusal("already-owned", name=fighter.name, item=thing.name)
    left = min(limits.AMOUNT, (fighter.uses_left(had) or 0) + thing.uses)
    return restocked(fighter, had, max(had.uses, left), left)


def lose(fight: MutableFight, fighter: Fighter, thing: Ability | Weapon, count: int | None) -> None:
    """With no count, all of it."""
    name, left = thing.name, stock(fighter, thing)
    if isinstance(thing, Ability) and thing.uses and left and count and count < left:
        fight.put(restocked(fighter, thing, thing.uses - count, left - count))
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


def restocked(fighter: Fighter, item: Ability, uses: int, left: int) -> Fighter:
    stocked = item.model_copy(update={"uses": uses})
    abilities = tuple(stocked if known is item else known for known in fighter.sheet.abilities)
    spent = {**dict(fighter.spent), item.name: uses - left}
    return replace(_with(fighter, abilities=abilities), spent=tuple(spent.items()))


def _without_item(fighter: Fighter, name: str) -> Fighter:
    abilities = tuple(known for known in fighter.sheet.abilities if known.name != name)
    spent = tuple(pair for pair in fighter.spent if pair[0] != name)
    triggers = [unlocking_only(trigger, names_of(abilities)) for trigger in fighter.sheet.triggers]
    kept = [index for index, trigger in enumerate(triggers) if trigger]
    fired = tuple(kept.index(index) for index in fighter.fired if index in kept)
    changed = _with(fighter, abilities=abilities, triggers=tuple(filter(None, triggers)))
    return replace(changed, spent=spent, fired=fired)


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
